package battle

import (
	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// MapsCeded is a side that gives up the choice of maps.
type MapsCeded struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (MapsCeded) Kind() rules.FactKind { return "battle.maps-ceded" }

// Words implements rules.Fact.
func (f MapsCeded) Words(rules.Names) words.Text {
	return words.Plain("%s lets its enemy choose the maps and its home edge.", f.Side)
}

// MapChosen is a side's choice of ground.
type MapChosen struct {
	Side string `json:"side"`
	Map  string `json:"map"`
}

// Kind implements rules.Fact.
func (MapChosen) Kind() rules.FactKind { return "battle.map-chosen" }

// Words implements rules.Fact.
func (f MapChosen) Words(rules.Names) words.Text {
	return words.Plain("%s chooses the ground: %s.", f.Side, f.Map)
}

// EdgesChosen is a side's choice of home edges.
type EdgesChosen struct {
	Side         string `json:"side"`
	Attacker     string `json:"attacker"`
	Defender     string `json:"defender"`
	AttackerEdge Edge   `json:"attacker-edge"`
}

// Kind implements rules.Fact.
func (EdgesChosen) Kind() rules.FactKind { return "battle.edges-chosen" }

// Words implements rules.Fact.
func (f EdgesChosen) Words(rules.Names) words.Text {
	return words.Plain("%s chooses the home edges: %s for %s, %s for %s.",
		f.Side, f.AttackerEdge, f.Attacker, f.AttackerEdge.opposite(), f.Defender)
}

// PlacingUndone follows a change of ground during set-up.
type PlacingUndone struct{}

// Kind implements rules.Fact.
func (PlacingUndone) Kind() rules.FactKind { return "battle.placing-undone" }

// Words implements rules.Fact.
func (PlacingUndone) Words(rules.Names) words.Text {
	return words.Plain("Anything placed before now must be placed again.")
}

// HidingAgreed is a side's answer on hidden units.
type HidingAgreed struct {
	Side   string `json:"side"`
	Agrees bool   `json:"agrees"`
}

// Kind implements rules.Fact.
func (HidingAgreed) Kind() rules.FactKind { return "battle.hiding-agreed" }

// Words implements rules.Fact.
func (f HidingAgreed) Words(rules.Names) words.Text {
	if f.Agrees {
		return words.Plain("%s agrees to hidden units.", f.Side)
	}
	return words.Plain("%s does not agree to hidden units, so its enemy may place none.", f.Side)
}

// HidingUndone is a unit that has lost its right to start hidden.
type HidingUndone struct {
	Unit UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (HidingUndone) Kind() rules.FactKind { return "battle.hiding-undone" }

// Words implements rules.Fact.
func (f HidingUndone) Words(rules.Names) words.Text {
	return words.Plain("%s may no longer start hidden.", f.Unit)
}

// MarksLifted is a kind of mark of which a side had placed more than it now may.
type MarksLifted struct {
	Mark regiment.Ability `json:"mark"`
}

// Kind implements rules.Fact.
func (MarksLifted) Kind() rules.FactKind { return "battle.marks-lifted" }

// Words implements rules.Fact.
func (f MarksLifted) Words(rules.Names) words.Text {
	return words.Plain("Your %ss are over the allowance now, and have been taken up.", MarkNoun(f.Mark))
}

// MarkDisclosed is a mark that its side has shown to the enemy.
type MarkDisclosed struct {
	Side string           `json:"side"`
	Mark regiment.Ability `json:"mark"`
	At   Place            `json:"at"`
}

// Kind implements rules.Fact.
func (MarkDisclosed) Kind() rules.FactKind { return "battle.mark-disclosed" }

// Words implements rules.Fact.
func (f MarkDisclosed) Words(rules.Names) words.Text {
	return words.Plain("%s has a %s at %s, placed before the battle.", f.Side, MarkNoun(f.Mark), f.At)
}

// FieldWorksBuilt lists a side's field works.
type FieldWorksBuilt struct {
	Side string  `json:"side"`
	At   []Place `json:"at"`
}

// Kind implements rules.Fact.
func (FieldWorksBuilt) Kind() rules.FactKind { return "battle.field-works-built" }

// Words implements rules.Fact.
func (f FieldWorksBuilt) Words(rules.Names) words.Text {
	return words.Plain("%s has field works (one-level Medium buildings) at %s.", f.Side, rules.AllOf(f.At))
}

// CommandUnitPicked is the command unit of a side that named none.
type CommandUnitPicked struct {
	Unit UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (CommandUnitPicked) Kind() rules.FactKind { return "battle.command-unit-picked" }

// Words implements rules.Fact.
func (f CommandUnitPicked) Words(rules.Names) words.Text {
	return words.Plain("%s is your command unit.", f.Unit)
}

// EdgeGiven lists the units that their regiment gives Edge.
type EdgeGiven struct {
	Units []turn.Tag `json:"units"`
}

// Kind implements rules.Fact.
func (EdgeGiven) Kind() rules.FactKind { return "battle.edge-given" }

// Words implements rules.Fact.
func (f EdgeGiven) Words(rules.Names) words.Text {
	return words.Plain("A point of Edge each: %s.", rules.AllOf(f.Units))
}
