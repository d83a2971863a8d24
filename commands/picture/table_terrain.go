package picture

import (
	"fmt"
	"slices"

	"adjutant/rules/table"
)

const tableGround colour = "#eef0d8"

func featurePen(kind table.Kind) pen {
	return map[table.Kind]pen{
		table.Hill:       {Fill: "#c9a86a60", Stroke: "#96733a", Width: 2.5},
		table.Water:      {Fill: "#9cc8ec"},
		table.Rough:      {Fill: "#d9cdb4"},
		table.LightWoods: {Fill: "#b5d996", Stroke: "#6f9e53", Width: 2},
		table.HeavyWoods: {Fill: "#6fae68", Stroke: "#35682f", Width: 2},
		table.Road:       {Fill: "#d2cfc8"},
		table.Rubble:     {Fill: "#c5bdb6", Stroke: "#77706a", Width: 2, Dash: 7},
		table.Crater:     {Fill: "#a8937c", Stroke: "#54432f", Width: 3},
		table.Hedge:      {Fill: "#3f8a3a", Stroke: "#3f8a3a", Width: 2},
		table.Wall:       {Fill: "#4d4d52", Stroke: "#4d4d52", Width: 2},
		table.Building:   {Fill: "#e6c3b0", Stroke: "#5c3524", Width: 4},
		table.Smoke:      {Fill: "#70747ca0", Stroke: "#45484e", Width: 2, Dash: 5},
	}[kind]
}

func (s *tableSheet) drawFeatures() {
	for _, f := range s.t.Layout.Features {
		s.polygon(featurePen(f.Kind), s.pixels(f.Shape)...)
		s.drawTexture(f)
	}
}

// drawTexture scatters a feature's symbol over it.
func (s *tableSheet) drawTexture(f table.Feature) {
	const apart, inset = 38.0, 10.0
	var symbol tableSheet
	symbol.drawFeatureSymbol(f.Kind, point{})
	if len(symbol.Shapes) == 0 {
		return
	}
	var places []point
	low, high := f.Shape.Bounds()
	step := max(1, table.Distance(apart/s.zoom))
	for row, y := 0, low.Y+step/2; y < high.Y; row, y = row+1, y+step {
		for x := low.X + step/2 + step/2*table.Distance(row%2); x < high.X; x += step {
			if p := (table.Point{X: x, Y: y}); s.inView(p) && f.Shape.Holds(p) && s.long(p.To(f.Shape.Rim(p))) > inset {
				places = append(places, s.pixel(p))
			}
		}
	}
	if len(places) > 0 {
		s.add(shape{Figure: symbol.Shapes}, places...)
	}
}

func (s *tableSheet) drawFeatureSymbol(kind table.Kind, at point) {
	switch kind {
	case table.LightWoods:
		s.polygon(pen{Stroke: "#5c8c42", Width: 2}, at.plus(0, -7), at.plus(6, 6), at.plus(-6, 6))
	case table.HeavyWoods:
		s.polygon(pen{Fill: "#2c5c28"}, at.plus(0, -9), at.plus(8, 7), at.plus(-8, 7))
	case table.Rubble:
		s.box(pen{Fill: "#857d76"}, at[0]-7, at[1]-5, 7, 6)
		s.box(pen{Fill: "#857d76"}, at[0]+2, at[1], 5, 5)
	case table.Rough:
		s.line(pen{Stroke: "#8c7b58", Width: 2}, at.plus(-7, 4), at.plus(0, -4), at.plus(7, 4))
	case table.Water:
		s.line(pen{Stroke: "#4f8fc4", Width: 2}, at.plus(-8, 2), at.plus(-3, -2), at.plus(3, 2), at.plus(8, -2))
	}
}

// labelFeatures names the buildings and gives the hills' heights, wherever no piece is in the way.
func (s *tableSheet) labelFeatures() {
	name := lettering{Size: 23, Bold: true, Ink: "#4a2a1b", Anchor: centred}
	for _, f := range slices.Backward(s.t.Layout.Features) {
		word := f.Name
		switch {
		case f.Floors > 1:
			word = fmt.Sprintf("%s ×%d", f.Name, f.Floors)
		case f.Kind == table.Hill && word == "":
			word = "+" + f.Top().Number() + "″"
		}
		if word == "" || !s.inView(f.Shape.Centre()) {
			continue
		}
		low, high := f.Shape.Bounds()
		middle, half := s.pixel(f.Shape.Centre()), s.long(high.Y-low.Y)/2
		places := []point{middle, middle.plus(0, half-16), middle.plus(0, 16-half), middle.plus(0, half+15), middle.plus(0, -half-15)}
		if f.Kind == table.Building && name.width(word) > s.long(high.X-low.X) {
			places = places[3:]
		}
		if at, free := s.room(name.width(word), 22, places...); free {
			s.write(name, at, word)
		}
	}
}

func (s *tableSheet) keyFeatures(entry func(symbolWidth float64, words string) point) {
	for _, kind := range table.Kinds() {
		if len(s.t.Layout.All(kind)) == 0 {
			continue
		}
		word, height := string(kind), 26.0
		switch {
		case kind == table.Building:
			word = "building × floors"
		case kind.IsLinear():
			height = 6
		}
		at := entry(44, word)
		s.box(featurePen(kind), at[0]-16, at[1]-height/2, 32, height)
		s.drawFeatureSymbol(kind, at)
	}
}
