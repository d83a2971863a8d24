package table

import (
	"cmp"
	"slices"
)

// Kind is a kind of terrain.
type Kind string

// The kinds of terrain. Open ground has no feature.
const (
	Open       Kind = ""
	Hill       Kind = "hill"
	Water      Kind = "water"
	Road       Kind = "road"
	Rough      Kind = "rough"
	LightWoods Kind = "light woods"
	HeavyWoods Kind = "heavy woods"
	Rubble     Kind = "rubble"
	Crater     Kind = "crater"
	Hedge      Kind = "hedge"
	Wall       Kind = "wall"
	Building   Kind = "building"
	Smoke      Kind = "smoke"
)

// Kinds lists the kinds from the lowest layer to the highest: a road runs over water, and a building stands on either.
func Kinds() []Kind {
	return []Kind{Hill, Water, Rough, LightWoods, HeavyWoods, Road, Rubble, Crater, Hedge, Wall, Building, Smoke}
}

// Layer is the kind's place in Kinds.
func (k Kind) Layer() int { return slices.Index(Kinds(), k) }

// IsWoods reports whether it is light or heavy woods.
func (k Kind) IsWoods() bool { return k == LightWoods || k == HeavyWoods }

// IsLinear reports whether it is a wall or a hedge.
func (k Kind) IsLinear() bool { return k == Wall || k == Hedge }

// Class is how strongly a building is made.
type Class string

// The classes of building.
const (
	Light    Class = "light"
	Medium   Class = "medium"
	Heavy    Class = "heavy"
	Hardened Class = "hardened"
)

// Feature is one piece of terrain. It stands from Base to Base plus Height above the table.
type Feature struct {
	Kind   Kind     `json:"kind"`
	Shape  Shape    `json:"shape"`
	Base   Distance `json:"base,omitempty"`
	Height Distance `json:"height,omitempty"`
	// Name is never empty for a building, and no two buildings share one.
	Name   string `json:"name,omitempty"`
	Floors int    `json:"floors,omitempty"`
	Class  Class  `json:"class,omitempty"`
	// Until is the last turn of a feature that goes away, such as smoke. It is 0 for one that stays.
	Until int `json:"until,omitempty"`
}

// Top is the height of its top above the table.
func (f Feature) Top() Distance { return f.Base + f.Height }

// String is its name, or else its kind.
func (f Feature) String() string { return cmp.Or(f.Name, string(f.Kind)) }

// Layout is a table and its terrain. It never changes, so that views can share it: With and Without give a new one.
type Layout struct {
	Name  string   `json:"name"`
	Width Distance `json:"width"`
	Depth Distance `json:"depth"`
	Scale Scale    `json:"scale"`
	// Features are in the order of their layers.
	Features []Feature `json:"features,omitempty"`
}

// With gives the layout with more terrain, such as smoke or a crater, standing on whatever hill is under it.
// A feature with no height gets the usual one for its kind.
func (l *Layout) With(features ...Feature) *Layout {
	changed := *l
	changed.Features = slices.Clone(l.Features)
	byLayer := func(a, b Feature) int { return cmp.Compare(a.Kind.Layer(), b.Kind.Layer()) }
	for _, f := range slices.SortedStableFunc(slices.Values(features), byLayer) {
		f.Height = cmp.Or(f.Height, l.Scale.heightOf(f))
		if f.Kind != Hill {
			f.Base = changed.Level(f.Shape.Centre())
		}
		changed.Features = append(changed.Features, f)
	}
	slices.SortStableFunc(changed.Features, byLayer)
	return &changed
}

// Without gives the layout less the features that are gone.
func (l *Layout) Without(gone func(Feature) bool) *Layout {
	changed := *l
	changed.Features = slices.DeleteFunc(slices.Clone(l.Features), gone)
	return &changed
}

// After gives the layout once a turn has ended, without the smoke that lasted until then.
func (l *Layout) After(turn int) *Layout {
	return l.Without(func(f Feature) bool { return f.Until != 0 && f.Until <= turn })
}

// Rubbled gives the layout with some of its buildings or woods knocked flat.
func (l *Layout) Rubbled(falls func(Feature) bool) *Layout {
	var ruins []Feature
	for _, f := range l.Features {
		if falls(f) {
			ruins = append(ruins, Feature{Kind: Rubble, Shape: f.Shape})
		}
	}
	return l.Without(falls).With(ruins...)
}

// Holds reports whether a point is on the table.
func (l *Layout) Holds(p Point) bool { return p == l.Clamp(p) }

// Clamp is the point of the table that is nearest to p.
func (l *Layout) Clamp(p Point) Point {
	return Point{min(max(p.X, 0), l.Width), min(max(p.Y, 0), l.Depth)}
}

// Centre is the middle of the table.
func (l *Layout) Centre() Point { return Point{l.Width / 2, l.Depth / 2} }

// Level is the height of the ground at a point.
func (l *Layout) Level(p Point) (level Distance) {
	for _, f := range l.Features {
		if f.Kind == Hill && f.Shape.Holds(p) {
			level = max(level, f.Top())
		}
	}
	return level
}

// Ground is the terrain that a unit at a point stands in. Hills, walls, hedges and smoke are not ground, and open ground has no kind.
func (l *Layout) Ground(p Point) Feature {
	for i := range slices.Backward(l.Features) {
		if f := &l.Features[i]; f.Shape.Holds(p) && f.Kind != Hill && f.Kind != Smoke && !f.Kind.IsLinear() {
			return *f
		}
	}
	return Feature{}
}

// In reports whether a point lies in any feature of a kind.
func (l *Layout) In(kind Kind, p Point) bool {
	return slices.ContainsFunc(l.Features, func(f Feature) bool { return f.Kind == kind && f.Shape.Holds(p) })
}

// All lists the features of a kind.
func (l *Layout) All(kind Kind) []Feature {
	return slices.DeleteFunc(slices.Clone(l.Features), func(f Feature) bool { return f.Kind != kind })
}

// FromEdge is how far a point lies from the edge of the table that is in a main direction.
func (l *Layout) FromEdge(edge Heading, p Point) Distance {
	switch edge {
	case North:
		return p.Y
	case East:
		return l.Width - p.X
	case South:
		return l.Depth - p.Y
	}
	return p.X
}

// Band is the ground within some distance of an edge.
func (l *Layout) Band(edge Heading, depth Distance) Shape {
	middle := l.Line(edge, depth/2, 1)[0]
	if edge == North || edge == South {
		return Box(middle, l.Width, depth)
	}
	return Box(middle, depth, l.Depth)
}

// Line spaces places evenly along an edge, at a distance in from it.
func (l *Layout) Line(edge Heading, in Distance, places int) []Point {
	ends := map[Heading][2]Point{
		North: {{0, in}, {l.Width, in}}, South: {{0, l.Depth - in}, {l.Width, l.Depth - in}},
		West: {{in, 0}, {in, l.Depth}}, East: {{l.Width - in, 0}, {l.Width - in, l.Depth}},
	}[edge]
	line := make([]Point, places)
	for i := range line {
		line[i] = ends[0].along(ends[1], int64(i+1), int64(places+1))
	}
	return line
}
