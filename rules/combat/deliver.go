package combat

import (
	"slices"

	"adjutant/rules/unit"
)

// deliver works out what a hit does.
func (r *Referee) deliver(a *Attack, o *Outcome) {
	target := a.Target
	switch {
	case a.Weapon.Family == unit.TAG:
		r.major(target, LeftToGamemaster{Unit: target.Tag, Rule: homingRounds, Other: a.Attacker.Tag})
	case a.Weapon.Family == unit.Narc:
		r.attachPod(a, o)
	case target.Design.Kind == unit.Infantry:
		r.cutDown(a, o)
	case a.Shot.Munition == unit.Inferno:
		r.burn(a, o)
	case a.Shot.Heat && target.isMech():
		r.warm(target, o, a.damageOf(r.cluster(a, o)))
	default:
		v := a.volley
		harm := Harm{Points: a.damageOf(r.cluster(a, o)), Group: v.group, Side: a.Situation.Side}
		harm.cover, harm.piercing = a.Situation.Cover, a.piercing()
		if a.Shot.Aim != "" && (a.Shot.Shots > 1 || r.onTheMark(a, o)) {
			harm.At = a.Shot.Aim
		}
		o.Hits, o.Damage = r.inflict(target, harm)
	}
}

func (r *Referee) onTheMark(a *Attack, o *Outcome) bool {
	roll := r.d6(2, a.Attacker, "aimed shot")
	o.AimRoll = roll
	on := 6 <= roll && roll <= 8
	r.log(a.Attacker, AimRolled{Unit: a.Attacker.Tag, At: a.Shot.Aim, Roll: roll, OnMark: on})
	return on
}

// cluster finds how much of a volley hits.
func (r *Referee) cluster(a *Attack, o *Outcome) int {
	const streakRoll = 11
	v := a.volley
	if v.size <= 1 {
		return v.size
	}
	c := Cluster{Roll: streakRoll, Modifiers: v.guidance, Size: v.size, Noun: v.noun}
	if a.Weapon.Is(unit.Missile) && r.intercept(a) {
		c.Modifiers = c.Modifiers.With("anti-missile system", -4)
	} else if v.allHit {
		return v.size
	}
	if !v.allHit {
		c.Roll = r.d6(2, a.Attacker, "cluster hits")
	}
	c.Struck = ClusterHits(v.size, c.Roll+c.Modifiers.Total())
	r.log(a.Attacker, ClusterRolled{Unit: a.Attacker.Tag, Cluster: c})
	o.Cluster = &c
	return c.Struck
}

// intercept engages one of the target's anti-missile systems, each of which works once a turn.
func (r *Referee) intercept(a *Attack) bool {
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
			f.spend(i, unit.Standard, 1)
			f.Turn.Intercepted = append(f.Turn.Intercepted, i)
			f.Turn.Heat += either(f.isMech(), g.Weapon.Heat, 0)
			return true
		}
	}
	return false
}

func (r *Referee) cutDown(a *Attack, o *Outcome) {
	struck := a.volley.size
	if a.countsHitsOnPlatoon() {
		struck = r.cluster(a, o)
	}
	if dice := a.burstDice(struck); dice > 0 {
		o.Burst = r.d6(dice, a.Attacker, "troopers hit")
	}
	o.Hits, o.Damage = r.inflict(a.Target, Harm{Points: a.platoonLosses(struck, o.Burst)})
}

func (r *Referee) warm(target *Fighter, o *Outcome, heat int) {
	o.TargetHeat = heat
	target.Turn.OutsideHeat += heat
	r.major(target, HeatAdded{Unit: target.Tag, By: r.by, Heat: heat})
}

// burn applies infernos: heat to a 'Mech, critical rolls to a vehicle, and a suit lost for every three.
func (r *Referee) burn(a *Attack, o *Outcome) {
	target, missiles := a.Target, r.cluster(a, o)
	switch {
	case target.isMech():
		r.warm(target, o, 2*missiles)
	case target.Design.Kind == unit.BattleArmor:
		suit := target.Design.Sections[0].Armor + 1
		o.Hits, o.Damage = r.inflict(target, Harm{Points: missiles / 3 * suit, Group: suit})
	default:
		for range missiles {
			o.Hits = append(o.Hits, Hit{Location: a.Situation.Side.hull(), Piercing: -2})
			if !r.onPaper {
				r.vehicleCritical(target, a.Situation.Side.hull(), -2)
			}
		}
	}
}

func (r *Referee) attachPod(a *Attack, o *Outcome) {
	target := a.Target
	switch {
	case target.Design.Kind.IsTroops():
		r.log(target, PodLanded{Unit: target.Tag, By: r.by})
	case r.intercept(a) && r.d6(1, target, "anti-missile fire at a pod") <= 3:
		r.log(target, PodLanded{Unit: target.Tag, By: r.by, ShotDown: true})
	default:
		hit := r.locate(target, Harm{Side: a.Situation.Side, cover: a.Situation.Cover})
		hit.Critical, hit.Motive = false, false
		o.Hits = []Hit{hit}
		if at := target.remaining(hit.Location); !hit.Covered {
			target.Pods = append(target.Pods, at)
			r.major(target, PodLanded{Unit: target.Tag, By: r.by, At: target.place(at)})
		}
	}
}
