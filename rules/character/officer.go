package character

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
)

// officer makes a force's checks before a battle. They are rolled in the open, so no secret trait counts.
type officer struct {
	sheet    *Character
	settings campaign.Settings
	standIn  bool
}

// Officer lets a character make the checks that a regiment rolls before a
// battle. With no character it is a nameless commander, trained at +0.
func Officer(c *Character, settings campaign.Settings) regiment.Officer {
	if c == nil {
		return officer{sheet: New("The commander", "", settings), settings: settings, standIn: true}
	}
	return officer{sheet: c, settings: settings}
}

func (o officer) Name() string { return o.sheet.Name }

func (o officer) Check(r dice.Roller, skill string, bonus rules.Modifiers) (total int, passed bool) {
	sheet := o.sheet.Clone()
	name := namedSkill(skill)
	sheet.Service = nil // the caller has added the regiment's modifiers
	if o.standIn {
		sheet.put(Skill{Name: name, Trained: true})
	} else if name.Subskill() == "" {
		name = sheet.Best(name).Name
	}
	check := Checker{sheet: sheet, terms: &Terms{Settings: o.settings}}.skillCheck(name, 0, Situation{})
	check.Modifiers = append(check.Modifiers, bonus...)
	result := check.roll(r)
	return result.total(), result.succeeded()
}
