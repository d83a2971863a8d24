package battle

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// OrderSealed is an order given in the open window. DeputyFor is set if it was given for someone else.
type OrderSealed struct {
	Order     Quotation    `json:"order"`
	DeputyFor rules.UserID `json:"deputy-for,omitzero"`
}

// Kind implements rules.Fact.
func (OrderSealed) Kind() rules.FactKind { return "battle.order-sealed" }

// Words implements rules.Fact.
func (f OrderSealed) Words(names rules.Names) words.Text {
	line := words.Bold("Sealed:").Plain(" %s", f.Order.Words(names))
	if f.DeputyFor == "" {
		return line
	}
	return line.Plain(" (as deputy for %s)", names.Person(f.DeputyFor))
}

// OrderCancelled is a sealed order taken back.
type OrderCancelled struct {
	Order Quotation `json:"order"`
}

// Kind implements rules.Fact.
func (OrderCancelled) Kind() rules.FactKind { return "battle.order-cancelled" }

// Words implements rules.Fact.
func (f OrderCancelled) Words(names rules.Names) words.Text {
	return words.Bold("Cancelled:").Plain(" %s", f.Order.Words(names))
}

// BothSidesCancelled stands for orders of both sides, which one side's journal entry must not quote.
type BothSidesCancelled struct{}

// Kind implements rules.Fact.
func (BothSidesCancelled) Kind() rules.FactKind { return "battle.both-sides-cancelled" }

// Words implements rules.Fact.
func (BothSidesCancelled) Words(rules.Names) words.Text {
	return words.Plain("Your orders for both sides are cancelled.")
}

// UnitRecalled takes back a unit's hiding, off-map orders or call from reserve.
type UnitRecalled struct {
	Unit UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (UnitRecalled) Kind() rules.FactKind { return "battle.unit-recalled" }

// Words implements rules.Fact.
func (f UnitRecalled) Words(rules.Names) words.Text {
	return words.Plain("What was sealed for %s is taken back.", f.Unit)
}

// SaidReady lets the window close, for one player's part.
type SaidReady struct {
	Player rules.UserID `json:"player"`
}

// Kind implements rules.Fact.
func (SaidReady) Kind() rules.FactKind { return "battle.ready" }

// Words implements rules.Fact.
func (f SaidReady) Words(names rules.Names) words.Text {
	return words.Plain("%s is ready.", names.Person(f.Player))
}

// ReadyWithdrawn takes back SaidReady.
type ReadyWithdrawn struct{}

// Kind implements rules.Fact.
func (ReadyWithdrawn) Kind() rules.FactKind { return "battle.ready-withdrawn" }

// Words implements rules.Fact.
func (ReadyWithdrawn) Words(rules.Names) words.Text { return words.Plain("You are no longer ready.") }

// StandingLeft is an order for the windows in which its player gives none.
type StandingLeft struct {
	Order Quotation `json:"order"`
}

// Kind implements rules.Fact.
func (StandingLeft) Kind() rules.FactKind { return "battle.standing-left" }

// Words implements rules.Fact.
func (f StandingLeft) Words(names rules.Names) words.Text {
	return words.Bold("Standing order:").Plain(" %s", f.Order.Words(names))
}

// StandingCleared takes back a player's standing orders.
type StandingCleared struct{}

// Kind implements rules.Fact.
func (StandingCleared) Kind() rules.FactKind { return "battle.standing-cleared" }

// Words implements rules.Fact.
func (StandingCleared) Words(rules.Names) words.Text {
	return words.Plain("Standing orders taken back.")
}

// HabitsSet changes a side's choices for every turn.
type HabitsSet struct {
	Side   string `json:"side"`
	Habits Habits `json:"habits"`
}

// Kind implements rules.Fact.
func (HabitsSet) Kind() rules.FactKind { return "battle.habits-set" }

// Words implements rules.Fact.
func (f HabitsSet) Words(rules.Names) words.Text {
	return words.Plain("From the next turn, %s will %s.", f.Side, f.Habits)
}
