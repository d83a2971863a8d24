package table

// Shape is a convex outline. Its corners run clockwise.
type Shape []Point

// Box is a rectangle whose sides run with the table's.
func Box(centre Point, width, depth Distance) Shape {
	x, y := width/2, depth/2
	return Shape{{-x, -y}, {x, -y}, {x, y}, {-x, y}}.moved(centre)
}

// Oval is a rounded area, drawn with twelve sides.
func Oval(centre Point, width, depth Distance) Shape {
	var s Shape
	for half := 0; half < 720; half += 60 {
		s = append(s, Point{width.share(sine(half), 2*sineOne), -depth.share(sine(half+180), 2*sineOne)})
	}
	return s.moved(centre)
}

// Circle is an Oval that is as wide as it is deep.
func Circle(centre Point, radius Distance) Shape { return Oval(centre, 2*radius, 2*radius) }

// Strip is a band from one point to another, such as a wall or a line of smoke.
func Strip(from, to Point, width Distance) Shape {
	if from == to {
		return Box(from, width, width)
	}
	ahead := from.Toward(to, width/2).Minus(from)
	right := Point{-ahead.Y, ahead.X}
	return Shape{from.Minus(right), to.Minus(right), to.Plus(right), from.Plus(right)}
}

func (s Shape) moved(by Point) Shape {
	moved := make(Shape, len(s))
	for i, p := range s {
		moved[i] = p.Plus(by)
	}
	return moved
}

// Centre is the middle of the shape.
func (s Shape) Centre() Point { return Centre(s...) }

// side gives the ends of one of its sides.
func (s Shape) side(i int) (from, to Point) { return s[i], s[(i+1)%len(s)] }

// Holds reports whether a point is inside the shape or on its outline.
func (s Shape) Holds(p Point) bool {
	for i := range s {
		if a, b := s.side(i); cross(b.Minus(a), p.Minus(a)) < 0 {
			return false
		}
	}
	return len(s) > 0
}

// Rim is the point of the outline that is nearest to p, from inside or outside.
func (s Shape) Rim(p Point) Point {
	nearest := s[0]
	for i := range s {
		if q := p.Nearest(s.side(i)); p.To(q) < p.To(nearest) {
			nearest = q
		}
	}
	return nearest
}

// To is the distance from the shape to a point, which is 0 for a point inside it.
func (s Shape) To(p Point) Distance {
	if s.Holds(p) {
		return 0
	}
	return p.To(s.Rim(p))
}

// Bounds gives the north-west and south-east corners of the box around it.
func (s Shape) Bounds() (low, high Point) {
	for i, p := range s {
		if i == 0 {
			low, high = p, p
		}
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// around gives a point a little outside each corner, by which a route can pass the shape.
func (s Shape) around(clearance Distance) []Point {
	points := make([]Point, len(s))
	for i, corner := range s {
		before, after := s[(i+len(s)-1)%len(s)], s[(i+1)%len(s)]
		points[i] = corner.Toward(before, -clearance).Plus(corner.Toward(after, -clearance)).Minus(corner)
	}
	return points
}

// span is a part of a line, whose whole runs from 0 to wholeLine.
type span struct{ from, to int64 }

const wholeLine = 1 << 20

func (s span) empty() bool { return s.from >= s.to }

// where narrows a span to where a quantity is above zero, given what it is at the two ends of the line.
func (s span) where(start, end int64) span {
	switch {
	case start <= 0 && end <= 0:
		return span{}
	case start < 0:
		s.from = max(s.from, wholeLine*-start/(end-start))
	case end < 0:
		s.to = min(s.to, wholeLine*start/(start-end))
	}
	return s
}

// clip gives the part of a line that is inside the shape. A line along the outline is outside.
func (s Shape) clip(from, to Point) span {
	if s.misses(from, to) {
		return span{}
	}
	inside := span{0, wholeLine}
	for i := 0; i < len(s) && !inside.empty(); i++ {
		if a, b := s.side(i); a != b {
			inside = inside.where(cross(b.Minus(a), from.Minus(a)), cross(b.Minus(a), to.Minus(a)))
		}
	}
	return inside
}

// misses reports whether the shape lies wholly to one side of a line's box, which settles most lines cheaply.
func (s Shape) misses(from, to Point) bool {
	low, high := s.Bounds()
	return high.X < min(from.X, to.X) || low.X > max(from.X, to.X) || high.Y < min(from.Y, to.Y) || low.Y > max(from.Y, to.Y)
}

// Across is the length of a line that lies inside the shape. It is the same both ways.
func (s Shape) Across(from, to Point) Distance {
	if to.before(from) {
		from, to = to, from
	}
	inside := s.clip(from, to)
	if inside.empty() {
		return 0
	}
	return from.To(to).share(inside.to-inside.from, wholeLine)
}
