package hex

import "slices"

// Grid holds a value for each hex of a board. It is several times quicker than a map, for what a search asks at every step.
type Grid[T any] struct {
	board  *Board
	values []T
	usual  T
}

// NewGrid gives every hex the usual value, which is also that of any place off the board.
func NewGrid[T any](b *Board, usual T) Grid[T] {
	return Grid[T]{board: b, values: slices.Repeat([]T{usual}, len(b.hexes)), usual: usual}
}

// At gives a hex's value.
func (g *Grid[T]) At(c Coord) T {
	if !g.board.Has(c) {
		return g.usual
	}
	return g.values[g.board.index(c)]
}

// Set changes a hex's value, if it is on the board.
func (g *Grid[T]) Set(c Coord, value T) {
	if g.board.Has(c) {
		g.values[g.board.index(c)] = value
	}
}
