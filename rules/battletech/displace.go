package battletech

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// stumble puts a unit where it has been driven, after a fall of some levels or none. It reports whether the unit
// has come through that with nothing giving way.
func (s *play) stumble(p *piece, to hex.Position, levels int) bool {
	s.place(p, to)
	p.Elevation = to.Elevation
	p.Trail = append(p.Trail, to.At)
	s.brief(p)
	s.comeToRest(p, levels)
	held := !s.giveWay(p.At) && s.iceHolds(p, levels > 0)
	s.treadOn(p)
	return held && levels == 0 && !p.Destroyed()
}

// pushOff takes out of the battle a unit that has gone over the map's edge against its will.
func (s *play) pushOff(p *piece) {
	s.note(p, Incident{Unit: p.tag(), What: forcedOffMap})
	s.remove(p, battle.Lost, "")
}

// displace drives a target back a hex, and has the attacker take its place. After a death from above, any hex will do.
func (s *play) displace(p, target *piece, blow combat.BlowKind) {
	if p.At.Distance(target.At) != 1 {
		return
	}
	toward := p.At.Toward(target.At)
	ways := []int{0}
	if blow == combat.DeathFromAbove {
		ways = []int{0, 1, -1, 2, -2}
	}
	if target.onMap() && !slices.ContainsFunc(ways, func(turn int) bool { return s.driveBack(target, toward.Turn(turn)) }) {
		s.say(target, Incident{Unit: target.tag(), What: heldItsGround})
		return
	}
	st := s.driver(p).mover(false).Shoved(toward)
	if p.onMap() && !p.Destroyed() && !st.Closed && (st.Rise <= st.Climb || blow == combat.DeathFromAbove) && s.room(p, st.To.At) == hex.Free {
		s.note(p, Incident{Unit: p.tag(), What: followedThrough, At: st.To.At})
		s.shove(p, st)
	}
	s.tell()
}

// driveBack moves a unit one hex, and reports whether there was anywhere to go. Those in its way are driven on before it,
// and each 'Mech among them rolls to keep its feet.
func (s *play) driveBack(p *piece, toward hex.Facing) bool {
	st := s.driver(p).mover(false).Shoved(toward)
	switch {
	case st.OffMap:
		s.pushOff(p)
		return true
	case st.Closed || st.Rise > st.Climb:
		return false
	}
	for _, other := range s.occupants(st.To.At, p) {
		if s.room(p, st.To.At) == hex.Free {
			break
		}
		if crowds := other.side() == p.side() || roomAmong(p, []*piece{other}) != hex.Free; !crowds {
			continue
		}
		if other.Design.Kind == unit.VTOL && other.flying() || !s.driveBack(other, toward) {
			return false
		}
		if other.onMap() && other.mech() && !other.Prone && !other.Destroyed() && !s.ref.Piloting(&other.Fighter, "being shoved aside", nil) {
			s.fall(other, 0)
		}
	}
	s.b.Reveal(p.unit, s.report)
	s.note(p, Incident{Unit: p.tag(), What: drivenBack, At: st.To.At})
	s.shove(p, s.driver(p).mover(false).Shoved(toward))
	return true
}

// shove takes a displaced unit into its new hex. It falls down more than one level, and takes a wall's damage.
func (s *play) shove(p *piece, st hex.Stumble) {
	levels := 0
	if st.Rise < -1 {
		levels = -st.Rise
	}
	s.stumble(p, st.To, levels)
	if st.Wall && !p.troops() && !p.Destroyed() && s.indoors(p) {
		s.breakIn(p, false)
	}
}
