package picture

import (
	"math"
	"slices"
	"strconv"

	"adjutant/rules/hex"
)

const (
	gridInk  colour = "#8a8573"
	roadInk  colour = "#bdbdbd"
	dirtInk  colour = "#c9a26b"
	treeInk  colour = "#17451f"
	waterInk colour = "#0f4a86"
)

// hexCorners lie around the origin, clockwise from the top left. The half pixel puts a level hexside on one row of pixels.
func hexCorners() []point {
	const near, top, middle, bottom = hexRadius / 2, 0.5 - hexHeight/2, 0.5, 0.5 + hexHeight/2
	return []point{{-near, top}, {near, top}, {hexRadius, middle}, {near, bottom}, {-near, bottom}, {-hexRadius, middle}}
}

// groundColour darkens with height, thickness and depth, so that it still reads in grey.
func groundColour(t hex.Terrain) colour {
	switch _, covered := covering(t); {
	case t.Impassable:
		return "#8c8c8c"
	case covered != "" && t.Woods == 0 && (t.Depth == 0 || t.Ice):
		return covered
	case t.Depth > 1:
		return "#7fb2e5"
	case t.Depth == 1:
		return "#b9dbf7"
	case t.Woods == hex.HeavyWoods:
		return "#7fb574"
	case t.Woods == hex.LightWoods:
		return "#bfdfa6"
	case t.Paved || t.Building > 0:
		return "#dcdcdc"
	case t.Level < 0:
		return "#dfe3e0"
	}
	return [...]colour{"#f7f3e3", "#ead9a8", "#d9bb7e", "#c49c5f", "#b0854f"}[min(t.Level, 4)]
}

func (s *mapSheet) drawTerrain() {
	occupied := map[hex.Coord]bool{}
	for _, c := range s.Counters {
		occupied[c.At] = occupied[c.At] || !c.Wrecked
	}
	drawLayer(s, func(_ hex.Coord, t hex.Terrain) colour { return groundColour(t) }, s.drawGround)
	drawLayer(s, s.onRim, s.drawGrid)
	drawLayer(s, s.dropsFrom, s.drawContours)
	drawLayer(s, func(_ hex.Coord, t hex.Terrain) hex.Terrain {
		return hex.Terrain{Road: t.Road, Surface: t.Surface, Bridge: t.Bridge, Underpass: t.Underpass}
	}, s.drawRoad)
	if !s.unnumbered {
		s.drawNumbers(occupied)
	}
	drawLayer(s, func(at hex.Coord, t hex.Terrain) features { return features{t, occupied[at]} }, s.drawFeatures)
}

func (s *mapSheet) drawGround(ground colour) {
	if ground != s.Paper {
		s.polygon(pen{Fill: ground}, hexCorners()...)
	}
}

func (s *mapSheet) onRim(at hex.Coord, _ hex.Terrain) bool {
	return at.Col == s.first.Col || at.Col == s.last.Col || at.Row == s.last.Row
}

// drawGrid draws each hexside once: a hex's upper three, and the rest only at the rim.
func (s *mapSheet) drawGrid(onRim bool) {
	c := hexCorners()
	if onRim {
		s.polygon(pen{Stroke: gridInk, Width: 1}, c...)
		return
	}
	s.line(pen{Stroke: gridInk, Width: 1}, c[5], c[0], c[1], c[2])
}

// dropsFrom gives how many levels, up to three, the ground drops away on each side of a hex.
func (s *mapSheet) dropsFrom(at hex.Coord, t hex.Terrain) (drops [6]int) {
	for f := range hex.Facing(6) {
		if next := at.Next(f); s.shows(next) {
			drops[f] = min(max(t.Level-s.Board.At(next).Level, 0), 3)
		}
	}
	return drops
}

// drawContours marks each side on which the ground drops away, more heavily the farther it drops.
func (s *mapSheet) drawContours(drops [6]int) {
	corners := hexCorners()
	for f := range hex.Facing(6) {
		if drops[f] > 0 {
			s.line(pen{Stroke: "#5c3d12", Width: 1 + 2*float64(drops[f])}, corners[f], corners[f.Turn(1)])
		}
	}
}

