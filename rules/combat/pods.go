package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Beacon is an iNarc pod that has stuck. The standard one is a homing pod.
type Beacon struct {
	At       unit.Location `json:"at"`
	Munition unit.Munition `json:"munition,omitempty"`
}

// HasBeacon reports whether an iNarc pod of a kind is stuck to a part of the unit that is still there.
func (f *Fighter) HasBeacon(munition unit.Munition) bool {
	return slices.ContainsFunc(f.Beacons, func(b Beacon) bool { return b.Munition == munition && !f.lost(b.At) })
}

// SelfJammed is true of a unit that is as if under enemy ECM wherever it goes: from an ECM pod, or its own stealth.
func (f *Fighter) SelfJammed() bool { return f.HasBeacon(unit.ECMPod) || f.Stealthy() }

func (s *shooting) attachPod() {
	a := s.attack
	target, munition := a.Target, a.Shot.Munition
	landed := PodLanded{Unit: target.Tag, By: s.f.Tag, Munition: munition}
	switch {
	case target.Design.Kind.IsTroops() && munition != unit.ExplosivePod:
		s.victim.log(landed)
	case s.intercept() && s.victim.d6(1, "anti-missile fire at a pod") <= 3:
		landed.ShotDown = true
		s.victim.log(landed)
	case munition == unit.ExplosivePod:
		s.wound()
	default:
		hit := s.victim.locate(Harm{Side: a.Situation.Side, cover: a.Situation.Cover})
		hit.Critical, hit.Motive = false, false
		s.outcome.Hits = []Hit{hit}
		if hit.Covered {
			return
		}
		at := target.frame().remaining(hit.Location)
		if munition == unit.Standard {
			target.Pods = append(target.Pods, at)
		}
		if a.Weapon.Name == unit.INarc {
			target.Beacons = append(target.Beacons, Beacon{At: at, Munition: munition})
		}
		landed.At = target.place(at)
		s.victim.major(landed)
	}
}

// seeks reports whether the attack's missiles follow a Narc pod or Artemis IV.
func (a *Attack) seeks() bool {
	family, munition := a.Weapon.Family, a.Shot.Munition
	return (family == unit.LRM || family == unit.SRM) && munition != unit.Inferno && munition != unit.SemiGuided
}

// jammed reports whether ECM keeps the attack's missiles from their guidance.
func (a *Attack) jammed() bool {
	return a.Situation.ECM || a.Target.Has(unit.ECM) || a.Attacker.SelfJammed()
}

// FollowsNemesis reports whether a Nemesis pod can draw the attack's missiles. It draws only guided ones, fired directly.
func (a *Attack) FollowsNemesis() bool {
	if a.Situation.Indirect {
		return false
	}
	guided := a.Attacker.Design.Weapons[a.Shot.Mount].Artemis || a.Shot.Munition == unit.NarcCapable
	return a.seeks() && guided || a.Weapon.Family == unit.ATM
}

// divert rolls the attack that a Nemesis pod draws to a friend. If that hits, it takes the place of the one that was meant.
func (r *Referee) divert(a *Attack, bin int) Outcome {
	decoy := *a.Decoy
	decoy.drawn = true
	r.note(decoy.Target).major(GearUsed{Unit: decoy.Target.Tag, Use: drewMissiles})
	s := r.shoot(&decoy)
	if s.outcome.Hit {
		*a = decoy
	} else {
		s.outcome.Heat, s.outcome.Rounds = 0, 0 // the missiles fly on, and are counted then
	}
	return s.resolve(bin)
}

// StuckPods lists the iNarc pods on a unit, the most harmful first.
func (f *Fighter) StuckPods() (pods []Beacon) {
	for _, munition := range []unit.Munition{unit.HaywirePod, unit.NemesisPod, unit.ECMPod, unit.Standard} {
		for _, b := range f.Beacons {
			if b.Munition == munition && !f.lost(b.At) {
				pods = append(pods, b)
			}
		}
	}
	return pods
}

const brushRoll rollKind = "brush-off roll"

// brushPod is one arm's try at the worst of the 'Mech's own iNarc pods. A miss punches the 'Mech.
func (s Strike) brushPod(rule ruling) {
	f := s.Attacker
	pods := f.StuckPods()
	if len(pods) == 0 {
		return
	}
	if !rule.test(Purpose{Roll: brushRoll}, s.Number, NeverSpend) {
		s.miss(rule)
		return
	}
	i := slices.Index(f.Beacons, pods[0])
	f.Beacons = slices.Delete(f.Beacons, i, i+1)
	if i := slices.Index(f.Pods, pods[0].At); i >= 0 && pods[0].Munition == unit.Standard {
		f.Pods = slices.Delete(f.Pods, i, i+1)
	}
	rule.major(GearUsed{Unit: f.Tag, Use: podBrushed})
}

// IfMarked itemises what comes off a semi-guided attack's number if TAG marks the target first.
func (a Attack) IfMarked() rules.Modifiers {
	if a.Shot.Munition != unit.SemiGuided {
		return nil
	}
	s, ignored := a.Situation, newTally("", 0)
	if !s.PointBlank {
		ignored.targetMovement(a.Target, false)
	}
	if s.Indirect {
		ignored.addAll(s.Terrain)
		ignored.indirect(s)
	}
	return rules.Modifiers{}.With("target marked by TAG", -max(0, ignored.number().Total()))
}

// HomingNumber is the roll that brings a homing shell down on a marked unit.
const HomingNumber = 4

// Home rolls for a homing shell that has found a marked unit. A hit is one blow of 20, and the rest of the hex takes 5.
func (r *Referee) Home(gun *Fighter) (hit bool) {
	rule := r.begin(gun, "homing shell")
	number := rules.Modifiers{{Name: "homing shell", Value: HomingNumber}}
	roll := rule.d6(2, "homing shell to-hit")
	rule.log(ShellRolled{Unit: gun.Tag, Number: number, Roll: roll})
	return roll >= HomingNumber
}
