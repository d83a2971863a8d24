package economy

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// Paid is a character's month of pay.
type Paid struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	// Rank is empty for a character who has none.
	Rank string `json:"rank,omitempty"`
	// Traits are the part of the amount that traits add or take.
	Traits rules.Modifiers `json:"traits,omitempty"`
}

// Kind implements rules.Fact.
func (Paid) Kind() rules.FactKind { return "economy.paid" }

// Words implements rules.Fact.
func (f Paid) Words(rules.Names) words.Text { return bookingWords(f) }

// Sum implements rules.Monetary.
func (f Paid) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (f Paid) Reason() string {
	reason := "Pay"
	if f.Rank != "" {
		reason += " as " + f.Rank
	}
	if len(f.Traits) > 0 {
		reason += ", with " + f.Traits.String()
	}
	return reason
}

// Payday sums up a month's Paid.
type Payday struct {
	Total      rules.CBills `json:"total"`
	Characters int          `json:"characters"`
}

// Kind implements rules.Fact.
func (Payday) Kind() rules.FactKind { return "economy.payday" }

// Words implements rules.Fact.
func (f Payday) Words(rules.Names) words.Text {
	return words.Plain("Payday: %s to %s.", f.Total, rules.Count(f.Characters, "character"))
}

// Sum implements rules.Monetary.
func (f Payday) Sum() rules.CBills { return f.Total }

// UpkeepPaid is a force's month of upkeep, which is owed whether or not it can pay. The amount is negative.
type UpkeepPaid struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
}

// Kind implements rules.Fact.
func (UpkeepPaid) Kind() rules.FactKind { return "economy.upkeep-paid" }

// Words implements rules.Fact.
func (f UpkeepPaid) Words(rules.Names) words.Text { return bookingWords(f) }

// Sum implements rules.Monetary.
func (f UpkeepPaid) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (UpkeepPaid) Reason() string { return "Upkeep" }

// InDebt says that upkeep has left a force's balance below zero.
type InDebt struct {
	Account rules.Ref    `json:"account"`
	Balance rules.CBills `json:"balance"`
}

// Kind implements rules.Fact.
func (InDebt) Kind() rules.FactKind { return "economy.in-debt" }

// Words implements rules.Fact.
func (InDebt) Words(rules.Names) words.Text {
	return words.Plain("In debt, and can buy nothing until that is paid off")
}

// Sum implements rules.Monetary.
func (f InDebt) Sum() rules.CBills { return f.Balance }

// Recurred is a recurring entry that fell due.
type Recurred struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	For     string       `json:"for"`
}

// Kind implements rules.Fact.
func (Recurred) Kind() rules.FactKind { return "economy.recurred" }

// Words implements rules.Fact.
func (f Recurred) Words(rules.Names) words.Text { return bookingWords(f) }

// Sum implements rules.Monetary.
func (f Recurred) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (f Recurred) Reason() string { return f.For }

// WoundsEased is a character's month of healing.
type WoundsEased struct {
	Left []character.Wound `json:"left,omitempty"`
}

// Kind implements rules.Fact.
func (WoundsEased) Kind() rules.FactKind { return "economy.wounds-eased" }

// Words implements rules.Fact.
func (f WoundsEased) Words(rules.Names) words.Text {
	if len(f.Left) == 0 {
		return words.Plain("recovers from every wound")
	}
	return words.Plain("is healing, with wounds now %s", rules.AllOf(f.Left))
}

// PilotHealed is a pilot's month of rest.
type PilotHealed struct {
	Pilot    string    `json:"pilot"`
	Unit     force.Tag `json:"unit"`
	HitsLeft int       `json:"hits-left"`
}

// Kind implements rules.Fact.
func (PilotHealed) Kind() rules.FactKind { return "economy.pilot-healed" }