func (s *mapSheet) drawRoad(t hex.Terrain) {
	s.drawBridge(t)
	ink := roadInk
	if t.Surface != hex.PavedRoad {
		ink = dirtInk
	}
	for f := range hex.Facing(6) {
		if t.Road.Has(f) {
			s.line(pen{Stroke: ink, Width: 14}, point{}, point{}.toward(float64(f), hexHeight/2-4))
		}
	}
}

func (s *mapSheet) drawNumbers(occupied map[hex.Coord]bool) {
	const otherShapes = 300
	s.Shapes = slices.Grow(s.Shapes, (s.last.Col-s.first.Col+1)*(s.last.Row-s.first.Row+1)+otherShapes)
	for at := range s.hexes() {
		if occupied[at] {
			continue // the counter would hide all but its corners
		}
		number := at.String()
		size := math.Floor(19 * 4 / float64(len(number))) // four digits fill the top of a hex
		s.write(lettering{Size: size, Ink: "#57544a", Anchor: centred}, s.centre(at).plus(0, -19), number)
	}
}

// features are all that decides a hex's symbol and figures.
type features struct {
	hex.Terrain
	occupied bool
}

func (s *mapSheet) drawFeatures(f features) {
	t, centre := f.Terrain, point{}
	if f.occupied {
		// A counter covers the middle, so the symbol moves to the corners.
		s.drawSymbol(t, centre.plus(-28, 0), 0.5)
		s.drawSymbol(t, centre.plus(28, 0), 0.5)
	} else {
		s.drawSymbol(t, centre.plus(0, 2), 1)
	}
	// Depth and height are in lower case, or D1 would read as a unit's tag.
	figures := ""
	if t.Level != 0 {
		figures = "L" + strconv.Itoa(t.Level)
	}
	if t.Depth > 0 {
		figures += "d" + strconv.Itoa(t.Depth)
	}
	if t.Building > 0 {
		figures += "h" + strconv.Itoa(t.Floors)
	}
	if t.Deck > 0 {
		figures += "b" + strconv.Itoa(t.Deck)
	}
	if t.Ultra {
		figures += "u"
	}
	if t.Low {
		figures += "f"
	}
	s.write(lettering{Size: 19, Bold: true, Ink: mapInk, Anchor: centred}, centre.plus(0, 22), figures)
}

func (s *mapSheet) drawSymbol(t hex.Terrain, at point, scale float64) {
	shape := func(xy ...float64) []point {
		var points []point
		for i := 0; i < len(xy); i += 2 {
			points = append(points, at.plus(xy[i]*scale, xy[i+1]*scale))
		}
		return points
	}
	switch {
	case t.Fire:
		s.polygon(pen{Fill: "#e8590c", Stroke: mapInk, Width: 1.5}, shape(-9, 11, -14, -5, -6, 0, 0, -13, 6, 0, 14, -5, 9, 11)...)
	case t.Impassable:
		s.box(pen{Fill: mapInk}, at[0]-14*scale, at[1]-4*scale, 28*scale, 8*scale)
	case t.Woods == hex.HeavyWoods:
		s.polygon(pen{Fill: treeInk}, shape(-18, 10, -9, -11, 0, 10, 9, -11, 18, 10)...)
	case t.Woods == hex.LightWoods:
		s.polygon(pen{Stroke: treeInk, Width: 2.5}, shape(-9, 9, 0, -10, 9, 9)...)
	case t.Bridge:
		if scale == 1 {
			s.drawLabel(at, strconv.Itoa(t.CF()))
		}
	case t.Depth > 0 && !t.Ice:
		s.line(pen{Stroke: waterInk, Width: 2.5}, shape(-18, 3, -12, -4, -6, 3, 0, -4, 6, 3, 12, -4, 18, 3)...)
	case t.Building > 0:
		s.polygon(pen{Fill: "#4a4a52"}, shape(-16, 11, -16, -11, 16, -11, 16, 11)...)
		if scale == 1 {
			s.write(lettering{Size: 17, Bold: true, Ink: mapWhite, Anchor: centred}, at, buildingLabel(t))
		}
	case t.Rough || t.Rubble:
		for _, p := range shape(-12, 5, 0, -5, 12, 5) {
			if t.Rubble {
				s.box(pen{Fill: mapInk}, p[0]-4*scale, p[1]-4*scale, 8*scale, 8*scale)
			} else {
				s.circle(pen{Stroke: mapInk, Width: 2}, p, 4*scale)
			}
		}
	case t.Swamp:
		s.line(pen{Stroke: waterInk, Width: 2}, shape(-15, 7, 0, 7, -8, -5, 0, 7, 0, -8, 0, 7, 8, -5, 0, 7, 15, 7)...)
	case scale == 1:
		word, _ := covering(t)
		s.write(lettering{Size: 19, Ink: waterInk, Anchor: centred}, at, word)
	}
	if t.Smoke && !t.Fire {
		cloud := pen{Fill: "#55555566", Stroke: mapInk, Width: 1.5, Dash: 4}
		if t.HeavySmoke {
			cloud.Fill = "#333333bb"
		}
		s.circle(cloud, at, 14*scale)
	}
}

