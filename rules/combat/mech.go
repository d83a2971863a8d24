package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
)

// mechDamage applies hits to a 'Mech: to its armor and structure, its critical slots and its pilot.
type mechDamage struct{ damage }

// uncredited is for damage to the ruling's 'Mech that comes from no attacker.
func uncredited(r ruling) mechDamage { return mechDamage{damage{ruling: r}} }

// hit takes armor, then structure, and passes what is left inward.
func (d mechDamage) hit(hit Hit) {
	f := d.f
	d.jolt(hit.Points)
	first := f.frame().remaining(hit.Location)
	if f.lost(first) {
		return
	}
	breached := f.Damage.ArmorLeft(f.Design, first, hit.Rear) < hit.Points
	for l, points := first, hit.Points; points > 0 && !f.lost(l); l = f.frame().remaining(l) {
		through := f.Damage.LoseArmor(f.Design, l, hit.Rear, points)
		excess := f.Damage.LoseStructure(f.Design, l, through)
		d.logHit(l, hit.Rear, points-excess)
		if through > 0 {
			d.breach(l)
		}
		d.leak(l)
		points = excess
	}
	if first == unit.Head && !f.Design.Carries(unit.TorsoCockpit) {
		d.hurtPilot(1, headHit)
	}
	if hit.Critical && !f.lost(first) {
		d.rollCriticals(first, 0)
	}
	if hit.Piercing != 0 && !breached && !f.lost(first) {
		d.rollCriticals(first, hit.Piercing)
	}
}

// jolt counts damage toward the piloting roll for 20 in a phase.
func (d mechDamage) jolt(points int) {
	const staggering = 20
	f := d.f
	if f.Phase.Damage < staggering && f.Phase.Damage+points >= staggering {
		f.upset(staggered, 1)
	}
	f.Phase.Damage += points
}

// breach follows damage to a location's structure. In a destroyed one, only what explodes can still matter.
func (d mechDamage) breach(l unit.Location) {
	if d.f.lost(l) {
		d.sever(l, shotAway)
		if !d.f.magazine().explosiveIn(l) {
			return
		}
	}
	d.rollCriticals(l, 0)
}

// sever destroys a location, and with a side torso its arm.
func (d mechDamage) sever(l unit.Location, how severance) {
	f := d.f
	f.Damage.Destroy(f.Design, l)
	d.major(LocationLost{Unit: f.Tag, By: d.by, At: f.place(l), How: how})
	d.crushRiders(l)
	if f.Design.IsLeg(l) {
		f.Phase.Toppled = legLost
	}
	arm := either(l == unit.LeftTorso, unit.LeftArm, unit.RightArm)
	if l.IsTorso() && l != unit.CenterTorso && !f.lost(arm) {
		d.sever(arm, withTorso)
	}
	d.settle()
}

// hurtPilot gives a 'Mech's pilot hits, with a consciousness roll for each.
func (d mechDamage) hurtPilot(hits int, cause Cause) {
	f := d.f
	if hits <= 0 || f.Ejected || f.PilotHits == lethalHits {
		return
	}
	total := min(lethalHits, f.PilotHits+hits)
	d.major(PilotHurt{Unit: f.Tag, By: d.by, Cause: cause, Hits: total - f.PilotHits, Total: total})
	if total == lethalHits {
		f.PilotHits = total
		d.remove(unit.PilotKilled)
	}
	for f.PilotHits < total {
		f.PilotHits++
		if f.Unconscious || f.Destroyed() {
			continue
		}
		awake := d.test(Purpose{Roll: consciousnessRoll}, consciousness(f.PilotHits), SpendToSurvive)
		if !awake {
			f.Unconscious = true
			f.Turn.KnockedOut = true
			d.status(knockedOut)
		}
	}
}

// consciousness is the number to stay awake, or to wake, with that many hits.
func consciousness(pilotHits int) rules.Modifiers {
	return rules.Modifiers{{Name: "pilot hits", Value: [...]int{2, 3, 5, 7, 10, 11, 13}[pilotHits]}}
}
