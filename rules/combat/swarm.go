package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
)

// BrushOff is a 'Mech's punch at the troops that swarm it, or at an iNarc pod.
// It is no attack on a unit in a hex, so BlowKinds leaves it out.
const BrushOff BlowKind = "brush-off"

// sizeSwarm adds what the troops on the target do to make a swarm harder.
func (s *Strike) sizeSwarm(t *tally) error {
	on := s.Target.burden
	if on.Swarmers != nil {
		return BlowBar{Rule: blowSwarmed, Unit: s.Target.Tag}
	}
	if on.Riders != nil && s.Attacker.Design.Kind == unit.BattleArmor {
		t.add("riders", max(0, on.Riders.Troopers()+2-s.Attacker.Troopers()))
	}
	s.Harm.Points = s.swarmDamage()
	return nil
}

// SwarmDamage is what the troops do in each turn that they cling to a unit.
func (f *Fighter) SwarmDamage() int { return (&Strike{Attacker: f}).swarmDamage() }

// Maul has the troops that swarm a unit attack it, which needs no roll. Suits make one hit that always rolls for a
// critical, and a platoon's damage is in groups of 2.
func (r *Referee) Maul(host *Fighter) {
	swarm := host.burden.Swarmers
	d := damage{ruling: r.begin(swarm, "swarm").about(host), by: swarm.Tag}
	suits, points := swarm.Design.Kind == unit.BattleArmor, swarm.SwarmDamage()
	d.major(Harmed{Unit: host.Tag, Damage: host.Toll(points), Cause: bySwarm, By: swarm.Tag})
	for _, group := range Groups(points, either(suits, 0, 2)) {
		h := Harm{Points: group, critical: suits}
		if host.isMech() {
			place := swarmTable()[d.d6(2, "swarm location")-2]
			h.At, h.Side = place.at, either(place.rear, Rear, Front)
		} else {
			h.Side = [...]Side{Front, Right, Rear, Left}[d.dice.Roll(1, 4, host.Tag+" side swarmed").Total()-1]
		}
		d.inflict(h)
	}
}

// swarmTable is where a swarm's hit lands on a 'Mech, from a roll of 2 to one of 12.
func swarmTable() []perch {
	return []perch{
		{unit.Head, false}, {unit.CenterTorso, true}, {unit.RightTorso, true}, {unit.RightTorso, false}, {unit.RightArm, false},
		{unit.CenterTorso, false},
		{unit.LeftArm, false}, {unit.LeftTorso, false}, {unit.LeftTorso, true}, {unit.CenterTorso, true}, {unit.Head, false},
	}
}

// Grip itemises what the troops that swarm a unit add to its rolls to be rid of them.
func (f *Fighter) Grip() rules.Modifiers {
	t := newTally("swarm", either(f.Design.Kind == unit.VTOL, 2, 4))
	t.addIf(f.burden.Swarmers.Design.Carries(unit.MagneticClaw), "magnetic claws", 1)
	return t.number()
}

// AimBrush works out one arm's attempt to brush off a swarm or, with none, an iNarc pod. A miss punches the 'Mech itself.
func AimBrush(f *Fighter, arm unit.Location) (Strike, error) {
	if err := f.canAct(); err != nil {
		return Strike{}, err
	}
	if !f.standing() {
		return Strike{}, BlowBar{Rule: blowNotStanding, Blow: BrushOff, Unit: f.Tag}
	}
	strike := Strike{Attacker: f, Target: f.burden.Swarmers, Blow: Blow{Kind: BrushOff, Limb: arm}}
	t := f.pilotingTally()
	if strike.Target == nil {
		strike.Target = f
		t.add("pod", 4)
	} else {
		t.addAll(f.Grip())
	}
	err := strike.sizePunch(t)
	strike.Number = t.number()
	return strike, err
}

// Throw gives troops that have been shaken off some dice of damage.
func (r *Referee) Throw(swarm, host *Fighter, dice int) {
	d := damage{ruling: r.begin(swarm, "thrown off"), by: host.Tag}
	d.harm(Harm{Cause: byThrow, Points: d.d6(dice, "thrown off"), Group: 5})
}
