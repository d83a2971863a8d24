package character

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
)

// Does says what the trait does, a sentence for each effect.
func (k TraitKind) Does() []string {
	if k.StoryOnly {
		return []string{"Story only: it changes no figure."}
	}
	var lines []string
	for _, effect := range k.Checks {
		lines = append(lines, effect.String()+effect.Target.ending())
	}
	for _, measure := range slices.Sorted(maps.Keys(k.Adds)) {
		lines = append(lines, measure.describe(k.Adds[measure])+k.Adds[measure].ending())
	}
	if k.Rank != 0 {
		lines = append(lines, fmt.Sprintf("%+d on the Rank Table for each level, which sets pay.", k.Rank))
	}
	if k.Officer {
		lines = append(lines, "Rank and pay are an officer's.")
	}
	return lines
}

// Remark says what the group means for a skill, and is empty for no group.
func (g SkillGroup) Remark() string {
	return map[SkillGroup]string{social: "A social skill.", sight: "It needs sight."}[g]
}

// String writes "+1", or "+1/+3/+5".
func (b ByLevel) String() string {
	figures := make([]string, len(b))
	for i, figure := range b {
		figures[i] = fmt.Sprintf("%+d", figure)
	}
	return strings.Join(figures, "/")
}

// ending closes a sentence that gives the figures.
func (b ByLevel) ending() string {
	if len(b) > 1 {
		return ", by level."
	}
	return "."
}

func (e CheckEffect) String() string {
	checks := "checks"
	if len(e.Skills) > 0 {
		checks = rules.AllOf(e.Skills) + " checks"
	}
	switch e.Group {
	case social:
		checks = "social " + checks
	case sight:
		checks += " that need sight"
	}
	if len(e.Linked) > 0 {
		checks += " linked to " + rules.OneOf(e.Linked)
	}
	if e.When != "" {
		checks += " that involve " + string(e.When)
	}
	checks += map[Relation]string{
		itsSubject: " with whoever the trait names",
		hated:      " with anyone whom the character hates",
		prejudiced: " with those who scorn it",
	}[e.Facing]
	return fmt.Sprintf("%s to the target number of %s", e.Target, checks)
}

func (m Measure) describe(figures ByLevel) string {
	switch m {
	case InitiativeDie:
		if figures.at(1) > 0 {
			return "Initiative keeps the best two of 3D10"
		}
		return "Initiative keeps the worst two of 3D10"
	case stunSteps:
		return fmt.Sprintf("A %s wound does not stun", rules.OneOf(Wounds()[:figures.at(1)]))
	case darkness:
		return fmt.Sprintf("%s%% to the modifier for darkness", figures)
	}
	return figures.String() + " " + map[Measure]string{
		Delay:          "to the modifier for a delayed action",
		Income:         "C-bills to each month's pay",
		woundValue:     "to the value of each wound",
		woundModifier:  "to the modifier for wounds",
		learning:       "to the linked attributes, when any skill is raised",
		aptitude:       "to the linked attributes, when that skill is raised",
		attributePrice: "XP for each point of the new value, when that attribute is raised",
		edgeRecovery:   "to the Edge that comes back each month",
	}[m]
}
