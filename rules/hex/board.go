package hex

import (
	"iter"
	"slices"

	"adjutant/rules"
)

// The size of one map sheet.
const (
	SheetWidth  = 16
	SheetHeight = 17
)

// Board is a rectangle of hexes.
type Board struct {
	width, height int
	hexes         []Terrain
}

// NewBoard makes a board of clear ground.
func NewBoard(width, height int) *Board {
	return &Board{width: width, height: height, hexes: make([]Terrain, width*height)}
}

// Size gives the number of columns and rows.
func (b *Board) Size() (width, height int) { return b.width, b.height }

// Has reports whether the hex is on the board.
func (b *Board) Has(c Coord) bool {
	return c.Col >= 1 && c.Col <= b.width && c.Row >= 1 && c.Row <= b.height
}

// Find reads the number of a hex that must be on the board.
func (b *Board) Find(text string) (Coord, error) {
	c, err := ParseCoord(text)
	if err != nil {
		return c, err
	}
	return c, b.MustHave(c)
}

// MustHave refuses a hex that is not on the board.
func (b *Board) MustHave(c Coord) error {
	if !b.Has(c) {
		return rules.Refuse("%s is not on the map, which runs from 0101 to %s.", c, Coord{b.width, b.height})
	}
	return nil
}

// At gives a hex's terrain. Beyond the edge is clear ground.
func (b *Board) At(c Coord) Terrain {
	if !b.Has(c) {
		return Terrain{}
	}
	return b.hexes[b.index(c)]
}

// Edit gives the terrain of a hex on the board, to be changed in place.
func (b *Board) Edit(c Coord) *Terrain { return &b.hexes[b.index(c)] }

func (b *Board) index(c Coord) int { return (c.Row-1)*b.width + c.Col - 1 }

// All yields every hex, row by row.
func (b *Board) All() iter.Seq2[Coord, Terrain] {
	return func(yield func(Coord, Terrain) bool) {
		for i, t := range b.hexes {
			if !yield(Coord{i%b.width + 1, i/b.width + 1}, t) {
				return
			}
		}
	}
}

// Edge is one of the board's four sides.
type Edge string

// The edges.
const (
	NorthEdge Edge = "north"
	EastEdge  Edge = "east"
	SouthEdge Edge = "south"
	WestEdge  Edge = "west"
)

// Edges lists the edges clockwise.
func Edges() []Edge { return []Edge{NorthEdge, EastEdge, SouthEdge, WestEdge} }

// Opposite is the edge across the board.
func (e Edge) Opposite() Edge { return Edges()[(slices.Index(Edges(), e)+2)%4] }

// Inward is the facing of a unit that enters by the edge.
func (e Edge) Inward() Facing {
	return [...]Facing{South, SouthWest, North, NorthEast}[slices.Index(Edges(), e)]
}

// Depth counts the rows or columns between a hex and an edge: 0 on the edge itself.
func (b *Board) Depth(c Coord, from Edge) int {
	switch from {
	case NorthEdge:
		return c.Row - 1
	case SouthEdge:
		return b.height - c.Row
	case WestEdge:
		return c.Col - 1
	default:
		return b.width - c.Col
	}
}

// Span counts the rows or columns from an edge to the one opposite.
func (b *Board) Span(from Edge) int {
	if from == NorthEdge || from == SouthEdge {
		return b.height
	}
	return b.width
}

// OnEdge reports whether the hex lies on any edge of the board.
func (b *Board) OnEdge(c Coord) bool {
	return b.Has(c) && (c.Row == 1 || c.Col == 1 || c.Row == b.height || c.Col == b.width)
}

// HalfHexes counts the blank half hexes along the rim between two edge hexes,
// the shorter way round. A sheet has one beside each row, and one above and
// below every second column.
func (b *Board) HalfHexes(from, to Coord) int {
	across, down := b.width-1, 2*(b.height-1)
	around := func(c Coord) int {
		switch {
		case c.Row == 1:
			return c.Col - 1
		case c.Col == b.width:
			return across + 2*(c.Row-1)
		case c.Row == b.height:
			return across + down + b.width - c.Col
		default:
			return 2*across + down + 2*(b.height-c.Row)
		}
	}
	way := abs(around(from) - around(to))
	return (min(way, 2*(across+down)-way) + 1) / 2
}

// Within yields the board's hexes no farther than a radius from a centre.
func (b *Board) Within(centre Coord, radius int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for row := max(1, centre.Row-radius); row <= min(b.height, centre.Row+radius); row++ {
			for col := max(1, centre.Col-radius); col <= min(b.width, centre.Col+radius); col++ {
				if at := (Coord{col, row}); centre.Distance(at) <= radius && !yield(at) {
					return
				}
			}
		}
	}
}

// Nearest finds the hex that passes a test and is the least far from another. Of equals, it takes the first, row by row.
func (b *Board) Nearest(to Coord, suits func(Coord) bool) (best Coord, found bool) {
	for at := range b.All() {
		if (!found || at.Distance(to) < best.Distance(to)) && suits(at) {
			best, found = at, true
		}
	}
	return best, found
}
