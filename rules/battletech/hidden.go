package battletech

import "adjutant/rules/combat"

// sweep has units find the hidden enemies beside them, who fire point-blank, and those within reach of their probes.
func (s *play) sweep(seekers ...*piece) {
	for _, lurker := range s.placed((*piece).hidden) {
		for _, p := range seekers {
			if !p.onMap() || !lurker.hidden() || p.side() == lurker.side() || p.Move.Dropping {
				continue
			}
			switch distance := p.At.Distance(lurker.At); {
			case distance <= 1 && len(p.Trail) > 1:
				s.ambush(lurker, p)
			case distance <= p.Probe() && !p.hidden() && !lurker.EvadesProbes() && !s.sight(p, lurker).Blocked && !s.probeJammed(p, lurker):
				s.say(p, Incident{Unit: p.tag(), What: probed})
				s.b.Reveal(lurker.unit, s.report)
			}
		}
	}
}

// probeJammed counts the hidden unit's own ECM, which is otherwise silent while it hides.
func (f *field) probeJammed(p, lurker *piece) bool {
	_, shielded := lurker.ECM()
	return shielded || f.jammed(p.side(), p.At, lurker.At)
}

// ambush reveals a hidden unit to the enemy that has come upon it. If it fires, that is its whole turn.
func (s *play) ambush(lurker, p *piece) {
	s.tell()
	s.b.Reveal(lurker.unit, s.report)
	lurker.Spent = s.pointBlank(lurker, p, s.ref.Fire)
}

// pointBlank fires all that a unit can bring to bear, with damage taking effect at once. It reports whether anything fired.
func (s *play) pointBlank(p, target *piece, fire func(...combat.Attack) []combat.Outcome) bool {
	if !target.onMap() || !p.onMap() || s.sight(p, target).Sheltered {
		return false
	}
	v := s.gunner(p).volley(declared{fires: []Fire{{Target: target.tag(), Discretion: true}}, pointBlank: true})
	if len(v.attacks) == 0 {
		return false
	}
	s.b.Reveal(p.unit, s.report)
	s.say(p, PointBlank{Unit: p.tag(), Target: target.tag()})
	s.fire(fire, v.attacks)
	s.balance(target, p)
	return true
}
