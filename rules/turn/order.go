// Package turn keeps a game by post moving: windows of sealed orders, their
// deadlines, and what happens when someone is silent. It knows no rule set, and
// is told the time.
package turn

import (
	"encoding/json"
	"slices"

	"adjutant/rules"
)

// Side names one of the sides in a game.
type Side string

// Tag is a unit's short name, unique within its game.
type Tag string

// Kind says what sort of order one is, such as a move or an attack.
type Kind string

// Part is a part of a unit's turn that orders of several kinds can settle, such as its move.
type Part string

// Source says where an order came from.
type Source string

// The sources, in the order in which they take precedence.
const (
	Own      Source = ""
	Deputy   Source = "deputy's order"
	Standing Source = "standing order"
	Safe     Source = "safe default"
)

// Order is one sealed order. The rule set alone reads its Data.
type Order struct {
	Side Side `json:"side"`
	// Unit is empty in an order for all that a player commands.
	Unit Tag  `json:"unit,omitempty"`
	Kind Kind `json:"kind"`
	// Slot tells apart orders of one kind that may stand together.
	Slot string `json:"slot,omitempty"`
	// Settles, if set, has the order take the place of those of other kinds that settle the same.
	Settles Part `json:"settles,omitempty"`
	// For is the player who answers for the order, whoever typed it.
	For    rules.UserID    `json:"for,omitempty"`
	Source Source          `json:"source,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
	// Text is set only in an order of sheet format 1, which is still shown in the words that it was sealed in.
	Text string `json:"text,omitempty"`
	// Secret keeps the order to its side even after the window closes.
	Secret bool `json:"secret,omitempty"`
	// Early marks an order that was given before the phase in which it is carried out.
	Early bool `json:"early,omitempty"`
	// Lasting makes the order a standing one when its window closes, until its unit is given another of that kind.
	Lasting bool `json:"lasting,omitempty"`
	// Kept is how a window that was stored without Locked says that it is locked.
	Kept bool `json:"kept,omitempty"`
}

func (o Order) replaces(other Order) bool {
	same := o.Kind == other.Kind && o.Slot == other.Slot
	rival := o.Kind != other.Kind && o.Settles != "" && o.Settles == other.Settles
	return o.Side == other.Side && o.Unit == other.Unit && (same || rival) && (o.Unit != "" || o.For == other.For)
}

// Orders are kept in the order in which they were first given.
type Orders []Order

// With adds an order, in place of any that it replaces.
func (orders Orders) With(o Order) Orders {
	orders = slices.Clone(orders)
	if i := slices.IndexFunc(orders, o.replaces); i >= 0 {
		return slices.Insert(slices.DeleteFunc(orders, o.replaces), i, o)
	}
	return append(orders, o)
}

// Where returns the orders that pass a test.
func (orders Orders) Where(keep func(Order) bool) Orders {
	return slices.DeleteFunc(slices.Clone(orders), func(o Order) bool { return !keep(o) })
}

// Units lists the units that have an order.
func (orders Orders) Units() []Tag {
	var tags []Tag
	for _, o := range orders {
		if o.Unit != "" && !slices.Contains(tags, o.Unit) {
			tags = append(tags, o.Unit)
		}
	}
	return tags
}

// Duty is an order owed: for one unit or, with no unit, for all that its holder commands.
type Duty struct {
	Side Side `json:"side"`
	Unit Tag  `json:"unit,omitempty"`
	// Holders answer for the duty. An order from any of them meets it.
	Holders []rules.UserID `json:"holders"`
}

func (d Duty) heldBy(user rules.UserID) bool { return slices.Contains(d.Holders, user) }

func (d Duty) metBy(o Order) bool {
	if d.Unit != "" {
		return o.Unit == d.Unit
	}
	return o.Side == d.Side && d.heldBy(o.For)
}

// coveredBy reports whether a standing order speaks for the duty. One that
// names no unit speaks for every unit of the player who left it.
func (d Duty) coveredBy(standing Order) bool {
	return d.metBy(standing) || standing.Unit == "" && standing.Side == d.Side && d.heldBy(standing.For)
}
