package contract

import (
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// SpoilsWait is the choices that a battle has left.
type SpoilsWait struct {
	Wrecks   int    `json:"wrecks,omitempty"`
	Prisoner string `json:"prisoner,omitempty"`
}

// Kind implements rules.Fact.
func (SpoilsWait) Kind() rules.FactKind { return "contract.spoils-wait" }

// Words implements rules.Fact.
func (f SpoilsWait) Words(rules.Names) words.Text {
	var choices []string
	if f.Wrecks > 0 {
		choices = append(choices, "salvage, from "+rules.Count(f.Wrecks, "wreck"))
	}
	if f.Prisoner != "" {
		choices = append(choices, "what becomes of the prisoner, "+f.Prisoner)
	}
	return words.Plain("To choose: %s.", rules.AllOf(choices))
}

// Salvaged is a wreck that a force keeps under its contract.
type Salvaged struct {
	Force rules.Ref     `json:"force"`
	Unit  force.Mention `json:"unit"`
	Worth rules.CBills  `json:"worth"`
}

// Kind implements rules.Fact.
func (Salvaged) Kind() rules.FactKind { return "contract.salvaged" }

// Words implements rules.Fact.
func (f Salvaged) Words(rules.Names) words.Text {
	return words.Plain("%s keeps the wreck of the %s, worth %s, as %s.", f.Force, f.Unit.Name, f.Worth, f.Unit.Tag)
}

// WrecksLeft is salvage that a force has passed over, or that is TooDear for its terms.
type WrecksLeft struct {
	Force   rules.Ref `json:"force"`
	TooDear bool      `json:"too-dear,omitempty"`
}

// Kind implements rules.Fact.
func (WrecksLeft) Kind() rules.FactKind { return "contract.wrecks-left" }

// Words implements rules.Fact.
func (f WrecksLeft) Words(rules.Names) words.Text {
	if f.TooDear {
		return words.Plain("The wrecks go to the employer: each is worth more than the terms still allow %s.", f.Force)
	}
	return words.Plain("%s leaves the wrecks to its employer.", f.Force)
}

// PrisonerJudged is what became of a prisoner.
type PrisonerJudged struct {
	Account  rules.Ref `json:"account"`
	Prisoner string    `json:"prisoner"`
	Fate     Fate      `json:"fate"`
	// An exchange brings either a character who is Freed, or an Amount.
	Freed  rules.Ref    `json:"freed,omitzero"`
	Amount rules.CBills `json:"amount,omitempty"`
	// Reputation is the force's after a release.
	Reputation int `json:"reputation,omitempty"`
}

// Kind implements rules.Fact.
func (PrisonerJudged) Kind() rules.FactKind { return "contract.prisoner-judged" }

// Sum implements rules.Monetary.
func (f PrisonerJudged) Sum() rules.CBills { return f.Amount }

// Reason implements economy.Booking.
func (f PrisonerJudged) Reason() string { return "Ransom for " + f.Prisoner }

// Words implements rules.Fact.
func (f PrisonerJudged) Words(rules.Names) words.Text {
	switch {
	case f.Fate == Question:
		return words.Plain("%s questions %s.", f.Account, f.Prisoner)
	case f.Fate == Release:
		return words.Plain("%s lets %s go, and word of it spreads. Its reputation is %d.", f.Account, f.Prisoner, f.Reputation)
	case f.Freed.ID != 0:
		return words.Plain("%s exchanges %s for %s.", f.Account, f.Prisoner, f.Freed)
	}
	return words.Plain("%s exchanges %s for %s.", f.Account, f.Prisoner, f.Amount)
}

// CaptiveReturned is a character who is back from captivity, and has a seat again.
type CaptiveReturned struct {
	Character rules.Ref     `json:"character"`
	Unit      force.Mention `json:"unit"`
}

// Kind implements rules.Fact.
func (CaptiveReturned) Kind() rules.FactKind { return "contract.captive-returned" }

// Words implements rules.Fact.
func (f CaptiveReturned) Words(rules.Names) words.Text {
	return words.Plain("%s is back from captivity, and takes %s.", f.Character, f.Unit)
}
