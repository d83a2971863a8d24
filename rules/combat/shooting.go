package combat

import (
	"fmt"
	"slices"

	"adjutant/rules/unit"
)

// shooting is one roll to hit with a loaded weapon, and what follows from it. Its ruling is about the attacker.
type shooting struct {
	ruling
	attack  *Attack
	victim  damage
	outcome Outcome
	// fired is the place of its ShotFired among the events.
	fired int
}

// shoot rolls a loaded attack to hit.
func (r *Referee) shoot(a *Attack) *shooting {
	if a.Target.Turn.Marked {
		a.Number = slices.Concat(a.Number, a.IfMarked())
	}
	f, target, need := a.Attacker, a.Target, a.Number.Total()
	rule := r.begin(f, fmt.Sprintf(either(a.drawn, "weapon %d/nemesis", "weapon %d"), a.Shot.Mount+1))
	stake := either(a.drawn, 0, a.meanDamage()) // no Edge goes on hitting a friend
	roll := rule.toHit(target, string(a.Weapon.Name), need, stake)
	o := Outcome{Roll: roll, Hit: roll >= need, Jammed: roll <= a.JamsOn(), Heat: a.Heat, Rounds: a.Rounds}
	s := &shooting{ruling: rule, attack: a, outcome: o, fired: len(r.Events)}
	s.victim = damage{ruling: rule.about(target), by: f.Tag, onPaper: r.onPaper, shelter: a.Situation.Shelter}
	s.log(ShotFired{
		Unit: f.Tag, Target: target.Tag, Weapon: a.Firing(), Range: a.Situation.Range, Number: a.Number,
		Roll: roll, Hit: o.Hit, NoLock: !o.Hit && a.locks(),
	})
	if o.Jammed {
		f.Jammed = append(f.Jammed, a.Shot.Mount)
		change := either(Clearable(a.Weapon, r.Settings.RapidFire), jammed, jammedForGood)
		s.major(JamChanged{Unit: f.Tag, Weapon: a.Firing(), Change: change})
	}
	return s
}

// resolve applies a hit, or gives a Streak launcher that missed its round back into that bin.
func (s *shooting) resolve(bin int) Outcome {
	switch {
	case s.outcome.Hit:
		s.deliver()
		s.victim.settle()
	case s.attack.locks():
		s.attack.unload(bin)
		s.outcome.Heat, s.outcome.Rounds = 0, 0
	}
	s.complete()
	return s.outcome
}

// complete gives the ShotFired its cost and damage, which are known only after the events that follow it.
func (s *shooting) complete() {
	event := &(*s.events)[s.fired]
	fact := event.Fact.(ShotFired)
	fact.Heat, fact.Rounds = s.outcome.Heat, s.outcome.Rounds
	fact.Damage = s.attack.Target.Toll(s.outcome.Damage)
	event.Fact = fact
}

// deliver works out what a hit does.
func (s *shooting) deliver() {
	a := s.attack
	target := a.Target
	switch {
	case a.Weapon.Family == unit.TAG:
		target.Turn.Marked = true
		s.victim.log(GearUsed{Unit: target.Tag, Use: marked})
	case a.Weapon.Family == unit.Narc:
		s.attachPod()
	case a.flaming() && target.fireproof():
		s.victim.major(GearUsed{Unit: target.Tag, Use: flamesShed})
	case a.Weapon.Family == unit.PopUpMine && !target.Design.Kind.IsTroops():
		s.undermine()
	default:
		s.wound()
		s.afterEffects()
	}
}

// wound does a hit's damage.
func (s *shooting) wound() {
	a := s.attack
	target := a.Target
	switch {
	case target.Design.Kind == unit.Infantry:
		s.cutDown()
	case a.Shot.Munition == unit.Inferno:
		s.burn()
	case a.Shot.Heat && target.isMech():
		s.warm(a.damageOf(s.cluster()))
	default:
		v := a.volley
		harm := Harm{Points: a.damageOf(s.cluster()), Group: v.group, Side: a.Situation.Side}
		harm.Table = a.table
		harm.cover = a.Situation.Cover
		harm.piercing = a.piercing()
		harm.weapon = a.Weapon
		if a.Shot.Aim != "" && (a.Shot.Shots > 1 || s.onTheMark()) {
			harm.At = a.Shot.Aim
		}
		s.outcome.Hits, s.outcome.Damage = s.victim.inflict(harm)
	}
}

// afterEffects is what a plasma rifle or a taser does beyond its damage.
func (s *shooting) afterEffects() {
	const taserTurns = 3
	a := s.attack
	switch target := a.Target; {
	case target.Destroyed():
	case a.Weapon.Family == unit.Plasma && target.isMech():
		s.warm(s.d6(1, "plasma heat"))
	case a.Weapon.Family == unit.Plasma:
		hits, points := s.victim.inflict(Harm{Points: s.d6(2, "plasma damage"), Group: 5, Side: a.Situation.Side, weapon: a.Weapon})
		s.outcome.Hits = append(s.outcome.Hits, hits...)
		s.outcome.Damage += points
	case a.Weapon.Family == unit.Taser && !target.Design.Kind.IsTroops():
		target.Tased = taserTurns
		s.victim.major(GearUsed{Unit: target.Tag, Use: tased})
	}
}

