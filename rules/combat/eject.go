package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
)

// EjectPolicy says beforehand which explosions fire a 'Mech's ejection seat. With none, as on paper, the seat is the players' affair.
type EjectPolicy string

// The policies. All but the last save the pilot from an explosion that would destroy the center torso.
const (
	// EjectFromAmmunition also ejects from every ammunition explosion, even one that CASE contains.
	EjectFromAmmunition EjectPolicy = "ammunition"
	EjectIfFatal        EjectPolicy = "fatal"
	NeverEject          EjectPolicy = "never"
)

// EjectPolicies lists the policies, the default first.
func EjectPolicies() []EjectPolicy {
	return []EjectPolicy{EjectFromAmmunition, EjectIfFatal, NeverEject}
}

const ejectionRoll rollKind = "ejection roll"

// HasEjectionSeat is true of a 'Mech whose cockpit is in its head.
func (f *Fighter) HasEjectionSeat() bool { return f.isMech() && !f.Design.Carries(unit.TorsoCockpit) }

// ejectFrom fires the seat if the pilot's policy says so, before a blast spreads from a location.
func (d mechDamage) ejectFrom(l unit.Location, points int, ammunition bool) {
	f := d.f
	if f.Ejected || f.PilotHits == lethalHits || !f.HasEjectionSeat() {
		return
	}
	switch f.Ejects {
	case EjectFromAmmunition:
		f.Ejected = ammunition || f.coredBy(l, points)
	case EjectIfFatal:
		f.Ejected = f.coredBy(l, points)
	}
	if f.Ejected {
		f.Turn.AutoEjected = true
		f.Turn.HeadLost = f.Damage.Structure[unit.Head]
	}
}

// coredBy reports whether an explosion in a location would destroy the center torso.
func (f *Fighter) coredBy(l unit.Location, points int) bool {
	for inside := true; inside; l, inside = l.Inward() {
		points -= f.Damage.StructureLeft(f.Design, l)
		if l == unit.CenterTorso || points <= 0 || f.Design.HasCASE(l) {
			return l == unit.CenterTorso && points >= 0
		}
	}
	return false
}

// afterBlast notes a unit that its own explosion has destroyed, and takes out of the battle one that has only lost its pilot.
func (d damage) afterBlast(wreckBefore bool) {
	f := d.f
	if !wreckBefore && f.Damage.Destroyed(f.Design) != "" {
		f.Turn.BlownUp = true
	}
	if f.Ejected {
		d.settle()
		d.remove(unit.Abandoned)
	}
}

// Abandon has a pilot eject, or a vehicle's crew bail out. The unit is out of the battle.
func (f *Fighter) Abandon() {
	f.Ejected = true
	f.Out = unit.Abandoned
}

// EjectionNumber itemises the roll to land safely. The rule set gives what the ground adds.
func (f *Fighter) EjectionNumber(ground rules.Modifiers) rules.Modifiers {
	t := f.pilotingTally()
	t.addIf(f.Prone, "prone", 5)
	t.addIf(f.Unconscious, "unconscious", 3)
	t.addIf(f.Turn.AutoEjected, "automatic", 1)
	t.add("head structure lost", f.headLost())
	t.addAll(ground)
	t.addAll(f.Weather.Ejection())
	return t.number()
}

// headLost is the head's structure that was gone when the seat fired. Later hits of the same phase find the cockpit empty.
func (f *Fighter) headLost() int {
	if f.Turn.AutoEjected {
		return f.Turn.HeadLost
	}
	return f.Damage.Structure[unit.Head]
}

// LandPilot rolls an ejected pilot's landing, and returns the hits that it costs: half the margin of failure.
func (r *Referee) LandPilot(f *Fighter, ground rules.Modifiers) (hits int) {
	rule := r.begin(f, "ejection")
	number, purpose := f.EjectionNumber(ground), Purpose{Roll: ejectionRoll}
	// Even a number over 12 is rolled for, since the margin counts. Edge goes only on a roll that would hurt.
	roll := rule.d6(2, purpose.String())
	if number.Total()-roll >= 2 && rule.spendEdge(SpendToSurvive, purpose, roll) {
		roll = rule.d6(2, purpose.String()+", with Edge")
	}
	rule.log(SkillRolled{Unit: f.Tag, For: purpose, Number: number, Roll: roll, Passed: roll >= number.Total()})
	hits = min(max(0, number.Total()-roll)/2, lethalHits-f.PilotHits)
	f.PilotHits += hits
	return hits
}

// KillPilot is the death of a pilot who has left the cockpit.
func (f *Fighter) KillPilot() { f.PilotHits = lethalHits }

// PilotAlive reports whether the pilot or crew has fewer hits than kill.
func (f *Fighter) PilotAlive() bool { return f.PilotHits < lethalHits }
