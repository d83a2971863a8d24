package picture

import (
	"cmp"
	"math"
	"slices"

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
	Shots    []Shot
	// Listed adds a row under the map for each unit, unless they are too many for a phone.
	Listed bool
	// Focus, if any, crops the picture to the ground around these hexes.
	Focus   []hex.Coord
	Overlay Overlay

	// least is the fewest columns and rows that a crop keeps, if not a close-up's.
	least int
	// unnumbered leaves out the hexes' numbers.
	unnumbered bool
}

// AroundUnits crops a board to where the units are, so that a phone shows them larger.
// While nobody is moving or shooting, as in set-up, it is left whole.
func (m Map) AroundUnits() Map {
	const fewestHexes = 12
	moving := slices.ContainsFunc(m.Counters, func(c Counter) bool { return len(c.Trail) > 1 && !c.Planned })
	if !moving && len(m.Shots) == 0 {
		return m
	}
	m.least = fewestHexes
	for _, c := range m.Counters {
		if !c.Wrecked || m.inFiring(c) {
			m.Focus = append(append(m.Focus, c.Trail...), c.At)
		}
	}
	for _, marker := range m.Markers {
		m.Focus = append(m.Focus, marker.At)
	}
	return m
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
	counterRadius = 27.0
	oneMapWidth   = 898.0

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
	s := m.sheet(region{first, last})
	s.Listed = s.Listed && s.zoom() > 0.5 // on a strip of a board its letters would be specks
	s.drawTitle()
	s.drawTerrain()
	s.drawShades()
	s.drawRing()
	s.drawUnits()
	s.drawMarkers()
	s.drawLetters()
	s.drawBeyond()
	s.drawFoot()
	return s.Drawing
}

// sheet is a blank for a part of the board, as yet with no room for the key.
func (m Map) sheet(part region) *mapSheet {
	width := float64(part.last.Col-part.first.Col)*1.5*hexRadius + 2*hexRadius + 2*mapMargin
	height := mapHeader + (float64(part.last.Row-part.first.Row)+1.5)*hexHeight
	blank := Drawing{Name: m.Name, Width: int(width), Height: int(height), Paper: groundColour(hex.Terrain{})}
	return &mapSheet{Drawing: blank, Map: m, region: part}
}

// zoom is how much larger than on one sheet a thing must be drawn, to be as large on a phone.
func (s *mapSheet) zoom() float64 {
	const most = 3
	return min(most, float64(s.Width)/oneMapWidth)
}

func (s *mapSheet) drawTitle() {
	title := lettering{Size: math.Floor(30 * min(1.5, max(1, s.zoom()))), Bold: true, Ink: mapInk}
	s.write(title, point{mapMargin, mapHeader / 2}, title.fit(s.Title, float64(s.Width)-2*mapMargin))
}

// drawFoot adds the list of units and the key. They are laid out for one sheet's width, and scaled to the map's.
func (s *mapSheet) drawFoot() {
	zoom := max(0.5, s.zoom())
	foot := &mapSheet{Drawing: Drawing{Width: int(float64(s.Width) / zoom)}, Map: s.Map, region: s.region}
	height := foot.drawShadeKey(foot.drawKey(foot.drawList() + keyLine*0.7))
	for _, part := range scaled(foot.Shapes, zoom) {
		s.Shapes = append(s.Shapes, part.moved(point{0, float64(s.Height)}))
	}
	s.Height += int(height * zoom)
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
	ink := pen{Stroke: "#8b9098", Width: 3}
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

func (s *mapSheet) drawMarkers() {
	stacked := map[hex.Coord]float64{}
	for _, m := range s.Markers {
		if s.shows(m.At) {
			if stacked[m.At] == 0 && slices.ContainsFunc(s.Counters, func(c Counter) bool { return c.At == m.At }) {
				stacked[m.At] = counterRadius + 4
				if slices.ContainsFunc(s.Counters, func(c Counter) bool { return c.At == m.At && c.Remark != "" }) {
					stacked[m.At] += 20
				}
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
