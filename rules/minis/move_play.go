package minis

import (
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

func (s *play) setUp(orders []turn.Order) {
	if s.OnMap() {
		s.deployAll(orders)
	} else {
		s.moveAll(orders)
	}
	for _, p := range s.Pieces {
		p.Now = (turnState{})
		if p.Squad == nil {
			s.Inspect(&p.Fighter)
		}
	}
}

// moveAll plans every move before it makes any, so that a carrier and its riders are held to the same orders.
func (s *play) moveAll(orders []turn.Order) {
	var strides []*stride
	for o, m := range battle.Each[Move](orders) {
		p := s.piece(o.Unit)
		if p.unit.State != battle.InPlay {
			continue
		}
		if planned, err := s.plan(p, m, orders); err != nil {
			s.say(p, Stayed{Unit: p.Tag, Why: barOf(err)})
		} else {
			strides = append(strides, planned)
		}
	}
	for _, planned := range strides {
		s.move(planned)
	}
	for _, planned := range strides {
		if planned.exits {
			s.leave(planned.p)
		}
	}
}

// leave takes a unit off the table, with its riders.
func (s *play) leave(p *piece) {
	for _, leaving := range append(s.passengers(p), p) {
		s.status(leaving, leftTable)
		s.b.Remove(leaving.unit, battle.Withdrawn, "")
	}
}

// take puts the piece where its move ends.
func (s *stride) take() {
	p := s.p
	for _, carrier := range s.carriers(p, s.order.Path) {
		carrier.Now.Transfers++
	}
	if s.moves() {
		p.Now.Moved = true
		p.Move.Mode = s.mode
	}
	p.position = s.end
	p.Now.Spent = s.cost - s.loading
	p.Move.Hexes = int(s.travelled / hexWidth)
	if s.on != nil {
		p.On = s.on
		s.carryRiders(p)
	}
}

func (s *play) move(m *stride) {
	p := m.p
	if m.moves() {
		s.reveal(p)
		s.forgetLines(p)
		p.Now.Moved = true
		p.Now.Still = m.order.Still
		p.Move = combat.Movement{Mode: m.mode}
	}
	if m.moves() && p.Prone {
		stood, turn := s.Stand(&p.Fighter, nil)
		s.spin(p, turn)
		if !stood {
			m.exits = false
			return
		}
	}
	m.take()
	switch {
	case m.deploying():
		s.say(p, Placed{Unit: p.Tag, At: p.position})
	case m.order.Dig != "":
		p.Now.Digging = m.order.Dig
		s.status(p, digging)
	case m.moves():
		s.say(p, Moved{Unit: p.Tag, Path: m.order.Path, Pace: m.pace(), Fleeing: p.broken(), To: p.position})
	}
	if len(p.Now.Still) > 0 {
		s.say(p, LeftInPlace{Unit: p.Tag, Figures: p.Now.Still})
	}
	if m.basement > 0 && !m.deploying() {
		s.status(p, inBasement)
		s.spin(p, s.Fall(&p.Fighter, m.basement))
	}
	s.AfterMove(&p.Fighter)
	s.balance(p)
}

// forgetLines drops the measurements to and from a piece.
func (t *scene) forgetLines(p *piece) {
	for _, other := range t.Pieces {
		if other == p || other.Last != nil && other.Last.Target == p.Tag {
			other.Last = nil
		}
	}
}
