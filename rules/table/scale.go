package table

// Scale is the game that a table is laid out for. It settles the grid, how tall things are and how far one sees into them.
// No source gives these, so all are house figures.
type Scale string

// The scales.
const (
	// Figures is 28mm, where a trooper stands a little over an inch tall.
	Figures Scale = "28mm"
	// Armor is Centurion, where an inch is 100 metres and heights are in levels of an inch.
	Armor Scale = "centurion"
)

// measures are a scale's figures.
type measures struct {
	// width and depth are those of a table that gives no size, and square is the side of a grid square.
	width, depth, square Distance
	// The usual heights.
	floor, woods, hill, wall, smoke Distance
	// window is how much of the building that it stands in a unit can see through.
	window Distance
	// thicket is how much light woods can be seen through. Heavy woods count double.
	thicket Distance
	// shelter is how close behind a wall or a hedge a unit must be to gain by it.
	shelter Distance
}

func (s Scale) measures() measures {
	if s == Armor {
		return measures{
			width: 60 * Inch, depth: 80 * Inch, square: 5 * Inch,
			floor: Inch, woods: Inch, hill: Inch, wall: Inch / 10, smoke: 2 * Inch,
			window: Inch, thicket: 6 * Inch, shelter: Inch / 2,
		}
	}
	return measures{
		width: 48 * Inch, depth: 60 * Inch, square: 4 * Inch,
		floor: 3 * Inch, woods: 9 * Inch, hill: 2 * Inch, wall: Inch + Inch/10, smoke: 9 * Inch,
		window: 2 * Inch, thicket: 12 * Inch, shelter: 3 * Inch,
	}
}

// Floor is the height of one floor of a building.
func (s Scale) Floor() Distance { return s.measures().floor }

// Square is the side of a grid square.
func (s Scale) Square() Distance { return s.measures().square }

func (s Scale) heightOf(f Feature) Distance {
	m := s.measures()
	switch f.Kind {
	case Building:
		return m.floor * Distance(max(1, f.Floors))
	case LightWoods, HeavyWoods:
		return m.woods
	case Hill:
		return m.hill
	case Wall, Hedge:
		return m.wall
	case Smoke:
		return m.smoke
	}
	return 0
}
