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
	facts := contract.serve(c.Force)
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
func (c *Contract) serve(employed rules.Ref) []rules.Fact {
	if c.Served >= c.Months {
		c.Overdue++
		return nil
	}
	c.Served++
	return []rules.Fact{Paid{Account: employed, Amount: c.Pay, World: c.World, Month: c.Served, Of: c.Months}}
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
