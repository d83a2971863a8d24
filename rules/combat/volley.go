package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
)

// volley is what an attack sends at its target.
type volley struct {
	size     int    // projectiles, or troopers firing: the row of the cluster hits table
	noun     string // one of them
	each     int    // the damage of one
	group    int    // the most that one location takes; 0 for all of it
	allHit   bool   // no cluster roll is needed
	guidance rules.Modifiers
}

func (a *Attack) makeVolley() volley {
	w, munition := a.Weapon, a.Shot.Munition
	v := volley{size: a.Shot.Shots, noun: "shot", each: w.Damage[a.Bracket]}
	if munition == unit.Flechette && !a.Target.Design.Kind.IsTroops() {
		v.each /= 2
	}
	v.group = v.each
	switch {
	case w.Family == unit.SmallArms:
		return volley{size: a.Attacker.Troopers(), noun: "trooper", group: w.Group}
	case munition == unit.ClusterShot:
		v = volley{size: w.Rack, noun: "pellet", each: 1, group: 1}
	case w.Family == unit.FragmentPod: // a third of it is spent on each hex that it crosses
		v = volley{size: w.Rack - 5*int(a.Bracket), noun: "pellet", each: 1, group: 1}
	case w.Is(unit.Missile) && w.Rack > 0:
		v.size = w.Rack
		v.noun = "missile"
		v.group = w.Group
		v.allHit = a.locks()
		v.guidance = a.guidance()
	}
	v.guidance = v.guidance.With(string(w.Name), w.ClusterBonus)
	if a.Attacker.Design.Kind == unit.BattleArmor && !a.Attacker.Design.Weapons[a.Shot.Mount].Lone {
		v.size *= a.Attacker.Troopers()
	}
	return v
}

// guidance is the one bonus to the cluster roll that missiles have, unless ECM jams it.
func (a *Attack) guidance() rules.Modifiers {
	f, mount := a.Attacker, a.Attacker.Design.Weapons[a.Shot.Mount]
	_, artemis := f.Damage.Working(f.Design, unit.Artemis, mount.Location)
	name := ""
	switch {
	case a.Weapon.Family == unit.ATM:
		name = "ATM guidance"
	case !a.seeks():
		return nil
	case mount.Artemis && artemis && !a.Situation.Indirect:
		name = "Artemis IV"
	case a.Target.narced():
		name = "Narc pod"
	default:
		return nil
	}
	if a.jammed() {
		return rules.Modifiers{{Name: name + " jammed by ECM"}}
	}
	return rules.Modifiers{{Name: name, Value: 2}}
}

// damageOf is what that many of the volley's projectiles or troopers do.
func (a *Attack) damageOf(struck int) int {
	if a.Weapon.Family == unit.SmallArms {
		return (struck*a.Weapon.PerTrooper + 50) / 100
	}
	return struck * a.volley.each
}

// meanDamage is what a hit does on average.
func (a *Attack) meanDamage() float64 {
	v := a.volley
	struck := float64(v.size)
	if !v.allHit {
		struck = meanClusterHits(v.size, v.guidance.Total())
	}
	each := float64(v.each) + float64(a.Weapon.PerTrooper)/100
	switch {
	case a.flaming() && a.Target.fireproof():
		return 0
	case a.Target.Design.Kind != unit.Infantry:
		return struck * each
	}
	burst := 3.5 * float64(a.burstDice(1)*a.exposure())
	if a.Weapon.HalfBurst {
		burst /= 2
	}
	if a.Target.Design.Mechanized() {
		burst /= 2
	}
	if !a.countsHitsOnPlatoon() {
		return float64(a.platoonLosses(v.size, 0)) + burst
	}
	perHit := float64(a.platoonLosses(v.size, 0)) / float64(max(v.size, 1))
	return struck * (perHit + burst)
}

// flaming is true of an attack that does its harm by fire.
func (a *Attack) flaming() bool {
	return a.Weapon.Family == unit.Flamer || a.Shot.Munition == unit.Inferno
}

// countsHitsOnPlatoon is true of the attacks that need a cluster roll even against a platoon.
func (a *Attack) countsHitsOnPlatoon() bool {
	squad := a.Attacker.Design.Kind == unit.BattleArmor && !a.Weapon.Is(unit.Missile)
	return squad || a.Weapon.Family == unit.SmallArms || a.Shot.Munition == unit.Inferno
}

func (a *Attack) burstDice(struck int) int {
	return either(a.Weapon.Is(unit.AntiInfantry), a.Weapon.Burst*struck, 0)
}

func (a *Attack) exposure() int { return either(a.Situation.Open, 2, 1) }

// platoonLosses is the troopers that a hit kills, given an anti-infantry weapon's dice.
// A mechanized platoon's vehicles keep off half of a hail of bullets, and make twice the target for anything heavier.
func (a *Attack) platoonLosses(struck, burst int) int {
	lost := a.lossesOnFoot(struck, burst)
	switch {
	case !a.Target.Design.Mechanized(), a.Shot.Munition == unit.Inferno:
		return lost
	case a.Weapon.Is(unit.AntiInfantry), a.Weapon.Family == unit.SmallArms, a.Shot.Munition == unit.Flechette:
		return lost / 2
	}
	return 2 * lost
}

func (a *Attack) lossesOnFoot(struck, burst int) int {
	w, munition, damage := a.Weapon, a.Shot.Munition, a.damageOf(struck)
	var lost int
	switch {
	case munition == unit.Flechette:
		return 2 * damage * a.exposure()
	case munition == unit.Inferno:
		return 3 * struck
	case w.Is(unit.AntiInfantry):
		lost = burst
	case w.Family == unit.SmallArms:
		lost = damage
	case w.Is(unit.Missile):
		lost = divideUp(damage, 5)
	case a.Attacker.Design.Kind == unit.BattleArmor:
		lost = struck * divideUp(a.volley.each, 10)
	case w.Is(unit.Pulse):
		lost = divideUp(damage, 10) + 2
	default:
		lost = divideUp(damage, 10) + either(a.volley.size > 1, 1, 0)
	}
	return lost*a.exposure() + either(munition == unit.Incendiary, 2, 0)
}

// piercing is armor-piercing ammunition's modifier to its extra critical roll, or 0.
func (a *Attack) piercing() int {
	if a.Shot.Munition != unit.ArmorPiercing {
		return 0
	}
	return reached(a.Weapon.Damage[0], 5, 10, 20) - 4
}
