package mechd20

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// wound takes health from infantry. Those who fall are counted until cleanUp.
func (p *piece) wound(damage int, by turn.Tag) {
	if lost := min(damage, p.Health); lost > 0 {
		p.Health -= lost
		p.Fallen += lost
		p.unit.Suffer(by, lost)
		p.HitBy = by
	}
}

// critical is a critical hit that fell on riders.
type critical struct {
	location Location
	rider    *piece
}

// critical finds the riders, if any, that a volley's critical is scored against. With no map, any other is the gamemaster's.
func (s play) critical(p *piece, v Volley) critical {
	if !v.Critical {
		return critical{}
	}
	location := v.Hits[0].Location
	var slots []*piece
	for _, rider := range s.riders(p) {
		slots = append(slots, slices.Repeat([]*piece{rider}, rider.Berths[location])...)
	}
	if len(slots) > 0 {
		slot := RollSlot(len(slots), s.b.Settings.House, s.roll).Slot
		if slot <= len(slots) {
			return critical{location, slots[slot-1]}
		}
	}
	if s.OnMap() {
		s.cripple(p, location)
	} else {
		s.report.Add(CriticalReferred{Unit: p.tag(), Location: location})
	}
	return critical{}
}

// strike applies one attack's damage to a machine. Its riders' share is on top, and spares it nothing.
func (s play) strike(p *piece, damage spread, crit critical, by turn.Tag) {
	if !p.dead() {
		p.HitBy = by
	}
	for _, location := range damage.locations() {
		left := damage[location]
		for l := location; l != "" && left > 0; l = l.inward() {
			taken := min(left, p.Armor[l])
			p.Armor[l] -= taken
			p.unit.Suffer(by, taken)
			left -= taken
		}
		for _, rider := range s.riders(p) {
			struck := crit == critical{location, rider}
			share := RiderDamage(damage[location], struck)
			if rider.Berths[location] == 0 || share == 0 {
				continue
			}
			rider.wound(share, by)
			s.report.Add(RiderHit{Unit: rider.tag(), Location: location, Damage: share, Critical: struck})
		}
	}
}

// repair mends armor up to the card's figure. A location that is lost stays lost.
func (s play) repair(p *piece, points spread) {
	mended := 0
	for l, n := range points {
		if p.Armor[l] > 0 {
			n = min(n, p.Card.Armor[l]-p.Armor[l])
			p.Armor[l] += n
			mended += n
		}
	}
	s.report.Add(Repaired{Unit: p.tag(), Armor: mended})
}

// cleanUp lets damage take effect: locations are lost, 'Mechs fall, and the destroyed leave the table.
func (s play) cleanUp() {
	for _, p := range s.inPlay(func(*piece) bool { return true }) {
		p.Fallen = 0
		if p.dead() {
			s.b.Remove(p.unit, battle.Destroyed, p.HitBy)
			s.report.Add(Destroyed{Unit: p.ref(), By: p.HitBy})
			continue
		}
		for _, l := range p.Armor.locations() {
			if p.Armor[l] == 0 && !slices.Contains(p.Wrecked, l) {
				p.Wrecked = append(p.Wrecked, l)
				s.report.Add(LocationLost{Unit: p.tag(), Location: l})
			}
		}
		if p.lame() && !p.Prone {
			s.fall(p)
		}
	}
	s.settle()
}

func (s play) fall(p *piece) {
	p.Prone = true
	p.Moved = s.b.Turn + 1 // a defence declared this turn no longer holds
	s.report.Add(Fell{Unit: p.tag()})
}

// settle sees to riders whose carrier or leg is gone, however that came about.
func (s play) settle() {
	for _, p := range s.inPlay(func(p *piece) bool { return p.Carrier != "" }) {
		carrier := s.piece(p.Carrier)
		switch state := carrier.unit.State; {
		case state == battle.Withdrawn || state == battle.Lost:
			s.b.Remove(p.unit, state, "")
			s.report.Add(CarriedOff{Unit: p.ref(), Carrier: carrier.tag()})
		case state == battle.Destroyed || slices.ContainsFunc(carrier.Wrecked, func(l Location) bool { return p.Berths[l] > 0 }):
			s.setDown(p, carrier.Hex)
			s.report.Add(Thrown{Unit: p.ref(), Carrier: carrier.tag(), At: p.Hex})
		}
	}
}
