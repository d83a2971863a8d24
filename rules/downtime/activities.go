package downtime

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/economy"
	"adjutant/rules/force"
)

// Obstacle is why a month could not be spent as planned. The character then trains, so that no choice is wasted.
type Obstacle string

// The obstacles.
const (
	NoEconomy      Obstacle = "no-economy"
	NotOnPayroll   Obstacle = "not-on-payroll"
	Fit            Obstacle = "fit"
	NoRepair       Obstacle = "no-repair"
	NoEnemy        Obstacle = "no-enemy"
	PlayerBusy     Obstacle = "player-busy"
	NoContact      Obstacle = "no-contact"
	FavoursAtLimit Obstacle = "favours-at-limit"
)

func (o Obstacle) String() string {
	return map[Obstacle]string{
		NoEconomy:      "the economy is off",
		NotOnPayroll:   "a player draws money for one character only",
		Fit:            "there is nothing to rest from",
		NoRepair:       "no repair is in hand",
		NoEnemy:        "there is no enemy left to scout",
		PlayerBusy:     "another of the player's characters has done that",
		NoContact:      "there is no contact to call on",
		FavoursAtLimit: "no more favours can be owed",
	}[o]
}

// best gives the highest trained skill among some families, and its levels: 1 at +0, and 0 if there is none.
func (o OffDuty) best(families ...character.SkillName) (name string, levels int) {
	for _, family := range families {
		if skill := o.Sheet.Best(family); skill.Trained && skill.Bonus >= levels {
			name, levels = string(skill.Name), skill.Bonus+1
		}
	}
	return name, levels
}

// Courses lists skills to train, for a menu that has no room for all: those of the character's own that battles and
// downtime call on most, the rest of their own, and then such skills that they lack.
func (o OffDuty) Courses() []character.SkillName {
	staples := []character.SkillName{
		"Gunnery/Ballistic", "Gunnery/Laser", "Gunnery/Missile", "Piloting/Mech", "Tactics/Mech", "Leadership", "Perception",
		"Pistols", "Rifles", "Blades", "Brawling", "First Aid", "MedTech", "Technician/Mechanics", "Sensor Operations", "Stealth",
		"Administration", "Bureaucracy", "Negotiation", "Deception", "Intimidation",
	}
	var first, rest []character.SkillName
	for _, skill := range o.Sheet.Skills {
		if slices.Contains(staples, skill.Name) {
			first = append(first, skill.Name)
		} else {
			rest = append(rest, skill.Name)
		}
	}
	lacking := slices.DeleteFunc(staples, func(name character.SkillName) bool { return slices.Contains(first, name) })
	return slices.Concat(first, rest, lacking)
}

// Studies is the skill that training goes to: the player's choice, or else the best Gunnery, or else the best skill.
// It is empty if there is none that can still be raised.
func (o OffDuty) Studies() character.SkillName {
	if o.Diary.Skill != "" && o.Sheet.Skill(o.Diary.Skill).Bonus < character.MaxBonus {
		return o.Diary.Skill
	}
	if gunnery := o.Sheet.Best("Gunnery"); gunnery.Trained && gunnery.Bonus < character.MaxBonus {
		return gunnery.Name
	}
	closed := func(s character.Skill) bool { return !s.Trained || s.Bonus >= character.MaxBonus }
	open := slices.DeleteFunc(slices.Clone(o.Sheet.Skills), closed)
	if len(open) == 0 {
		return ""
	}
	return slices.MaxFunc(open, func(a, b character.Skill) int { return a.Bonus - b.Bonus }).Name
}

// learn holds XP for a skill. With no skill, or one that the sheet cannot tell from another, the XP is free.
func (o OffDuty) learn(xp int, skill character.SkillName, reason string) {
	if _, err := o.Sheet.Experience().Bestow(character.Award{Amount: xp, Reason: reason}, string(skill)); err != nil {
		o.Sheet.Experience().Award(xp, reason)
	}
}

// Train spends the month on a skill. The obstacle, if any, is what kept the character from something else.
func (o OffDuty) Train(because Obstacle) Trained {
	o.learn(o.figure(trainingXP), o.Studies(), "training")
	return Trained{Because: because, Changes: o.changes()}
}

// Wage is what a month of outside work pays.
func (o OffDuty) Wage() Worked {
	trade, levels := o.best("Administration", "Arts", "Careers", "Computers", "Engineering", "Gunsmith", "Languages", "MedTech",
		"Surgery", "Technician", "Training")
	return Worked{Pay: rules.Modifiers{}.With("wage", o.figure(workWage)).With(trade, levels*o.figure(workSkillWage))}
}

