package battle

import (
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// BankUsed is a side that gives up the initiative, or takes it from its bank.
type BankUsed struct {
	Side   string `json:"side"`
	Choice Choice `json:"choice"`
	Given  int    `json:"given"`
}

// Kind implements rules.Fact.
func (BankUsed) Kind() rules.FactKind { return "battle.bank-used" }

// Words implements rules.Fact.
func (f BankUsed) Words(rules.Names) words.Text {
	if f.Choice == Bank {
		return words.Plain("%s gives up the initiative: %s.", f.Side, bankText(f.Given))
	}
	return words.Plain("%s takes the initiative from its bank: %s.", f.Side, bankText(f.Given))
}

// InitiativeRolled is one side's roll for initiative.
type InitiativeRolled struct {
	Side      string          `json:"side"`
	Faces     []int           `json:"faces"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
}

// Kind implements rules.Fact.
func (InitiativeRolled) Kind() rules.FactKind { return "battle.initiative-rolled" }

// Words implements rules.Fact.
func (f InitiativeRolled) Words(rules.Names) words.Text {
	thrown := dice.Roll{Faces: f.Faces}
	if len(f.Modifiers) == 0 {
		return words.Plain("%s rolls %s.", f.Side, thrown)
	}
	return words.Plain("%s rolls %s, %s: total %d.", f.Side, thrown, f.Modifiers, thrown.Total()+f.Modifiers.Total())
}

// InitiativeTied is a pair of equal rolls.
type InitiativeTied struct{}

// Kind implements rules.Fact.
func (InitiativeTied) Kind() rules.FactKind { return "battle.initiative-tied" }

// Words implements rules.Fact.
func (InitiativeTied) Words(rules.Names) words.Text { return words.Plain("A tie: both roll again.") }

// InitiativeWon says who has the initiative.
type InitiativeWon struct {
	Side   string        `json:"side"`
	Role   regiment.Role `json:"role"`
	Margin int           `json:"margin"`
}

// Kind implements rules.Fact.
func (InitiativeWon) Kind() rules.FactKind { return "battle.initiative-won" }

// Words implements rules.Fact.
func (f InitiativeWon) Words(rules.Names) words.Text {
	return words.Plain("%s (%s) wins the initiative, margin %d.", f.Side, f.Role, f.Margin)
}

// OverrunWon says how many of the winner's units may overrun.
type OverrunWon struct {
	Units int `json:"units"`
}

// Kind implements rules.Fact.
func (OverrunWon) Kind() rules.FactKind { return "battle.overrun-won" }

// Words implements rules.Fact.
func (f OverrunWon) Words(rules.Names) words.Text {
	return words.Plain("Overrun: %s may move and fire before all others.", rules.Count(f.Units, "unit"))
}

// BankSet is a gamemaster's correction of what a side has banked.
type BankSet struct {
	Side  string `json:"side"`
	Given int    `json:"given"`
}

// Kind implements rules.Fact.
func (BankSet) Kind() rules.FactKind { return "battle.bank-set" }

// Words implements rules.Fact.
func (f BankSet) Words(rules.Names) words.Text {
	return words.Plain("%s has %s.", f.Side, bankText(f.Given))
}

// InitiativeSet is a gamemaster's correction of who has the initiative.
type InitiativeSet struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (InitiativeSet) Kind() rules.FactKind { return "battle.initiative-set" }

// Words implements rules.Fact.
func (f InitiativeSet) Words(rules.Names) words.Text {
	return words.Plain("%s has the initiative, margin 1. Orders given this turn wait for their own window.", f.Side)
}
