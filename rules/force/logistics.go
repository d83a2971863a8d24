package force

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/unit"
)

// ItemName names something that the quartermaster supplies: "Precision AC/10 ammunition".
type ItemName string

// Stores counts ammunition in rounds, targeting computers in tons, and anything else by the piece.
type Stores map[ItemName]int

// Add puts in that many, or takes them out if the count is negative.
func (s *Stores) Add(item ItemName, count int) {
	if *s == nil {
		*s = Stores{}
	}
	(*s)[item] += count
	if (*s)[item] <= 0 {
		delete(*s, item)
	}
}

// Requisition is an order for supplies that has been paid for and has not arrived.
type Requisition struct {
	Item ItemName `json:"item"`
	// Quantity is in tons for ammunition and targeting computers, and otherwise in pieces.
	Quantity int          `json:"quantity"`
	Cost     rules.CBills `json:"cost"`
	// Serial tells it from the force's others, and labels its dice.
	Serial int `json:"serial"`
	// Target is what 2D6 must reach, each month from Due, with so many Tries left.
	Target int           `json:"target"`
	Due    campaign.Date `json:"due"`
	Tries  int           `json:"tries"`
}

// Repair is the work ordered on one unit. All of it is finished together.
type Repair struct {
	Jobs    []Job         `json:"jobs"`
	Cost    rules.CBills  `json:"cost"`
	Spares  Stores        `json:"spares,omitempty"`
	Minutes int           `json:"minutes"`
	Begun   campaign.Date `json:"begun"`
	Ready   campaign.Date `json:"ready"`
}

// Job is what one order mends. Damage that comes after it is not mended with it.
type Job struct {
	// Mends is the damage that goes. Its Bins are the rounds that are added.
	Mends unit.Damage `json:"mends"`
	// Rebuilds are the destroyed locations that are made anew.
	Rebuilds []unit.Location `json:"rebuilds,omitempty"`
}

// Idle reports whether a month can change nothing in the force: no unit is under repair, no pilot hurt and nothing on order.
func (f *Force) Idle() bool {
	return len(f.Requisitions) == 0 && !slices.ContainsFunc(f.Units(), func(u *Unit) bool { return u.Repair != nil || u.Recovering() })
}

// Recovering reports whether the unit has a pilot, in the seat or relieved, with hits to heal.
func (u *Unit) Recovering() bool { return u.Pilot.Hurt() || u.Relieved.Hurt() }
