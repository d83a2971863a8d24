package tactics

import (
	"math"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
)

// InInches gives a point of a measured table as the planner knows it.
func InInches(p table.Point) Point {
	return Point{X: float64(p.X) / float64(table.Inch), Y: float64(p.Y) / float64(table.Inch)}
}

// OnTable is the reverse of InInches.
func OnTable(p Point) table.Point {
	inch := float64(table.Inch)
	return table.Point{X: table.Distance(math.Round(p.X * inch)), Y: table.Distance(math.Round(p.Y * inch))}
}

// Homeward is the heading toward a side's home edge.
func Homeward(b *battle.Battle, side regiment.Role) table.Heading {
	return map[battle.Edge]table.Heading{battle.East: table.East, battle.South: table.South, battle.West: table.West}[Home(b, side)]
}

// TableBoard is the Board of a measured table. Its one objective lies in the middle of a square, and is held from so near.
func TableBoard(b *battle.Battle, l *table.Layout, near table.Distance) Board {
	reach := InInches(table.Point{X: near, Y: l.Scale.Square()})
	board := Board{SouthEast: InInches(table.Point{X: l.Width, Y: l.Depth}), Near: reach.X, Rim: reach.Y, Measure: "inches"}
	square := l.Square(OnTable(board.ObjectiveAt(b)))
	board.Objectives = []Site{{Place: battle.Place(square.String()), Point: InInches(l.Middle(square))}}
	return board
}

// FindOnTable is a Field's Find on a measured table.
func FindOnTable(l *table.Layout, typed battle.Place) (Site, error) {
	p, err := l.Find(string(typed))
	if err != nil {
		return Site{}, err
	}
	return Site{Place: battle.Place(l.Place(p)), Point: InInches(p)}, nil
}

// DefendsGround reports whether the scenario has the defender keep the attacker from a place or an edge.
func DefendsGround(b *battle.Battle) bool { return goalOf(b) != defeat }
