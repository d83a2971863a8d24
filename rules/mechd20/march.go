package mechd20

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// This file has movement on a map, where the bot finds the way and counts its cost.

// leaveCost is the MP for stepping off the map.
const leaveCost = 1

// besides is what a move costs beyond its route.
func (f field) besides(m Move) rules.Modifiers {
	cost := rules.Modifiers{}.With("deploying", len(m.Deploy)*deployCost)
	if m.Stand {
		cost = cost.With("standing up", f.b.Settings.House.Of(standCost))
	}
	if m.Leave {
		cost = cost.With("leaving", leaveCost)
	}
	return cost
}

// routesFor lists where a piece can end a move, with the MP that the rest of its order leaves.
func (f field) routesFor(p *piece, m Move) []*route {
	mp := p.allowance() - f.besides(m).Total()
	if p.Prone && !m.Stand {
		mp = 0
	}
	return f.routes(p, mp, m.Drop)
}

// along gives the move with its route filled in.
func (m Move) along(p *piece, r *route) Move {
	m.Hexes, m.Climb, m.Extra = r.hexes, r.climb, 0
	m.To, m.Facing = hex.Coord{}, nil
	if r.hexes > 0 {
		m.To = r.at
	}
	if p.Card.Kind != Infantry && r.from != nil {
		m.Facing = new(r.facing)
	}
	return m
}

// findRoute gives the way for a move, or refuses it. One that names no facing ends toward the nearest enemy, as far as its MP go.
func (f field) findRoute(p *piece, m Move) (*route, error) {
	end := cmp.Or(m.To, p.Hex)
	switch turns := m.Facing != nil && *m.Facing != p.Facing; {
	case !known(p.Hex):
		return nil, obstacle{Rule: startUnknown, Unit: p.ref()}
	case m.Facing != nil && p.Card.Kind == Infantry:
		return nil, rules.Refuse("Infantry has no facing. Leave facing: out.")
	case p.lame() && (m.Stand || turns || end != p.Hex || m.Leave):
		return nil, obstacle{Rule: legLost, Unit: p.ref()}
	case p.Prone && !m.Stand && (turns || end != p.Hex || m.Leave):
		return nil, obstacle{Rule: stillProne, Unit: p.ref()}
	case f.besides(m).Total() > p.allowance():
		return nil, obstacle{Rule: tooCostly, Unit: p.ref(), Cost: f.besides(m), Most: p.allowance()}
	case m.Leave && f.Board.Depth(end, f.home(p.unit.Side)) > 0:
		return nil, rules.Refuse("%s can leave only by the %s edge.", p, f.home(p.unit.Side))
	case end != p.Hex:
		if err := f.mustFit(p, end); err != nil {
			return nil, err
		}
	}
	routes := where(f.routesFor(p, m), func(r *route) bool { return r.at == end && (m.Facing == nil || r.facing == *m.Facing) })
	switch {
	case len(routes) == 0:
		return nil, obstacle{Rule: noWay, Unit: p.ref(), To: end, Most: p.allowance() - f.besides(m).Total()}
	case end == p.Hex:
		return routes[0], nil
	}
	return bestFacing(routes, f.watch(p, end)), nil
}

// checkMarch is checkMove on a map.
func (f field) checkMarch(p *piece, m Move) (_ Move, preview []string, err error) {
	if err := cmp.Or(m.checkRiders(f, p), Move{Stand: m.Stand}.checkPosture(p)); err != nil {
		return m, nil, err
	}
	r, err := f.findRoute(p, m)
	if err != nil {
		return m, nil, err
	}
	if at := cmp.Or(m.Drop, r.at); len(m.Deploy) > f.landingRoom(p, at) {
		return m, nil, rules.Refuse("%s has room for %s more.", at, rules.Count(f.landingRoom(p, at), "infantry unit"))
	}
	figures := f.b.Settings.House
	cost := rules.Modifiers{}.With("hexes", r.hexes).With("terrain", r.terrain).With("climbing", r.climb*figures.Of(climbCost))
	cost = append(cost.With("turning or backing", r.turning), f.besides(m)...)
	if cost.Total() > p.allowance() {
		preview = append(preview, wholeMove)
	} else if len(cost) > 0 {
		preview = append(preview, fmt.Sprintf("%d of %d MP: %s. It ends in %s.", cost.Total(), p.allowance(), cost, f.Board.At(r.at)))
	}
	if m.Stand {
		preview = append(preview, f.previewStanding(p))
	}
	return m.along(p, r), preview, nil
}

