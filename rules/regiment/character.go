package regiment

import (
	"regexp"
	"slices"
	"strings"
)

// CharacterClause is one effect on the regiment's MechWarrior characters. Exactly
// one of its pointers is set.
type CharacterClause struct {
	// Detachment limits the clause to the members of one detachment.
	Detachment string `json:"detachment,omitempty"`
	// Following limits the clause to characters whose player has chosen to follow this.
	Following string `json:"following,omitempty"`

	Trait     *TraitGrant    `json:"trait,omitempty"`
	TraitRoll *TraitRoll     `json:"trait-roll,omitempty"`
	XP        *XPGrant       `json:"xp,omitempty"`
	Tithe     *Tithe         `json:"tithe,omitempty"`
	Cost      *AttributeCost `json:"cost,omitempty"`
	Entry     *EntryMinimum  `json:"entry,omitempty"`
	Check     *CheckModifier `json:"check,omitempty"`
}

// ClausesFor returns the clauses that bind a member of a detachment (empty for
// the regiment at large) who has taken up these followings.
func (r Regiment) ClausesFor(detachment string, followings ...string) []CharacterClause {
	return slices.DeleteFunc(slices.Clone(r.Character), func(c CharacterClause) bool {
		return c.Detachment != "" && c.Detachment != detachment || c.Following != "" && !slices.Contains(followings, c.Following)
	})
}

// Followings lists what a player may choose for their character to follow in this regiment.
func (r Regiment) Followings() []string {
	var all []string
	for _, c := range r.Character {
		if c.Following != "" && !slices.Contains(all, c.Following) {
			all = append(all, c.Following)
		}
	}
	return all
}

// Names gives the attribute and the skills that the clause refers to, for whoever knows which exist.
func (c CharacterClause) Names() (attribute string, skills []string) {
	switch {
	case c.Cost != nil:
		return c.Cost.Attribute, nil
	case c.Entry != nil:
		return c.Entry.Attribute, nil
	case c.XP != nil:
		return "", c.XP.Skills
	case c.Tithe != nil:
		return "", []string{c.Tithe.Skill}
	case c.Check != nil:
		return "", c.Check.Skills
	default:
		return "", nil
	}
}

// Gained says when a trait comes, and whether it goes.
type Gained string

// The ways to gain a trait. Only WhileAssigned is taken back on a transfer.
const (
	OnAssignment  Gained = "on-assignment"
	WhileAssigned Gained = "while-assigned"
	AfterService  Gained = "after-service"
	OnGraduation  Gained = "on-graduation"
)

// TraitGrant gives a trait, such as "Well-Connected/New Avalon".
type TraitGrant struct {
	Name string `json:"name"`
	// Points is below 0 for a negative trait.
	Points int    `json:"points"`
	Gained Gained `json:"gained"`
	// Months is the continuous service that AfterService needs.
	Months int `json:"months,omitempty"`
	// Cancels names a trait that, if it was earned in the unit, is removed instead of this one being gained.
	Cancels string `json:"cancels,omitempty"`
}

// TraitRoll is a 2D10 rolled each month. At AtMost or less the character gains
// one of the traits at random, passing over any already held.
type TraitRoll struct {
	AtMost int      `json:"at-most"`
	Traits []string `json:"traits"`
	Points int      `json:"points"`
}

// XPGrant gives XP each month. With no skills it goes to the free balance, and may be a loss.
type XPGrant struct {
	Amount int `json:"amount"`
	// Every is the months of service between grants. 0 means every month.
	Every int `json:"every,omitempty"`
	// Skills are what the XP may go toward. A * stands for any text, so "Tactics*"
	// is every Tactics skill. See Fixed and Allows.
	Skills []string `json:"skills,omitempty"`
	// Split lets the player divide one grant among the skills instead of choosing one.
	Split bool `json:"split,omitempty"`
}

// Due reports whether the grant falls in the month that completes so many months of service.
func (g XPGrant) Due(monthsServed int) bool { return monthsServed%max(1, g.Every) == 0 }

// Fixed returns the skill that the XP goes toward, if the player has no choice to make.
func (g XPGrant) Fixed() (skill string, ok bool) {
	if len(g.Skills) != 1 || strings.Contains(g.Skills[0], "*") {
		return "", false
	}
	return g.Skills[0], true
}

// Allows reports whether the player may put the XP toward a skill, such as "Tactics/Armor".
func (g XPGrant) Allows(skill string) bool {
	return slices.ContainsFunc(g.Skills, func(pattern string) bool {
		parts := strings.Split(pattern, "*")
		for i, part := range parts {
			parts[i] = regexp.QuoteMeta(part)
		}
		return regexp.MustCompile("(?i)^" + strings.Join(parts, ".*") + "$").MatchString(skill)
	})
}

// Tithe sends a part of the XP earned each month, rounded up, to one skill.
type Tithe struct {
	Percent int    `json:"percent"`
	Skill   string `json:"skill"`
}

// Of is the tithe on a month's earnings.
func (t Tithe) Of(earned int) int { return (max(0, earned)*t.Percent + 99) / 100 }

// AttributeCost changes the XP that raising an attribute costs for each point of its new value.
type AttributeCost struct {
	Attribute string `json:"attribute"`
	XP        int    `json:"xp"`
}

// EntryMinimum is what a character needs to be assigned.
type EntryMinimum struct {
	Attribute string `json:"attribute"`
	Minimum   int    `json:"minimum"`
}

// Circumstance is what a skill check has to be about for a modifier to count.
type Circumstance string

// The circumstances that clauses ask about.
const (
	BeforeScenario Circumstance = "before-scenario"
	AgainstPirates Circumstance = "against-pirates"
	// TourClass is piloting the one class of machine that the character has kept to for the whole tour.
	TourClass Circumstance = "tour-class"
)

// CheckModifier adds to the roll of a skill check.
type CheckModifier struct {
	// Skills are named without a subskill, and cover every subskill.
	Skills []string `json:"skills"`
	Bonus  int      `json:"bonus"`
	// When is empty for a modifier that always counts.
	When Circumstance `json:"when,omitempty"`
	// Months is the length of the tour that TourClass asks about.
	Months int `json:"months,omitempty"`
}
