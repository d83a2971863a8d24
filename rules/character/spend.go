package character

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

// attributeCost is the XP to raise an attribute, times its new value.
const attributeCost = 25

// Purchase is one level of an attribute or a skill, and its price.
type Purchase struct {
	Attribute Attribute `json:"attribute,omitempty"`
	Skill     SkillName `json:"skill,omitempty"`
	// Level is the new value or bonus.
	Level int `json:"level"`
	Cost  int `json:"cost"`
	// Held is the part of the cost met by XP held for the skill.
	Held int `json:"held,omitempty"`
	// Because names the clause that changed the price.
	Because string `json:"because,omitempty"`
}

// String writes what is bought: "WIL 6" or "Gunnery/Laser +3".
func (p Purchase) String() string {
	if p.Skill != "" {
		return fmt.Sprintf("%s %+d", p.Skill, p.Level)
	}
	return fmt.Sprintf("%s %d", p.Attribute, p.Level)
}

// price writes the cost with its working: "90 XP (15 × 6, Messengers of Shiva)".
func (p Purchase) price() string {
	text := fmt.Sprintf("%d XP", p.Cost)
	switch {
	case p.Because != "":
		text += fmt.Sprintf(" (%d × %d, %s)", p.Cost/p.Level, p.Level, p.Because)
	case p.Level > 0:
		text += fmt.Sprintf(" (%d × %d)", p.Cost/p.Level, p.Level)
	}
	if p.Held > 0 {
		text += fmt.Sprintf(", %d of it held for the skill", p.Held)
	}
	return text
}

// buy pays for what was just quoted.
func (x Experience) buy(p Purchase) error {
	if x.sheet.Creating {
		return rules.Refuse("%s is still being created. Finish with %s; the XP will keep.", x.sheet.Name, rules.ContinueLifePath)
	}
	owed := p.Cost - p.Held
	if owed > 0 && owed > x.sheet.XP {
		return rules.Refuse("%s costs %s. %s has %d XP to spend, and needs %d more.",
			p, p.price(), x.sheet.Name, x.sheet.XP, owed-x.sheet.XP)
	}
	reason := "bought " + p.String()
	if p.Skill != "" {
		x.moveHeld(p.Skill, -p.Held, reason)
	}
	x.moveFree(-owed, reason)
	x.sheet.setLevel(p, p.Level)
	x.sheet.Bought = append(x.sheet.Bought, p)
	x.report.Tell(LevelBought{Purchase: p})
	return nil
}

// refund takes back the present level of an attribute or a skill, whichever is
// given, and returns exactly what was paid for it.
func (x Experience) refund(a Attribute, name SkillName) error {
	now := Purchase{Attribute: a, Level: x.sheet.Value(a)}
	has := true
	if name != "" {
		skill := x.sheet.Skill(name)
		now = Purchase{Skill: skill.Name, Level: skill.Bonus}
		has = skill.Trained
	}
	for i, p := range slices.Backward(x.sheet.Bought) {
		if !has || p.Attribute != now.Attribute || p.Skill != now.Skill || p.Level != now.Level {
			continue
		}
		x.sheet.Bought = slices.Delete(x.sheet.Bought, i, i+1)
		x.sheet.setLevel(p, p.Level-1)
		reason := "refund of " + p.String()
		if p.Skill != "" {
			x.moveHeld(p.Skill, p.Held, reason)
		}
		x.moveFree(p.Cost-p.Held, reason)
		x.report.Tell(LevelRefunded{Purchase: p})
		return nil
	}
	if !has {
		return rules.Refuse("%s does not have %s.", x.sheet.Name, name)
	}
	return rules.Refuse("%s did not buy %s with %s, so there is nothing to refund. Lower it with %s.",
		x.sheet.Name, now, rules.SpendXP, rules.SetFigures)
}

// setLevel puts what was purchased at a level. Below +0 a skill is untrained.
func (c *Character) setLevel(p Purchase, level int) {
	if p.Skill != "" {
		skill := c.Skill(p.Skill)
		skill.Trained, skill.Bonus = level >= 0, max(level, 0)
		c.put(skill)
		return
	}
	score := c.Attributes[p.Attribute]
	score.Value = level
	c.Attributes[p.Attribute] = score
	c.EdgeSpent = min(c.EdgeSpent, c.Value(EDG))
}
