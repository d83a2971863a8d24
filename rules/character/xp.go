package character

import "adjutant/rules"

// Account is where XP lies: Free, Undecided, or the name of the skill that it is held for.
type Account string

// The accounts that belong to no skill.
const (
	Free      Account = ""
	Undecided Account = "waiting"
)

// Entry is a line of the XP ledger. A character's lines add up to TotalXP, and
// those of one account to that account's balance.
type Entry struct {
	Amount  int
	Account Account
	Reason  string
}

// balances gives the XP in each account that holds any.
func (c *Character) balances() map[Account]int {
	balances := map[Account]int{}
	if c.XP != 0 {
		balances[Free] = c.XP
	}
	for _, skill := range c.Skills {
		if skill.Held != 0 {
			balances[Account(skill.Name)] = skill.Held
		}
	}
	for _, choice := range c.Waiting {
		balances[Undecided] += choice.XP
	}
	return balances
}

// TotalXP is all unspent XP: free, held for skills, and waiting for a choice.
func (c *Character) TotalXP() int {
	total := 0
	for _, xp := range c.balances() {
		total += xp
	}
	return total
}

// Experience makes the changes that move a character's XP. Each is booked, so the ledger always adds up to the sheet.
type Experience struct {
	sheet  *Character
	terms  *Terms
	report *Report
}

func (x Experience) outlook() Outlook { return Outlook{Sheet: x.sheet, Terms: x.terms} }

func (x Experience) moveFree(amount int, reason string) {
	x.sheet.XP += amount
	x.report.book(Free, amount, reason)
}

// earn books free XP that counts toward a follower's monthly tithe.
func (x Experience) earn(amount int, reason string) {
	x.moveFree(amount, reason)
	if posting := x.sheet.Posting(); posting != nil && posting.Following != "" {
		posting.Earned += amount
	}
}

func (x Experience) moveHeld(name SkillName, amount int, reason string) {
	skill := x.sheet.Skill(name)
	skill.Held += amount
	x.sheet.put(skill)
	x.report.book(Account(skill.Name), amount, reason)
}

// Award gives XP that is free to spend, or takes it away. The balance can go below 0.
func (x Experience) Award(amount int, reason string) {
	if amount != 0 {
		x.earn(amount, reason)
		x.report.Tell(XPGained{Amount: amount})
	}
}

// hold holds XP for a skill, and buys its next level as soon as there is enough.
func (x Experience) hold(name SkillName, amount int, reason string) {
	if amount != 0 {
		x.moveHeld(name, amount, reason)
		x.report.Tell(XPGained{Amount: amount, Skill: x.sheet.Skill(name).Name})
		x.buyWithHeld(name)
	}
}

func (x Experience) buyWithHeld(name SkillName) {
	for skill := x.sheet.Skill(name); skill.Held > 0 && skill.Bonus < MaxBonus; skill = x.sheet.Skill(name) {
		next := x.outlook().nextLevel(skill)
		if skill.Held < next.Cost {
			return
		}
		x.sheet.setLevel(next, next.Level)
		x.moveHeld(name, -next.Cost, "bought "+next.String())
		x.report.Tell(SkillReached{Skill: next.Skill, Bonus: next.Level})
	}
}

// Bestow gives a gamemaster's award. With a skill typed, the XP is held for it.
func (x Experience) Bestow(award Award, skill string) (Awarded, error) {
	if award.Amount == 0 || award.Amount < 0 && skill != "" {
		return Awarded{}, rules.Refuse("The amount cannot be 0, and XP held for a skill must be more than 0.")
	}
	if skill == "" {
		x.Award(award.Amount, award.Reason)
		return Awarded{Character: x.report.Ref(), Free: x.sheet.XP}, nil
	}
	name, err := x.sheet.FindSkill(skill)
	if err != nil {
		return Awarded{}, err
	}
	x.hold(name, award.Amount, award.Reason)
	return Awarded{Character: x.report.Ref(), Free: x.sheet.XP, Skill: x.sheet.Skill(name)}, nil
}

// Cap books away any free XP past what a sheet's file can hold. It comes last, before a sheet is saved.
func (x Experience) Cap() {
	x.Award(min(max(x.sheet.XP, -maxXP), maxXP)-x.sheet.XP, "the most that a sheet holds")
}

// payTithe is owed even if the XP has been spent meanwhile, so it can take the balance below 0.
func (x Experience) payTithe() {
	posting := x.sheet.Posting()
	for _, clause := range x.outlook().clauses() {
		if clause.Tithe == nil {
			continue
		}
		earned := posting.Earned
		skill := namedSkill(clause.Tithe.Skill)
		if owed := clause.Tithe.Of(earned); owed > 0 {
			x.moveFree(-owed, posting.Following)
			x.moveHeld(skill, owed, posting.Following)
			x.report.Tell(TithePaid{Amount: owed, Earned: earned, Skill: skill})
			x.buyWithHeld(skill)
		}
	}
	posting.Earned = 0
}
