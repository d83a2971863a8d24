package combat

import "adjutant/rules/unit"

// Shelter is what a building keeps from a unit inside it.
type Shelter struct {
	// Each is taken out of every hit on a 'Mech or a vehicle.
	Each int
	// Percent is taken out of the damage to troops.
	Percent int
}

// Absorbed is the damage that a building took in a unit's place.
func Absorbed(hits []Hit) (points int) {
	for _, hit := range hits {
		points += hit.Absorbed
	}
	return points
}

// Stray is the damage that an attack does to the target's building by missing: from the next hex, that of an average hit.
func (a Attack) Stray(o Outcome) int {
	const averageRoll = 7
	if o.Hit || o.Roll == 0 || a.Situation.Shelter.Each == 0 || a.Situation.Range > 1 || a.Weapon.Family == unit.Streak {
		return 0
	}
	return a.structuralDamage(either(a.volley.size > 1, ClusterHits(max(2, a.volley.size), averageRoll), 1))
}

func (a *Attack) structuralDamage(struck int) int {
	return either(a.Shot.Munition == unit.Inferno, 0, a.damageOf(struck))
}

// Demolish fires at a building or a bridge, for which the attack's target stands in. The caller applies the outcome's damage.
func (r *Referee) Demolish(a Attack) Outcome {
	bin, loaded := r.load(&a)
	if !loaded {
		return Outcome{}
	}
	s := r.shoot(&a)
	if !s.outcome.Hit {
		return s.resolve(bin)
	}
	s.outcome.Damage = a.structuralDamage(s.cluster())
	s.complete()
	return s.outcome
}
