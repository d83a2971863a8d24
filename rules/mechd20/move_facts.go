package mechd20

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Placed is where a unit starts: in a hex, or on a carrier.
type Placed struct {
	Unit    battle.UnitRef `json:"unit"`
	At      hex.Coord      `json:"at,omitzero"`
	Carrier turn.Tag       `json:"carrier,omitempty"`
	Berths  spread         `json:"berths,omitempty"`
	Facing  *hex.Facing    `json:"facing,omitempty"`
}

// Kind implements rules.Fact.
func (Placed) Kind() rules.FactKind { return "d20.placed" }

// Words implements rules.Fact.
func (f Placed) Words(rules.Names) words.Text {
	if f.Carrier == "" {
		return words.Plain("%s starts in %s.", f.Unit, f.At)
	}
	return words.Plain("%s rides %s (%s).", f.Unit, f.Carrier, f.Berths)
}

// Moved is a move that went somewhere, or a turn on the spot.
type Moved struct {
	Unit turn.Tag `json:"unit"`
	Move Move     `json:"move"`
	// Trail lists the hexes of a move on a map.
	Trail []hex.Coord `json:"trail,omitempty"`
}

// Kind implements rules.Fact.
func (Moved) Kind() rules.FactKind { return "d20.moved" }

// Words implements rules.Fact.
func (f Moved) Words(rules.Names) words.Text {
	if !f.Move.travels() && f.Move.Facing != nil {
		return words.Plain("%s turns to face %s.", f.Unit, f.Move.Facing)
	}
	return words.Plain("%s moves %s.", f.Unit, f.Move.route())
}

// StandRolled is a prone 'Mech's attempt to get up.
type StandRolled struct {
	Unit  turn.Tag `json:"unit"`
	Total int      `json:"total"`
	Needs int      `json:"needs"`
}

// Kind implements rules.Fact.
func (StandRolled) Kind() rules.FactKind { return "d20.stand-rolled" }

// Words implements rules.Fact.
func (f StandRolled) Words(rules.Names) words.Text {
	if f.Total < f.Needs {
		return words.Plain("%s fails to stand: %d with piloting, against %d.", f.Unit, f.Total, f.Needs)
	}
	return words.Plain("%s stands: %d with piloting, against %d.", f.Unit, f.Total, f.Needs)
}

// Deployed is infantry that its carrier has set down.
type Deployed struct {
	Unit    battle.UnitRef `json:"unit"`
	Carrier turn.Tag       `json:"carrier"`
	At      hex.Coord      `json:"at,omitzero"`
}

// Kind implements rules.Fact.
func (Deployed) Kind() rules.FactKind { return "d20.deployed" }

// Words implements rules.Fact.
func (f Deployed) Words(rules.Names) words.Text {
	return words.Plain("%s deploys %s%s, with no move this turn.", f.Carrier, f.Unit, inHex(f.At))
}

// Thrown is infantry whose carrier, or the leg that it rode, is destroyed.
type Thrown struct {
	Unit    battle.UnitRef `json:"unit"`
	Carrier turn.Tag       `json:"carrier"`
	At      hex.Coord      `json:"at,omitzero"`
}

// Kind implements rules.Fact.
func (Thrown) Kind() rules.FactKind { return "d20.thrown" }

// Words implements rules.Fact.
func (f Thrown) Words(rules.Names) words.Text {
	return words.Plain("%s is thrown from %s, and is now on foot%s.", f.Unit, f.Carrier, inHex(f.At))
}

// CarriedOff is infantry whose carrier has left the battle.
type CarriedOff struct {
	Unit    battle.UnitRef `json:"unit"`
	Carrier turn.Tag       `json:"carrier"`
}

// Kind implements rules.Fact.
func (CarriedOff) Kind() rules.FactKind { return "d20.carried-off" }

// Words implements rules.Fact.
func (f CarriedOff) Words(rules.Names) words.Text {
	return words.Plain("%s leaves the battle with %s.", f.Unit, f.Carrier)
}

// StoppedShort is a move whose hex was taken, or whose way was barred, after it was ordered.
type StoppedShort struct {
	Unit  turn.Tag  `json:"unit"`
	Bound hex.Coord `json:"bound"`
}

// Kind implements rules.Fact.
func (StoppedShort) Kind() rules.FactKind { return "d20.stopped-short" }

// Words implements rules.Fact.
func (f StoppedShort) Words(rules.Names) words.Text {
	return words.Plain("%s can no longer reach %s, and stops as near as it can.", f.Unit, f.Bound)
}

// Withdrew is a unit that has left the map by its home edge.
type Withdrew struct {
	Unit battle.UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (Withdrew) Kind() rules.FactKind { return "d20.withdrew" }

// Words implements rules.Fact.
func (f Withdrew) Words(rules.Names) words.Text { return words.Plain("%s withdraws.", f.Unit) }
