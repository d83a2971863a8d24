package table

import "math"

// Point is a place on the table, measured from its north-west corner: X to the east and Y to the south.
type Point struct {
	X Distance `json:"x"`
	Y Distance `json:"y"`
}

// At is the point at whole inches.
func At(x, y int) Point { return Point{Distance(x) * Inch, Distance(y) * Inch} }

// Plus moves a point by an offset.
func (p Point) Plus(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Minus is the offset from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// To is the range between two points, to the nearest hundredth of an inch. It is the same both ways.
func (p Point) To(q Point) Distance {
	// A square root, unlike a sine, is rounded alike by every processor.
	return Distance(math.Round(math.Sqrt(float64(dot(p.Minus(q), p.Minus(q))))))
}

// Within reports whether a point lies in a circle, such as a blast. The rim counts.
func (p Point) Within(radius Distance, centre Point) bool { return p.To(centre) <= radius }

// Step is the point at a distance along a heading. A negative distance goes backward.
func (p Point) Step(h Heading, d Distance) Point { return p.Plus(Point{Y: -d}.Turned(h)) }

// Toward is the point at a distance along the line to q. It may lie beyond q, and a negative distance leads away.
func (p Point) Toward(q Point, d Distance) Point {
	whole := int64(p.To(q))
	if whole == 0 {
		return p
	}
	return p.along(q, int64(d), whole)
}

func (p Point) along(q Point, part, whole int64) Point {
	return p.Plus(Point{(q.X - p.X).share(part, whole), (q.Y - p.Y).share(part, whole)})
}

// Turned rotates an offset clockwise.
func (p Point) Turned(by Heading) Point {
	sin, cos := sine(2*int(by)), sine(2*int(by)+180)
	return Point{p.X.share(cos, sineOne) - p.Y.share(sin, sineOne), p.X.share(sin, sineOne) + p.Y.share(cos, sineOne)}
}

// Nearest is the point of the line from a to b that is closest to p.
func (p Point) Nearest(a, b Point) Point {
	whole := dot(b.Minus(a), b.Minus(a))
	if whole == 0 {
		return a
	}
	return a.along(b, min(max(dot(p.Minus(a), b.Minus(a)), 0), whole), whole)
}

// Centre is the mean of some points, of which there must be at least one.
func Centre(points ...Point) Point {
	var sum Point
	for _, p := range points {
		sum = sum.Plus(p)
	}
	return Point{}.along(sum, 1, int64(len(points)))
}

// before orders points, so that a line can be measured from the same end whoever asks.
func (p Point) before(q Point) bool { return p.X < q.X || p.X == q.X && p.Y < q.Y }

func dot(a, b Point) int64 { return int64(a.X)*int64(b.X) + int64(a.Y)*int64(b.Y) }

// cross is positive if b points to the right of a.
func cross(a, b Point) int64 { return int64(a.X)*int64(b.Y) - int64(a.Y)*int64(b.X) }
