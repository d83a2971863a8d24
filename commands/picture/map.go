package picture

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"adjutant/rules/hex"
)

// Map is a battlefield as one audience knows it.
type Map struct {
	Name, Title string
	Board       *hex.Board
	// Sides are the names under which the key shows dark and light counters.
	Sides    [2]string
	Counters []Counter
	Markers  []Marker
	// Focus, if any, crops the picture to the ground around these hexes.
	Focus []hex.Coord

	// least is the fewest columns and rows that a crop keeps, if not a close-up's.
	least int
}

// AroundUnits crops a board larger than a sheet to where the units are, so that a phone shows them larger.
// While nobody is moving, as in set-up, it is left whole.
func (m Map) AroundUnits() Map {
	if !slices.ContainsFunc(m.Counters, func(c Counter) bool { return len(c.Trail) > 1 && !c.Planned }) {
		return m
	}
	m.least = hex.SheetHeight
	for _, c := range m.Counters {
		if !c.Wrecked {
			m.Focus = append(append(m.Focus, c.Trail...), c.At)
		}
	}
	for _, marker := range m.Markers {
		m.Focus = append(m.Focus, marker.At)
	}
	return m
}

// Counter is a unit on the map.
type Counter struct {
	Tag string
	hex.Position
	// Light is true of the second side. Square marks whatever is not a 'Mech.
	Light, Square bool
	// Troops face every way, and so get no pointer.
	Troops, Hidden, Wrecked bool
	// Planned marks where an order would take the unit.
	Planned bool
	// Trail is the last move, or the planned one; Jumped draws it dashed.
	Trail  []hex.Coord
	Jumped bool
}

// Marker is a word pinned to a hex, such as a minefield or an artillery target.
type Marker struct {
	At   hex.Coord
	Word string
}

// The map's measures, in pixels. A sheet comes out about 900 wide, which a phone shows whole.
const (
	hexRadius     = 36.0
	hexHeight     = 62.0 // a little short of true, so that every hex lies on the pixels alike
	mapMargin     = 8.0
	mapHeader     = 50.0
	keyLine       = 38.0
	counterRadius = 22.0

	mapInk   colour = "#15181c"
	mapWhite colour = "#ffffff"
	darkSide colour = "#12306b"
	paleSide colour = "#ffd23f"
	planInk  colour = "#b0005a"
)

// mapSheet is a Map being drawn.
type mapSheet struct {
	Drawing
	Map
	region
}

// draw lays out the map between two corners. Nothing on it depends on colour
// alone: terrain has symbols and figures, and the sides are dark and light.
func (m Map) draw(first, last hex.Coord) Drawing {
	s := mapSheet{Map: m, region: region{first, last}}
	width := float64(s.last.Col-s.first.Col)*1.5*hexRadius + 2*hexRadius + 2*mapMargin
	bottom := mapHeader + (float64(s.last.Row-s.first.Row)+1.5)*hexHeight
	s.Drawing = Drawing{Name: m.Name, Width: int(width), Paper: groundColour(hex.Terrain{})}
	title := lettering{Size: 28, Bold: true, Ink: mapInk}
	s.write(title, point{mapMargin, mapHeader / 2}, title.fit(m.Title, width-2*mapMargin))
	s.drawTerrain()
	for _, c := range m.Counters {
		s.drawTrail(c)
	}
	s.drawCounters()
	s.drawMarkers()
	s.Height = int(s.drawKey(bottom + keyLine*0.7))
	return s.Drawing
}

// window gives the corners of the part of the board that is drawn.
func (m Map) window() (first, last hex.Coord) {
	width, height := m.Board.Size()
	if len(m.Focus) == 0 {
		return hex.Coord{Col: 1, Row: 1}, hex.Coord{Col: width, Row: height}
	}
	span := func(of func(hex.Coord) int, size int) (int, int) {
		const border, closeUp = 2, 11
		order := func(a, b hex.Coord) int { return cmp.Compare(of(a), of(b)) }
		low, high := of(slices.MinFunc(m.Focus, order)), of(slices.MaxFunc(m.Focus, order))
		length := min(size, max(closeUp, m.least, high-low+1+2*border))
		start := max(1, min((low+high-length)/2+1, size-length+1))
		return start, start + length - 1
	}
	first.Col, last.Col = span(func(c hex.Coord) int { return c.Col }, width)
	first.Row, last.Row = span(func(c hex.Coord) int { return c.Row }, height)
	return first, last
}

func (s *mapSheet) centre(c hex.Coord) point {
	return point{
		mapMargin + hexRadius + float64(c.Col-s.first.Col)*1.5*hexRadius,
		mapHeader + (float64(c.Row-s.first.Row)+1-float64(c.Col%2)/2)*hexHeight,
	}
}

func (p point) plus(x, y float64) point { return point{p[0] + x, p[1] + y} }

// toward gives the point at a distance, in a direction counted in hexsides from north.
func (p point) toward(hexsides, distance float64) point {
	sin, cos := math.Sincos(hexsides * math.Pi / 3)
	return p.plus(sin*distance, -cos*distance)
}

func (s *mapSheet) drawTrail(c Counter) {
	if len(c.Trail) < 2 {
		return
	}
	ink := pen{Stroke: "#5b6068", Width: 3}
	if c.Planned {
		ink = pen{Stroke: planInk, Width: 6}
	}
	if c.Jumped {
		ink.Dash = 10
	}
	// A trail that leaves a cropped picture is broken there.
	for rest := c.Trail; len(rest) > 0; rest = rest[min(1, len(rest)):] {
		var points []point
		for ; len(rest) > 0 && s.shows(rest[0]); rest = rest[1:] {
			points = append(points, s.centre(rest[0]))
		}
		if len(points) > 1 {
			s.line(pen{Stroke: mapWhite, Width: ink.Width + 3}, points...)
			s.line(ink, points...)
		}
	}
	if s.shows(c.Trail[0]) {
		s.circle(pen{Fill: ink.Stroke}, s.centre(c.Trail[0]), 6)
	}
}

