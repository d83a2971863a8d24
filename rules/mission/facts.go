package mission

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares, apart from those that a rule set reports and lists.
func Facts() []rules.Fact { return []rules.Fact{Paid{}, Saved{}, Deleted{}} }

// Ref names an objective in a fact.
type Ref struct {
	Goal Goal   `json:"goal"`
	Name string `json:"name,omitempty"`
}

// Ref names the objective for a fact.
func (o Objective) Ref() Ref { return Ref{Goal: o.Goal, Name: o.Name} }

func (r Ref) String() string { return cmp.Or(r.Name, "The objective to "+string(r.Goal)) }

// Scored is a change in how an objective stands.
type Scored struct {
	Side      string `json:"side"`
	Objective Ref    `json:"objective"`
	Status    Status `json:"status,omitempty"`
	Done      int    `json:"done,omitempty"`
	Needed    int    `json:"needed,omitempty"`
	// Ruled marks a gamemaster's word.
	Ruled bool `json:"ruled,omitempty"`
}

// Kind implements rules.Fact.
func (Scored) Kind() rules.FactKind { return "mission.scored" }

// Words implements rules.Fact.
func (f Scored) Words(rules.Names) words.Text {
	progress := string(f.Status)
	switch {
	case f.Status != Open:
	case f.Ruled:
		progress = "open again"
	default:
		progress = fmt.Sprintf("%d of %d", f.Done, f.Needed)
	}
	return words.Bold("%s", f.Objective).Plain(" (%s): %s.", f.Side, progress)
}

// Remarked is a gamemaster's choice of another unit for an objective to mark.
type Remarked struct {
	Objective Ref      `json:"objective"`
	Unit      turn.Tag `json:"unit"`
}

// Kind implements rules.Fact.
func (Remarked) Kind() rules.FactKind { return "mission.remarked" }

// Words implements rules.Fact.
func (f Remarked) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Objective).Plain(" now marks %s.", f.Unit)
}

// Paid is what a force is paid for an objective.
type Paid struct {
	Account   rules.Ref    `json:"account"`
	Objective Ref          `json:"objective"`
	Battle    string       `json:"battle"`
	Amount    rules.CBills `json:"amount"`
}

// Kind implements rules.Fact.
func (Paid) Kind() rules.FactKind { return "mission.paid" }

// Words implements rules.Fact.
func (f Paid) Words(rules.Names) words.Text {
	return words.Plain("%s to %s · %s", f.Amount.Signed(), f.Account.Name, f.Objective)
}

// Sum implements rules.Monetary.
func (f Paid) Sum() rules.CBills { return f.Amount }

// Reason is what the ledger's line says that it is for.
func (f Paid) Reason() string { return fmt.Sprintf("%s: %s", f.Battle, f.Objective) }

// Saved is a campaign's own mission, made or changed.
type Saved struct {
	Mission rules.Ref `json:"mission"`
	Changed bool      `json:"changed,omitempty"`
}

// Kind implements rules.Fact.
func (Saved) Kind() rules.FactKind { return "mission.saved" }

// Words implements rules.Fact.
func (f Saved) Words(rules.Names) words.Text {
	if f.Changed {
		return words.Plain("The mission %s is changed.", f.Mission.Name)
	}
	return words.Plain("The mission %s is saved.", f.Mission.Name)
}

// Deleted is a campaign's own mission, taken away.
type Deleted struct {
	Mission rules.Ref `json:"mission"`
}

// Kind implements rules.Fact.
func (Deleted) Kind() rules.FactKind { return "mission.deleted" }

// Words implements rules.Fact.
func (f Deleted) Words(rules.Names) words.Text {
	return words.Plain("The mission %s is deleted.", f.Mission.Name)
}
