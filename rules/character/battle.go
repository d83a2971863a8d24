package character

import (
	"slices"

	"adjutant/rules"
)

// mostKills bounds what a file may claim.
const mostKills = 1_000_000

// Injure adds so many wounds of one severity, as far as the sheet has room.
func (u *Update) Injure(wound Wound, count int) {
	count = min(count, mostWounds-len(u.Wounds))
	if count <= 0 {
		return
	}
	u.Wounds = append(u.Wounds, slices.Repeat([]Wound{wound}, count)...)
	u.Tell(Wounded{Wound: wound, Count: count})
	if u.Dying() {
		u.Tell(LeftDying{WoundValue: u.WoundValue()})
	}
}

// Die takes the character out of play as killed in action. The sheet is kept.
func (u *Update) Die() {
	u.Tell(Killed{})
	u.Career().leave()
	u.Retired, u.Dead = true, true
	u.PilotHits = 0
	u.Prisoner = 0
}

// AsFielded gives the part of the sheet that must not change during a battle. That leaves out what time, awards and checks bring.
func (c *Character) AsFielded() Character {
	fixed := *c
	fixed.AgeMonths, fixed.XP, fixed.EdgeSpent, fixed.Fatigue = 0, 0, 0, 0
	fixed.Waiting, fixed.Standing, fixed.Skills, fixed.Equipment, fixed.Service = nil, nil, nil, nil, nil
	fixed.Wish = nil
	for _, skill := range c.Skills {
		skill.Held, skill.Used = 0, false
		if skill != (Skill{Name: skill.Name}) {
			fixed.Skills = append(fixed.Skills, skill)
		}
	}
	for _, item := range c.Equipment {
		item.Shots, item.Power, item.Reloads = 0, 0, 0
		fixed.Equipment = append(fixed.Equipment, item)
	}
	for _, posting := range c.Service {
		posting.Months, posting.Earned = 0, 0
		fixed.Service = append(fixed.Service, posting)
	}
	return fixed
}

// OnFoot gives all that counts in personal combat. It is rolled in the open, so no secret trait is among it.
func (c *Character) OnFoot() *Character {
	open := c.SeenBy(rules.Viewer{})
	for i, skill := range open.Skills {
		open.Skills[i] = Skill{Name: skill.Name, Trained: skill.Trained, Bonus: skill.Bonus}
	}
	return &Character{
		Name: open.Name, Attributes: open.Attributes, Skills: open.Skills, Traits: open.Traits,
		EdgeSpent: open.EdgeSpent, Wounds: open.Wounds, Fatigue: open.Fatigue,
		Equipment: slices.DeleteFunc(open.Equipment, func(i Item) bool { return i.Gear().Name == "" }),
	}
}
