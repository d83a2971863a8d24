package tactics

import (
	"cmp"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// Board is the lie of the map.
type Board struct {
	// NorthWest and SouthEast are its corners, whichever way the game counts.
	NorthWest, SouthEast Point
	// Objectives are the places that the sides fight for. ObjectiveAt gives the usual one.
	Objectives []Site
	// Near is how close a unit must be to hold an objective, and Rim how close to have reached an edge.
	Near, Rim float64
	// Cramped marks a hex map that is crossed in a few turns, and whose units are slow to kill. There a unit is not across
	// while an enemy is beside it, and an objective is held by twice the enemy's numbers.
	Cramped bool
	// Measure names the unit of distance in the plural: "hexes".
	Measure string
}

// Home is a side's home edge. Unless one was chosen, the attacker comes from the south.
func Home(b *battle.Battle, side regiment.Role) battle.Edge {
	if side == regiment.Attacker {
		return cmp.Or(b.Side(side).HomeEdge, battle.South)
	}
	return cmp.Or(b.Side(side).HomeEdge, battle.North)
}

// OnEdge gives the point of an edge that is nearest to another point.
func (b Board) OnEdge(edge battle.Edge, from Point) Point {
	switch edge {
	case battle.North:
		from.Y = b.NorthWest.Y
	case battle.South:
		from.Y = b.SouthEast.Y
	case battle.West:
		from.X = b.NorthWest.X
	case battle.East:
		from.X = b.SouthEast.X
	}
	return from
}

// Depth is how far a point is from an edge.
func (b Board) Depth(edge battle.Edge, p Point) float64 { return p.Distance(b.OnEdge(edge, p)) }

// ObjectiveAt is where a scenario's one objective lies: in the middle, or halfway from there to the edge of a defender that holds it.
func (b Board) ObjectiveAt(fight *battle.Battle) Point {
	middle := halfway(b.NorthWest, b.SouthEast)
	if goalOf(fight) != capture {
		return middle
	}
	return halfway(middle, b.OnEdge(Home(fight, regiment.Defender), middle))
}

func halfway(a, b Point) Point {
	return Point{X: float64((a.X + b.X) / 2), Y: float64((a.Y + b.Y) / 2)}
}

// within allows for the rounding of a distance that should be a whole number.
func within(distance, limit float64) bool { return distance <= limit+1e-6 }
