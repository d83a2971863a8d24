package table

// Body is something that sees and is seen. It looks from its top.
type Body struct {
	Point
	// Base is the height of its feet above the table.
	Base   Distance
	Height Distance
}

// Stand puts a body of some height at a point, raised above the ground by an upper floor or by flight.
func (l *Layout) Stand(p Point, raised, height Distance) Body {
	return Body{Point: p, Base: l.Level(p) + raised, Height: height}
}

func (b Body) top() Distance { return b.Base + b.Height }

// Sight is what lies on the line between the tops of two bodies. It is the same from both ends.
type Sight struct {
	// Range is measured along the table, from foot to foot.
	Range Distance
	// Blocked is the kind of terrain that hides them from each other, or Open if nothing does.
	Blocked Kind
	// The lengths of the line that pass through woods and smoke. Smoke never blocks: each game says what it costs.
	LightWoods, HeavyWoods, Smoke Distance
}

// Clear reports whether the two see each other.
func (s Sight) Clear() bool { return s.Blocked == Open }

// Sight traces the line between two bodies. Hills, buildings and walls block it where they are taller than it,
// and so does enough of woods. A body just inside a building sees out and is seen, as are two in the same building.
func (l *Layout) Sight(a, b Body) Sight {
	if b.before(a.Point) {
		a, b = b, a
	}
	m, s := l.Scale.measures(), Sight{Range: a.To(b.Point)}
	for i := range l.Features {
		f := &l.Features[i]
		length := f.under(a, b, s.Range)
		switch {
		case length == 0:
		case f.Kind == LightWoods:
			s.LightWoods += length
		case f.Kind == HeavyWoods:
			s.HeavyWoods += length
		case f.Kind == Smoke:
			s.Smoke += length
		case f.Kind != Building || !f.opensOn(a, b, length <= m.window):
			s.Blocked = f.Kind
			return s
		}
	}
	if s.LightWoods+2*s.HeavyWoods > m.thicket {
		s.Blocked = LightWoods
		if s.HeavyWoods > 0 {
			s.Blocked = HeavyWoods
		}
	}
	return s
}

// under is the length of the line between two bodies' tops that passes through the feature, below its top.
func (f *Feature) under(a, b Body, length Distance) Distance {
	if f.Height == 0 || min(a.top(), b.top()) >= f.Top() {
		return 0
	}
	inside := f.Shape.clip(a.Point, b.Point).where(int64(f.Top()-a.top()), int64(f.Top()-b.top()))
	if inside.empty() {
		return 0
	}
	return length.share(inside.to-inside.from, wholeLine)
}

func (f *Feature) opensOn(a, b Body, byWindow bool) bool {
	holdsA, holdsB := f.Shape.Holds(a.Point), f.Shape.Holds(b.Point)
	return holdsA && holdsB || (holdsA || holdsB) && byWindow
}

// Cover is what protects a target from one attacker.
type Cover struct {
	// In is the ground that the target stands in, unless it is above it.
	In Feature
	// Behind is the wall or hedge that it shelters behind, or Open.
	Behind Kind
	// Partial is true if something solid hides at least the lowest third of it.
	Partial bool
}

// Cover finds what protects a target. Unlike Sight, it depends on who is shooting.
func (l *Layout) Cover(attacker, target Body) Cover {
	c := Cover{In: l.Ground(target.Point)}
	if target.Base > l.Level(target.Point) && target.Base >= c.In.Top() {
		c.In = Feature{}
	}
	knees := Body{Point: target.Point, Base: target.Base, Height: target.Height / 3}
	length := attacker.To(target.Point)
	near := target.Toward(attacker.Point, min(l.Scale.measures().shelter, length))
	for i := range l.Features {
		f := &l.Features[i]
		if f.Kind.IsLinear() && c.Behind != Wall && f.Top() > knees.top() && f.Shape.Across(near, target.Point) > 0 {
			c.Behind = f.Kind
		}
		solid := f.Kind == Hill || f.Kind == Wall || f.Kind == Building && !f.Shape.Holds(attacker.Point)
		c.Partial = c.Partial || solid && f.under(attacker, knees, length) > 0
	}
	return c
}
