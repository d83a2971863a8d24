package battletech

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// bogging is how a unit is stuck in soft ground. The empty one is free.
type bogging string

const (
	// walkedIn leaves the unit able to jump out, and fellIn does not.
	walkedIn bogging = "walked-in"
	fellIn   bogging = "fell-in"
)

// underfoot is a unit's hex as the unit finds it.
func (f *field) underfoot(p *piece) hex.Terrain { return f.Board.At(p.At).Underfoot(p.position()) }

// unsteadiness itemises what the ground under a unit adds to all of its piloting rolls.
func (f *field) unsteadiness(p *piece) rules.Modifiers {
	if !p.onMap() || p.flying() {
		return nil
	}
	return rules.Modifiers{}.With(p.motive().Unsteadiness(f.underfoot(p)))
}

// passes makes the piloting roll for a risk.
func (s *play) passes(p *piece, step hex.Step, risk hex.Risk) bool {
	return s.ref.Piloting(&p.Fighter, combat.Reason(risk.Hazard.String()), s.driver(p).hazardModifiers(step, risk))
}

// face plays one hazard of the hex that a unit has entered, and reports whether the unit can go on.
func (s *play) face(p *piece, step hex.Step, risk hex.Risk) bool {
	switch risk.Hazard {
	case hex.Wall:
		return s.breakIn(p, s.passes(p, step, risk))
	case hex.Wading, hex.Rubble, hex.IceLanding:
		if s.passes(p, step, risk) {
			return true
		}
		levels := 0
		if p.Jumped { // it falls from the surface of any water to the bottom
			levels = p.Depth
		}
		s.fall(p, levels)
		return false
	case hex.Bog:
		if p.Jumped && p.mech() || p.Prone {
			s.bogDown(p, fellIn)
		} else if !s.passes(p, step, risk) {
			s.bogDown(p, walkedIn)
		}
		return p.Stuck == ""
	}
	return true
}

// wallHarm is the damage for a failed roll to enter a building: a tenth of its CF, unless the campaign has its own figure.
func (f *field) wallHarm(at hex.Coord) int {
	t := f.Board.At(at)
	return cmp.Or(f.house(wallDamage)*int(t.Building), tenth(t.CF()))
}

// breakIn takes a 'Mech or vehicle through a building's wall, and reports whether the hex still stands.
func (s *play) breakIn(p *piece, cleanly bool) bool {
	if !cleanly {
		s.ref.Damage(&p.Fighter, combat.Harm{Cause: combat.ByWall, Points: s.wallHarm(p.At)})
	}
	s.batter(p.At, tenth(p.Design.Tons))
	s.settleStructures()
	return s.Board.At(p.At).Building > 0
}

func (s *play) fall(p *piece, levels int) { p.Facing = p.Facing.Turn(s.ref.Fall(&p.Fighter, levels)) }

func (s *play) bogDown(p *piece, how bogging) {
	if !p.Destroyed() {
		p.Stuck = how
		s.note(p, Incident{Unit: p.tag(), What: boggedDown, At: p.At})
	}
}

// workFree has a unit that is stuck roll to get out, in time for the next turn's movement.
func (s *play) workFree(p *piece) {
	if p.Stuck == "" || !p.onMap() {
		return
	}
	modifier, soft := s.driver(p).mover(false).Bogs(s.underfoot(p))
	if !soft || !p.Immobile() && s.passes(p, hex.Step{}, hex.Risk{Hazard: hex.Bog, Modifier: modifier}) {
		p.Stuck = ""
		s.note(p, Incident{Unit: p.tag(), What: workedFree})
	}
}

// iceBreaksOn is the roll of one die on which ice gives way under a unit that walks or jumps onto it.
func iceBreaksOn(jumped bool) int {
	if jumped {
		return 4
	}
	return 6
}

// onThinIce reports whether a unit stands on frozen water, and is of a kind that can break it.
func (f *field) onThinIce(p *piece) bool {
	return f.Board.At(p.At).Frozen() && f.underfoot(p).Ice && !p.troops() && !p.flying() && p.motive() != hex.Hover
}

// iceHolds rolls for the ice under a unit that has come onto it. If it breaks, all who were on it go in.
func (s *play) iceHolds(p *piece, landed bool) bool {
	if p.Destroyed() || !s.onThinIce(p) {
		return true
	}
	fact := IceRolled{Unit: p.tag(), At: p.At, BreaksOn: iceBreaksOn(landed)}
	fact.Roll = s.roll.For("%s/ice", p.Tag).D6(1, p.Tag+" on the ice")
	broke := fact.Roll >= fact.BreaksOn
	s.ref.Events = append(s.ref.Events, combat.Event{Unit: p.Tag, Fact: fact, Major: broke, Rolled: len(s.roll.Tray().Rolls())})
	if !broke {
		return true
	}
	t := s.Board.At(p.At)
	s.Board.Edit(p.At).Ice = false
	for _, q := range s.occupants(p.At, nil) {
		wasOnIce := !q.flying() && t.Underfoot(q.position()).Ice
		s.put(q, q.At)
		if wasOnIce {
			s.b.Reveal(q.unit, s.report)
			s.comeToRest(q, t.Level-q.motive().Base(s.Board, q.position()))
		}
	}
	return false
}

// comeToRest plays what befalls a unit that has been put somewhere against its will, after a fall of some levels or none.
// Water is the end of all but 'Mechs and working hovercraft, and soft ground holds what falls into it.
func (s *play) comeToRest(p *piece, levels int) {
	switch {
	case p.Destroyed() || p.flying():
		return
	case p.Depth > 0 && !p.mech() && (p.motive() != hex.Hover || p.Immobile()):
		s.ref.Sink(&p.Fighter)
		return
	case levels > 0:
		s.fall(p, levels)
		if _, soft := s.driver(p).mover(false).Bogs(s.underfoot(p)); soft {
			s.bogDown(p, fellIn)
		}
	}
	s.ref.Wade(&p.Fighter)
}

// forceDown brings down a VTOL that can no longer fly. It lands on open ground with a driving roll, and otherwise falls.
func (s *play) forceDown(p *piece) {
	t := s.Board.At(p.At)
	height := p.Elevation - t.Floors - t.Deck
	p.Elevation = 0
	if p.Destroyed() || p.Design.Kind != unit.VTOL {
		return
	}
	p.Landed = true
	s.place(p, hex.Position{At: p.At, Floor: t.Floors})
	s.note(p, Incident{Unit: p.tag(), What: forcedDown, At: p.At})
	if t.Airstrip() && s.ref.Piloting(&p.Fighter, "a forced landing", nil) {
		height = 0
	}
	s.comeToRest(p, height)
	s.giveWay(p.At)
}
