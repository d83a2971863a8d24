package mission

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Objective is one thing that a side is to do. Its Goal says which of the other fields it takes: see Goal.takes.
type Objective struct {
	Goal Goal `json:"goal"`
	// Name is what the briefing calls it: "Blow the fuel tanks".
	Name string `json:"name,omitempty"`
	// Unit marks one unit: the side's own to escort or keep alive, and otherwise the enemy's.
	Unit Pick   `json:"unit,omitempty"`
	At   Places `json:"at,omitempty"`
	// Count is how many of the places will do, and Within how near to one a unit must come.
	Count  int  `json:"count,omitempty" zero:"refused"`
	Within int  `json:"within,omitempty" zero:"refused"`
	Edge   Edge `json:"edge,omitempty"`
	// Share is of the side's own units, or of the enemy's to destroy.
	Share Percent `json:"share,omitempty" zero:"refused"`
	// Turns is for how long to hold, scan or survive.
	Turns int `json:"turns,omitempty" zero:"refused"`
	// From is the first turn in which it can be worked at, and By the last.
	From int          `json:"from,omitempty"`
	By   int          `json:"by,omitempty" zero:"refused"`
	Pay  rules.CBills `json:"pay,omitempty"`

	// Side and Main follow from where the mission lists it: see Mission.Objectives.
	Side regiment.Role `json:"-"`
	Main bool          `json:"-"`
}

// Goal is a kind of objective.
type Goal string

// The goals.
const (
	// Destroy is of a share of the enemy, of one unit, or of buildings.
	Destroy Goal = "destroy"
	// Hold counts the turns at whose end the side has more units than the enemy at some places.
	Hold Goal = "hold"
	// Reach gets a share of the side off an edge, or to a place from which it is lifted out.
	Reach Goal = "reach"
	// Scan is done by ending a turn near a place, or several near a unit.
	Scan Goal = "scan"
	// Escort is Reach for one unit.
	Escort Goal = "escort"
	// Capture is of a prize, which is carried off an edge, or of a unit, which is cornered.
	Capture Goal = "capture"
	// Survive keeps a share of the side, or one unit, in the fight.
	Survive Goal = "survive"
	// Prevent is met by winning, which the side does when the enemy fails.
	Prevent Goal = "prevent"
)

// Goals lists the goals.
func Goals() []Goal { return []Goal{Destroy, Hold, Reach, Scan, Escort, Capture, Survive, Prevent} }

// Radius is how near to a place or a unit the objective is worked at.
func (o Objective) Radius() int {
	if o.Goal == Scan {
		return cmp.Or(o.Within, 2)
	}
	return cmp.Or(o.Within, 1)
}

// PlacesNeeded is how many of its places will do.
func (o Objective) PlacesNeeded() int { return cmp.Or(o.Count, len(o.At)) }

// TurnsNeeded is for how many turns ground is held, or a unit scanned.
func (o Objective) TurnsNeeded() int {
	if o.Goal == Hold {
		return cmp.Or(o.Turns, 3)
	}
	return cmp.Or(o.Turns, 1)
}

// HasPrize is true of an objective that lies on the map until a unit picks it up.
func (o Objective) HasPrize() bool { return o.Goal == Capture && o.Unit == "" }

// Departs is true of an objective that is met by units leaving the map.
func (o Objective) Departs() bool { return o.Goal == Reach || o.Goal == Escort || o.HasPrize() }

// Annihilates is true of an objective that asks for no less than the whole enemy.
func (o Objective) Annihilates() bool {
	return o.Goal == Destroy && o.Unit == "" && len(o.At) == 0 && cmp.Or(o.Share, 100) == 100
}

// Whose is the side of the units that the objective marks or counts.
func (o Objective) Whose() regiment.Role {
	if o.aboutOwnUnits() {
		return o.Side
	}
	return o.Side.Opponent()
}

func (o Objective) aboutOwnUnits() bool {
	return o.Goal == Escort || o.Goal == Survive || o.Goal == Reach
}