// Words implements rules.Fact.
func (f PilotHealed) Words(rules.Names) words.Text {
	if f.HitsLeft == 0 {
		return words.Plain("%s (%s) has no pilot hits left", f.Pilot, f.Unit)
	}
	return words.Plain("%s (%s) is healing, with %s left", f.Pilot, f.Unit, rules.Count(f.HitsLeft, "hit"))
}

// HitsEased is a month's rest for a character with pilot hits.
type HitsEased struct {
	Left int `json:"left"`
}

// Kind implements rules.Fact.
func (HitsEased) Kind() rules.FactKind { return "economy.hits-eased" }

// Words implements rules.Fact.
func (f HitsEased) Words(rules.Names) words.Text {
	if f.Left == 0 {
		return words.Plain("has no pilot hits left")
	}
	return words.Plain("is healing, with %s left", rules.Count(f.Left, "pilot hit"))
}

// RepairsFinished names the units whose work is done.
type RepairsFinished struct {
	Units []force.Tag `json:"units"`
}

// Kind implements rules.Fact.
func (RepairsFinished) Kind() rules.FactKind { return "economy.repairs-finished" }

// Words implements rules.Fact.
func (f RepairsFinished) Words(rules.Names) words.Text {
	return words.Plain("Repairs finished: %s", rules.AllOf(f.Units))
}

// MendingWaits says that a force is in a battle, and so is neither repaired nor healed.
type MendingWaits struct {
	Battle rules.Ref `json:"battle"`
}

// Kind implements rules.Fact.
func (MendingWaits) Kind() rules.FactKind { return "economy.mending-waits" }

// Words implements rules.Fact.
func (f MendingWaits) Words(rules.Names) words.Text {
	return words.Plain("Repairs and healing wait for the end of %s", f.Battle)
}

// SupplyRoll is one month's 2D6 for a requisition.
type SupplyRoll struct {
	Goods  Goods `json:"goods"`
	Target int   `json:"target"`
	Rolled int   `json:"rolled"`
}

func (r SupplyRoll) succeeded() bool { return r.Rolled >= r.Target }

func (r SupplyRoll) String() string {
	return fmt.Sprintf("%s (rolled %d, needed %d+)", r.Goods, r.Rolled, r.Target)
}

// RequisitionDue stands for a roll in a preview, which makes none.
type RequisitionDue struct {
	Goods  Goods `json:"goods"`
	Target int   `json:"target"`
}

// Kind implements rules.Fact.
func (RequisitionDue) Kind() rules.FactKind { return "economy.requisition-due" }

// Words implements rules.Fact.
func (f RequisitionDue) Words(rules.Names) words.Text {
	return words.Plain("Will roll 2D6 for %s, needing %d+", f.Goods, f.Target)
}

// RequisitionRolled says that goods have arrived or, if the roll failed, wait for the next month's.
type RequisitionRolled struct {
	Roll SupplyRoll `json:"roll"`
}

// Kind implements rules.Fact.
func (RequisitionRolled) Kind() rules.FactKind { return "economy.requisition-rolled" }

// Words implements rules.Fact.
func (f RequisitionRolled) Words(rules.Names) words.Text {
	if f.Roll.succeeded() {
		return words.Plain("Arrived: %s", f.Roll)
	}
	return words.Plain("Delayed: %s", f.Roll)
}

// RequisitionTurnedDown refunds goods whose last roll failed, or for which the force has no room.
type RequisitionTurnedDown struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	Roll    SupplyRoll   `json:"roll"`
}

// Kind implements rules.Fact.
func (RequisitionTurnedDown) Kind() rules.FactKind { return "economy.requisition-turned-down" }

// Words implements rules.Fact.
func (f RequisitionTurnedDown) Words(rules.Names) words.Text {
	if f.Roll.succeeded() {
		return words.Plain("Turned down and refunded: %s (the force is full)", f.Roll.Goods)
	}
	return words.Plain("Turned down and refunded: %s", f.Roll)
}

// Sum implements rules.Monetary.
func (f RequisitionTurnedDown) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (f RequisitionTurnedDown) Reason() string { return "Refund: " + f.Roll.Goods.String() }
