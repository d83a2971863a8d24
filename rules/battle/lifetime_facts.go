package battle

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Began heads a battle's first journal entry.
type Began struct{}

// Kind implements rules.Fact.
func (Began) Kind() rules.FactKind { return "battle.began" }

// Words implements rules.Fact.
func (Began) Words(rules.Names) words.Text { return words.Plain("the battle begins") }

// TermsSet is how a battle is to be played.
type TermsSet struct {
	Scenario regiment.Scenario `json:"scenario"`
	Pace     Pace              `json:"pace"`
	Span     turn.Span         `json:"span"`
	Hour     turn.Hour         `json:"hour,omitzero"`
}

// Kind implements rules.Fact.
func (TermsSet) Kind() rules.FactKind { return "battle.terms-set" }

// Words implements rules.Fact.
func (f TermsSet) Words(rules.Names) words.Text {
	if f.Scenario == "" {
		return words.Plain("Pace %s · %s", f.Pace, turn.Timing{Span: f.Span, Hour: f.Hour})
	}
	return words.Plain("Scenario %s · pace %s · %s", f.Scenario, f.Pace, turn.Timing{Span: f.Span, Hour: f.Hour})
}

// ConditionsStated is all the conditions that hold in a battle.
type ConditionsStated struct {
	Conditions regiment.Conditions `json:"conditions"`
}

// Kind implements rules.Fact.
func (ConditionsStated) Kind() rules.FactKind { return "battle.conditions-stated" }

// Words implements rules.Fact.
func (f ConditionsStated) Words(rules.Names) words.Text {
	return words.Plain("Conditions: %s", f.Conditions)
}

// ConditionsChanged heads a gamemaster's change of the conditions.
type ConditionsChanged struct{}

// Kind implements rules.Fact.
func (ConditionsChanged) Kind() rules.FactKind { return "battle.conditions-changed" }

// Words implements rules.Fact.
func (ConditionsChanged) Words(rules.Names) words.Text {
	return words.Plain("The conditions have changed")
}

// Fielded is a side as it comes to a battle.
type Fielded struct {
	Role  regiment.Role `json:"role"`
	Side  string        `json:"side"`
	Units int           `json:"units"`
}

// Kind implements rules.Fact.
func (Fielded) Kind() rules.FactKind { return "battle.fielded" }

// Words implements rules.Fact.
func (f Fielded) Words(rules.Names) words.Text {
	return words.Plain("%s, %s: %s", f.Side, f.Role, rules.Count(f.Units, "unit"))
}

// Ended heads a battle's last journal entry.
type Ended struct {
	Name string `json:"name"`
}

// Kind implements rules.Fact.
func (Ended) Kind() rules.FactKind { return "battle.ended" }

// Words implements rules.Fact.
func (e Ended) Words(rules.Names) words.Text { return words.Plain("%s has ended", e.Name) }

// NamesItsBattle implements rules.BattleNamer.
func (Ended) NamesItsBattle() {}

// Lasted is the length of a battle that has ended.
type Lasted struct {
	Turns int `json:"turns"`
	// Personal is as in Heading.
	Personal bool `json:"personal,omitempty"`
}

// Kind implements rules.Fact.
func (Lasted) Kind() rules.FactKind { return "battle.lasted" }

// Words implements rules.Fact.
func (f Lasted) Words(rules.Names) words.Text {
	if f.Personal {
		return words.Plain("It lasted %s.", rules.Count(f.Turns, "round"))
	}
	return words.Plain("It lasted %s.", rules.Count(f.Turns, "turn"))
}

// Toll is what a battle has cost a side.
type Toll struct {
	Side        string     `json:"side"`
	Left        int        `json:"left"`
	Fielded     int        `json:"fielded"`
	Destroyed   []turn.Tag `json:"destroyed,omitempty"`
	Lost        []turn.Tag `json:"lost,omitempty"`
	Withdrawn   []turn.Tag `json:"withdrawn,omitempty"`
	Surrendered []turn.Tag `json:"surrendered,omitempty"`
	// Unnamed counts the losses that were reported only as a number.
	Unnamed int `json:"unnamed,omitempty"`
	// Personal is set where the units are people, of whom the destroyed are only down.
	Personal bool `json:"personal,omitempty"`
}

// Kind implements rules.Fact.
func (Toll) Kind() rules.FactKind { return "battle.toll" }

// Words implements rules.Fact.
func (f Toll) Words(rules.Names) words.Text {
	return words.Plain("%s: %s", f.Side, strings.Join(f.Lines(), " · "))
}

// Lines words the toll for a list that is headed by the side's name.
func (f Toll) Lines() []string {
	lines := []string{fmt.Sprintf("%d of %s left", f.Left, rules.Count(f.Fielded, "unit"))}
	list := func(label string, units []turn.Tag) {
		if len(units) > 0 {
			lines = append(lines, label+": "+rules.AllOf(units))
		}
	}
	if f.Personal {
		lines[0] = fmt.Sprintf("%d of %d standing", f.Left, f.Fielded)
		list("Down", f.Destroyed)
	} else {
		list("Destroyed", f.Destroyed)
	}
	list("Lost for this battle only", f.Lost)
	list("Withdrawn", f.Withdrawn)
	list("Surrendered", f.Surrendered)
	if f.Unnamed > 0 {
		lines = append(lines, rules.Count(f.Unnamed, "unit")+" destroyed and not named")
	}
	return lines
}
