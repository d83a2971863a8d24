package picture

import (
	"iter"
	"slices"

	"adjutant/rules/hex"
)

// hexes gives those that the picture shows, row by row.
func (s *mapSheet) hexes() iter.Seq2[hex.Coord, hex.Terrain] {
	return func(yield func(hex.Coord, hex.Terrain) bool) {
		for at := s.first; at.Row <= s.last.Row; at.Row++ {
			for at.Col = s.first.Col; at.Col <= s.last.Col; at.Col++ {
				if !yield(at, s.Board.At(at)) {
					return
				}
			}
		}
	}
}

// drawLayer draws one thing in every hex. Hexes with the same look share a figure, which is drawn once
// around the origin, so a large board costs little more to store and to trace than a small one.
func drawLayer[Look comparable](s *mapSheet, look func(hex.Coord, hex.Terrain) Look, draw func(Look)) {
	var looks []Look
	places := map[Look][]point{}
	for at, t := range s.hexes() {
		l := look(at, t)
		if places[l] == nil {
			looks = append(looks, l)
		}
		places[l] = append(places[l], s.centre(at))
	}
	for _, l := range looks {
		before := len(s.Shapes)
		draw(l)
		if figure := slices.Clone(s.Shapes[before:]); len(figure) > 0 {
			s.Shapes = append(s.Shapes[:before], shape{Figure: figure, Points: places[l]})
		}
	}
}
