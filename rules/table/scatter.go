package table

import "adjutant/rules/dice"

// Scatter is where a shot that missed comes down.
type Scatter struct {
	// Clock is the direction, with 12 to the north.
	Clock  int      `json:"clock"`
	Length Distance `json:"length"`
	Lands  Point    `json:"lands"`
}

// RollScatter rolls a D12 for the direction, and a die of some sides for the inches. The shot may land off the table.
func RollScatter(aim Point, sides int, roll dice.Roller) Scatter {
	s := Scatter{Clock: roll.Roll(1, 12, "direction of scatter").Total()}
	s.Length = Distance(roll.Roll(1, sides, "inches of scatter").Total()) * Inch
	s.Lands = aim.Step(North.Turn(30*s.Clock), s.Length)
	return s
}

// Cloud is smoke that lasts until the end of a turn. Add it to a layout with With.
func Cloud(shape Shape, until int) Feature { return Feature{Kind: Smoke, Shape: shape, Until: until} }

// Hole is a crater. Add it to a layout with With.
func Hole(at Point, radius Distance) Feature { return Feature{Kind: Crater, Shape: Circle(at, radius)} }
