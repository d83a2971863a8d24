package minis

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// zoneDepth is how far from its home edge a side may start: a quarter of the table, or half for a defender with ground to hold.
func (t *scene) zoneDepth(side regiment.Role) Distance {
	home := tactics.Homeward(t.b, side)
	half := t.Layout.FromEdge(home, t.Layout.Centre())
	if side == regiment.Defender && tactics.DefendsGround(t.b) {
		return half
	}
	return half / 2
}

func (t *scene) inZone(side regiment.Role, at table.Point) bool {
	return t.Layout.FromEdge(tactics.Homeward(t.b, side), at) <= t.zoneDepth(side)
}

// Zone says where a side starts.
func (g *Game) Zone(b *battle.Battle, side regiment.Role) string {
	return "within " + g.scene(b).zoneDepth(side).String() + " of the " + string(tactics.Home(b, side)) + " edge"
}

// StartingGround is the shape of that zone.
func (g *Game) StartingGround(b *battle.Battle, side regiment.Role) table.Shape {
	return g.Layout.Band(tactics.Homeward(b, side), g.scene(b).zoneDepth(side))
}

// suits reports whether a unit can be put down at a point.
func (t *scene) suits(p *piece, at table.Point) bool {
	c := course{scene: t, p: p}
	return p.flies() || !c.barred(t.Layout.Ground(at))
}

// deploy works out where a unit starts. One that is hidden starts where it hides.
func (t *scene) deploy(p *piece, order Go) (*stride, error) {
	s := &stride{scene: t, p: p, mode: combat.Still}
	if order.Mount != "" {
		carrier := t.piece(order.Mount)
		if err := t.checkBerth(p, carrier, order.Mount); err != nil {
			return nil, err
		}
		s.on, s.end = &footing{}, position{Spread: p.Spread, Aboard: carrier.tag()}
		if carrier.On != nil {
			s.on.At = carrier.at()
		}
		return s, nil
	}
	at, err := t.startingPlace(p, order)
	if err != nil {
		return nil, err
	}
	s.on = &footing{At: at, Heading: t.facingFrom(p, at, order)}
	s.end = t.positionAt(p, s.on, min(order.Floor, max(0, t.Layout.Ground(at).Floors-1)))
	s.end.Spread = cmp.Or(order.Spread, p.Spread)
	if order.Dig {
		s.end.DugIn = s.end.Faces
	}
	return s, nil
}

func (t *scene) startingPlace(p *piece, order Go) (table.Point, error) {
	side := p.unit.Side
	if hidden, err := t.Layout.Find(string(p.unit.Hidden)); err == nil {
		if p.Squad != nil {
			hidden = t.postIn(hidden, t.facingFrom(p, hidden, order))
		}
		return t.roomNear(p, hidden), nil
	}
	switch leader := t.platoonLeader(p); {
	case order.Exit:
		return table.Point{}, rules.Refuse("Nothing moves during set-up. Say where %s starts, with to:.", p.Tag)
	case order.To == nil:
		return t.startingPlaces(p)[0], nil
	case t.Layout.FromEdge(tactics.Homeward(t.b, side), *order.To) > t.zoneDepth(side)+edgeDepth:
		return table.Point{}, rules.Refuse("%s starts %s, and %s is not.", p.Tag, t.Zone(t.b, side), t.Layout.Describe(*order.To))
	case !t.suits(p, *order.To):
		return table.Point{}, rules.Refuse("%s cannot start at %s.", p.Tag, t.Layout.Describe(*order.To))
	case leader != nil && leader.unit.Hidden == "" && order.To.To(leader.at()) > platoonCoherency:
		return table.Point{}, Bar{Rule: barCoherency, Limit: platoonCoherency}
	}
	return t.roomNear(p, *order.To), nil
}

// roomNear is the nearest place to a point at which a unit can stand. It keeps to the same cover if that has room close by.
func (t *scene) roomNear(p *piece, wanted table.Point) table.Point {
	neighbours := t.neighbours(p)
	search := func(reach Distance, keeps func(table.Point) bool) (table.Point, bool) {
		for ring := Distance(0); ring <= reach; ring += inch {
			for _, h := range table.Compass() {
				if at := wanted.Step(h, ring); t.Layout.Holds(at) && keeps(at) && t.suits(p, at) && !crowded(at, p.base(), neighbours) {
					return at, true
				}
			}
		}
		return wanted, false
	}
	cover := coverOf(t.Layout.Ground(wanted).Kind)
	if at, found := search(hexWidth, func(at table.Point) bool { return coverOf(t.Layout.Ground(at).Kind) == cover }); found {
		return at
	}
	at, _ := search(t.Layout.Width, func(table.Point) bool { return true })
	return at
}

// startingPlaces lists good places for a unit to start, the best first: forward, near the middle, clear of friends,
// and for a squad in cover. There is always one.
func (t *scene) startingPlaces(p *piece) []table.Point {
	side, l := p.unit.Side, t.Layout
	home := tactics.Homeward(t.b, side)
	front := l.Line(home, t.zoneDepth(side), 1)[0]
	if side == regiment.Defender && tactics.DefendsGround(t.b) {
		front = tactics.OnTable(tactics.TableBoard(t.b, l, ObjectiveReach).Objectives[0].Point)
	}
	neighbours, leader := t.neighbours(p), t.platoonLeader(p)
	var places []table.Point
	drawbacks := map[table.Point]Distance{}
	for _, square := range l.Squares() {
		at := l.Middle(square)
		if !t.inZone(side, at) {
			continue
		}
		if post := t.postIn(at, home.Turn(180)); p.Squad != nil && t.inZone(side, post) {
			at = post
		}
		_, listed := drawbacks[at]
		if listed || !t.suits(p, at) || crowded(at, 3*inch, neighbours) || leader != nil && at.To(leader.at()) > platoonCoherency {
			continue
		}
		places, drawbacks[at] = append(places, at), at.To(front)
		if sheltered := coverOf(t.shelterAt(p, at, home.Turn(180)).Kind) != ""; sheltered != (p.Squad != nil) {
			drawbacks[at] += 10 * inch
		}
	}
	slices.SortStableFunc(places, func(a, b table.Point) int { return cmp.Compare(drawbacks[a], drawbacks[b]) })
	if len(places) == 0 {
		return []table.Point{t.roomNear(p, l.Line(home, hexWidth, 1)[0])}
	}
	return places
}
