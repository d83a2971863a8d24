// Package contract runs a force's contracts and postings: the offers, the enemy, each month's mission and what comes of it.
// All of it is house rules. Every choice has a suggestion, which silence takes, so a campaign can run with no gamemaster.
package contract

import (
	"errors"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// Career is one force's dealings with those who employ it.
type Career struct {
	Force      rules.Ref `json:"force"`
	Reputation int       `json:"reputation,omitempty"`
	// Seeking has offers come by themselves in a month that finds the force without a contract.
	Seeking bool `json:"seeking,omitempty"`
	// Seeker is the player who last asked for offers. It is empty if a gamemaster did.
	Seeker rules.UserID `json:"seeker,omitempty"`
	// ShunnedUntil is when the term would have ended of a contract that the force was paid for, and left without a fight.
	ShunnedUntil campaign.Date `json:"shunned-until,omitzero"`
	Offers       *Offers       `json:"offers,omitempty"`
	Contract     *Contract     `json:"contract,omitempty"`
	// Spoils are the last battle's. They can outlast its contract.
	Spoils   *Spoils   `json:"spoils,omitempty"`
	Captives []Captive `json:"captives,omitempty"`
	// Rival is the last enemy commander who lived to fight again, and has not yet done so. Faced has the latest who have been fought.
	Rival Rival    `json:"rival,omitzero"`
	Faced []string `json:"faced,omitempty"`
	// LastWorld and Recent are what the next offers and the next mission should differ from. The latest mission is last.
	LastWorld string `json:"last-world,omitempty"`
	Recent    []Task `json:"recent,omitempty"`
}

// Rival is a commander who will be met once more, if their side is.
type Rival struct {
	Foe       string `json:"foe"`
	Commander string `json:"commander"`
}

// Contract is an offer that has been accepted, and how it stands.
type Contract struct {
	Offer
	Enemy Enemy `json:"enemy"`
	// Served counts the months of the term that have gone, and Overdue those that have passed since the last of them.
	Served  int `json:"served,omitempty"`
	Overdue int `json:"overdue,omitempty"`
	// Held has the months, counted from 1, whose pay waits for the first battle.
	Held []int `json:"held,omitempty"`
	// Results has one for each battle that has been fought.
	Results []Result `json:"results,omitempty"`
	// Salvaged is the worth of the wrecks that have been kept.
	Salvaged rules.CBills `json:"salvaged,omitempty"`
	Mission  *Mission     `json:"mission,omitempty"`
	// Ordered is the next mission, if a gamemaster has chosen it.
	Ordered Task `json:"ordered,omitzero"`
}

// Moment is the world outside a career.
type Moment struct {
	campaign.Campaign
	Now time.Time
	// Dice are labelled by the force and the month, so that asking again changes nothing.
	Dice dice.Roller
	// Preview is set when nothing may be rolled.
	Preview bool
}

func (m Moment) figure(f house.Figure) int { return m.Settings.House.Of(f) }

// Deadline is when silence takes the default of a choice that opens now.
func (m Moment) Deadline() time.Time {
	return m.Now.Add(time.Duration(m.figure(answerHours)) * time.Hour).UTC().Truncate(time.Second)
}

// Rosters are the forces that a career concerns. Its rules change them in place.
type Rosters struct {
	Own *force.Force
	// Regiment is Own's. It is zero for mercenaries.
	Regiment regiment.Regiment
	// Enemy is nil without a contract, or if a gamemaster has deleted it.
	Enemy *force.Force
	// Away has Own's units that are in a battle, and EnemyAway says that some of the enemy's are.
	Away      []force.Tag
	EnemyAway bool
}

// Deadlines points to the deadline of each choice that is open.
func (c *Career) Deadlines() (deadlines []*time.Time) {
	if c.Offers != nil {
		deadlines = append(deadlines, &c.Offers.Due)
	}
	if c.Spoils != nil {
		deadlines = append(deadlines, &c.Spoils.Due)
	}
	if waiting := c.Waiting(); waiting != nil {
		deadlines = append(deadlines, &waiting.Due)
	}
	return deadlines
}

// Due is the earliest of the deadlines, or zero.
func (c *Career) Due() (due time.Time) {
	for _, deadline := range c.Deadlines() {
		if due.IsZero() || deadline.Before(due) {
			due = *deadline
		}
	}
	return due
}

// Renew gives its full time again to each choice whose deadline has passed.
func (c *Career) Renew(m Moment) {
	for _, deadline := range c.Deadlines() {
		if !deadline.After(m.Now) {
			*deadline = m.Deadline()
		}
	}
}

// RequireContract refuses a force that has none.
func (c *Career) RequireContract() error {
	if c.Contract == nil {
		return rules.Refuse("%s has no contract. %s brings three offers.", c.Force, rules.SeekContract)
	}
	return nil
}

// WithoutSecrets gives the career as a player may know it. The enemy's roster is no part of it, but its purse would tell of repairs.
func (c *Career) WithoutSecrets() Career {
	open := *c
	if c.Contract != nil {
		open.Contract = new(*c.Contract)
		open.Contract.Enemy.Purse = 0
	}
	return open
}

// Check fails for a career from a file that could not be played.
func (c *Career) Check() error {
	var offers []Offer
	if c.Offers != nil {
		offers = slices.Clone(c.Offers.List)
		if c.Offers.Suggested < 0 || c.Offers.Suggested >= len(offers) {
			return errors.New("the suggested offer is not among the offers")
		}
	}
	if c.Contract != nil {
		offers = append(offers, c.Contract.Offer)
		if morale := c.Contract.Enemy.Morale; morale < Routed || morale > HighestMorale || c.Offers != nil {
			return errors.New("a contract is in no state that play can reach")
		}
	}
	for _, o := range offers {
		if !o.valid() {
			return errors.New("a contract's terms are out of bounds")
		}
	}
	return nil
}

func where[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func percentOf[T ~int | ~int64](whole T, percent int) T { return whole * T(percent) / 100 }
