package combat

import "fmt"

// Strike resolves physical attacks that are simultaneous. The caller moves the
// units that a hit displaces, and EndPhase makes the piloting rolls.
func (r *Referee) Strike(strikes ...Strike) []Outcome {
	outcomes := make([]Outcome, len(strikes))
	for i, s := range strikes {
		outcomes[i] = r.strike(s)
	}
	return outcomes
}

func (r *Referee) strike(s Strike) (o Outcome) {
	f, target, kind, need := s.Attacker, s.Target, s.Blow.Kind, s.Number.Total()
	if need > 12 && kind != DeathFromAbove {
		r.major(f, BlowHeld{Unit: f.Tag, Target: target.Tag, Blow: s.Blow, Number: s.Number})
		return o
	}
	r.begin(f, fmt.Sprintf("%s/%s", kind, s.Blow.Limb))
	o.Roll = r.toHit(f, target, string(kind), need, float64(s.Harm.Points))
	o.Hit = o.Roll >= need
	r.log(f, BlowRolled{Unit: f.Tag, Target: target.Tag, Blow: s.Blow, Number: s.Number, Roll: o.Roll})
	if !o.Hit {
		r.record(f, BlowMade{Unit: f.Tag, Target: target.Tag, Blow: s.Blow}, true)
		r.miss(f, kind)
		return o
	}
	r.record(f, BlowMade{Unit: f.Tag, Target: target.Tag, Blow: s.Blow, Hit: true, Damage: target.Toll(s.Harm.Points)}, true)
	r.by = f.Tag
	o.Hits, o.Damage = r.inflict(target, s.Harm)
	r.by = ""
	r.followThrough(s)
	return o
}

func (r *Referee) miss(f *Fighter, kind BlowKind) {
	switch kind {
	case Kick:
		f.upset(kickMissed, 0)
	case DeathFromAbove:
		r.crash(f, 2, Rear, pounceMissed)
	}
}

func (r *Referee) followThrough(s Strike) {
	f, target := s.Attacker, s.Target
	switch s.Blow.Kind {
	case Kick:
		target.upset(kicked, 0)
	case Push:
		target.upset(pushed, 0)
	case Charge:
		target.upset(charged, 2)
		f.upset(charging, 2)
		r.harm(f, Harm{Cause: ownCharge, Points: s.Recoil, Group: 5})
	case DeathFromAbove:
		target.upset(hitFromAbove, 2)
		f.upset(pouncing, 4)
		r.harm(f, Harm{Cause: ownLanding, Points: s.Recoil, Group: 5, Table: KickTable})
	case Swarm:
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: clinging, Other: target.Tag})
	}
}
