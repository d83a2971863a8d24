package battletech

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Deployed is where a side begins, apart from the units that it keeps secret.
type Deployed struct {
	Side  string    `json:"side"`
	Units []Placing `json:"units"`
}

// Kind implements rules.Fact.
func (Deployed) Kind() rules.FactKind { return "battletech.deployed" }

// Words implements rules.Fact.
func (f Deployed) Words(rules.Names) words.Text {
	places := make([]string, len(f.Units))
	for i, u := range f.Units {
		places[i] = fmt.Sprintf("%s %s %s", u.Unit, u.At, u.Facing)
		if u.At == (hex.Coord{}) {
			places[i] = fmt.Sprintf("%s off the map", u.Unit)
		}
	}
	return words.Plain("%s deploys: %s.", f.Side, strings.Join(places, ", "))
}

// Placing is where one unit begins. Artillery that stands off the map has no hex.
type Placing struct {
	Unit   turn.Tag   `json:"unit"`
	At     hex.Coord  `json:"at,omitzero"`
	Facing hex.Facing `json:"facing"`
}

// Arrived is a unit coming onto the map during the battle: by an edge, or at the end of a drop.
type Arrived struct {
	Unit    turn.Tag     `json:"unit"`
	At      hex.Position `json:"at"`
	Dropped bool         `json:"dropped,omitzero"`
}

// Kind implements rules.Fact.
func (Arrived) Kind() rules.FactKind { return "battletech.arrived" }

// Words implements rules.Fact.
func (f Arrived) Words(rules.Names) words.Text {
	if f.Dropped {
		return words.Plain("%s lands in %s.", f.Unit, f.At)
	}
	return words.Plain("%s enters at %s.", f.Unit, f.At)
}

// EntryTaken is a unit back from off the map that cannot enter where its orders say.
type EntryTaken struct {
	Unit   turn.Tag  `json:"unit"`
	Wanted hex.Coord `json:"wanted"`
	At     hex.Coord `json:"at"`
}

// Kind implements rules.Fact.
func (EntryTaken) Kind() rules.FactKind { return "battletech.entry-taken" }

// Words implements rules.Fact.
func (f EntryTaken) Words(rules.Names) words.Text {
	return words.Plain("%s is taken, so %s enters at %s, the nearest hex that is free.", f.Wanted, f.Unit, f.At)
}

// Moved is how far a unit's move took it.
type Moved struct {
	Unit     turn.Tag     `json:"unit"`
	UnitKind unit.Kind    `json:"unit-kind"`
	Mode     combat.Mode  `json:"mode"`
	From     hex.Position `json:"from"`
	To       hex.Position `json:"to"`
	// Trail is the hexes passed through, the first included.
	Trail []hex.Coord `json:"trail"`
	// Short marks a move that a unit in the way cut short. StoppedBy names that unit, unless it is a hidden friend.
	Short     bool     `json:"short,omitzero"`
	StoppedBy turn.Tag `json:"stopped-by,omitzero"`
}

// Kind implements rules.Fact.
func (Moved) Kind() rules.FactKind { return "battletech.moved" }

// Words implements rules.Fact.
func (f Moved) Words(rules.Names) words.Text {
	switch {
	case f.StoppedBy != "":
		return words.Plain("%s %s, stopped short by %s.", f.Unit, f.clause(), f.StoppedBy)
	case f.Short:
		return words.Plain("%s %s, stopping short.", f.Unit, f.clause())
	}
	return words.Plain("%s %s.", f.Unit, f.clause())
}

func (f Moved) clause() string {
	verb := string(f.Mode) + "s"
	switch stayed := len(f.Trail) < 2; {
	case stayed && f.From.Prone && !f.To.Prone:
		return "stands up in " + f.To.String()
	case stayed && f.From.Facing != f.To.Facing && !f.To.Prone:
		return fmt.Sprintf("turns in %s to face %s", f.To.At, f.To.Facing)
	case stayed:
		return "stays in " + f.To.String()
	case f.From.Prone:
		verb = "stands up and " + verb
	case f.Mode == combat.Jump:
	case f.UnitKind.IsTroops():
		verb = "moves"
	case f.UnitKind.IsVehicle() && f.Mode == combat.Walk:
		verb = "cruises"
	case f.UnitKind.IsVehicle() && f.Mode == combat.Run:
		verb = "flanks"
	}
	return fmt.Sprintf("%s to %s", verb, f.To)
}

// MoveLapsed is a sealed move that damage or a correction has since made impossible.
type MoveLapsed struct {
	Unit  turn.Tag `json:"unit"`
	Order Move     `json:"order"`
}

// Kind implements rules.Fact.
func (MoveLapsed) Kind() rules.FactKind { return "battletech.move-lapsed" }

// Words implements rules.Fact.
func (f MoveLapsed) Words(rules.Names) words.Text {
	return words.Plain("%s holds, since its order (%s) is no longer possible.", f.Unit, f.Order.way())
}
