package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// setUp places every unit: the hidden first, then those with orders, then the rest.
func (s *play) setUp(orders []turn.Order) {
	s.stage()
	for _, at := range s.toFreeze() {
		s.Board.Edit(at).Ice = true
	}
	for _, side := range battle.Roles() {
		for _, at := range s.marks(side, regiment.FieldWorks) {
			t := s.Board.Edit(at)
			t.Building = hex.MediumBuilding
			t.Floors = 1
			t.Joins = 0
			t.Woods = 0
		}
	}
	for o, tow := range battle.Each[Tow](orders) {
		p := s.piece(o.Unit)
		p.Towed = tow.Gun
		p.load(p.unit)
	}
	s.embark(orders)
	s.loadTheUnplaced(orders)
	var ordered, rest []*piece
	for _, p := range s.Pieces {
		switch d, ok := last[Deploy](orders, p); {
		case p.unit.State != battle.InPlay, p.Aboard != "":
		case p.hidden() && ok && d.Maps == 0:
			s.bringOn(p, hexOf(p.unit.Hidden), d.To.Facing)
		case p.hidden():
			s.bringOn(p, hexOf(p.unit.Hidden), s.scenario().home(p.side()).Inward())
		case d.Drop > 0 || d.Maps > 0:
			p.Waiting = &d
		case ok:
			ordered = append(ordered, p)
		default:
			rest = append(rest, p)
		}
	}
	for _, p := range ordered {
		d, _ := last[Deploy](orders, p)
		s.deploy(p, d.To.At, d.To.Facing, s.scenario().zone(p.side()))
	}
	for _, p := range rest {
		z := s.scenario().zone(p.side())
		s.deploy(p, s.scenario().station(p, z), z.edge.Inward(), z)
	}
	s.reportDeployment()
	s.switchStealth()
}

func (s *play) reportDeployment() {
	for _, side := range battle.Roles() {
		var places []Placing
		for _, p := range s.Pieces {
			switch {
			case p.side() != side:
			case p.offBoard():
				places = append(places, Placing{Unit: p.tag()})
			case p.onMap() && !p.hidden():
				places = append(places, Placing{Unit: p.tag(), At: p.At, Facing: p.Facing})
			}
		}
		if len(places) > 0 {
			s.report.Add(Deployed{Side: s.b.Side(side).Name, Units: places})
		}
	}
	for _, p := range s.Pieces {
		s.ref.Inspect(&p.Fighter)
	}
}

// deploy puts a unit in the hex if it fits, and otherwise on the nearest firm ground, within the zone if it can.
func (s *play) deploy(p *piece, at hex.Coord, facing hex.Facing, z zone) {
	found := s.fits(p, at) && s.Board.At(at).Underfoot(hex.Position{}).Depth < 2
	if !found {
		ideal := at
		at, found = s.Board.Nearest(ideal, func(at hex.Coord) bool { return z.has(at) && s.Board.At(at).Depth == 0 && s.fits(p, at) })
		if !found {
			at, found = s.Board.Nearest(ideal, func(at hex.Coord) bool { return s.fits(p, at) })
		}
	}
	if !found {
		s.say(p, Incident{Unit: p.tag(), What: noGround})
		s.remove(p, battle.Withdrawn, "")
		return
	}
	s.bringOn(p, at, facing)
}
