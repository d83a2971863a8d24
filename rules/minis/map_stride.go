package minis

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/table"
)

// strideOf puts a course in the terms that a declared move has too.
func (k *trekker) strideOf(c *course, order Go) *stride {
	p := k.p
	if len(c.points) == 1 && c.heading == p.On.Heading && c.floor == p.Floor && !p.Prone && p.Aboard == "" && order.Spread == 0 {
		return k.stay()
	}
	s := &stride{scene: k.scene, p: p, mode: c.mode, cost: c.cost, allowance: c.allowance, loading: min(k.loading, c.cost)}
	s.travelled = (c.travelled() + inch/20) / (inch / 10) * (inch / 10)
	s.on = &footing{At: c.end(), Heading: c.heading, Trail: c.points, Jumped: c.mode == combat.Jump}
	s.end = k.positionAt(p, s.on, c.floor)
	if order.Spread > 0 {
		s.end.Spread = order.Spread
	}
	s.order.Path = Path{{Length: s.travelled}}
	if turned := p.On.Heading.TurnTo(c.heading); s.travelled == 0 && turned != 0 {
		s.order.Path = Path{{Verb: turnRight, Count: turned}}
		if turned < 0 {
			s.order.Path = Path{{Verb: turnLeft, Count: -turned}}
		}
	}
	if p.Aboard != "" {
		s.order.Path = append(Path{{Verb: dismount}}, s.order.Path...)
	}
	if b := k.building(s.end.Building); b != nil && p.Squad == nil && s.end.Cover == InBuilding && p.Building != b.Name {
		s.basement = b.Basement
	}
	return s
}

// fill places the figures of a squad that moves, and reads its position again.
func (s *stride) fill() {
	p := s.p
	if p.Squad == nil || s.on.Figures != nil {
		return
	}
	spread, dugIn, aboard := s.end.Spread, s.end.DugIn, s.end.Aboard
	f := formation{scene: s.scene, p: p, spread: spread, leader: s.on.At, heading: s.on.Heading, reach: s.allowance}
	if s.deploying() || p.Aboard != "" || p.On == nil {
		f.reach = table.Anywhere
	}
	if aboard != "" {
		s.on.Figures = slices.Repeat([]table.Point{s.on.At}, len(p.Squad.Figures))
		return
	}
	s.on.Figures = f.places()
	s.end = s.positionAt(p, s.on, s.end.Floor)
	s.end.Spread, s.end.DugIn = spread, dugIn
}
