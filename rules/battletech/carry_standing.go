package battletech

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Standing orders carry troops while the enemy is beyond rideRange, and set them down within dropRange.
const (
	rideRange = 9
	dropRange = 4
)

// chooseMarch is chooseMove for a unit that may have troops to carry, a swarm to lose, or a retreat to make.
// It also gives the orders that go with the move.
func (t tactician) chooseMarch(order Standing) (move Move, besides []battle.Instruction) {
	p, pt := t.p, t.f.porter(t.p)
	if _, hailed := t.f.hailedBy(p); hailed || p.Aboard != "" {
		return Move{Course: hex.Path{Start: p.position()}.Course()}, nil
	}
	if drop, ok := t.chooseDrop(); ok {
		return drop, nil
	}
	defer func() { p.Loading, p.Swerving = 0, false }()
	if troops := pt.chooseLoad(order); troops != nil {
		if t.f.hailed == nil {
			t.f.hailed = map[turn.Tag]turn.Tag{}
		}
		t.f.hailed[troops.tag()] = p.tag()
		p.Loading = 1
		besides = append(besides, Load{Troops: troops.tag()})
	}
	if t.f.maySwerve(p) == nil {
		p.Swerving = true
		besides = append(besides, ShakeOff{})
	}
	move = t.f.driver(p).retreat().enforce(t.chooseMove(order))
	if pt.shouldUnload(order, move) {
		besides = append(besides, Unload{})
	}
	return move, besides
}

// wouldTravel reports whether troops' own standing order has them on the move, in a carrier of the same player's that is faster.
func (pt porter) wouldTravel(troops *piece) bool {
	if troops.side() != pt.p.side() || !troops.troops() || troops.unit.Owner != pt.p.unit.Owner || pt.p.Design.Kind == unit.VTOL {
		return false
	}
	return pt.f.stanceOf(troops) != Hold && !troops.hidden() && max(troops.Design.Walk, troops.Design.Jump) < pt.p.Design.Walk
}

func (pt porter) chooseLoad(order Standing) *piece {
	p := pt.p
	if order.Stance == Hold || p.hidden() || !p.Design.Omni && p.Design.TroopSpace == 0 || pt.enemyWithin(p.At, rideRange) {
		return nil
	}
	for _, troops := range pt.f.occupants(p.At, p) {
		_, hailed := pt.f.hailedBy(troops)
		to, claimed := pt.f.claimed[troops.tag()]
		if hailed || claimed && to != p.At || !pt.wouldTravel(troops) || p.Crippled() && order.Stance != Withdraw {
			continue
		}
		if _, err := pt.checkLoad(Movement, Load{Troops: troops.tag()}); err == nil {
			return troops
		}
	}
	return nil
}

func (pt porter) enemyWithin(at hex.Coord, hexes int) bool {
	return slices.ContainsFunc(pt.f.enemiesOf(pt.p.side()), func(e *piece) bool { return e.At.Distance(at) <= hexes })
}

// shouldUnload sets troops down near the enemy, or before a crippled carrier takes them out of a fight that they are wanted in.
func (pt porter) shouldUnload(order Standing, move Move) bool {
	leaving := pt.leaving(Unload{})
	if len(leaving) == 0 || order.Stance == Withdraw || slices.Contains(move.Steps, hex.Exit) {
		return false
	}
	if pt.f.scenario().travels(pt.p.side()) {
		return false
	}
	// A carrier that fights from afar comes no nearer than its own range.
	near := pt.enemyWithin(move.To.At, max(dropRange, doctrineOf(pt.p.Design.Role()).Range))
	return (near || order.Stance == ByRole && pt.p.Crippled()) && pt.mayAlight(leaving[0], move.To)
}

// loadTheUnplaced begins troops in a carrier, if set-up has no order for either and both have standing orders to be on the move.
func (s *play) loadTheUnplaced(orders []turn.Order) {
	free := func(p *piece) bool {
		_, placed := last[Deploy](orders, p)
		return p.unit.State == battle.InPlay && !placed
	}
	for _, carrier := range s.Pieces {
		stance := s.stanceOf(carrier)
		if !free(carrier) || stance != ByRole && stance != Advance {
			continue
		}
		for _, troops := range s.Pieces {
			if free(troops) && s.porter(carrier).wouldTravel(troops) {
				s.tryLoading(carrier, troops, orders)
			}
		}
	}
}
