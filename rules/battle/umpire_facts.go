package battle

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// ResultsReported heads a gamemaster's report of a side's losses.
type ResultsReported struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (ResultsReported) Kind() rules.FactKind { return "battle.results-reported" }

// Words implements rules.Fact.
func (f ResultsReported) Words(rules.Names) words.Text { return words.Plain("Results for %s", f.Side) }

// FireHeld is a turn in which a side made no weapon attack.
type FireHeld struct{}

// Kind implements rules.Fact.
func (FireHeld) Kind() rules.FactKind { return "battle.fire-held" }

// Words implements rules.Fact.
func (FireHeld) Words(rules.Names) words.Text {
	return words.Plain("It has made no weapon attack this turn.")
}

// Peeked is a gamemaster's look at a side's secrets.
type Peeked struct {
	Gamemaster rules.UserID `json:"gamemaster"`
	Side       string       `json:"side"`
}

// Kind implements rules.Fact.
func (Peeked) Kind() rules.FactKind { return "battle.peeked" }

// Words implements rules.Fact.
func (f Peeked) Words(names rules.Names) words.Text {
	return words.Plain("%s peeked at the secrets of %s.", names.Person(f.Gamemaster), f.Side)
}

// ReasonGiven is a gamemaster's reason, as they typed it.
type ReasonGiven struct {
	Reason string `json:"reason"`
}

// Kind implements rules.Fact.
func (ReasonGiven) Kind() rules.FactKind { return "battle.reason-given" }

// Words implements rules.Fact.
func (f ReasonGiven) Words(rules.Names) words.Text { return words.Plain("Reason: %s", f.Reason) }

// Corrected heads a value that a gamemaster put right.
type Corrected struct {
	Reason string `json:"reason"`
}

// Kind implements rules.Fact.
func (Corrected) Kind() rules.FactKind { return "battle.corrected" }

// Words implements rules.Fact.
func (f Corrected) Words(rules.Names) words.Text { return words.Plain("Correction: %s", f.Reason) }

// RolledBack opens a closed window again.
type RolledBack struct {
	Window Heading `json:"window"`
}

// Kind implements rules.Fact.
func (RolledBack) Kind() rules.FactKind { return "battle.rolled-back" }

// Words implements rules.Fact.
func (f RolledBack) Words(rules.Names) words.Text { return words.Plain("Rolled back to %s", f.Window) }

// OrdersKept says what became of the orders of a window that was rolled back.
type OrdersKept struct {
	Changeable bool `json:"changeable,omitzero"`
	// PlayOut is set if the window began a finish by agreement, which stands too.
	PlayOut bool `json:"play-out,omitzero"`
}

// Kind implements rules.Fact.
func (OrdersKept) Kind() rules.FactKind { return "battle.orders-kept" }

// Words implements rules.Fact.
func (f OrdersKept) Words(names rules.Names) words.Text {
	if f.PlayOut {
		return words.Plain("Its sealed orders stand, and so does the finish: the bot will play the battle out again, with the same dice. ").
			Code("%s", names.Command(rules.ReopenWindow)).Plain(" lets the players fight on instead.")
	}
	if f.Changeable {
		return words.Plain("Its sealed orders are kept, and can be changed. What does not change will roll the same dice.")
	}
	return words.Plain("Its sealed orders stand, and will roll the same dice.")
}

// DamagedByHand heads damage that a gamemaster dealt for a reason of their own.
type DamagedByHand struct {
	Reason string `json:"reason"`
}

// Kind implements rules.Fact.
func (DamagedByHand) Kind() rules.FactKind { return "battle.damaged-by-hand" }

// Words implements rules.Fact.
func (f DamagedByHand) Words(rules.Names) words.Text {
	return words.Plain("Damage by hand: %s", f.Reason)
}

// HarmedByHand heads harm that a gamemaster dealt, by the name of its cause.
type HarmedByHand struct {
	Cause string `json:"cause"`
}

// Kind implements rules.Fact.
func (HarmedByHand) Kind() rules.FactKind { return "battle.harmed-by-hand" }

// Words implements rules.Fact.
func (f HarmedByHand) Words(rules.Names) words.Text { return words.Plain("Harm by hand: %s", f.Cause) }

// DamageEntered heads damage that was settled at the table.
type DamageEntered struct {
	Unit UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (DamageEntered) Kind() rules.FactKind { return "battle.damage-entered" }

// Words implements rules.Fact.
func (f DamageEntered) Words(rules.Names) words.Text { return words.Plain("Damage to %s", f.Unit) }

// ResultEntered heads a gamemaster's result with the first thing that came of it.
type ResultEntered struct {
	First rules.Event `json:"first"`
}

// Kind implements rules.Fact.
func (ResultEntered) Kind() rules.FactKind { return "battle.result-entered" }

// Words implements rules.Fact.
func (f ResultEntered) Words(names rules.Names) words.Text {
	return words.Plain("The gamemaster's entry: %s", f.First.Words(names))
}
