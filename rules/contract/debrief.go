package contract

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
)

// Fought is what a battle means for a contract.
type Fought struct {
	Name   string
	Result Result
	// Met has the enemy's units that were seen, as the battle left them. Unseen counts the others that it fielded.
	Met    []*force.Unit
	Unseen int
	// Lost are those of them that do not get home. Of these, Wrecks can be salvaged by the force, and it has the pilots of Taken.
	Lost, Wrecks, Taken []force.Tag
	// Captives are the force's own characters whom the enemy has taken.
	Captives []Captive
	// WrittenOff has the force's own machines that are beyond repair, as they came to the battle.
	WrittenOff []force.Unit
}

func (f Fought) among(tags []force.Tag) []*force.Unit {
	return where(f.Met, func(u *force.Unit) bool { return slices.Contains(tags, u.Tag) })
}

// Debrief carries a battle into the contract: the bonus, the enemy's losses, repairs and morale, the spoils, and perhaps the end.
// It rolls no dice. Its facts are as TurnMonth's.
func (c *Career) Debrief(fought Fought, r Rosters, m Moment) []rules.Fact {
	contract := c.Contract
	if contract.Mission != nil {
		c.remember(contract.Mission.Task)
	}
	contract.Mission = nil
	contract.Results = append(contract.Results, fought.Result)
	contract.bind(r.Own)
	c.Captives = append(c.Captives, fought.Captives...)
	facts := []rules.Fact{MissionFought{
		Account: c.Force, Battle: fought.Name, Result: fought.Result, Number: len(contract.Results), Of: contract.Battles,
		Amount: contract.BonusFor(fought.Result, m.Settings.House),
	}}
	facts = append(facts, c.payHeld()...)
	facts = append(facts, c.compensate(fought.WrittenOff, m.Settings.House)...)
	facts = append(facts, contract.bleed(fought, r.Enemy))
	facts = append(facts, c.gatherSpoils(fought, m)...)
	if r.Enemy != nil && !r.EnemyAway {
		facts = append(facts, contract.mendEnemy(r.Enemy, m)...)
	}
	if outcome, over := contract.outcome(r.Enemy); over {
		facts = append(facts, c.end(outcome, m)...)
	}
	return facts
}

// bleed strikes the enemy's losses from its roster, and moves its morale.
func (c *Contract) bleed(fought Fought, roster *force.Force) EnemyBled {
	bled := EnemyBled{Enemy: c.Enemy.Force.Name, Was: c.Enemy.Morale}
	for _, u := range fought.Met {
		c.learn(u)
	}
	for _, u := range fought.among(fought.Lost) {
		bled.Lost = append(bled.Lost, u.Name)
		c.Enemy.Lost = append(c.Enemy.Lost, u.Mention())
		if u.Pilot.Name == c.Commander {
			bled.Commander = c.Commander
			c.Enemy.Leaderless = true
		}
		if roster != nil {
			roster.Remove(u.Tag)
		}
	}
	fielded := len(fought.Met) + fought.Unseen
	c.Enemy.Morale = c.Enemy.Morale.moved(MoraleShift(fought.Result, len(bled.Lost), fielded, bled.Commander != ""))
	bled.Morale = c.Enemy.Morale
	return bled
}

// MoraleShift is what a battle does to the enemy's morale: a step down for the force's victory and a step up for its defeat,
// a step down if the enemy lost more than half of the units that it fielded, and another if its commander fell.
func MoraleShift(result Result, lost, fielded int, commanderFell bool) int {
	shift := map[Result]int{Victory: -1, Defeat: 1}[result]
	if 2*lost > fielded {
		shift--
	}
	if commanderFell {
		shift--
	}
	return shift
}

func (c *Contract) mendEnemy(roster *force.Force, m Moment) []rules.Fact {
	mended := c.Enemy.mend(roster, m)
	if len(mended.Units) == 0 {
		return nil
	}
	mended.Enemy = c.Enemy.Force.Name
	return []rules.Fact{mended}
}

// Outcome is how a contract ended.
type Outcome string

// The outcomes.
const (
	// Rout is an enemy that has lost its nerve, or has too little left for another battle.
	Rout Outcome = "rout"
	// Won, Drawn and Lost go by the count of victories and defeats.
	Won       Outcome = "won"
	Drawn     Outcome = "drawn"
	Lost      Outcome = "lost"
	Abandoned Outcome = "abandoned"
	// Released is a contract that could not be fought out, through nobody's fault.
	Released Outcome = "released"
)

