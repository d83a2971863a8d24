package character

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// Month passes one month for the character. The roller's label must already
// name the month and the character; each clause adds its own.
func (c Career) Month(roller dice.Roller) {
	for _, clause := range c.passMonth() {
		c.rollForTrait(clause, roller.For("%s", strings.Join(clause.Traits, ",")))
	}
}

// Foresee passes a month without its rolls, and tells of those that would be made.
func (c Career) Foresee() {
	for _, clause := range c.passMonth() {
		c.sheet.Tell(TraitRollDue{AtMost: clause.AtMost, Traits: clause.Traits})
	}
}

// passMonth does all that needs no dice, and returns the rolls that are owed.
func (c Career) passMonth() (rolls []regiment.TraitRoll) {
	if c.sheet.Retired {
		return nil
	}
	c.sheet.ageOneMonth()
	c.sheet.rest()
	if c.sheet.Prisoner > 0 {
		c.sheet.serveMonth()
		return nil
	}
	c.sheet.Experience().earn(c.sheet.figure(house.MonthlyXP), "monthly XP")
	posting := c.sheet.Posting()
	if posting == nil {
		return nil
	}
	posting.Months++
	for _, clause := range c.sheet.Outlook().clauses() {
		if clause.XP != nil && clause.XP.Due(posting.Months) {
			c.grant(*clause.XP, posting.String())
		}
		if clause.TraitRoll != nil {
			rolls = append(rolls, *clause.TraitRoll)
		}
	}
	c.sheet.Experience().payTithe()
	c.settleTraits()
	return rolls
}

func (c Career) grant(grant regiment.XPGrant, source string) {
	if len(grant.Skills) == 0 {
		c.sheet.Experience().Award(grant.Amount, source)
	} else if skill, ok := c.onlySkillFor(grant); ok {
		c.sheet.Experience().hold(skill, grant.Amount, source)
	} else {
		c.sheet.Experience().offer(Choice{Source: source, XP: grant.Amount, Options: grant.Skills, Split: grant.Split})
	}
}

// onlySkillFor gives the skill of a grant that leaves nothing to choose. One
// toward a whole family, such as Piloting, goes to the one that the character has.
func (c Career) onlySkillFor(grant regiment.XPGrant) (SkillName, bool) {
	if fixed, ok := grant.Fixed(); ok {
		return namedSkill(fixed), true
	}
	family := SkillName(strings.TrimSuffix(grant.Skills[0], "*"))
	chosen := slices.ContainsFunc(c.sheet.Standing, func(s Split) bool { return slices.Equal(s.Options, grant.Skills) })
	if len(grant.Skills) > 1 || strings.ContainsAny(string(family), "*/") || chosen {
		return "", false
	}
	family = namedSkill(string(family))
	own := slices.DeleteFunc(slices.Clone(c.sheet.Skills), func(s Skill) bool { return s.Name.Family() != family })
	if len(own) == 1 {
		return own[0].Name, true
	}
	return family, len(own) == 0
}

// namedSkill reads the skill that a clause names. A house regiment's may be outside the catalogue.
func namedSkill(name string) SkillName {
	if skill, err := ParseSkill(name); err == nil {
		return skill
	}
	return SkillName(name)
}

func (c Career) rollForTrait(clause regiment.TraitRoll, roller dice.Roller) {
	posting := c.sheet.Posting()
	roll := roller.Roll(2, 10, c.sheet.Name+"'s month in the "+posting.Regiment)
	rolled := TraitRolled{Faces: roll.Faces, AtMost: clause.AtMost}
	if roll.Total() > clause.AtMost {
		c.sheet.Routine = append(c.sheet.Routine, rules.Event{Fact: rolled})
		return
	}
	lacking := func(sheet *Character) []string {
		return slices.DeleteFunc(slices.Clone(clause.Traits), func(name string) bool { return sheet.TraitLevel(TraitName(name)) > 0 })
	}
	// If only secrets stand in the way, one comes into the open: gaining nothing would betray them all.
	open := lacking(c.sheet.SeenBy(rules.Viewer{}))
	candidates := lacking(c.sheet.Character)
	if len(candidates) == 0 {
		candidates = open
	}
	if len(candidates) == 0 {
		rolled.AlreadyHas = clause.Traits
		c.sheet.Tell(rolled)
		return
	}
	c.sheet.Tell(rolled)
	// The size of this die would show how many are held in secret.
	name := dice.Pick(roller.For("which").SeenBy(rules.Gamemasters()), "which trait "+c.sheet.Name+" gains", candidates)
	c.sheet.GainTrait(regimentalTrait(name, clause.Points, posting))
}
