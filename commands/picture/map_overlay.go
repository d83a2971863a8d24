package picture

import (
	"fmt"
	"math"
	"slices"

	"adjutant/rules/hex"
)

// Overlay is what the panel adds to a map: where a unit can go, and the places that its menu names.
type Overlay struct {
	// Shades are the areas to shade, the strongest first. A hex takes the first that has it.
	Shades  []Shade
	Letters []Letter
	// Ringed is the hex of the unit that is being given orders.
	Ringed hex.Coord
	// Beyond are enemies to point toward, if the picture leaves them out.
	Beyond []Marker
}

// Shade is an area, with its word in the key.
type Shade struct {
	Word  string
	Hexes []hex.Coord
}

// Letter names a hex.
type Letter struct {
	At     hex.Coord
	Letter string
}

const reachInk colour = "#6a1fd0"

// shadeLook gives an area's tint and outline. The outlines differ too, so that the areas can be told apart in grey.
func shadeLook(i int) (tint colour, outline pen) {
	switch i {
	case 0:
		return reachInk + "2c", pen{Stroke: reachInk, Width: 5}
	case 1:
		return reachInk + "16", pen{Stroke: reachInk, Width: 2.5}
	}
	return reachInk + "0c", pen{Stroke: reachInk, Width: 3, Dash: 6}
}

// CloseUp draws the ground within so many hexes of one, as nearly centred on it as the board allows.
func (m Map) CloseUp(centre hex.Coord, radius int) Drawing {
	width, height := m.Board.Size()
	span := func(middle, size int) (int, int) {
		length := min(size, 2*radius+1)
		start := max(1, min(middle-radius, size-length+1))
		return start, start + length - 1
	}
	var first, last hex.Coord
	first.Col, last.Col = span(centre.Col, width)
	first.Row, last.Row = span(centre.Row, height)
	return m.draw(first, last).shrunk()
}

// Spanning draws, in one picture, the ground around some hexes but no less than a sheet. With none, it is the whole board.
func (m Map) Spanning(hexes []hex.Coord) Drawing {
	m.Focus, m.least = hexes, hex.SheetHeight
	return m.draw(m.window()).shrunk()
}

// shading is a hex's area, counted from 1, and the sides on which that area ends.
type shading struct {
	area int
	rim  [6]bool
}

func (s *mapSheet) drawShades() {
	areas := map[hex.Coord]int{}
	for i, shade := range slices.Backward(s.Overlay.Shades) {
		for _, at := range shade.Hexes {
			areas[at] = i + 1
		}
	}
	if len(areas) == 0 {
		return
	}
	drawLayer(s, func(at hex.Coord, _ hex.Terrain) int { return areas[at] }, func(area int) {
		if tint, _ := shadeLook(area - 1); area > 0 {
			s.polygon(pen{Fill: tint}, hexCorners()...)
		}
	})
	drawLayer(s, func(at hex.Coord, _ hex.Terrain) shading {
		look := shading{area: areas[at]}
		for f := range hex.Facing(6) {
			beside := areas[at.Next(f)]
			look.rim[f] = look.area > 0 && (beside == 0 || beside > look.area)
		}
		return look
	}, s.drawRim)
}

func (s *mapSheet) drawRim(look shading) {
	_, outline := shadeLook(look.area - 1)
	corners := hexCorners()
	for f := range hex.Facing(6) {
		if look.rim[f] {
			s.line(outline, corners[f], corners[f.Turn(1)])
		}
	}
}

// drawRing goes under the counters.
func (s *mapSheet) drawRing() {
	if at := s.Overlay.Ringed; s.shows(at) {
		s.circle(pen{Fill: mapWhite, Stroke: planInk, Width: 6}, s.centre(at).plus(0, 2), counterRadius+9)
	}
}

// drawLetters puts each letter on a diamond, which no counter resembles. In a hex that has a counter, it moves aside.
func (s *mapSheet) drawLetters() {
	for _, l := range s.Overlay.Letters {
		if !s.shows(l.At) {
			continue
		}
		at, half := s.centre(l.At).plus(0, 12), 26.0
		if slices.ContainsFunc(s.Counters, func(c Counter) bool { return c.At == l.At && !c.Wrecked }) {
			at, half = at.plus(30, 8), 22
		}
		s.polygon(pen{Fill: reachInk, Stroke: mapWhite, Width: 2}, at.plus(0, -half), at.plus(half, 0), at.plus(0, half), at.plus(-half, 0))
		s.write(lettering{Size: half + 3, Bold: true, Ink: mapWhite, Anchor: centred}, at, l.Letter)
	}
}

// drawBeyond labels the rim where the line to each enemy that is out of the picture leaves it.
func (s *mapSheet) drawBeyond() {
	const inset, labelWidth, labelHeight = 14, 96, 28
	if !s.shows(s.Overlay.Ringed) {
		return
	}
	from, topLeft, bottomRight := s.centre(s.Overlay.Ringed), s.centre(s.first), s.centre(s.last)
	var taken []point
	for _, enemy := range s.Overlay.Beyond {
		if s.shows(enemy.At) {
			continue
		}
		to := s.centre(enemy.At)
		at := point{
			max(topLeft[0]+inset, min(to[0], bottomRight[0]-inset)),
			max(mapHeader+inset, min(to[1], bottomRight[1]+hexHeight/2)),
		}
		covers := func(other point) bool {
			return math.Abs(other[0]-at[0]) < labelWidth && math.Abs(other[1]-at[1]) < labelHeight
		}
		inward := math.Copysign(labelHeight, (topLeft[1]+bottomRight[1])/2-at[1])
		for slices.ContainsFunc(taken, covers) {
			at[1] += inward
		}
		taken = append(taken, at)
		hexsides := math.Atan2(to[0]-from[0], from[1]-to[1]) * 3 / math.Pi
		s.drawSignpost(at, hexsides, fmt.Sprint(enemy.Word, " ", s.Overlay.Ringed.Distance(enemy.At)))
	}
}

func (s *mapSheet) drawSignpost(at point, hexsides float64, text string) {
	s.box(pen{Fill: mapInk, Stroke: mapWhite, Width: 2}, at[0]-47, at[1]-13, 94, 26)
	arrow := at.plus(-34, 0)
	s.polygon(pen{Fill: mapWhite}, arrow.toward(hexsides, 11), arrow.toward(hexsides+2.4, 10), arrow.toward(hexsides-2.4, 10))
	s.write(lettering{Size: 22, Bold: true, Ink: mapWhite, Anchor: centred}, at.plus(11, 0), text)
}

// drawShadeKey adds a line under the key, which ends at a height, and returns where that line ends.
func (s *mapSheet) drawShadeKey(bottom float64) float64 {
	words, x, y := lettering{Size: 22, Ink: mapInk}, mapMargin, bottom+keyLine*0.3
	for i, shade := range s.Overlay.Shades {
		if len(shade.Hexes) == 0 {
			continue
		}
		tint, outline := shadeLook(i)
		outline.Fill = tint
		s.box(outline, x+3, y-11, 30, 22)
		s.write(words, point{x + 42, y}, shade.Word)
		x += 64 + words.width(shade.Word)
		bottom = y + keyLine*0.7
	}
	return bottom
}