// drawCounters shrinks and spreads the counters that share a hex. A wreck gives way to the living.
// The labels and then the pointers' tips come last, so that nothing covers a facing.
func (s *mapSheet) drawCounters() {
	stacks := map[hex.Coord][]Counter{}
	for _, c := range s.Counters {
		stacks[c.At] = append(stacks[c.At], c)
	}
	var labels, tips []func()
	for at := range s.Board.All() {
		here := stacks[at]
		if len(here) == 0 || !s.shows(at) {
			continue
		}
		wreck, centre := here[0].Tag, s.centre(at)
		here = slices.DeleteFunc(here, func(c Counter) bool { return c.Wrecked })
		if len(here) == 0 {
			s.drawWreck(centre)
			s.drawLabel(centre.plus(0, 21), wreck)
		}
		for i, c := range here {
			spot, scale := centre.plus(0, 2), 1.0
			if len(here) > 1 {
				spot, scale = centre.toward(spread(here)+6*float64(i)/float64(len(here)), 18), 0.72
			}
			s.drawCounter(c, spot, scale)
			labels = append(labels, func() { s.drawStance(c, spot, counterRadius*scale) })
			tips = append(tips, func() { s.drawTip(c, spot, counterRadius*scale) })
		}
	}
	for _, draw := range slices.Concat(labels, tips) {
		draw()
	}
}

// spread gives the direction of the first of a hex's counters, such that none points into the others.
func spread(here []Counter) (direction float64) {
	best := math.Inf(-1)
	for half := range 12 {
		first, outward := 4.5+float64(half)/2, 0.0
		for i, c := range here {
			if !c.Troops {
				outward = min(outward, math.Cos((first+6*float64(i)/float64(len(here))-float64(c.Facing))*math.Pi/3))
			}
		}
		if outward > best+1e-6 {
			best, direction = outward, first
		}
	}
	return direction
}

func (s *mapSheet) drawCounter(c Counter, at point, scale float64) {
	radius := counterRadius * scale
	body, ink := pen{Fill: darkSide, Stroke: mapWhite, Width: 2}, mapWhite
	if c.Light {
		body, ink = pen{Fill: paleSide, Stroke: mapInk, Width: 2.5}, mapInk
	}
	if c.Planned {
		body, ink = pen{Fill: mapWhite, Stroke: planInk, Width: 4 * scale, Dash: 9 * scale}, planInk
	}
	if !c.Troops {
		f := float64(c.Facing)
		s.polygon(pen{Fill: mapInk, Stroke: mapWhite, Width: 1.5},
			at.toward(f, radius*1.9), at.toward(f+0.75, radius), at.toward(f-0.75, radius))
	}
	if c.Square {
		s.box(body, at[0]-radius*0.95, at[1]-radius*0.75, radius*1.9, radius*1.5)
	} else {
		s.circle(body, at, radius)
	}
	tag := lettering{Size: 26 * scale, Bold: true, Ink: ink, Anchor: centred}
	tag.Size = math.Floor(tag.Size * min(1, 1.75*radius/max(1, tag.width(c.Tag))))
	s.write(tag, at, c.Tag)
}

func (s *mapSheet) drawTip(c Counter, at point, radius float64) {
	if f := float64(c.Facing); !c.Troops {
		s.polygon(pen{Fill: mapInk}, at.toward(f, radius*1.85), at.toward(f+0.27, radius*1.3), at.toward(f-0.27, radius*1.3))
	}
}

func (s *mapSheet) drawStance(c Counter, at point, radius float64) {
	label := at.plus(0, radius+3)
	if c.Facing >= hex.SouthEast && c.Facing <= hex.SouthWest && !c.Troops {
		label = at.plus(0, -radius-3) // clear of the pointer
	}
	switch {
	case c.Hidden:
		s.drawLabel(label, "hidden")
	case c.Prone:
		s.drawLabel(label, "prone")
	case c.Elevation > 0:
		s.drawLabel(label, "up "+strconv.Itoa(c.Elevation))
	case c.Floor > 0 && c.Floor >= s.Board.At(c.At).Floors:
		s.drawLabel(label, "roof")
	case c.Floor > 0:
		s.drawLabel(label, "floor "+strconv.Itoa(c.Floor))
	case c.Under:
		s.drawLabel(label, "under")
	}
}

func (s *mapSheet) drawWreck(at point) {
	cross := pen{Stroke: mapInk, Width: 4}
	s.line(cross, at.plus(-13, -13), at.plus(13, 13))
	s.line(cross, at.plus(-13, 13), at.plus(13, -13))
}

func (s *mapSheet) drawMarkers() {
	stacked := map[hex.Coord]float64{}
	for _, m := range s.Markers {
		if s.shows(m.At) {
			if stacked[m.At] == 0 && slices.ContainsFunc(s.Counters, func(c Counter) bool { return c.At == m.At }) {
				stacked[m.At] = 24
			}
			s.drawLabel(s.centre(m.At).plus(0, stacked[m.At]), m.Word)
			stacked[m.At] += 20
		}
	}
}

func (s *mapSheet) drawLabel(at point, word string) {
	l := lettering{Size: 18, Bold: true, Ink: mapInk, Anchor: centred}
	width := l.width(word) + 6
	s.box(pen{Fill: mapWhite, Stroke: mapInk, Width: 1.5}, at[0]-width/2, at[1]-10, width, 20)
	s.write(l, at, word)
}
