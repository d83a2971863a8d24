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
		r.major(Attacked, f, "makes no %s, which needs %s and cannot hit", kind, Itemise(s.Number))
		return o
	}
	r.begin(f, fmt.Sprintf("%s/%s", kind, s.Blow.Limb))
	o.Roll = r.toHit(f, target, string(kind), need, float64(s.Harm.Points))
	o.Hit = o.Roll >= need
	r.log(Attacked, f, "%s at %s: needs %s, rolls %d", kind, target.Tag, Itemise(s.Number), o.Roll)
	if !o.Hit {
		r.record(event(Attacked, f, true, "misses %s with a %s", target.Tag, kind))
		r.miss(f, kind)
		return o
	}
	toll := either(kind == Push, "", ": "+target.Toll(s.Harm.Points))
	r.record(event(Attacked, f, true, "hits %s with a %s%s", target.Tag, kind, toll))
	o.Hits, o.Damage = r.inflict(target, s.Harm)
	r.followThrough(s)
	return o
}

func (r *Referee) miss(f *Fighter, kind BlowKind) {
	switch kind {
	case Kick:
		f.upset("missed a kick", 0)
	case DeathFromAbove:
		r.crash(f, 2, Rear, "missed its target")
	}
}

func (r *Referee) followThrough(s Strike) {
	f, target := s.Attacker, s.Target
	switch s.Blow.Kind {
	case Kick:
		target.upset("kicked", 0)
	case Push:
		target.upset("pushed", 0)
	case Charge:
		target.upset("charged", 2)
		f.upset("made a charge", 2)
		r.harm(f, Harm{Cause: "its charge", Points: s.Recoil, Group: 5})
	case DeathFromAbove:
		target.upset("hit from above", 2)
		f.upset("made a death from above", 4)
		r.harm(f, Harm{Cause: "its landing", Points: s.Recoil, Group: 5, Table: KickTable})
	case Swarm:
		r.major(Manual, f, "drops clear of %s: clinging on from turn to turn is left to the gamemaster", target.Tag)
	}
}
