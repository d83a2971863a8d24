package battle

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/words"
)

// Revealed is a unit that is no longer hidden.
type Revealed struct {
	Unit UnitRef `json:"unit"`
	At   Place   `json:"at"`
}

// Kind implements rules.Fact.
func (Revealed) Kind() rules.FactKind { return "battle.revealed" }

// Words implements rules.Fact.
func (f Revealed) Words(rules.Names) words.Text {
	return words.Plain("%s is revealed at %s.", f.Unit, f.At)
}

// EdgeSpent is a roll made again at the table.
type EdgeSpent struct {
	Unit UnitRef `json:"unit"`
	// Roll is what the player called it, if anything.
	Roll string `json:"roll,omitempty"`
}

// Kind implements rules.Fact.
func (EdgeSpent) Kind() rules.FactKind { return "battle.edge-spent" }

// Words implements rules.Fact.
func (f EdgeSpent) Words(rules.Names) words.Text {
	return words.Plain("%s spends Edge: %s is rolled again.", f.Unit, cmp.Or(f.Roll, "one roll"))
}

// EdgeSet is a gamemaster's correction of a unit's Edge.
type EdgeSet struct {
	Unit UnitRef `json:"unit"`
	Edge int     `json:"edge"`
}

// Kind implements rules.Fact.
func (EdgeSet) Kind() rules.FactKind { return "battle.edge-set" }

// Words implements rules.Fact.
func (f EdgeSet) Words(rules.Names) words.Text { return words.Plain("%s has %d Edge.", f.Unit, f.Edge) }

// StateSet is the gamemaster's word on what has become of a unit.
type StateSet struct {
	Unit  UnitRef `json:"unit"`
	State State   `json:"state"`
}

// Kind implements rules.Fact.
func (StateSet) Kind() rules.FactKind { return "battle.state-set" }

// Words implements rules.Fact.
func (f StateSet) Words(rules.Names) words.Text { return words.Plain("%s is %s.", f.Unit, f.State) }

// LossNamed is a destroyed unit that had been reported only as a number.
type LossNamed struct {
	Unit UnitRef `json:"unit"`
	Turn int     `json:"turn"`
}

// Kind implements rules.Fact.
func (LossNamed) Kind() rules.FactKind { return "battle.loss-named" }

// Words implements rules.Fact.
func (f LossNamed) Words(rules.Names) words.Text {
	return words.Plain("%s is destroyed: it is one of the losses reported in turn %d.", f.Unit, f.Turn)
}
