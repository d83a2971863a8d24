package refit

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package reports.
func Facts() []rules.Fact { return []rules.Fact{Ordered{}, Finished{}, Waits{}} }

// Ordered is a refit that has been paid for.
type Ordered struct {
	Account rules.Ref     `json:"account"`
	Unit    force.Mention `json:"unit"`
	Design  string        `json:"design"`
	Cost    rules.CBills  `json:"cost"`
	// Ready is zero for work that was done at once.
	Ready campaign.Date `json:"ready,omitzero"`
}

// Kind implements rules.Fact.
func (Ordered) Kind() rules.FactKind { return "refit.ordered" }

// Words implements rules.Fact.
func (f Ordered) Words(rules.Names) words.Text {
	line := words.Bold("%s", f.Account).Plain(" pays %s to have %s rebuilt as the %s", f.Cost, f.Unit, f.Design)
	if f.Ready.IsZero() {
		return line.Plain(".")
	}
	return line.Plain(", ready %s.", f.Ready)
}

// Sum implements rules.Monetary.
func (f Ordered) Sum() rules.CBills { return -f.Cost }

// Reason implements economy.Booking.
func (f Ordered) Reason() string { return "Refit of " + string(f.Unit.Tag) }

// Finished is a unit that has its new design.
type Finished struct {
	Unit   force.Mention `json:"unit"`
	Design string        `json:"design"`
}

// Kind implements rules.Fact.
func (Finished) Kind() rules.FactKind { return "refit.finished" }

// Words implements rules.Fact.
func (f Finished) Words(rules.Names) words.Text {
	return words.Plain("%s leaves the bay as the %s.", f.Unit, f.Design)
}

// Waits is a refit that is due, on a unit that has damage.
type Waits struct {
	Unit force.Mention `json:"unit"`
}

// Kind implements rules.Fact.
func (Waits) Kind() rules.FactKind { return "refit.waits" }

// Words implements rules.Fact.
func (f Waits) Words(rules.Names) words.Text {
	return words.Plain("The refit of %s waits until its damage is mended.", f.Unit)
}
