package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Regiments answers what the regiments' clauses allow and add, as the battle stood when it was asked for.
type Regiments struct {
	b         *Battle
	situation regiment.Situation
}

// Regiments gives the regiments' rules as they now apply.
func (b *Battle) Regiments() Regiments { return Regiments{b: b, situation: b.Situation()} }

// ToHit itemises what a unit's regiment adds to an attack.
func (r Regiments) ToHit(u *Unit, attack regiment.Attack) rules.Modifiers {
	attack.By = u.Kind
	return r.situation.ToHit(u.Side, r.b.ContingentOf(u), attack)
}

// ToShell itemises what a unit's regiment adds to an artillery attack. What it gives a spotter counts for each correction.
func (r Regiments) ToShell(u *Unit, corrections int) rules.Modifiers {
	always := r.ToHit(u, regiment.Attack{Kind: regiment.Artillery})
	var all rules.Modifiers
	for _, m := range r.ToHit(u, regiment.Attack{Kind: regiment.Artillery, Spotted: true}) {
		if !slices.Contains(always, m) {
			m.Value *= corrections
		}
		all = all.With(m.Name, m.Value)
	}
	return all
}

// Can reports whether a side has an ability, after cancelling and denial.
func (r Regiments) Can(role regiment.Role, ability regiment.Ability) bool {
	return r.situation.Can(role, ability)
}

// may reports whether a unit has an ability through its own regiment, such as Sprint or LowDrop.
func (r Regiments) may(u *Unit, ability regiment.Ability) bool {
	return r.situation.Allowance(u.Side, r.b.ContingentOf(u), ability).Count > 0
}

// Asks reports whether any of a side's regiments has a clause that turns on a fact.
func (r Regiments) Asks(role regiment.Role, fact regiment.Fact) bool {
	s := r.situation
	for i := range r.b.Side(role).Contingents {
		if s.Asks(role, i, fact) {
			return true
		}
	}
	return false
}

func (r Regiments) require(role regiment.Role, ability regiment.Ability) error {
	if s := r.situation; !s.Can(role, ability) {
		return rules.Refuse("%s", s.WhyNot(role, ability))
	}
	return nil
}

// allowance is how many times a side may use a counted ability, over all its regiments.
func (r Regiments) allowance(role regiment.Role, ability regiment.Ability) int {
	s, total := r.situation, 0
	for i := range r.b.Side(role).Contingents {
		total += s.Allowance(role, i, ability).Count
	}
	return total
}

// withinAllowance refuses to let a unit use an ability if that makes too many of its regiment's units that do.
func (r Regiments) withinAllowance(u *Unit, ability regiment.Ability, uses func(*Unit) bool, doing string) error {
	b := r.b
	i := b.ContingentOf(u)
	allowed := r.situation.Allowance(u.Side, i, ability)
	switch name := b.Side(u.Side).Forces[u.Force].Name; {
	case !u.Fighting():
		return rules.Refuse("%s is %s.", u, u.State)
	case allowed.Of != "" && u.Kind != allowed.Of:
		return rules.Refuse("Only the %s of %s may be %s.", allowed.Of, name, doing)
	case len(where(b.contingentUnits(u.Side, i), uses)) > allowed.Count:
		return rules.Refuse("%s may have %s %s, and no more.", name, rules.Count(allowed.Count, "unit"), doing)
	}
	return nil
}
