package combat

import (
	"errors"
	"fmt"
)

// Strike resolves physical attacks that are simultaneous. The caller moves the
// units that a hit displaces, and EndPhase makes the piloting rolls.
func (r *Referee) Strike(strikes ...Strike) []Outcome {
	outcomes := make([]Outcome, len(strikes))
	for i, s := range strikes {
		if s, goesOn := r.brave(s); goesOn {
			outcomes[i] = r.strike(s)
		}
	}
	return outcomes
}

// brave has a platoon's anti-'Mech attack meet any A-pod, and gives the attack that its survivors can make.
func (r *Referee) brave(s Strike) (left Strike, goesOn bool) {
	troopers := s.Attacker.Troopers()
	if s.Blow.Kind == LegAttack || s.Blow.Kind == Swarm {
		r.repel(s.Target, s.Attacker)
	}
	if s.Attacker.Troopers() == troopers {
		return s, true
	}
	left, err := AimBlow(s.Attacker, s.Target, s.Blow, s.situation)
	if bar, tooFew := errors.AsType[BlowBar](err); tooFew {
		r.note(s.Attacker).major(BlowBroken{Why: bar})
	}
	return left, err == nil
}

func (r *Referee) strike(s Strike) (o Outcome) {
	f, target, kind, need := s.Attacker, s.Target, s.Blow.Kind, s.Number.Total()
	if need > 12 && kind != DeathFromAbove {
		r.note(f).major(BlowHeld{Unit: f.Tag, Target: target.Tag, Blow: s.Blow, Number: s.Number})
		return o
	}
	rule := r.begin(f, fmt.Sprintf("%s/%s", kind, s.Blow.Limb))
	if target == f {
		s.brushPod(rule)
		return o
	}
	f.Turn.Heat += s.heat
	o.Roll = rule.toHit(target, string(kind), need, float64(s.Harm.Points))
	o.Hit = o.Roll >= need
	rule.log(BlowRolled{Unit: f.Tag, Target: target.Tag, Blow: s.Blow, Number: s.Number, Roll: o.Roll})
	if !o.Hit {
		rule.record(BlowMade{Unit: f.Tag, Target: target.Tag, Blow: s.Blow}, true)
		s.miss(rule)
		return o
	}
	if kind == Swarm { // it does no damage until the next turn, and the rule set tells of the troops' taking hold
		return o
	}
	victim := damage{ruling: rule.about(target), by: f.Tag}
	rule.record(BlowMade{Unit: f.Tag, Target: target.Tag, Blow: s.Blow, Hit: true, Damage: target.Toll(victim.atMost(s.Harm.Points))}, true)
	s.Harm.limb = s.Blow.Limb
	o.Hits, o.Damage = victim.inflict(s.Harm)
	if len(o.Hits) > 0 && o.Hits[0].Spiked {
		damage{ruling: rule}.harm(Harm{Cause: bySpikes, Points: spikesWound, At: s.Blow.Limb})
	}
	s.followThrough(rule)
	return o
}

func (s Strike) miss(rule ruling) {
	switch s.Blow.Kind {
	case Kick:
		s.Attacker.upset(kickMissed, 0)
	case BrushOff:
		damage{ruling: rule}.harm(Harm{Cause: ownFist, Points: s.Harm.Points, Table: PunchTable})
	case DeathFromAbove:
		balance{rule}.crash(2+s.Attacker.Depth, Rear, pounceMissed)
	}
}

func (s Strike) followThrough(rule ruling) {
	f, target := s.Attacker, s.Target
	switch s.Blow.Kind {
	case Kick:
		target.upset(kicked, 0)
	case Club:
		if f.Club == Tree {
			f.Club = ""
			rule.major(GearUsed{Unit: f.Tag, Use: treeBroken})
		}
	case Push:
		target.upset(pushed, 0)
	case Charge:
		target.upset(charged, 2)
		f.upset(charging, 2)
		damage{ruling: rule}.harm(Harm{Cause: ownCharge, Points: s.Recoil, Group: 5})
	case DeathFromAbove:
		target.upset(hitFromAbove, 2)
		f.upset(pouncing, 4)
		damage{ruling: rule}.harm(Harm{Cause: ownLanding, Points: s.Recoil, Group: 5, Table: KickTable})
	}
}
