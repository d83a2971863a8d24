package combat

import "cmp"

// EdgePolicy says beforehand which roll a point of Edge repeats, since nothing is asked during resolution.
type EdgePolicy string

// The policies. A unit with none spends its Edge to survive.
const (
	// SpendToSurvive repeats a failed piloting, consciousness, MASC or ammunition roll.
	SpendToSurvive EdgePolicy = "survival"
	// SpendToHit repeats a miss with a heavy attack that was likely enough.
	SpendToHit EdgePolicy = "attack"
	// SpendToDodge makes the enemy repeat a hit with a heavy attack that could well miss.
	SpendToDodge EdgePolicy = "defense"
	// SpendOnAny repeats whichever of those comes first.
	SpendOnAny EdgePolicy = "any"
	NeverSpend EdgePolicy = "never"
)

// EdgePolicies lists the policies, the default first.
func EdgePolicies() []EdgePolicy {
	return []EdgePolicy{SpendToSurvive, SpendToHit, SpendToDodge, SpendOnAny, NeverSpend}
}

// spendEdge reports whether the unit's policy has it repeat a roll, and if so takes the point.
func (r ruling) spendEdge(use EdgePolicy, purpose Purpose, roll int) bool {
	f := r.f
	policy := cmp.Or(f.EdgePolicy, SpendToSurvive)
	if f.EdgeLeft() == 0 || f.Destroyed() && purpose.Roll != ejectionRoll || use == NeverSpend || policy != use && policy != SpendOnAny {
		return false
	}
	*f.Edge--
	r.major(EdgeSpent{Unit: f.Tag, For: purpose, Roll: roll})
	return true
}

// toHit rolls the unit's attack, which either side may have repeated once with Edge.
func (r ruling) toHit(target *Fighter, attack string, need int, damage float64) int {
	const heavy, likelyUpTo, doubtfulFrom = 8, 8, 7
	purpose := Purpose{Roll: toHitRoll, Attack: attack}
	roll := r.d6(2, purpose.String())
	repeated := false
	switch {
	case damage < heavy:
	case roll < need && need <= likelyUpTo:
		repeated = r.spendEdge(SpendToHit, purpose, roll)
	case roll >= need && need >= doubtfulFrom:
		repeated = r.about(target).spendEdge(SpendToDodge, Purpose{Roll: toHitRoll, Attack: attack, Enemy: r.f.Tag}, roll)
	}
	if repeated {
		return r.d6(2, purpose.String()+", with Edge")
	}
	return roll
}
