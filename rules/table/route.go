package table

import "slices"

// Mover says what terrain does to one kind of unit.
type Mover struct {
	// Barred, if set, reports whether it cannot enter a feature. It can always leave one, and a road takes it over water.
	Barred func(f Feature) bool
	// Toll, if set, is the movement that a crossing costs on top of its length.
	Toll func(c Crossing) Distance
}

// Crossing is the part of a straight move that lies in one feature.
type Crossing struct {
	Feature
	Length Distance
	// Enters and Leaves are false of a move that begins or ends inside it.
	Enters, Leaves bool
}

// Crossings lists the terrain that a straight move passes through, in the order of its layers.
// Woods, rough ground and water do not count where a road runs through them.
func (l *Layout) Crossings(from, to Point) []Crossing { return l.crossings(nil, from, to) }

func (l *Layout) crossings(all []Crossing, from, to Point) []Crossing {
	roads := make([]span, 0, 4)
	whole := from.To(to)
	for i := range slices.Backward(l.Features) {
		f := &l.Features[i]
		inside := f.Shape.clip(from, to)
		if inside.empty() {
			continue
		}
		parts := []span{inside}
		if f.Kind == Road {
			roads = append(roads, inside)
		} else if len(roads) > 0 && (f.Kind.IsWoods() || f.Kind == Rough || f.Kind == Water) {
			parts = inside.less(roads)
		}
		var share int64
		for _, part := range parts {
			share += part.to - part.from
		}
		if length := whole.share(share, wholeLine); length > 0 {
			all = append(all, Crossing{Feature: *f, Length: length, Enters: !f.Shape.Holds(from), Leaves: !f.Shape.Holds(to)})
		}
	}
	slices.Reverse(all)
	return all
}

// less gives what is left of a span without some others.
func (s span) less(others []span) []span {
	left := []span{s}
	for _, other := range others {
		var next []span
		for _, part := range left {
			next = append(next, span{part.from, min(part.to, other.from)}, span{max(part.from, other.to), part.to})
		}
		left = slices.DeleteFunc(next, span.empty)
	}
	return left
}

// Cost is the movement that a straight move takes. It is not ok if something bars the way.
func (l *Layout) Cost(from, to Point, m Mover) (cost Distance, ok bool) {
	cost = from.To(to)
	for _, c := range l.crossings(make([]Crossing, 0, 6), from, to) {
		if m.Barred != nil && m.Barred(c.Feature) && (c.Enters || c.Kind == Water && l.Ground(from).Kind == Road) {
			return 0, false
		}
		if m.Toll != nil {
			cost += m.Toll(c)
		}
	}
	// A move that ends on an outline crosses nothing, and yet stands in what it outlines.
	if ground := l.Ground(to); ground.Kind != Open && m.Barred != nil && m.Barred(ground) && !ground.Shape.Holds(from) {
		return 0, false
	}
	return cost, l.Holds(to)
}

// Route is a move in straight legs.
type Route struct {
	// Points begin with the start.
	Points []Point
	Cost   Distance
}

// End is where the route ends.
func (r Route) End() Point { return r.Points[len(r.Points)-1] }

// Length is the distance covered, whatever the terrain costs.
func (r Route) Length() (length Distance) {
	for i := 1; i < len(r.Points); i++ {
		length += r.Points[i-1].To(r.Points[i])
	}
	return length
}

// Routes holds the cheapest ways from one start to the corners of the terrain, from which any other way is quickly found.
type Routes struct {
	layout *Layout
	mover  Mover
	// stops are in the order of their cost. The first is the start.
	stops []stop
}

type stop struct {
	at   Point
	cost Distance
	// from is the index of the stop before it.
	from int
}

// Anywhere is a reach with no limit.
const Anywhere = 10000 * Inch

// clearance is how widely a route rounds a corner.
const clearance = Inch * 3 / 4

// mostCorners bounds the search on a crowded table. The nearest are kept, since a move covers only the start of a long route.
const mostCorners = 200

// Routes finds the ways from a start that cost no more than a reach.
func (l *Layout) Routes(from Point, m Mover, reach Distance) Routes {
	r := Routes{layout: l, mover: m, stops: []stop{{at: from}}}
	var open []stop
	for _, p := range l.corners(m) {
		if l.Holds(p) && from.Within(reach, p) {
			open = append(open, stop{at: p, cost: reach + 1})
		}
	}
	if len(open) > mostCorners {
		slices.SortStableFunc(open, func(a, b stop) int { return int(from.To(a.at) - from.To(b.at)) })
		open = open[:mostCorners]
	}
	for len(open) > 0 {
		last, cheapest := r.stops[len(r.stops)-1], 0
		for i := range open {
			next := &open[i]
			if last.cost+last.at.To(next.at) < next.cost {
				if cost, ok := l.Cost(last.at, next.at, m); ok && last.cost+cost < next.cost {
					next.cost, next.from = last.cost+cost, len(r.stops)-1
				}
			}
			if next.cost < open[cheapest].cost {
				cheapest = i
			}
		}
		if open[cheapest].cost > reach {
			break
		}
		r.stops = append(r.stops, open[cheapest])
		open = slices.Delete(open, cheapest, cheapest+1)
	}
	return r
}

// corners lists the points at which a route may bend: around what bars or slows the mover, and at the ends of bridges.
func (l *Layout) corners(m Mover) (all []Point) {
	bridged := false
	for _, f := range l.Features {
		barred := m.Barred != nil && m.Barred(f)
		bridged = bridged || barred && f.Kind == Water
		switch {
		case f.Kind == Road && bridged && len(f.Shape) == 4:
			from, to := Centre(f.Shape[3], f.Shape[0]), Centre(f.Shape[1], f.Shape[2])
			for along := Distance(0); along <= from.To(to); along += l.Scale.Square() {
				all = append(all, from.Toward(to, along))
			}
		case barred || m.Toll != nil && m.Toll(Crossing{Feature: f, Length: 4 * Inch, Enters: true, Leaves: true}) > Inch:
			all = append(all, f.Shape.around(clearance)...)
		}
	}
	return all
}

// To is the cheapest route to a point. It is not ok if there is none. Its last leg may take it past the reach.
func (r Routes) To(p Point) (route Route, ok bool) {
	best := -1
	for i, s := range r.stops {
		if best >= 0 && s.cost+s.at.To(p) >= route.Cost {
			continue
		}
		if cost, ok := r.layout.Cost(s.at, p, r.mover); ok && (best < 0 || s.cost+cost < route.Cost) {
			best, route.Cost = i, s.cost+cost
		}
	}
	if best < 0 {
		return Route{}, false
	}
	route.Points = []Point{p}
	for ; best > 0; best = r.stops[best].from {
		route.Points = append(route.Points, r.stops[best].at)
	}
	route.Points = append(route.Points, r.stops[0].at)
	slices.Reverse(route.Points)
	return route, true
}

// Cut gives as much of a route as some movement pays for.
func (l *Layout) Cut(r Route, m Mover, movement Distance) Route {
	// A point is rounded to a hundredth of an inch, which must not cost the move its last step.
	const rounding = 3
	cut := Route{Points: []Point{r.Points[0]}}
	for _, to := range r.Points[1:] {
		from := cut.End()
		for length := min(from.To(to), movement-cut.Cost); length > 0; length -= Inch / 4 {
			end := from.Toward(to, length)
			if cost, ok := l.Cost(from, end, m); ok && cut.Cost+cost <= movement+rounding {
				cut.Points, cut.Cost = append(cut.Points, end), min(cut.Cost+cost, movement)
				break
			}
		}
		if cut.End() != to {
			break
		}
	}
	return cut
}
