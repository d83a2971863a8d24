package contract

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/force"
)

// Amendment is a gamemaster's word on a contract. Whatever is nil or empty stays as it is.
type Amendment struct {
	Months     *int          `json:"months,omitempty"`
	Battles    *int          `json:"battles,omitempty"`
	Odds       *int          `json:"odds,omitempty"`
	Pay        *rules.CBills `json:"pay,omitempty"`
	Bonus      *rules.CBills `json:"bonus,omitempty"`
	Salvage    *rules.CBills `json:"salvage,omitempty"`
	Support    *int          `json:"support,omitempty"`
	Morale     *Morale       `json:"morale,omitempty"`
	Reputation *int          `json:"reputation,omitempty"`
	World      string        `json:"world,omitempty"`
	Foe        string        `json:"foe,omitempty"`
	Commander  string        `json:"commander,omitempty"`
	// Enemy is a force that takes the place of the one that was rolled. Rosters.Enemy is then that force.
	Enemy rules.Ref `json:"enemy,omitzero"`
	// Task is the next mission, and Weather that of the one that waits.
	Task    Task   `json:"task,omitzero"`
	Weather string `json:"weather,omitempty"`
	// Reveal is how many more of the enemy's units are scouted.
	Reveal *int `json:"reveal,omitempty"`
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// Amend applies a gamemaster's word, which may end the contract. After a refusal the career is not to be saved.
func (c *Career) Amend(a Amendment, r Rosters, m Moment) ([]rules.Fact, error) {
	if a == (Amendment{}) {
		return nil, rules.Refuse("Say what to change, such as pay: or morale:.")
	}
	set(&c.Reputation, a.Reputation)
	facts := []rules.Fact{Amended{Force: c.Force, Amendment: a}}
	if a == (Amendment{Reputation: a.Reputation}) {
		return facts, nil
	}
	if err := c.RequireContract(); err != nil {
		return nil, err
	}
	contract := c.Contract
	set(&contract.Months, a.Months)
	set(&contract.Battles, a.Battles)
	set(&contract.Odds, a.Odds)
	set(&contract.Pay, a.Pay)
	set(&contract.Bonus, a.Bonus)
	set(&contract.Salvage, a.Salvage)
	set(&contract.Support, a.Support)
	set(&contract.Enemy.Morale, a.Morale)
	contract.amendEnemy(a, r.Enemy)
	if err := c.amendMission(a); err != nil {
		return nil, err
	}
	contract.bind(r.Own)
	if a.Reveal != nil {
		facts = append(facts, contract.scout(r.Enemy, *a.Reveal))
	}
	if r.EnemyAway { // the battle's end settles it
		return facts, nil
	}
	if len(contract.Results) >= contract.Battles {
		contract.Mission = nil
	}
	if outcome, over := contract.outcome(r.Enemy); over {
		facts = append(facts, c.end(outcome, m)...)
	}
	return facts, nil
}

func (c *Contract) amendEnemy(a Amendment, roster *force.Force) {
	if a.World != "" {
		c.World = a.World
		c.Front = ""
	}
	if a.Foe != "" {
		c.Foe = a.Foe
		c.Front = ""
	}
	if a.Enemy.ID != 0 {
		c.Enemy = Enemy{Force: a.Enemy, Lent: true, Morale: c.Enemy.Morale, Purse: c.Enemy.Purse}
	}
	if a.Foe != "" && roster != nil && !c.Enemy.Lent {
		roster.Faction = foeNamed(a.Foe).faction() // the regiments' clauses ask about that too
	}
	if a.Commander != "" {
		if roster != nil && flagship(roster, a.Commander) == nil && flagship(roster, c.Commander) != nil {
			flagship(roster, c.Commander).Pilot.Name = a.Commander
		}
		c.Commander = a.Commander
		c.Rematch = false
		c.Enemy.Leaderless = false
	}
	if roster != nil && (a.Commander != "" || a.Enemy.ID != 0) {
		Appoint(roster, c.Commander)
	}
}

func (c *Career) amendMission(a Amendment) error {
	waiting := c.Waiting()
	switch {
	case a.Task.Mission == "":
	case waiting != nil:
		waiting.Task = a.Task
	default:
		c.Contract.Ordered = a.Task
	}
	if a.Weather == "" {
		return nil
	}
	if _, err := c.RequireWaiting(); err != nil {
		return err
	}
	waiting.Ruled = a.Weather
	_, err := c.Contract.Conditions("")
	return err
}

func note[T any](changes *[]string, format string, value *T) {
	if value != nil {
		*changes = append(*changes, fmt.Sprintf(format, *value))
	}
}

func (a Amendment) changes() (changes []string) {
	note(&changes, "months %d", a.Months)
	note(&changes, "battles %d", a.Battles)
	note(&changes, "odds %d%%", a.Odds)
	note(&changes, "pay %s", a.Pay)
	note(&changes, "bonus %s", a.Bonus)
	note(&changes, "salvage %s", a.Salvage)
	note(&changes, "repairs %d%% paid", a.Support)
	note(&changes, "the enemy's morale %s", a.Morale)
	note(&changes, "reputation %d", a.Reputation)
	for _, named := range [][2]string{
		{"world", a.World}, {"foe", a.Foe}, {"commander", a.Commander}, {"enemy", a.Enemy.Name},
		{"next mission", a.Task.Mission}, {"weather", a.Weather},
	} {
		if named[1] != "" {
			changes = append(changes, named[0]+" "+named[1])
		}
	}
	note(&changes, "a look at %d of the enemy's units", a.Reveal)
	return changes
}
