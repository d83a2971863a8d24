package battle

import (
	"slices"

	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Takes reports whether the open window has room for a side's order: for a unit or, with no tag, for all that a player commands.
func (book OrderBook) Takes(role regiment.Role, unit turn.Tag) bool {
	b := book.b
	if b.TakesOrders() != nil || book.inWindow(turn.Order{Side: turn.Side(role), Unit: unit}) != nil {
		return false
	}
	w := b.Desk.Window
	picked := w.Orders.Units()
	return unit == "" || w.Quota == 0 || len(picked) < w.Quota || slices.Contains(picked, unit)
}
