package character

import "adjutant/rules/house"

// DirectSkills are BattleTech skills set by hand. A nil one is derived from the sheet.
type DirectSkills struct {
	Gunnery  *int `json:"gunnery,omitempty" yaml:"gunnery,omitempty"`
	Piloting *int `json:"piloting,omitempty" yaml:"piloting,omitempty"`
}

// Gunnery is the BattleTech skill that the character gives a unit.
func (c *Character) Gunnery(figures house.Figures) int {
	return rating(c.Direct.Gunnery, c.Best(gunnery), figures.Of(gunneryBase), figures)
}

// Piloting is the BattleTech skill that the character gives a unit, from the best Piloting bonus.
func (c *Character) Piloting(figures house.Figures) int {
	return rating(c.Direct.Piloting, c.Best(piloting), figures.Of(pilotingBase), figures)
}

func rating(direct *int, skill Skill, base int, figures house.Figures) int {
	switch {
	case direct != nil:
		return *direct
	case !skill.Trained:
		return figures.Of(untrainedRating)
	default:
		return max(0, base-skill.Bonus)
	}
}

// BattleTechFigures lists the house figures that Gunnery and Piloting rest on.
func (c *Character) BattleTechFigures() []house.Figure {
	var figures []house.Figure
	restsOn := func(direct *int, family SkillName, base house.Figure) {
		if direct == nil && c.Best(family).Trained {
			figures = append(figures, base)
		} else if direct == nil {
			figures = append(figures, untrainedRating)
		}
	}
	restsOn(c.Direct.Gunnery, gunnery, gunneryBase)
	restsOn(c.Direct.Piloting, piloting, pilotingBase)
	return figures
}
