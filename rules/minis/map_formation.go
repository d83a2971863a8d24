package minis

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/table"
)

// formation places a squad's figures around the place at which its leader stops.
type formation struct {
	*scene
	p       *piece
	leader  table.Point
	heading table.Heading
	spread  Distance
	// reach is how far each figure can move, or table.Anywhere for a squad that is being put down.
	reach Distance
}

// places gives every figure its place. They spread out abreast as far as the squad's spread and its cover allow,
// all in the leader's terrain, and line the edge of it if the leader does.
func (f formation) places() []table.Point {
	standing := f.p.Squad.standing()
	front, rest := f.slots()
	widest := max(inch, f.spread/3+inch/10)
	var chosen []table.Point
	for _, apart := range []Distance{widest, min(widest, inch*7/5), inch} {
		if chosen = spaced(front, apart, len(standing)); len(chosen) == len(standing) {
			break
		}
	}
	if len(chosen) < len(standing) {
		chosen = spaced(slices.Concat(front, rest), inch, len(standing))
	}
	places := make([]table.Point, len(f.p.Squad.Figures))
	// Whoever has farthest to go picks first.
	followers := slices.Clone(standing[min(1, len(standing)):])
	slices.SortStableFunc(followers, func(a, b int) int { return cmp.Compare(f.from(b).To(f.leader), f.from(a).To(f.leader)) })
	free := slices.Clone(chosen[1:])
	for _, i := range followers {
		places[i] = f.placeFor(f.from(i), &free, slices.Concat(front, rest), places)
	}
	if len(standing) > 0 {
		places[standing[0]] = f.leader
	}
	return places
}

// from is where a figure stands before the move.
func (f formation) from(figure int) table.Point {
	if f.reach == table.Anywhere {
		return f.leader
	}
	return f.p.On.Figures[figure]
}

// placeFor takes the nearest free place that a figure can reach. One that reaches none comes as close as it can.
func (f formation) placeFor(from table.Point, free *[]table.Point, slots, taken []table.Point) table.Point {
	if len(*free) > 0 {
		nearest := slices.MinFunc(*free, func(a, b table.Point) int { return cmp.Compare(from.To(a), from.To(b)) })
		if from.Within(f.reach, nearest) {
			*free = slices.DeleteFunc(*free, func(p table.Point) bool { return p == nearest })
			return nearest
		}
	}
	for _, slot := range slots[1:] {
		if from.Within(f.reach, slot) && !slices.Contains(taken, slot) && !slices.Contains(*free, slot) {
			return slot
		}
	}
	return from.Toward(f.leader, min(f.reach, max(0, from.To(f.leader)-inch)))
}

// slots lists the places an inch apart at which a figure may stand, the best first. The first is the leader's.
// Those in front share the leader's edge or wall.
func (f formation) slots() (front, rest []table.Point) {
	const most = int(squadCoherency/inch) - 1
	var offsets []table.Point
	for x := -most; x <= most; x++ {
		for y := -most; y <= most; y++ {
			if offset := table.At(x, y); offset != (table.Point{}) && offset.Within(squadCoherency-inch/2, table.Point{}) {
				offsets = append(offsets, offset)
			}
		}
	}
	rank := func(p table.Point) Distance { return max(p.X, -p.X) + 2*max(p.Y, -p.Y-inch/2) + max(0, -p.Y) }
	slices.SortStableFunc(offsets, func(a, b table.Point) int { return cmp.Compare(rank(a), rank(b)) })
	ground, shelter := f.Layout.Ground(f.leader), f.shelterAt(f.p, f.leader, f.heading)
	lines, neighbours := f.lines(shelter, f.leader), f.neighbours(f.p)
	front = []table.Point{f.leader}
	for _, offset := range offsets {
		switch at := f.leader.Plus(offset.Turned(f.heading)); {
		case !f.admits(ground, at) || crowded(at, figureBase, neighbours):
		case !lines || f.lines(shelter, at):
			front = append(front, at)
		default:
			rest = append(rest, at)
		}
	}
	return front, rest
}

// lines reports whether a figure is just behind the wall, or the edge of the building or woods, that it faces.
func (f formation) lines(shelter table.Feature, at table.Point) bool {
	ahead := at.Step(f.heading, edgeDepth-inch/5)
	switch {
	case shelter.Kind.IsLinear():
		return shelter.Shape.Across(at, ahead) > 0
	case shelter.Kind == table.Building, shelter.Kind.IsWoods():
		return !shelter.Shape.Holds(ahead)
	}
	return false
}