// undermine sets off pop-up mines. Each is a critical roll on the center torso or the front, and does its damage if that comes to nothing.
func (s *shooting) undermine() {
	target := s.attack.Target
	at := either(target.isMech(), unit.CenterTorso, unit.Front)
	for range s.cluster() {
		switch {
		case s.victim.onPaper:
			s.outcome.Hits = append(s.outcome.Hits, Hit{Location: at, Points: s.attack.Weapon.Damage[0], Critical: true})
			continue
		case target.isMech() && mechDamage{s.victim}.rollCriticals(at, 0):
			continue
		case !target.isMech() && vehicleDamage{s.victim}.rollCritical(at, 0):
			continue
		}
		hits, points := s.victim.inflict(Harm{Points: s.attack.Weapon.Damage[0], At: at, weapon: s.attack.Weapon})
		s.outcome.Hits = append(s.outcome.Hits, hits...)
		s.outcome.Damage += points
	}
}

func (s *shooting) onTheMark() bool {
	a := s.attack
	roll := s.d6(2, "aimed shot")
	s.outcome.AimRoll = roll
	on := 6 <= roll && roll <= 8
	s.log(AimRolled{Unit: a.Attacker.Tag, At: a.Shot.Aim, Roll: roll, OnMark: on})
	return on
}

// cluster finds how much of a volley hits.
func (s *shooting) cluster() int {
	const streakRoll = 11
	a := s.attack
	v := a.volley
	if v.size <= 1 {
		return v.size
	}
	c := Cluster{Roll: streakRoll, Modifiers: v.guidance, Size: v.size, Noun: v.noun}
	intercepted := a.Weapon.Is(unit.Missile) && a.Weapon.Family != unit.Mortar && s.intercept()
	if intercepted {
		c.Modifiers = c.Modifiers.With("anti-missile system", -4)
	} else if v.allHit {
		return v.size
	}
	if !v.allHit {
		c.Roll = s.d6(2, "cluster hits")
	}
	c.Struck = ClusterHits(v.size, c.Roll+c.Modifiers.Total())
	s.log(ClusterRolled{Unit: a.Attacker.Tag, Cluster: c})
	s.outcome.Cluster = &c
	return c.Struck
}

// intercept engages one of the target's anti-missile systems, each of which works once a turn.
func (s *shooting) intercept() bool {
	a := s.attack
	f := a.Target
	if f.Shutdown || f.Destroyed() {
		return false
	}
	for i, m := range f.Design.Weapons {
		covers := m.Location == unit.Turret || (m.Rear || m.Location == unit.Rear) == (a.Situation.Side == Rear)
		if m.Weapon().Family != unit.AntiMissile || !covers || slices.Contains(f.Turn.Intercepted, i) {
			continue
		}
		if g := f.gun(i); g.Fault == "" {
			f.magazine().spend(i, unit.Standard, 1)
			f.Turn.Intercepted = append(f.Turn.Intercepted, i)
			f.Turn.Heat += either(f.isMech(), g.Weapon.Heat, 0)
			return true
		}
	}
	return false
}

func (s *shooting) cutDown() {
	a := s.attack
	struck := a.volley.size
	if a.countsHitsOnPlatoon() {
		struck = s.cluster()
	}
	if dice := a.burstDice(struck); dice > 0 {
		s.outcome.Burst = divideUp(s.d6(dice, "troopers hit"), either(a.Weapon.HalfBurst, 2, 1))
	}
	s.outcome.Hits, s.outcome.Damage = s.victim.inflict(Harm{Points: a.platoonLosses(struck, s.outcome.Burst)})
}

func (s *shooting) warm(heat int) {
	target := s.attack.Target
	s.outcome.TargetHeat = heat
	target.Turn.OutsideHeat += heat
	s.victim.major(HeatAdded{Unit: target.Tag, By: s.f.Tag, Heat: heat})
}

// burn applies infernos: heat to a 'Mech, critical rolls to a vehicle, and a suit lost for every three.
func (s *shooting) burn() {
	a := s.attack
	target, missiles := a.Target, s.cluster()
	switch {
	case target.isMech():
		s.warm(2 * missiles)
	case target.Design.Kind == unit.BattleArmor:
		suit := target.Design.Sections[0].Armor + 1
		s.outcome.Hits, s.outcome.Damage = s.victim.inflict(Harm{Points: missiles / 3 * suit, Group: suit})
	default:
		for range missiles {
			s.outcome.Hits = append(s.outcome.Hits, Hit{Location: a.Situation.Side.hull(), Piercing: -2})
			if !s.victim.onPaper {
				vehicleDamage{s.victim}.rollCritical(a.Situation.Side.hull(), -2)
			}
		}
	}
}
