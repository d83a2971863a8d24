package character

import (
	"slices"

	"adjutant/rules"
)

// buy pays for what was just quoted.
func (x Experience) buy(p Purchase) error {
	if err := x.afford(p); err != nil {
		return err
	}
	x.pay(p)
	x.sheet.setLevel(p, p.Level)
	return nil
}

func (x Experience) afford(p Purchase) error {
	if x.sheet.Creating {
		return rules.Refuse("%s is still being created. Finish with %s; the XP will keep.", x.sheet.Name, rules.ContinueLifePath)
	}
	owed := p.Cost - p.Held
	if owed > 0 && owed > x.sheet.XP {
		return rules.Refuse("%s costs %s. %s has %d XP to spend, and needs %d more.",
			p, p.price(), x.sheet.Name, x.sheet.XP, owed-x.sheet.XP)
	}
	return nil
}

// pay books a purchase, tells of it, and remembers it for a refund.
func (x Experience) pay(p Purchase) {
	reason := "bought " + p.inLedger()
	if p.Skill != "" {
		x.moveHeld(p.Skill, -p.Held, reason)
	}
	x.moveFree(p.Held-p.Cost, reason)
	x.sheet.Bought = append(x.sheet.Bought, p)
	x.report.tellUnder(p.Trait.Secrecy, LevelBought{Purchase: p})
}

// repay forgets the purchase at a place in Bought, and returns exactly what was paid for it.
func (x Experience) repay(place int) {
	p := x.sheet.Bought[place]
	x.sheet.Bought = slices.Delete(x.sheet.Bought, place, place+1)
	reason := "refund of " + p.inLedger()
	if p.Skill != "" {
		x.moveHeld(p.Skill, p.Held, reason)
	}
	x.moveFree(p.Cost-p.Held, reason)
	x.report.tellUnder(p.Trait.Secrecy, LevelRefunded{Purchase: p})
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
		x.sheet.setLevel(p, p.Level-1)
		x.repay(i)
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
		skill.Used = p.Used && level < p.Level // a refund gives back the mark that the purchase used up
		c.put(skill)
		return
	}
	score := c.Attributes[p.Attribute]
	score.Value = level
	c.Attributes[p.Attribute] = score
	c.EdgeSpent = min(c.EdgeSpent, c.Value(EDG))
}

// NoteUse marks a skill that has been used with success.
func (u *Update) NoteUse(name SkillName) {
	if skill := u.Skill(name); skill.Trained {
		skill.Used = true
		u.put(skill)
	}
}

// BuyEdge is the order to buy back a point of spent Edge.
type BuyEdge struct{}

func (BuyEdge) apply(u *Update, _ rules.Viewer) error {
	p, err := u.Outlook().QuoteEdge()
	if err == nil {
		err = u.Experience().afford(p)
	}
	if err != nil {
		return err
	}
	u.Experience().pay(p)
	u.EdgeSpent--
	return nil
}

// RefundEdge is the order to take back a point of Edge that was bought, and has not been spent again.
type RefundEdge struct{}

func (RefundEdge) apply(u *Update, _ rules.Viewer) error {
	for i, p := range slices.Backward(u.Bought) {
		if !p.Edge {
			continue
		}
		if u.Edge() < 1 {
			return rules.Refuse("%s has no Edge left to give back.", u.Name)
		}
		u.Experience().repay(i)
		u.EdgeSpent++
		return nil
	}
	return rules.Refuse("%s has bought no Edge, so there is nothing to refund.", u.Name)
}
