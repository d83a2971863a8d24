package battle

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// LeftBehind counts a force's units that cannot fight.
type LeftBehind struct {
	Force rules.Ref `json:"force"`
	Units int       `json:"units"`
	// Why is empty for a force whose roster is not open.
	Why []Absentee `json:"why,omitempty"`
}

// Unfitness is a rule set's reason why a unit cannot fight, such as "pilot dead".
type Unfitness string

// Absentee is a unit that cannot fight, and the reason.
type Absentee struct {
	Name   string    `json:"name"`
	Reason Unfitness `json:"reason"`
}

// LeaveBehind notes a unit that cannot fight.
func (e *Entrant) LeaveBehind(name string, reason Unfitness) {
	e.Unfit++
	e.absentees = append(e.absentees, Absentee{Name: name, Reason: reason})
}

// Kind implements rules.Fact.
func (LeftBehind) Kind() rules.FactKind { return "battle.left-behind" }

// Words implements rules.Fact.
func (f LeftBehind) Words(rules.Names) words.Text {
	const mostNamed = 4
	text := words.Plain("%s leaves behind %s that cannot fight", f.Force, rules.Count(f.Units, "unit"))
	var named []string
	for _, a := range f.Why[:min(len(f.Why), mostNamed)] {
		named = append(named, fmt.Sprintf("%s (%s)", a.Name, a.Reason))
	}
	if len(named) == 0 {
		return text.Plain(".")
	}
	if rest := f.Units - len(named); rest > 0 {
		named = append(named, fmt.Sprintf("%d more", rest))
	}
	return text.Plain(": %s.", rules.AllOf(named))
}

// KeptAway lists the units that their regiment's rules keep from the battle.
type KeptAway struct {
	Units []turn.Tag `json:"units"`
}

// Kind implements rules.Fact.
func (KeptAway) Kind() rules.FactKind { return "battle.kept-away" }

// Words implements rules.Fact.
func (f KeptAway) Words(rules.Names) words.Text {
	return words.Plain("Unavailable for this battle: %s.", rules.AllOf(f.Units))
}

// BrokeDown is a 'Mech that begins the battle with a fault.
type BrokeDown struct {
	Unit      turn.Tag  `json:"unit"`
	Breakdown Breakdown `json:"breakdown"`
}

// Kind implements rules.Fact.
func (BrokeDown) Kind() rules.FactKind { return "battle.broke-down" }

// Words implements rules.Fact.
func (f BrokeDown) Words(rules.Names) words.Text {
	return words.Plain("Breakdown: %s, %s.", f.Unit, f.Breakdown)
}

// LanceSpared is a breakdown that fell on a lance with no 'Mech.
type LanceSpared struct {
	First turn.Tag `json:"first"`
}

// Kind implements rules.Fact.
func (LanceSpared) Kind() rules.FactKind { return "battle.lance-spared" }

// Words implements rules.Fact.
func (f LanceSpared) Words(rules.Names) words.Text {
	return words.Plain("Breakdown: %s's lance has no 'Mech to suffer it.", f.First)
}

// Stranded is a unit that a breakdown has left unfit to fight.
type Stranded struct {
	Unit turn.Tag `json:"unit"`
}

// Kind implements rules.Fact.
func (Stranded) Kind() rules.FactKind { return "battle.stranded" }

// Words implements rules.Fact.
func (f Stranded) Words(rules.Names) words.Text {
	return words.Plain("With its earlier damage, %s cannot take the field.", f.Unit)
}
