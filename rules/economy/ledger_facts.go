package economy

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Balance is what an account holds after an order.
type Balance struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
}

// Kind implements rules.Fact.
func (Balance) Kind() rules.FactKind { return "economy.balance" }

// Words implements rules.Fact.
func (f Balance) Words(rules.Names) words.Text {
	if f.Amount < 0 {
		return words.Plain("%s is %s in debt.", f.Account, -f.Amount)
	}
	return words.Plain("%s has %s.", f.Account, f.Amount)
}

// Sum implements rules.Monetary.
func (f Balance) Sum() rules.CBills { return f.Amount }

// Booked is a gamemaster's entry in a ledger.
type Booked struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	For     string       `json:"for"`
}

// Kind implements rules.Fact.
func (Booked) Kind() rules.FactKind { return "economy.booked" }

// Words implements rules.Fact.
func (f Booked) Words(rules.Names) words.Text {
	if f.Amount < 0 {
		return words.Bold("%s", f.Account).Plain(" pays %s: %s", -f.Amount, f.For)
	}
	return words.Bold("%s", f.Account).Plain(" receives %s: %s", f.Amount, f.For)
}

// Sum implements rules.Monetary.
func (f Booked) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (f Booked) Reason() string { return f.For }

// Transferred is a payment from one account to another.
type Transferred struct {
	From   rules.Ref    `json:"from"`
	To     rules.Ref    `json:"to"`
	Amount rules.CBills `json:"amount"`
	For    string       `json:"for,omitempty"`
}

// Kind implements rules.Fact.
func (Transferred) Kind() rules.FactKind { return "economy.transferred" }

// Words implements rules.Fact.
func (f Transferred) Words(rules.Names) words.Text {
	return words.Bold("%s", f.From).Plain(" pays %s to %s", f.Amount, f.withPurpose(f.To))
}

// Sum implements rules.Monetary.
func (f Transferred) Sum() rules.CBills { return f.Amount }

// Reasons are what the payer's and the payee's ledgers say of it.
func (f Transferred) Reasons() (payer, payee string) {
	return "Transfer to " + f.withPurpose(f.To), "Transfer from " + f.withPurpose(f.From)
}

func (f Transferred) withPurpose(other rules.Ref) string {
	if f.For == "" {
		return other.Name
	}
	return other.Name + ": " + f.For
}

// AccountClosed is the balance of a deleted force or character, which goes to the world.
type AccountClosed struct {
	Account rules.Ref    `json:"account"`
	Balance rules.CBills `json:"balance"`
}

// Kind implements rules.Fact.
func (AccountClosed) Kind() rules.FactKind { return "economy.account-closed" }

// Words implements rules.Fact.
func (f AccountClosed) Words(rules.Names) words.Text {
	if f.Balance < 0 {
		return words.Plain("The account of %s is closed, and its debt of %s is written off.", f.Account, -f.Balance)
	}
	return words.Plain("The account of %s is closed, and its balance of %s leaves the campaign.", f.Account, f.Balance)
}

// Sum implements rules.Monetary.
func (f AccountClosed) Sum() rules.CBills { return -f.Balance }

// Reason implements Booking.
func (AccountClosed) Reason() string { return "Account closed" }

// RecurringSet is a recurring entry that has been made, or that replaces one with the same reason.
type RecurringSet struct {
	Account  rules.Ref `json:"account"`
	Terms    Terms     `json:"terms"`
	Replaces bool      `json:"replaces,omitempty"`
}

// Kind implements rules.Fact.
func (RecurringSet) Kind() rules.FactKind { return "economy.recurring-set" }

// Words implements rules.Fact.
func (f RecurringSet) Words(rules.Names) words.Text {
	verb := "New"
	if f.Replaces {
		verb = "Changed"
	}
	return append(words.Plain("%s recurring entry for %s: ", verb, f.Account), f.Terms.Line()...)
}

// Sum implements rules.Monetary.
func (f RecurringSet) Sum() rules.CBills { return f.Terms.Amount }

// RecurringStopped is a recurring entry that a gamemaster has ended.
type RecurringStopped struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	For     string       `json:"for"`
}

// Kind implements rules.Fact.
func (RecurringStopped) Kind() rules.FactKind { return "economy.recurring-stopped" }

// Words implements rules.Fact.
func (f RecurringStopped) Words(rules.Names) words.Text {
	return words.Plain("Stopped the recurring entry of ").Bold("%s", f.Account).Plain(": %s · %s", f.Amount.Signed(), f.For)
}

// Sum implements rules.Monetary.
func (f RecurringStopped) Sum() rules.CBills { return f.Amount }
