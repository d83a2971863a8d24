package character

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// TourPiloting is what a whole tour in one class of machine adds to the target number of a BattleTech piloting roll in it.
func (c *Character) TourPiloting(terms Terms, class Class) rules.Modifier {
	isPiloting := func(skill string) bool { return namedSkill(skill) == piloting }
	for i := range c.Service {
		posting := &c.Service[i]
		for _, clause := range terms.clausesOf(posting) {
			if m := clause.Check; m != nil && posting.toured(m) && posting.class() == class && slices.ContainsFunc(m.Skills, isPiloting) {
				return rules.Modifier{Name: posting.Regiment + " tour", Value: -m.Bonus}
			}
		}
	}
	return rules.Modifier{}
}

// toured reports whether the posting has lasted, in one class of machine, the tour that a clause asks for.
func (p Posting) toured(m *regiment.CheckModifier) bool {
	return m.When == regiment.TourClass && p.Months-p.ClassSince >= m.Months
}
