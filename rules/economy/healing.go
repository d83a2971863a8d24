package economy

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

const (
	healingSteps house.Figure = "healing-steps"
	healingHits  house.Figure = "healing-hits"
)

// HealWounds eases each of a character's wounds by a month, and tells of it. A graze that eases is gone.
func HealWounds(c *character.Character, figures house.Figures) (news string) {
	if len(c.Wounds) == 0 || figures.Of(healingSteps) == 0 {
		return ""
	}
	var left []character.Wound
	for _, wound := range c.Wounds {
		if eased := slices.Index(character.Wounds(), wound) - figures.Of(healingSteps); eased >= 0 {
			left = append(left, character.Wounds()[eased])
		}
	}
	if c.Wounds = left; left == nil {
		return "recovers from every wound"
	}
	return "is healing, with wounds now " + rules.AllOf(left)
}

func hurt(p force.Pilot) bool { return p.Hits > 0 && p.Hits < force.FatalHits }

// Recovering reports whether a unit has a pilot with hits to heal.
func Recovering(u *force.Unit) bool { return hurt(u.Pilot) || hurt(u.Relieved) }

// HealPilots gives a force's living pilots a month of rest, and tells of each who was hurt.
func HealPilots(f *force.Force, figures house.Figures) (news []string) {
	for _, u := range f.Units() {
		for _, p := range []*force.Pilot{&u.Pilot, &u.Relieved} {
			if !hurt(*p) || figures.Of(healingHits) == 0 {
				continue
			}
			if p.Hits = max(0, p.Hits-figures.Of(healingHits)); p.Hits == 0 {
				news = append(news, fmt.Sprintf("%s (%s) has no pilot hits left", p.Name, u.Tag))
			} else {
				news = append(news, fmt.Sprintf("%s (%s) is healing, with %s left", p.Name, u.Tag, rules.Count(p.Hits, "hit")))
			}
		}
	}
	return news
}
