package battle

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// LaterOrdersKept follows every rollback, whether or not anything was sealed since, so that it gives nothing away.
type LaterOrdersKept struct{}

// Kind implements rules.Fact.
func (LaterOrdersKept) Kind() rules.FactKind { return "battle.later-orders-kept" }

// Words implements rules.Fact.
func (LaterOrdersKept) Words(rules.Names) words.Text {
	return words.Plain("Any orders for later windows are kept, and come back when those open.")
}

// ChangeDropped is an entry that a rollback took with it, on the gamemaster's confirmation.
type ChangeDropped struct {
	Entry  string      `json:"entry"`
	Change rules.Event `json:"change"`
}

// Kind implements rules.Fact.
func (ChangeDropped) Kind() rules.FactKind { return "battle.change-dropped" }

// Words implements rules.Fact.
func (f ChangeDropped) Words(names rules.Names) words.Text {
	return words.Plain("Taken back too: #%s %s", f.Entry, f.Change.Words(names))
}

// OrderLapsed is a shelved order that has no place in the battle as it has been played again.
type OrderLapsed struct {
	Order Quotation `json:"order"`
}

// Kind implements rules.Fact.
func (OrderLapsed) Kind() rules.FactKind { return "battle.order-lapsed" }

// Words implements rules.Fact.
func (f OrderLapsed) Words(names rules.Names) words.Text {
	return words.Bold("No longer possible, after the gamemaster's change:").Plain(" %s", f.Order.Words(names))
}

// Reopened is a gamemaster's word that a locked window takes orders again.
type Reopened struct {
	Window Heading `json:"window"`
}

// Kind implements rules.Fact.
func (Reopened) Kind() rules.FactKind { return "battle.reopened" }

// Words implements rules.Fact.
func (f Reopened) Words(rules.Names) words.Text { return words.Plain("Reopened %s", f.Window) }

// Restarted says that a battle starts again a fight that was called off, and whether the gamemaster gave it new dice.
type Restarted struct {
	FreshDice bool `json:"fresh-dice,omitzero"`
}

// Kind implements rules.Fact.
func (Restarted) Kind() rules.FactKind { return "battle.restarted" }

// Words implements rules.Fact.
func (f Restarted) Words(rules.Names) words.Text {
	if f.FreshDice {
		return words.Plain("This fight was begun before. The gamemaster has called for fresh dice.")
	}
	return words.Plain("This fight was begun before, so it rolls the same dice.")
}
