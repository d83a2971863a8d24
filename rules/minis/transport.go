package minis

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

// What mounting or dismounting costs the squad, and its carrier.
const (
	riderCost   = 4 * inch
	carrierCost = 8 * inch
)

func (t *scene) passengers(carrier *piece) []*piece {
	return t.inPlay(func(p *piece) bool { return p.Aboard == carrier.tag() })
}

// carrierOf finds the unit that a leg gets a squad on or off, or nil.
func (t *scene) carrierOf(rider *piece, l Leg) *piece {
	switch l.Verb {
	case dismount:
		return t.piece(rider.Aboard)
	case mount:
		if carrier := t.piece(turn.Tag(l.Name)); carrier != nil && carrier.unit.Side == rider.unit.Side {
			return carrier
		}
	}
	return nil
}

// carriers lists the units that the move gets its squad on or off.
func (t *scene) carriers(rider *piece, path Path) (found []*piece) {
	for _, l := range path {
		if carrier := t.carrierOf(rider, l); carrier != nil {
			found = append(found, carrier)
		}
	}
	return found
}

// boardings counts the squads that a window's orders put on or take off a carrier.
func (t *scene) boardings(carrier *piece, window []turn.Order, v verb) (squads int) {
	for o, m := range battle.Each[Move](window) {
		for _, l := range m.Path {
			if l.Verb == v && t.carrierOf(t.piece(o.Unit), l) == carrier {
				squads++
			}
		}
	}
	return squads
}

// transfers counts the squads that get on or off a carrier this turn.
func (t *scene) transfers(carrier *piece, window []turn.Order) int {
	return carrier.Now.Transfers + t.boardings(carrier, window, mount) + t.boardings(carrier, window, dismount)
}

// berths is how many squads of a sort a unit carries.
func (t *scene) berths(carrier *piece, riding *Squad) int {
	switch {
	case carrier.Design.Kind.IsVehicle():
		return max(carrier.Design.TroopSpace, t.house(riders))
	case carrier.mech() && carrier.Design.Omni && riding.suited():
		return 1
	}
	return 0
}

// transfer gets a squad on or off, if its carrier can spare the movement.
func (s *stride) transfer(l Leg) error {
	carrier := s.carrierOf(s.p, l)
	switch {
	case l.Verb == dismount && s.end.Aboard == "":
		return Bar{Rule: barNotAboard, Unit: s.p.Tag}
	case carrier == nil || carrier.unit.State != battle.InPlay:
		return Bar{Rule: barNoCarrier, Other: rules.Excerpt(l.Name, 40)}
	case l.Verb == dismount:
		s.end.Aboard = ""
	case s.end.Floor > 0:
		return Bar{Rule: barUpstairs, Unit: s.p.Tag}
	default:
		berths := s.berths(carrier, s.p.Squad)
		if berths == 0 {
			return refuseCarrier(carrier, s.p)
		}
		aboard := len(s.passengers(carrier)) + s.boardings(carrier, s.window, mount) - s.boardings(carrier, s.window, dismount)
		if aboard > berths {
			return Bar{Rule: barNoRoom, Other: carrier.Tag, Count: berths}
		}
		s.end = position{Spread: s.end.Spread, Aboard: carrier.tag()}
	}
	s.cost += riderCost
	for o, m := range battle.Each[Move](s.window) {
		if o.Unit == carrier.tag() {
			_, err := s.plan(carrier, m, s.window)
			return err
		}
	}
	return s.checkCarrier(carrier, s.transfers(carrier, s.window))
}

func refuseCarrier(carrier, rider *piece) error {
	return rules.Refuse("%s cannot carry %s. Vehicles carry squads, and an OmniMech carries battle armor.", carrier.Tag, rider.Tag)
}

// checkCarrier refuses a transfer for which the carrier has too little movement left.
func (t *scene) checkCarrier(carrier *piece, transfers int) error {
	spare := hexWidth*Distance(carrier.MP().Walk) - carrier.Now.Spent
	switch {
	case t.deploying(), carrier.MP().Walk == 0:
	case carrier.Move.Mode == combat.Run:
		return Bar{Rule: barCarrierRan, Other: carrier.Tag}
	case spare < Distance(transfers)*carrierCost:
		return Bar{Rule: barCarrierSpent, Other: carrier.Tag, Asked: carrierCost, Limit: max(0, spare)}
	}
	return nil
}
