package force

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/unit"
)

// ItemName names something that the quartermaster supplies: "Precision AC/10 ammunition".
type ItemName string

// Stores counts ammunition in rounds, armor in points, targeting computers in tons, and anything else by the piece.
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

// AddAll puts in everything that is in other stores.
func (s *Stores) AddAll(others Stores) {
	for item, count := range others {
		s.Add(item, count)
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

// Refit is a change of design that has been paid for.
type Refit struct {
	Design    unit.Design  `json:"design"`
	SpareTons float64      `json:"spare-tons,omitempty"`
	Cost      rules.CBills `json:"cost"`
	// Spares were taken from the stores for it. Removed go to the stores once it is done.
	Spares  Stores        `json:"spares,omitempty"`
	Removed Stores        `json:"removed,omitempty"`
	Ready   campaign.Date `json:"ready"`
}

// Terms are what an employer allows a force, and does for it.
type Terms struct {
	// SalvageCap is the most that the machines taken from one battle may be worth together. With 0 there is no salvage.
	SalvageCap rules.CBills `json:"salvage-cap"`
	// Support is the percentage of each repair bill that the employer pays.
	Support int `json:"support,omitempty"`
}

// Idle reports whether a month can change nothing in the force: no unit is in the bay or lent, no pilot hurt and nothing on order.
func (f *Force) Idle() bool {
	busy := func(u *Unit) bool { return u.Repair != nil || u.Refit != nil || u.Lent || u.Recovering() }
	return len(f.Requisitions) == 0 && !slices.ContainsFunc(f.Units(), busy)
}

// Recovering reports whether the unit has a pilot, in the seat or relieved, with hits to heal.
func (u *Unit) Recovering() bool { return u.Pilot.Hurt() || u.Relieved.Hurt() }
