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

// Price writes the cost with its working: "90 XP (15 × 6, Messengers of Shiva)".
func (p Purchase) Price() string {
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

// Quote prices the next level of an attribute or a skill, whichever is given.
func (u *Update) Quote(a Attribute, name SkillName) (Purchase, error) {
	if name != "" {
		return u.quoteSkill(name)
	}
	p := Purchase{Attribute: a, Level: u.Value(a) + 1}
	if p.Level > MaxAttribute {
		return p, rules.Refuse("%s's %s is already %d, the top of the scale.", u.Name, a, MaxAttribute)
	}
	p.Cost = attributeCost * p.Level
	for _, clause := range u.clauses() {
		if clause.Cost == nil {
			continue
		}
		if named, _ := attributeIndex().Exact(clause.Cost.Attribute); named == a {
			if p.Cost, p.Because = clause.Cost.XP*p.Level, clause.Following; p.Because == "" {
				p.Because = u.Posting().Regiment
			}
		}
	}
	return p, nil
}

// LearningCost is the XP for a new skill at +0.
func (u *Update) LearningCost() int { return u.figure(learnCost) }

func (u *Update) quoteSkill(name SkillName) (Purchase, error) {
	skill := u.Skill(name)
	if skill.Bonus >= MaxBonus {
		return Purchase{}, rules.Refuse("%s already has %s, the highest bonus.", u.Name, skill)
	}
	next, cost := u.nextLevel(skill)
	return Purchase{Skill: skill.Name, Level: next.Bonus, Cost: cost, Held: min(skill.Held, cost)}, nil
}

// Buy pays for what was just quoted.
func (u *Update) Buy(p Purchase) error {
	if u.Creating {
		return rules.Refuse("%s is still being created. Finish with %s; the XP will keep.", u.Name, rules.ContinueLifePath)
	}
	owed := p.Cost - p.Held
	if owed > 0 && owed > u.XP {
		return rules.Refuse("%s costs %s. %s has %d XP to spend, and needs %d more.", p, p.Price(), u.Name, u.XP, owed-u.XP)
	}
	reason := "bought " + p.String()
	if p.Skill != "" {
		u.moveHeld(p.Skill, -p.Held, reason)
	}
	u.moveFree(-owed, reason)
	u.setLevel(p, p.Level)
	u.Bought = append(u.Bought, p)
	u.tell("buys %s for %s", p, p.Price())
	return nil
}

// Refund takes back the present level of an attribute or a skill, whichever is
// given, and returns exactly what was paid for it.
func (u *Update) Refund(a Attribute, name SkillName) error {
	now, has := Purchase{Attribute: a, Level: u.Value(a)}, true
	if name != "" {
		skill := u.Skill(name)
		now, has = Purchase{Skill: skill.Name, Level: skill.Bonus}, skill.Trained
	}
	for i, p := range slices.Backward(u.Bought) {
		if !has || p.Attribute != now.Attribute || p.Skill != now.Skill || p.Level != now.Level {
			continue
		}
		u.Bought = slices.Delete(u.Bought, i, i+1)
		u.setLevel(p, p.Level-1)
		reason := "refund of " + p.String()
		if p.Skill != "" {
			u.moveHeld(p.Skill, p.Held, reason)
		}
		u.moveFree(p.Cost-p.Held, reason)
		u.tell("gives up %s and gets %d XP back", p, p.Cost)
		return nil
	}
	if !has {
		return rules.Refuse("%s does not have %s.", u.Name, name)
	}
	return rules.Refuse("%s did not buy %s with %s, so there is nothing to refund. Lower it with %s.",
		u.Name, now, rules.SpendXP, rules.SetFigures)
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
