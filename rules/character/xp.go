package character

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

// Balances gives the XP in each account that holds any.
func (c *Character) Balances() map[Account]int {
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
	for _, xp := range c.Balances() {
		total += xp
	}
	return total
}

func (u *Update) book(account Account, amount int, reason string) {
	if u.Secrecy == GamemasterOnly {
		reason = "undisclosed" // the player reads the ledger
	}
	if amount != 0 {
		u.Ledger = append(u.Ledger, Entry{Amount: amount, Account: account, Reason: reason})
	}
}

func (u *Update) moveFree(amount int, reason string) {
	u.XP += amount
	u.book(Free, amount, reason)
}

// earn books free XP that counts toward a follower's monthly tithe.
func (u *Update) earn(amount int, reason string) {
	u.moveFree(amount, reason)
	if posting := u.Posting(); posting != nil && posting.Following != "" {
		posting.Earned += amount
	}
}

func (u *Update) moveHeld(name SkillName, amount int, reason string) {
	skill := u.Skill(name)
	skill.Held += amount
	u.put(skill)
	u.book(Account(skill.Name), amount, reason)
}

// AwardXP gives XP that is free to spend, or takes it away. The balance can go below 0.
func (u *Update) AwardXP(amount int, reason string) {
	if amount != 0 {
		u.earn(amount, reason)
		u.tell("%s %d XP", gainsOrLoses(amount), max(amount, -amount))
	}
}

// GrantSkillXP holds XP for a skill, and buys its next level as soon as there is enough.
func (u *Update) GrantSkillXP(name SkillName, amount int, reason string) {
	if amount != 0 {
		u.moveHeld(name, amount, reason)
		u.tell("%s %d XP toward %s", gainsOrLoses(amount), max(amount, -amount), u.Skill(name).Name)
		u.buyWithHeld(name)
	}
}

func (u *Update) buyWithHeld(name SkillName) {
	for skill := u.Skill(name); skill.Held > 0 && skill.Bonus < MaxBonus; skill = u.Skill(name) {
		next, cost := u.nextLevel(skill)
		if skill.Held < cost {
			return
		}
		u.put(next)
		u.moveHeld(name, -cost, "bought "+next.String())
		u.tell("reaches %s", next)
	}
}

// nextLevel gives a skill one step on, and the XP that the step costs.
func (u *Update) nextLevel(skill Skill) (next Skill, cost int) {
	if !skill.Trained {
		skill.Trained = true
		return skill, u.figure(learnCost)
	}
	skill.Bonus++
	return skill, u.figure(raiseCost) * skill.Bonus
}