// admits reports whether a figure can stand at a point with its leader: in the same cover, and on the same side of any wall.
func (f formation) admits(ground table.Feature, at table.Point) bool {
	here := f.Layout.Ground(at)
	if !f.Layout.Holds(at) || here.Kind == table.Water || coverOf(here.Kind) != coverOf(ground.Kind) {
		return false
	}
	if ground.Kind == table.Building {
		return here.Name == ground.Name
	}
	return !slices.ContainsFunc(f.Layout.Features, func(between table.Feature) bool {
		if between.Kind.IsLinear() && between.Shape.To(at) < figureBase/2 {
			return true
		}
		return (between.Kind.IsLinear() || between.Kind == table.Building) && between.Shape.Across(f.leader, at) > 0
	})
}

// spaced picks up to so many of the first slots that lie a distance apart.
func spaced(slots []table.Point, apart Distance, wanted int) (chosen []table.Point) {
	const rounding = 3
	for _, slot := range slots {
		tooClose := func(other table.Point) bool { return slot.To(other) < apart-rounding }
		if len(chosen) < max(1, wanted) && !slices.ContainsFunc(chosen, tooClose) {
			chosen = append(chosen, slot)
		}
	}
	return chosen
}

// modelBase is the ground that a model covers.
type modelBase struct {
	at     table.Point
	radius Distance
}

// neighbours lists the bases of the other units' models that a piece's side knows of.
func (t *scene) neighbours(p *piece) (bases []modelBase) {
	for _, other := range t.placed(func(other *piece) bool { return other != p && t.knows(p, other) }) {
		for _, at := range other.spots() {
			bases = append(bases, modelBase{at, other.base()})
		}
	}
	return bases
}

func crowded(at table.Point, radius Distance, neighbours []modelBase) bool {
	return slices.ContainsFunc(neighbours, func(other modelBase) bool { return at.To(other.at) < radius+other.radius })
}

// postIn is where a squad that is sent to a point takes its stand. In a building or woods that is the edge that it faces,
// and near a wall or hedge it is close behind that.
func (t *scene) postIn(at table.Point, facing table.Heading) table.Point {
	const inset = inch * 7 / 10
	ground := t.Layout.Ground(at)
	if ground.Kind == table.Building || ground.Kind.IsWoods() {
		edge := at.Step(facing, ground.Shape.Across(at, at.Step(facing, t.Layout.Width+t.Layout.Depth)))
		if inside := edge.Toward(ground.Shape.Centre(), inset); t.Layout.Holds(inside) {
			return inside
		}
		return at
	}
	for _, f := range t.Layout.Features {
		if f.Kind.IsLinear() && coverOf(ground.Kind) == "" && f.Shape.To(at) <= edgeDepth {
			return t.Layout.Clamp(f.Shape.Rim(at).Toward(f.Shape.Centre(), inset/2).Step(facing, -inch*6/5))
		}
	}
	return at
}

// platoonLeader gives the squad that another must keep near: its platoon's first that is steady and on the ground. It may be nil.
func (t *scene) platoonLeader(p *piece) *piece {
	for _, other := range t.Pieces {
		u := other.unit
		inPlatoon := u.Sheet == nil && u.Side == p.unit.Side && u.Force == p.unit.Force
		if inPlatoon && u.State == battle.InPlay && !other.broken() && other.Aboard == "" {
			if other == p || other.On == nil {
				return nil
			}
			return other
		}
	}
	return nil
}

// strays reports whether a squad that stopped at a point would be out of its platoon's coherency, and no nearer to it than now.
func (k *trekker) strays(at table.Point) bool {
	leader := k.platoonLeader(k.p)
	if leader == nil || k.p.broken() || k.p.Aboard != "" || k.b.Side(k.p.unit.Side).Broken {
		return false
	}
	return at.To(leader.at()) > max(platoonCoherency, k.p.at().To(leader.at()))
}

// outruns reports whether a leader that stopped at a point would leave a figure unable to come within the squad's coherency.
// That can happen once the first leader has fallen, and another leads from the end of the line.
func (k *trekker) outruns(at table.Point) bool {
	if k.p.Squad == nil {
		return false
	}
	reach := k.p.Squad.Troops.allowance() + squadCoherency - inch/10
	return slices.ContainsFunc(k.p.spots(), func(figure table.Point) bool { return !figure.Within(reach, at) })
}