// landingRoom is how many of a carrier's riders can get down in a hex.
func (f field) landingRoom(carrier *piece, at hex.Coord) int {
	riders := f.riders(carrier)
	if len(riders) == 0 || !Infantry.suits(f.Board.At(at)) {
		return 0
	}
	return max(0, f.crowdAround(carrier).room(riders[0], at))
}

// march carries out a move. If others have since taken its hex or barred the way, it stops as near as it can.
func (s play) march(p *piece, m Move) {
	if err := s.idle(p, Movement); err != nil {
		s.report.Add(lapse(p, Movement, "", err))
		return
	}
	m.Deploy = where(m.Deploy, func(tag turn.Tag) bool { return slices.Contains(s.riders(p), s.piece(tag)) })
	m.Stand = m.Stand && p.Prone && !p.lame()
	for len(m.Deploy) > 0 && s.besides(m).Total() > p.allowance() {
		m.Deploy = m.Deploy[:len(m.Deploy)-1]
	}
	r, err := s.findRoute(p, m)
	if m.Stand {
		s.standUp(p)
	}
	switch bound := cmp.Or(m.To, p.Hex); {
	case p.Prone:
		m.Drop, m.Leave = hex.Coord{}, false
		r = &route{stand: stand{at: p.Hex, facing: p.Facing}}
	case err != nil:
		m.Drop, m.Leave = hex.Coord{}, false
		r = s.nearestRoute(p, m, bound)
		if r.at != bound {
			s.report.Add(StoppedShort{Unit: p.tag(), Bound: bound})
		}
	}
	if r.from != nil {
		p.Hex, p.Facing, p.Moved = r.at, r.facing, s.b.Turn
		s.report.Add(Moved{Unit: p.tag(), Move: m.along(p, r), Trail: r.trail()})
	}
	for _, tag := range m.Deploy {
		if at := cmp.Or(m.Drop, p.Hex); s.landingRoom(p, at) > 0 {
			s.setDown(s.piece(tag), at)
			s.report.Add(Deployed{Unit: s.piece(tag).ref(), Carrier: p.tag(), At: at})
		}
	}
	if m.Leave {
		s.b.Remove(p.unit, battle.Withdrawn, "")
		s.report.Add(Withdrew{Unit: p.ref()})
		s.settle()
	}
}

func (f field) nearestRoute(p *piece, m Move, to hex.Coord) *route {
	routes := f.routesFor(p, m)
	end := slices.MinFunc(routes, func(a, b *route) int { return a.at.Distance(to) - b.at.Distance(to) }).at
	return bestFacing(where(routes, func(r *route) bool { return r.at == end }), f.watch(p, end))
}

// assume changes a view as if a piece's orders to start somewhere or to move had gone well.
func (f field) assume(p *piece, orders []turn.Order) {
	for _, place := range battle.Each[Placing](orders) {
		f.put(p, place)
	}
	for _, m := range battle.Each[Move](orders) {
		p.Hex = cmp.Or(m.To, p.Hex)
		p.Prone = p.Prone && !m.Stand
		if m.Facing != nil {
			p.Facing = *m.Facing
		}
		for _, tag := range m.Deploy {
			f.piece(tag).standIn(cmp.Or(m.Drop, p.Hex))
		}
	}
}

// withFriendsMoved copies the field as the sealed orders of a piece's friends would leave it.
func (f field) withFriendsMoved(p *piece) (field, *piece) {
	after := f.SeenBy(f.b, nil).(*Game).field(f.b)
	for _, o := range f.b.Sealed(p.unit.Side) {
		if o.Unit != "" && o.Unit != p.tag() {
			after.assume(after.piece(o.Unit), []turn.Order{o})
		}
	}
	return after, after.piece(p.tag())
}
