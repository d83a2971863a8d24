package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// groundAt stands in for a hex that is shot at, as an immobile target. It is the only piece with no unit.
func groundAt(at hex.Coord) *piece {
	ground := &unit.Design{Kind: unit.Vehicle}
	return &piece{At: at, Fighter: combat.Fighter{Condition: &combat.Condition{}, Tag: at.String(), Design: ground, Shutdown: true}}
}

// ignitesOn is the roll on which a hit starts a fire, or 0 if it cannot.
func ignitesOn(w *unit.Weapon, munition unit.Munition) int {
	const readily, usually = 5, 9
	switch {
	case munition == unit.Incendiary, munition == unit.Inferno, w.Family == unit.Flamer:
		return readily
	case w.Family == unit.Laser, w.Family == unit.PPC, w.Family == unit.LRM, w.Family == unit.SRM, w.Family == unit.MRM:
		return usually
	}
	return 0
}

// kindle loads what burns best, unless the order names a munition.
func kindle(p *piece, shot combat.Shot) combat.Shot {
	for _, munition := range []unit.Munition{unit.Incendiary, unit.Inferno} {
		if shot.Munition == unit.Standard && p.Rounds(shot.Mount, munition) > 0 {
			shot.Munition = munition
		}
	}
	return shot
}

// setAlight resolves the shots that are meant to start fires.
func (s *play) setAlight(attacks []combat.Attack) {
	for _, a := range attacks {
		p := s.piece(turn.Tag(a.Attacker.Tag))
		at := hexOf(battle.Place(a.Target.Tag))
		if s.ref.Discharge(a.Attacker, a.Shot) != nil {
			continue
		}
		roll := s.roll.For("%s/weapon %d", p.Tag, a.Shot.Mount+1).D6(2, p.Tag+" "+string(a.Weapon.Name)+" to-hit")
		s.report.AddToLog(rules.Everyone(), GroundShot{Unit: p.tag(), Weapon: a.Firing(), At: at, Number: a.Number, Roll: roll})
		if roll >= a.Number.Total() {
			s.ignite(p, a, at)
		}
		if !s.Board.At(at).Fire {
			s.say(p, NotAlight{Unit: p.tag(), Weapon: a.Firing(), At: at})
		}
	}
}

// strayFires rolls for the woods or building around a unit that incendiary rounds were fired at, hit or miss.
func (s *play) strayFires(attacks []combat.Attack, outcomes []combat.Outcome) {
	for i, a := range attacks {
		if a.Shot.Munition != unit.Incendiary || outcomes[i].Roll == 0 {
			continue
		}
		if target := s.piece(turn.Tag(a.Target.Tag)); !target.flying() {
			s.ignite(s.piece(turn.Tag(a.Attacker.Tag)), a, target.At)
		}
	}
}

func (s *play) ignite(p *piece, a combat.Attack, at hex.Coord) {
	t := s.Board.Edit(at)
	need := ignitesOn(a.Weapon, a.Shot.Munition)
	if !t.Flammable() || t.Fire {
		return
	}
	roll := s.roll.For("%s/weapon %d/fire", p.Tag, a.Shot.Mount+1).D6(2, p.Tag+" starting a fire")
	s.report.AddToLog(rules.Everyone(), IgnitionRolled{Unit: p.tag(), At: at, Need: need, Roll: roll})
	if roll >= need {
		t.Fire, t.Smoke = true, true
		s.say(p, Incident{Unit: p.tag(), What: startedFire, At: at})
	}
}