// drawKey explains the counters and whichever symbols this map has, and returns where the picture ends.
func (s *mapSheet) drawKey(y float64) float64 {
	words, x := lettering{Size: 24, Ink: mapInk}, mapMargin
	entry := func(symbolWidth float64, word string) point {
		word = words.fit(word, float64(s.Width)-symbolWidth-2*mapMargin)
		width := symbolWidth + words.width(word)
		if x+width > float64(s.Width)-mapMargin {
			x, y = mapMargin, y+keyLine
		}
		symbol := point{x + symbolWidth/2 - 3, y}
		s.write(words, point{x + symbolWidth, y}, word)
		x += width + 22
		return symbol
	}
	s.keyUnits(entry)
	if s.has(func(t hex.Terrain) bool { return t.Paved || t.Road != 0 && t.Surface == hex.PavedRoad }) {
		at := entry(44, "paved")
		s.box(pen{Fill: roadInk}, at[0]-16, at[1]-7, 32, 14)
	}
	if s.has(func(t hex.Terrain) bool { return t.Surface != hex.PavedRoad }) {
		at := entry(44, "dirt or gravel")
		s.box(pen{Fill: dirtInk}, at[0]-16, at[1]-7, 32, 14)
	}
	for _, sample := range []hex.Terrain{
		{Woods: hex.LightWoods}, {Woods: hex.HeavyWoods}, {Rough: true}, {Rubble: true}, {Swamp: true},
		{Impassable: true}, {Fire: true}, {Smoke: true}, {Smoke: true, HeavySmoke: true},
	} {
		if s.has(func(t hex.Terrain) bool { return resembles(t, sample) }) {
			word := sample.String()
			if sample.Fire || sample.Smoke {
				word = word[len("clear, "):]
			}
			s.drawSymbol(sample, entry(44, word), 1)
		}
	}
	for _, figure := range []struct {
		key   string
		shown func(hex.Terrain) bool
	}{
		{"L: level", func(t hex.Terrain) bool { return t.Level != 0 }},
		{"d: water depth", func(t hex.Terrain) bool { return t.Depth > 0 }},
		{"f: low foliage", func(t hex.Terrain) bool { return t.Low }},
		{"h: building height", func(t hex.Terrain) bool { return t.Building > 0 }},
		{"Lt, Md, Hv, Hd: light to hardened", func(t hex.Terrain) bool { return t.Building > 0 }},
	} {
		if s.has(figure.shown) {
			entry(0, figure.key)
		}
	}
	for _, words := range s.groundKey() {
		entry(0, words)
	}
	return y + keyLine*0.7
}

func (s *mapSheet) has(feature func(hex.Terrain) bool) bool {
	for _, t := range s.hexes() {
		if feature(t) {
			return true
		}
	}
	return false
}

func resembles(t, sample hex.Terrain) bool {
	return t.Woods > 0 && t.Woods == sample.Woods || t.Rough && sample.Rough || t.Rubble && sample.Rubble || t.Swamp && sample.Swamp ||
		t.Impassable && sample.Impassable || t.Fire && sample.Fire ||
		t.Smoke && sample.Smoke && t.HeavySmoke == sample.HeavySmoke
}
