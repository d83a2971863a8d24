package battle

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// LossesReported is a side's count after the gamemaster's report.
type LossesReported struct {
	Side    string `json:"side"`
	Lost    int    `json:"lost"`
	Left    int    `json:"left"`
	Fielded int    `json:"fielded"`
}

// Kind implements rules.Fact.
func (LossesReported) Kind() rules.FactKind { return "battle.losses-reported" }

// Words implements rules.Fact.
func (f LossesReported) Words(rules.Names) words.Text {
	return words.Plain("%s has lost %s this turn, and has %d of %d left.", f.Side, rules.Count(f.Lost, "unit"), f.Left, f.Fielded)
}

// LossesSet is a gamemaster's correction of this turn's losses.
type LossesSet struct {
	Side string `json:"side"`
	Lost int    `json:"lost"`
}

// Kind implements rules.Fact.
func (LossesSet) Kind() rules.FactKind { return "battle.losses-set" }

// Words implements rules.Fact.
func (f LossesSet) Words(rules.Names) words.Text {
	return words.Plain("%s has lost %s this turn.", f.Side, rules.Count(f.Lost, "unit"))
}

// Decided is the result of the battle.
type Decided struct {
	// Winner is empty for a draw.
	Winner regiment.Role `json:"winner,omitempty"`
	Side   string        `json:"side,omitempty"`
	Why    Reason        `json:"why,omitzero"`
}

// Kind implements rules.Fact.
func (Decided) Kind() rules.FactKind { return "battle.decided" }

// Words implements rules.Fact.
func (f Decided) Words(rules.Names) words.Text { return words.Plain("%s", f) }

func (f Decided) String() string {
	verdict := "Neither side wins"
	if f.Winner != "" {
		verdict = fmt.Sprintf("%s (%s) wins", f.Side, f.Winner)
	}
	if f.Why != (Reason{}) {
		verdict += ": " + f.Why.String()
	}
	return verdict + "."
}
