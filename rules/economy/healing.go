package economy

import (
	"slices"

	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

const (
	healingSteps house.Figure = "healing-steps"
	healingHits  house.Figure = "healing-hits"
)

// HealWounds eases each of a character's wounds by a month, and reports whether there was any. A graze that eases is gone.
func HealWounds(c *character.Character, figures house.Figures) (WoundsEased, bool) {
	if len(c.Wounds) == 0 || figures.Of(healingSteps) == 0 {
		return WoundsEased{}, false
	}
	var left []character.Wound
	for _, wound := range c.Wounds {
		if eased := slices.Index(character.Wounds(), wound) - figures.Of(healingSteps); eased >= 0 {
			left = append(left, character.Wounds()[eased])
		}
	}
	c.Wounds = left
	return WoundsEased{Left: slices.Clone(left)}, true
}

// HealPilots gives a force's living pilots a month of rest.
func HealPilots(f *force.Force, figures house.Figures) []PilotHealed {
	var healed []PilotHealed
	for _, u := range f.Units() {
		for _, p := range []*force.Pilot{&u.Pilot, &u.Relieved} {
			if !p.Hurt() || figures.Of(healingHits) == 0 {
				continue
			}
			p.Hits = max(0, p.Hits-figures.Of(healingHits))
			healed = append(healed, PilotHealed{Pilot: p.Name, Unit: u.Tag, HitsLeft: p.Hits})
		}
	}
	return healed
}
