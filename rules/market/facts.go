package market

import (
	"fmt"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package reports.
func Facts() []rules.Fact {
	return []rules.Fact{Stocked{}, Bought{}, Sold{}, Stripped{}, Hired{}}
}

// Stocked says that a month's market has been rolled.
type Stocked struct {
	Date campaign.Date `json:"date"`
}

// Kind implements rules.Fact.
func (Stocked) Kind() rules.FactKind { return "market.stocked" }

// Words implements rules.Fact.
func (f Stocked) Words(rules.Names) words.Text {
	return words.Plain("The market of %s opens.", f.Date.Month())
}

// Bought is a machine that a force has bought.
type Bought struct {
	Account rules.Ref     `json:"account"`
	Unit    force.Mention `json:"unit"`
	Cost    rules.CBills  `json:"cost"`
}

// Kind implements rules.Fact.
func (Bought) Kind() rules.FactKind { return "market.bought" }

// Words implements rules.Fact.
func (f Bought) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Account).Plain(" buys %s for %s.", f.Unit, f.Cost)
}

// Sum implements rules.Monetary.
func (f Bought) Sum() rules.CBills { return -f.Cost }

// Reason implements economy.Booking.
func (f Bought) Reason() string { return "Bought " + f.Unit.String() }

// Sold is a machine that a force has sold.
type Sold struct {
	Account rules.Ref     `json:"account"`
	Unit    force.Mention `json:"unit"`
	Wreck   bool          `json:"wreck,omitempty"`
	Amount  rules.CBills  `json:"amount"`
}

// Kind implements rules.Fact.
func (Sold) Kind() rules.FactKind { return "market.sold" }

// Words implements rules.Fact.
func (f Sold) Words(rules.Names) words.Text {
	if f.Wreck {
		return words.Bold("%s", f.Account).Plain(" sells the wreck of %s for %s.", f.Unit, f.Amount)
	}
	return words.Bold("%s", f.Account).Plain(" sells %s for %s.", f.Unit, f.Amount)
}

// Sum implements rules.Monetary.
func (f Sold) Sum() rules.CBills { return f.Amount }

// Reason implements economy.Booking.
func (f Sold) Reason() string { return "Sold " + f.Unit.String() }

// Stripped is a wreck that has been broken up for the stores.
type Stripped struct {
	Force rules.Ref     `json:"force"`
	Unit  force.Mention `json:"unit"`
	Parts force.Stores  `json:"parts,omitempty"`
}

// Kind implements rules.Fact.
func (Stripped) Kind() rules.FactKind { return "market.stripped" }

// Words implements rules.Fact.
func (f Stripped) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Force).Plain(" strips the wreck of %s, and stores %s.", f.Unit, ListParts(f.Parts))
}

// ListParts reads "Medium Laser (2 spares) and standard armor (80 points)".
func ListParts(parts force.Stores) string {
	var items []string
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		item, _ := economy.ItemNamed(name)
		items = append(items, fmt.Sprintf("%s (%s)", name, item.InStores(parts[name])))
	}
	if len(items) == 0 {
		return "nothing"
	}
	return rules.AllOf(items)
}

// Hired is a pilot who has signed with a force.
type Hired struct {
	Account  rules.Ref     `json:"account"`
	Unit     force.Mention `json:"unit"`
	Pilot    force.Pilot   `json:"pilot"`
	Replaces force.Pilot   `json:"replaces"`
	Fee      rules.CBills  `json:"fee"`
}

// Kind implements rules.Fact.
func (Hired) Kind() rules.FactKind { return "market.hired" }

// Words implements rules.Fact.
func (f Hired) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Account).Plain(" hires %s (%s) for %s, to take %s from %s.",
		f.Pilot, f.Pilot.Skills(), f.Fee, f.Unit, f.Replaces)
}

// Sum implements rules.Monetary.
func (f Hired) Sum() rules.CBills { return -f.Fee }

// Reason implements economy.Booking.
func (f Hired) Reason() string { return "Hired " + f.Pilot.Name }
