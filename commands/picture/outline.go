package picture

import (
	"math"
	"slices"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
)

// circleSide is the length of the straight pieces that stand for a circle, in pixels.
const circleSide = 2.5

// path gives the points that a pen follows around or along a shape.
func (s shape) path() []point {
	if s.Radius == 0 && !s.Closed {
		return s.Points
	}
	if s.Radius == 0 {
		return append(s.Points[:len(s.Points):len(s.Points)], s.Points[0])
	}
	return circle(s.Points[0], s.Radius)
}

func circle(centre point, radius float64) []point {
	sides := math.Ceil(max(12, 2*math.Pi*radius/circleSide))
	path := make([]point, int(sides)+1)
	for i := range path {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		path[i] = centre.plus(cos*radius, sin*radius)
	}
	return path
}

// dashes cuts a path into strokes of a length, with gaps as long. A length of zero leaves it whole.
func dashes(path []point, length float64) [][]point {
	if length == 0 {
		return [][]point{path}
	}
	pieces := [][]point{{path[0]}}
	from, left := path[0], length
	for _, to := range path[1:] {
		span := math.Hypot(to[0]-from[0], to[1]-from[1])
		for span > left {
			from = from.plus((to[0]-from[0])*left/span, (to[1]-from[1])*left/span)
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], from)
			pieces = append(pieces, []point{from})
			span, left = span-left, length
		}
		pieces[len(pieces)-1] = append(pieces[len(pieces)-1], to)
		from, left = to, left-span
	}
	var drawn [][]point
	for i := 0; i < len(pieces); i += 2 {
		drawn = append(drawn, pieces[i])
	}
	return drawn
}

// tracer finds the pixels that an area or a line covers.
type tracer struct {
	raster.Rasterizer
	// corner is the top left of what is being traced, since the rasterizer knows no negative place.
	corner [2]int
	size   [2]int
	// scratch is filled and then copied, so that a mask is allocated once.
	scratch mask
}

// area gives the inside of a path, less that of any which run the other way round within it.
func (t *tracer) area(paths ...[]point) *mask {
	t.frame(paths[0], 0)
	for _, path := range paths {
		t.AddPath(t.convert(path))
		t.Add1(t.fix(path[0]))
	}
	return t.mask()
}

// line gives what a shape's pen, which has a round nib, covers along it.
func (t *tracer) line(s shape) *mask {
	if s.Radius > 0 && s.Pen.Dash == 0 {
		return t.ring(s.Points[0], s.Radius, s.Pen.Width)
	}
	path := s.path()
	t.frame(path, s.Pen.Width)
	for _, dash := range dashes(path, s.Pen.Dash) {
		t.AddStroke(t.convert(dash), fixed.Int26_6(s.Pen.Width*64), raster.RoundCapper, raster.RoundJoiner)
	}
	return t.mask()
}

// ring is a disc with a hole, which is traced several times faster than a line with so many corners.
func (t *tracer) ring(centre point, radius, width float64) *mask {
	hole := circle(centre, max(0, radius-width/2))
	slices.Reverse(hole)
	return t.area(circle(centre, radius+width/2), hole)
}

// frame makes room for a path and its margin.
func (t *tracer) frame(path []point, margin float64) {
	size := t.size
	for axis := range size {
		low, high := path[0][axis], path[0][axis]
		for _, p := range path {
			low, high = min(low, p[axis]), max(high, p[axis])
		}
		t.corner[axis] = int(math.Floor(low-margin)) - 1
		size[axis] = max(size[axis], int(math.Ceil(high+margin))+1-t.corner[axis])
	}
	if size != t.size { // new bounds cost the rasterizer its buffers
		t.size = size
		t.SetBounds(size[0], size[1])
	}
	t.Clear()
	t.UseNonZeroWinding = true
}

func (t *tracer) fix(p point) fixed.Point26_6 {
	x, y := p[0]-float64(t.corner[0]), p[1]-float64(t.corner[1])
	return fixed.Point26_6{X: fixed.Int26_6(math.Round(x * 64)), Y: fixed.Int26_6(math.Round(y * 64))}
}

// convert leaves out a point that all but repeats the last, where the rasterizer could not tell the line's direction.
func (t *tracer) convert(path []point) raster.Path {
	const tooClose = 8 // sixty-fourths of a pixel
	var converted raster.Path
	last := t.fix(path[0])
	converted.Start(last)
	for _, p := range path[1:] {
		next := t.fix(p)
		if step := next.Sub(last); max(step.X, -step.X)+max(step.Y, -step.Y) > tooClose {
			converted.Add1(next)
			last = next
		}
	}
	return converted
}

func (t *tracer) mask() *mask {
	m := &t.scratch
	*m = mask{runs: m.runs[:0], dots: m.dots[:0]}
	t.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for _, s := range spans {
			m.add(s.X0+t.corner[0], s.Y+t.corner[1], s.X1-s.X0, uint8(s.Alpha>>8))
		}
	}))
	return &mask{runs: slices.Clone(m.runs), dots: slices.Clone(m.dots), top: m.top, bottom: m.bottom}
}
