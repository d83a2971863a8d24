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
// Wounds of a severity that has been treated ease one step more.
func HealWounds(c *character.Character, figures house.Figures, treated ...character.Wound) (WoundsEased, bool) {
	if len(c.Wounds) == 0 || figures.Of(healingSteps) == 0 && len(treated) == 0 {
		return WoundsEased{}, false
	}
	var left []character.Wound
	for _, wound := range c.Wounds {
		eased := slices.Index(character.Wounds(), wound) - figures.Of(healingSteps)
		if slices.Contains(treated, wound) {
			eased--
		}
		if eased >= 0 {
			left = append(left, character.Wounds()[eased])
		}
	}
	c.Wounds = left
	return WoundsEased{Left: slices.Clone(left)}, true
}

// HealHits gives a character's pilot hits a month of rest, and reports whether there were any.
// One more heals for each severity of wound that has been treated.
func HealHits(c *character.Character, figures house.Figures, treated ...character.Wound) (HitsEased, bool) {
	healed := figures.Of(healingHits) + len(treated)
	if c.PilotHits == 0 || c.PilotHits >= force.FatalHits || healed == 0 {
		return HitsEased{}, false
	}
	c.PilotHits = max(0, c.PilotHits-healed)
	return HitsEased{Left: c.PilotHits}, true
}

// HealPilots gives the units' living pilots a month of rest. A character heals by HealHits instead.
func HealPilots(units []*force.Unit, figures house.Figures) []PilotHealed {
	var healed []PilotHealed
	for _, u := range units {
		for _, p := range []*force.Pilot{&u.Pilot, &u.Relieved} {
			if !p.Hurt() || p.Character != 0 || figures.Of(healingHits) == 0 {
				continue
			}
			p.Hits = max(0, p.Hits-figures.Of(healingHits))
			healed = append(healed, PilotHealed{Pilot: p.Name, Unit: u.Tag, HitsLeft: p.Hits})
		}
	}
	return healed
}