// outcome says whether the contract is over, and how.
func (c *Contract) outcome(roster *force.Force) (Outcome, bool) {
	battlesLeft := len(c.Results) < c.Battles
	// An enemy that is less than half of what it was raised to meet will not stand, whatever its morale.
	spent := roster != nil && 2*roster.Value() < max(1, c.Enemy.Measure)
	switch wins, losses := c.count(Victory), c.count(Defeat); {
	case c.Enemy.Morale == Routed, spent && battlesLeft:
		return Rout, true
	case battlesLeft, c.Served < c.Months:
		return "", false
	case wins > losses:
		return Won, true
	case wins < losses:
		return Lost, true
	}
	return Drawn, true
}

func (c *Contract) count(result Result) int {
	return len(where(c.Results, func(r Result) bool { return r == result }))
}

// end closes the contract. A rout pays the rest of the term at once. No end takes any money away.
func (c *Career) end(outcome Outcome, m Moment) []rules.Fact {
	contract := c.Contract
	ended := Ended{
		Account: c.Force, Offer: contract.Offer, Outcome: outcome, Was: c.Reputation,
		Victories: contract.count(Victory), Draws: contract.count(Draw), Defeats: contract.count(Defeat),
	}
	switch outcome {
	case Rout:
		ended.Amount = contract.PayToCome()
		c.honor(m.figure(reputationSuccess))
	case Won:
		c.honor(m.figure(reputationSuccess))
	case Lost, Abandoned:
		c.honor(-m.figure(reputationFailure))
	case Drawn, Released:
	}
	ended.Reputation = c.Reputation
	if contract.Served > 0 || len(contract.Results) > 0 { // or to sign and leave at once would bring other offers
		c.LastWorld = contract.World
		c.rememberCommander()
	}
	c.Contract = nil
	return []rules.Fact{ended}
}

// PayToCome is what is still unpaid of the term.
func (c *Contract) PayToCome() rules.CBills {
	return c.Pay * rules.CBills(max(0, c.Months-c.Served)+len(c.Held))
}

// rememberCommander makes a rival of a commander who has lived through a first contract. Two are enough of anyone.
func (c *Career) rememberCommander() {
	const memory = 8
	contract := c.Contract
	c.Faced = append(c.Faced, contract.Commander)
	c.Faced = c.Faced[max(0, len(c.Faced)-memory):]
	if contract.Rematch {
		c.Rival = Rival{}
	} else if !contract.Enemy.Leaderless && len(contract.Results) > 0 {
		c.Rival = Rival{Foe: contract.Foe, Commander: contract.Commander}
	}
}

func (c *Career) honor(points int) { c.Reputation = max(0, min(c.Reputation+points, MostReputation)) }

// Abandon gives the contract up. It costs reputation and the pay to come, and no offers follow until the force asks.
func (c *Career) Abandon(r Rosters, m Moment) ([]rules.Fact, error) {
	if err := c.requireNoBattle(r); err != nil {
		return nil, err
	}
	c.Seeking = false
	r.Own.Terms = nil
	if signed := c.Contract; signed.Deserting() {
		c.ShunnedUntil = m.Calendar.In(max(1, signed.Months-signed.Served))
	}
	return c.end(Abandoned, m), nil
}

// Deserting reports whether to abandon the contract now would be to take its pay without a fight.
func (c *Contract) Deserting() bool { return c.Served > len(c.Held) && len(c.Results) == 0 }

// WindUp leaves nothing open in the career of a force that is gone. If it was shunned, that stays.
func (c *Career) WindUp() {
	c.Seeking = false
	c.Offers = nil
	c.Contract = nil
	c.Spoils = nil
}

func (c *Career) requireNoBattle(r Rosters) error {
	if err := c.RequireContract(); err != nil || !r.EnemyAway {
		return err
	}
	return rules.Refuse("%s is in a battle, which must end first.", c.Contract.Enemy.Force)
}

// CallOff has a mission wait again, since its battle was ended before it was fought.
func (c *Career) CallOff(m Moment) rules.Fact {
	if mission := c.Contract.Mission; mission != nil {
		mission.Begun = false
		mission.Due = m.Deadline()
	}
	return CalledOff{Force: c.Force}
}