// Rest heals as much again as the month has, and gives back more Edge. It gives no facts if there was nothing to mend.
func (o OffDuty) Rest() []rules.Fact {
	var facts []rules.Fact
	c, figures := o.Sheet.Character, o.Sheet.Settings.House
	if eased, wounded := economy.HealWounds(c, figures); wounded {
		facts = append(facts, eased)
	}
	if eased, hurt := economy.HealHits(c, figures); hurt {
		facts = append(facts, eased)
	}
	edge := min(c.EdgeSpent, o.figure(restEdge))
	c.EdgeSpent -= edge
	if edge == 0 && len(facts) == 0 {
		return nil
	}
	return append([]rules.Fact{Rested{Edge: edge}}, facts...)
}

func (o OffDuty) hours() rules.Modifiers {
	skill, levels := o.best("Technician")
	return rules.Modifiers{}.With("hands", o.figure(bayHours)).With(skill, levels*o.figure(baySkillHours))
}

// Help puts the character's hours into the repair that would be ready last, among some units of a force. They save wages,
// up to half of what the repair still stands at, and may bring it forward. The caller refunds the saving.
func (o OffDuty) Help(of rules.Ref, units []*force.Unit, c campaign.Campaign) (Helped, bool) {
	units = slices.DeleteFunc(slices.Clone(units), func(u *force.Unit) bool { return u.Repair == nil || u.Repair.Minutes <= 0 })
	if len(units) == 0 {
		return Helped{}, false
	}
	u := slices.MaxFunc(units, func(a, b *force.Unit) int {
		return cmp.Or(a.Repair.Ready.MonthsSince(b.Repair.Ready), cmp.Compare(a.Repair.Minutes, b.Repair.Minutes))
	})
	r := u.Repair
	helped := Helped{Helper: o.Sheet.Ref(), Force: of, Unit: u.Mention(), Hours: o.hours()}
	minutes := min(r.Minutes, 60*helped.Hours.Total())
	helped.Saved = min(r.Cost/2, rules.CBills(minutes*o.figure(bayWage)/60))
	r.Minutes -= minutes
	r.Cost -= helped.Saved // so that calling the repair off does not refund it twice
	left := economy.Workshop{Campaign: c}.MonthsFor(r.Minutes) - c.Calendar.Today().MonthsSince(r.Begun)
	if ready := c.Calendar.In(max(0, left)); ready.Before(r.Ready) {
		helped.MonthsSooner = r.Ready.MonthsSince(ready)
		r.Ready = ready
	}
	return helped, true
}

// Scouting is how many enemy units a month finds: one more for every two levels of skill.
func (o OffDuty) Scouting() WentScouting {
	skill, levels := o.best("Perception", "Sensor Operations", "Stealth", "Tracking")
	return WentScouting{Units: rules.Modifiers{}.With("scouting", o.figure(scoutUnits)).With(skill, levels/2)}
}

// Visit gives the closest contact, unless there is no use in calling.
func (o OffDuty) Visit() (Person, Obstacle) {
	contacts := o.contacts()
	switch {
	case len(contacts) == 0:
		return Person{}, NoContact
	case o.Diary.Favours >= MostFavours:
		return Person{}, FavoursAtLimit
	}
	return slices.MaxFunc(contacts, func(a, b Person) int { return a.line.Level - b.line.Level }), ""
}

// CallOn is a CHA check, helped by the Contact's level, to be owed a favour.
func (o OffDuty) CallOn(contact Person, roller dice.Roller) Called {
	check := o.Sheet.Checker().AttributeCheck(character.CHA, 0, character.Situation{})
	check.Modifiers = check.Modifiers.With(string(Contact), contact.line.Level)
	called := Called{Person: contact, Check: check.Try(roller)}
	if called.Check.Passed() {
		o.addFavours(1)
	}
	called.Changes = o.changes()
	return called
}

// Promise says what an activity would bring the character as they stand.
func (o OffDuty) Promise(a Activity) string {
	switch a {
	case Train:
		if skill := o.Studies(); skill != "" {
			return fmt.Sprintf("%d XP toward %s", o.figure(trainingXP), skill)
		}
		return fmt.Sprintf("%d XP", o.figure(trainingXP))
	case Work:
		return o.Wage().Sum().String()
	case Rest:
		return fmt.Sprintf("Heal twice as fast, and get back %d more Edge", o.figure(restEdge))
	case Bay:
		hours := o.hours().Total()
		return fmt.Sprintf("%d hours off a repair, saving up to %s", hours, rules.CBills(hours*o.figure(bayWage)))
	case Scout:
		return fmt.Sprintf("Find %s of the contract's enemy", rules.Count(o.Scouting().Units.Total(), "unit"))
	case Call:
		contact, obstacle := o.Visit()
		if obstacle != "" {
			return "Training instead, while " + obstacle.String()
		}
		return "A CHA check to be owed a favour by " + contact.Name
	default:
		return "Nothing more than the month brings"
	}
}
