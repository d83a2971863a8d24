package character

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// Month passes one month for the character. The roller's label must already
// name the month and the character; each clause adds its own.
func (u *Update) Month(roller dice.Roller) {
	for _, clause := range u.passMonth() {
		u.rollForTrait(clause, roller.For("%s", strings.Join(clause.Traits, ",")))
	}
}

// Foresee passes a month without its rolls, and tells of those that would be made.
func (u *Update) Foresee() {
	for _, clause := range u.passMonth() {
		u.tell("will roll 2D10, and on %d or less gain %s", clause.AtMost, rules.OneOf(clause.Traits))
	}
}

// passMonth does all that needs no dice, and returns the rolls that are owed.
func (u *Update) passMonth() (rolls []regiment.TraitRoll) {
	if u.Retired {
		return nil
	}
	if u.AgeMonths > 0 && !u.Creating {
		u.AgeMonths++
	}
	if u.EdgeSpent > 0 {
		if back := min(u.EdgeSpent, u.figure(monthlyEdge)); back > 0 {
			u.EdgeSpent -= back
			u.tell("recovers %d Edge", back)
		}
	}
	u.earn(u.figure(house.MonthlyXP), "monthly XP")
	posting := u.Posting()
	if posting == nil {
		return nil
	}
	posting.Months++
	for _, clause := range u.clauses() {
		if clause.XP != nil && clause.XP.Due(posting.Months) {
			u.grant(*clause.XP, posting.String())
		}
		if clause.TraitRoll != nil {
			rolls = append(rolls, *clause.TraitRoll)
		}
	}
	u.payTithe()
	u.settleTraits()
	return rolls
}

func (u *Update) grant(grant regiment.XPGrant, source string) {
	if len(grant.Skills) == 0 {
		u.AwardXP(grant.Amount, source)
	} else if skill, ok := u.onlySkillFor(grant); ok {
		u.GrantSkillXP(skill, grant.Amount, source)
	} else {
		u.OfferXP(Choice{Source: source, XP: grant.Amount, Options: grant.Skills, Split: grant.Split})
	}
}

// onlySkillFor gives the skill of a grant that leaves nothing to choose. One
// toward a whole family, such as Piloting, goes to the one that the character has.
func (u *Update) onlySkillFor(grant regiment.XPGrant) (SkillName, bool) {
	if fixed, ok := grant.Fixed(); ok {
		return namedSkill(fixed), true
	}
	family := SkillName(strings.TrimSuffix(grant.Skills[0], "*"))
	chosen := slices.ContainsFunc(u.Standing, func(s Split) bool { return slices.Equal(s.Options, grant.Skills) })
	if len(grant.Skills) > 1 || strings.ContainsAny(string(family), "*/") || chosen {
		return "", false
	}
	family = namedSkill(string(family))
	own := slices.DeleteFunc(slices.Clone(u.Skills), func(s Skill) bool { return s.Name.Family() != family })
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

// offers lists the grants of the current posting that the player may direct.
func (u *Update) offers() []Choice {
	var offers []Choice
	for _, clause := range u.clauses() {
		if grant := clause.XP; grant != nil && len(grant.Skills) > 0 {
			if _, fixed := grant.Fixed(); !fixed {
				offers = append(offers, Choice{Source: u.Posting().String(), XP: grant.Amount, Options: grant.Skills, Split: grant.Split})
			}
		}
	}
	return offers
}

// payTithe is owed even if the XP has been spent meanwhile, so it can take the balance below 0.
func (u *Update) payTithe() {
	posting := u.Posting()
	for _, clause := range u.clauses() {
		if clause.Tithe == nil {
			continue
		}
		earned := posting.Earned
		if owed, skill := clause.Tithe.Of(earned), namedSkill(clause.Tithe.Skill); owed > 0 {
			u.moveFree(-owed, posting.Following)
			u.moveHeld(skill, owed, posting.Following)
			u.tell("puts %d of the month's %d XP toward %s", owed, earned, skill)
			u.buyWithHeld(skill)
		}
	}
	posting.Earned = 0
}

func (u *Update) rollForTrait(clause regiment.TraitRoll, roller dice.Roller) {
	posting := u.Posting()
	roll := roller.Roll(2, 10, u.Name+"'s month in the "+posting.Regiment)
	if roll.Total() > clause.AtMost {
		u.Routine = append(u.Routine, rules.Note{Text: fmt.Sprintf("rolls %s, over %d: no new trait", roll, clause.AtMost)})
		return
	}
	lacking := func(c *Character) []string {
		return slices.DeleteFunc(slices.Clone(clause.Traits), func(name string) bool { return c.TraitLevel(TraitName(name)) > 0 })
	}
	// If only secrets stand in the way, one comes into the open: gaining nothing would betray them all.
	open := lacking(u.SeenBy(rules.Viewer{}))
	candidates := lacking(u.Character)
	if len(candidates) == 0 {
		candidates = open
	}
	if len(candidates) == 0 {
		u.tell("rolls %s, but already has %s", roll, rules.AllOf(clause.Traits))
		return
	}
	u.tell("rolls %s, %d or less", roll, clause.AtMost)
	// The size of this die would show how many are held in secret.
	name := dice.Pick(roller.For("which").SeenBy(rules.Gamemasters()), "which trait "+u.Name+" gains", candidates)
	u.GainTrait(regimentalTrait(name, clause.Points, posting))
}
