package contract

import (
	"adjutant/rules"
)

// TurnMonth is a month of a career: pay, the enemy's repairs and the next mission, or else new offers.
// It gives the news, of which the caller books each economy.Booking. An EnemyMended is the gamemasters' secret.
func (c *Career) TurnMonth(r Rosters, m Moment) []rules.Fact {
	if c.Contract == nil {
		r.Own.Terms = nil // they outlast their contract until now, so that its last battle's damage is paid for too
		return c.seekAgain(r, m)
	}
	contract := c.Contract
	if r.Enemy == nil && len(r.Away) == 0 {
		return c.end(Released, m)
	}
	facts := c.serve(r, m)
	contract.bind(r.Own)
	contract.Enemy.Purse += rules.CBills(m.figure(enemyPurse))
	if r.Enemy == nil || r.EnemyAway {
		return facts
	}
	facts = append(facts, contract.mendEnemy(r.Enemy, m)...)
	if c.Waiting() == nil {
		c.CallOff(m) // a mission that has begun, with the enemy at home, has lost its battle to an import
	}
	if outcome, over := contract.outcome(r.Enemy); over {
		return append(facts, c.end(outcome, m)...)
	}
	return append(facts, c.callUp(r, m)...)
}

// serve pays a month of the term. Past the term, a contract waits for its battles without pay, and without a fine.
func (c *Career) serve(r Rosters, m Moment) []rules.Fact {
	contract := c.Contract
	if contract.Served >= contract.Months {
		contract.Overdue++
		return nil
	}
	held := c.yetToShow(r, m)
	contract.Served++
	if held {
		contract.Held = append(contract.Held, contract.Served)
		return []rules.Fact{PayHeld{Force: c.Force, Amount: contract.Pay}}
	}
	return []rules.Fact{c.payFor(contract.Served)}
}

// yetToShow is true of a force that has fought no battle of its contract, and either cannot or has had its mission put off.
// Its pay is held, or a force could sign, send its units away and be paid for the whole term.
func (c *Career) yetToShow(r Rosters, m Moment) bool {
	contract := c.Contract
	if len(contract.Results) > 0 || r.Enemy == nil || r.EnemyAway {
		return false
	}
	putOff := contract.Mission == nil && contract.Served >= contract.missionMonth()
	return putOff || len(c.fallBack(r, m)) == 0
}

func (c *Career) payFor(month int) Paid {
	return Paid{Account: c.Force, Amount: c.Contract.Pay, World: c.Contract.World, Month: month, Of: c.Contract.Months}
}

// payHeld pays the months that have waited for the first battle.
func (c *Career) payHeld() (facts []rules.Fact) {
	for _, month := range c.Contract.Held {
		facts = append(facts, c.payFor(month))
	}
	c.Contract.Held = nil
	return facts
}

// callUp brings the mission that is due, if the force can fight it.
func (c *Career) callUp(r Rosters, m Moment) []rules.Fact {
	contract := c.Contract
	if contract.Mission == nil && (len(contract.Results) >= contract.Battles || contract.Served < contract.missionMonth()) {
		return nil
	}
	switch fit := len(c.fallBack(r, m)) > 0; {
	case !fit && contract.Overdue >= max(1, m.figure(graceMonths)):
		return c.end(Released, m)
	case contract.Mission != nil:
		return nil
	case !fit:
		return []rules.Fact{PutOff{Force: c.Force}}
	case m.Preview:
		return []rules.Fact{Foreseen{Mission: true}}
	}
	return []rules.Fact{c.brief(m)}
}

// PutOff takes back a waiting mission that cannot be started, until a month finds the force fit.
func (c *Career) PutOff() rules.Fact {
	c.Contract.Mission = nil
	return PutOff{Force: c.Force}
}

func (c *Career) seekAgain(r Rosters, m Moment) []rules.Fact {
	if !c.Seeking || c.Offers != nil || c.requireFitUnit(r) != nil {
		return nil
	}
	if m.Preview {
		return []rules.Fact{Foreseen{}}
	}
	if drawn, _ := c.Seek(r, m); !drawn {
		return nil
	}
	return []rules.Fact{c.Offered()}
}

// Offered is the fact that tells of the offers that wait.
func (c *Career) Offered() Offered { return Offered{Force: c.Force, Offers: c.Offers.List} }
