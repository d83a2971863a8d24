package regiment

import (
	"fmt"
	"slices"
)

// Allowance is how much of an ability a contingent may use.
type Allowance struct {
	// Count is the units, minefields, hexes or buildings allowed, and 0 if the
	// ability may not be used. For Edge it is the units that get one point each.
	Count int
	// Of is the only kind of unit that may use it, if it is so limited.
	Of UnitKind
}

// Can reports whether any contingent of a side may use an ability now.
func (s Situation) Can(role Role, a Ability) bool {
	for i := range s.side(role) {
		if s.Allowance(role, i, a).Count > 0 {
			return true
		}
	}
	return false
}

// Allowance gives a contingent's largest allowance of an ability, whether its
// own, granted by its opponent, or the scenario's.
func (s Situation) Allowance(role Role, i int, a Ability) Allowance {
	v := s.from(role, i)
	if s.hidesByScenario(role, a) {
		return Allowance{Count: v.Units}
	}
	var best Allowance
	for _, e := range v.holdings(a) {
		if got := v.allowance(e); got.Count > best.Count {
			best = got
		}
	}
	if best.Count == 0 || s.obstacle(role, a) != "" {
		return Allowance{}
	}
	return best
}

// WhyNot explains, in a sentence, why a side cannot use an ability. It is empty if it can.
func (s Situation) WhyNot(role Role, a Ability) string {
	switch obstacle := s.obstacle(role, a); {
	case s.Can(role, a):
		return ""
	case !s.possesses(role, a) && (a != Hidden || s.Scenario != HideAndSeek):
		return fmt.Sprintf("No rule gives the %s %s in this battle.", role, a.Name())
	case obstacle != "":
		return fmt.Sprintf("The %s cannot use %s: %s.", role, a.Name(), obstacle)
	default:
		return fmt.Sprintf("The %s's allowance of %s comes to nothing with forces of this size.", role, a.Name())
	}
}

// holdings lists the clauses, its own and its opponents', that give the contingent an ability.
func (v viewpoint) holdings(a Ability) []AbilityEffect {
	var all []AbilityEffect
	add := func(giver viewpoint, effect func(BattleClause) *AbilityEffect) {
		for _, b := range giver.clauses() {
			if e := effect(b); e != nil && e.Ability == a && v.pool(e.Of) > 0 && giver.holds(b.When) {
				all = append(all, *e)
			}
		}
	}
	add(v, func(b BattleClause) *AbilityEffect { return b.May })
	for _, enemy := range v.battle.viewpoints(v.role.Opponent()) {
		add(enemy, func(b BattleClause) *AbilityEffect { return b.Grants })
	}
	return all
}

func (c Contingent) pool(of UnitKind) int {
	if of == Infantry {
		return c.Infantry
	}
	return c.Units
}

func (v viewpoint) allowance(e AbilityEffect) Allowance {
	count := v.pool(e.Of) / max(1, e.OneIn)
	if e.Count > 0 {
		count = e.Count
	}
	if e.FewerThanEnemy {
		count = max(0, min(count, v.battle.total(v.role.Opponent()).OnMap-1))
	}
	return Allowance{Count: count, Of: e.Of}
}

func (s Situation) possesses(role Role, a Ability) bool {
	return slices.ContainsFunc(s.viewpoints(role), func(v viewpoint) bool { return len(v.holdings(a)) > 0 })
}

// obstacle says what keeps a side from an ability that it has, if anything does.
func (s Situation) obstacle(role Role, a Ability) string {
	if reason := s.prohibition(role, a); reason != "" {
		return reason
	}
	switch {
	case a == OffMap && s.Scenario == Breakthrough && role == Attacker,
		a == OffMap && s.Scenario == HoldTheLine && role == Defender:
		return fmt.Sprintf("a %s scenario forbids it to the %s", s.Scenario, role)
	case s.Scenario == Chase && (a == Hidden || a == FieldWorks):
		return "both sides begin a chase on the move"
	case s.Scenario == HideAndSeek && a == Hidden:
		return "the scenario has its own rule for hidden units"
	// Holding back a reserve is a way to deploy, not an advantage that the other side's can match.
	case a != Reserves && s.possesses(role.Opponent(), a):
		return "both sides have it, so it cancels"
	default:
		return ""
	}
}

// prohibition says who has forbidden an ability outright: an opponent's clause or the gamemaster.
func (s Situation) prohibition(role Role, a Ability) string {
	for _, enemy := range s.viewpoints(role.Opponent()) {
		if slices.ContainsFunc(enemy.clauses(), func(b BattleClause) bool { return b.Denies == a && enemy.holds(b.When) }) {
			return "denied by the " + enemy.Regiment.Name
		}
	}
	if slices.ContainsFunc(*s.Conditions.of(role), func(f Fact) bool { return f.term().Bars == a }) {
		return "the battle's conditions rule it out"
	}
	return ""
}

func (s Situation) hidesByScenario(role Role, a Ability) bool {
	return a == Hidden && s.Scenario == HideAndSeek && role == Defender && s.prohibition(role, a) == ""
}
