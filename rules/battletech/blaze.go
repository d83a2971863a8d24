package battletech

import (
	"slices"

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

// alwaysIgnites is the number of a weapon that needs no roll to start a fire.
const alwaysIgnites = 2

// ignitesOn is the roll on which a hit starts a fire, or 0 if it cannot.
func ignitesOn(w *unit.Weapon, munition unit.Munition) int {
	const feebleLaser, smallestRack = 5, 2
	small := w.Family == unit.Laser && !w.Is(unit.Pulse) && w.Damage[0] <= feebleLaser && w.Tons < 1
	micro := w.Family == unit.Laser && w.Is(unit.Pulse) && w.Tons < 1
	switch {
	case munition == unit.Inferno:
		return alwaysIgnites
	case munition == unit.Incendiary:
		return 5
	case w.Family == unit.Flamer:
		return 4
	case small, micro, w.Family == unit.Gauss, w.Family == unit.SRM && w.Rack <= smallestRack, w.Salvo() == 0:
		return 0
	case w.Family == unit.Laser, w.Family == unit.PPC:
		return 7
	}
	return 9
}

// ignitionNumber itemises the roll for a hit to set a hex alight. It is nil for infernos, which need none.
func (f *field) ignitionNumber(a combat.Attack, at hex.Coord) rules.Modifiers {
	base := ignitesOn(a.Weapon, a.Shot.Munition)
	if base == alwaysIgnites {
		return nil
	}
	class := f.Board.At(at).Building
	number := rules.Modifiers{{Name: "weapon", Value: base}}
	if class > 0 {
		number = number.With(class.String()+" building", [...]int{0, -2, -1, 0, 1}[class])
	}
	return append(number, f.b.Conditions.Weather.Ignition()...)
}

// ignitionLines give a preview the chance that each weapon's hit starts a fire in the hex that it is aimed at.
func (f *field) ignitionLines(at hex.Coord, attacks []combat.Attack) (lines []string) {
	if t := f.Board.At(at); !t.Flammable() || t.Fire {
		return nil
	}
	for _, a := range attacks {
		line := "A hit with the " + a.Name() + " starts a fire."
		if number := f.ignitionNumber(a, at); number != nil {
			line = "A hit with the " + a.Name() + " starts a fire on " + chance(number) + "."
		}
		if a.Target.Tag == at.String() && ignitesOn(a.Weapon, a.Shot.Munition) > 0 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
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

// strayFires rolls for the woods or building around a unit that incendiary rounds were fired at, hit or miss,
// or that infernos have hit.
func (s *play) strayFires(attacks []combat.Attack, outcomes []combat.Outcome) {
	for i, a := range attacks {
		incendiary := a.Shot.Munition == unit.Incendiary && outcomes[i].Roll > 0
		if !incendiary && (a.Shot.Munition != unit.Inferno || !outcomes[i].Hit) {
			continue
		}
		if target := s.piece(turn.Tag(a.Target.Tag)); !target.flying() {
			s.ignite(s.piece(turn.Tag(a.Attacker.Tag)), a, target.At)
		}
	}
}

func (s *play) ignite(p *piece, a combat.Attack, at hex.Coord) {
	if t := s.Board.At(at); !t.Flammable() || t.Fire {
		return
	}
	if number := s.ignitionNumber(a, at); number != nil {
		roll := s.roll.For("%s/weapon %d/fire", p.Tag, a.Shot.Mount+1).D6(2, p.Tag+" starting a fire")
		s.report.AddToLog(rules.Everyone(), IgnitionRolled{Unit: p.tag(), At: at, Need: number.Total(), Roll: roll})
		if roll < number.Total() {
			return
		}
	}
	s.light(at, blaze{Since: s.b.Turn, Inferno: a.Shot.Munition == unit.Inferno})
	s.say(p, Incident{Unit: p.tag(), What: startedFire, At: at})
}
