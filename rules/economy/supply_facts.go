package economy

import (
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Requisitioned is an order for supplies.
type Requisitioned struct {
	Account rules.Ref    `json:"account"`
	Cost    rules.CBills `json:"cost"`
	Goods   Goods        `json:"goods"`
}

// Kind implements rules.Fact.
func (Requisitioned) Kind() rules.FactKind { return "economy.requisitioned" }

// Words implements rules.Fact.
func (f Requisitioned) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Account).Plain(" orders %s for %s.", f.Goods, f.Cost)
}

// Sum implements rules.Monetary.
func (f Requisitioned) Sum() rules.CBills { return -f.Cost }

// Reason implements Booking.
func (f Requisitioned) Reason() string { return "Requisition: " + f.Goods.String() }

// DeliveredAtOnce follows a Requisitioned whose wait a gamemaster waived.
type DeliveredAtOnce struct{}

// Kind implements rules.Fact.
func (DeliveredAtOnce) Kind() rules.FactKind { return "economy.delivered-at-once" }

// Words implements rules.Fact.
func (DeliveredAtOnce) Words(rules.Names) words.Text { return words.Plain("It arrives at once.") }

// RequisitionWithdrawn refunds an order that a force no longer wants.
type RequisitionWithdrawn struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	Goods   Goods        `json:"goods"`
}

// Kind implements rules.Fact.
func (RequisitionWithdrawn) Kind() rules.FactKind { return "economy.requisition-withdrawn" }

// Words implements rules.Fact.
func (f RequisitionWithdrawn) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Account).Plain(" withdraws its order for %s, and gets back %s.", f.Goods, f.Amount)
}

// Sum implements rules.Monetary.
func (f RequisitionWithdrawn) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (f RequisitionWithdrawn) Reason() string { return "Refund: " + f.Goods.String() }

// AmmunitionLoaded says that a unit took ammunition from its force's stores.
type AmmunitionLoaded struct {
	Force rules.Ref      `json:"force"`
	Unit  force.Mention  `json:"unit"`
	Item  force.ItemName `json:"item"`
}

// Kind implements rules.Fact.
func (AmmunitionLoaded) Kind() rules.FactKind { return "economy.ammunition-loaded" }

// Words implements rules.Fact.
func (f AmmunitionLoaded) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Unit).Plain(" of %s loads %s.", f.Force, f.Item)
}

// BinLoaded is what one bin holds after loading, and what went to the stores to make room.
type BinLoaded struct {
	Weapon unit.WeaponName `json:"weapon"`
	// Place is the location's name on this unit.
	Place    string    `json:"place"`
	Holds    unit.Load `json:"holds"`
	Unloaded unit.Load `json:"unloaded,omitzero"`
}

// Kind implements rules.Fact.
func (BinLoaded) Kind() rules.FactKind { return "economy.bin-loaded" }

// Words implements rules.Fact.
func (f BinLoaded) Words(rules.Names) words.Text {
	rounds := func(load unit.Load) string { return rules.Count(load.Rounds, load.Munition.String()+" round") }
	line := words.Plain("The %s bin in the %s now holds %s.", f.Weapon, f.Place, rounds(f.Holds))
	if f.Unloaded.Rounds == 0 {
		return line
	}
	return line.Plain(" To the stores: %s.", rounds(f.Unloaded))
}
