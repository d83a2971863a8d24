package turn

import (
	"slices"

	"adjutant/rules"
)

// IsDefault reports whether the order stood in for a silent player.
func (o Order) IsDefault() bool { return o.Source == Standing || o.Source == Safe }

// IsLocked reports whether the window's orders have been revealed once, so that none can be given or taken back.
func (w *Window) IsLocked() bool {
	return w.Locked || slices.ContainsFunc(w.Orders, func(o Order) bool { return o.Kept })
}

// RefuseIfLocked turns away any change to a locked window.
func (w *Window) RefuseIfLocked() error {
	if !w.IsLocked() {
		return nil
	}
	return rules.Refuse("This window's orders and dice were revealed before the rollback, so it stands as it was. "+
		"The gamemaster can allow changes with %s.", rules.ReopenWindow)
}

// Restore gives the window orders that it had before, in place of any others. It returns those for which its quota has no room.
func (w *Window) Restore(orders Orders, locked bool) (surplus Orders) {
	w.Orders = nil
	for _, o := range orders {
		o.Kept = false
		if w.hasRoomFor(o) {
			w.Orders = append(w.Orders, o)
		} else {
			surplus = append(surplus, o)
		}
	}
	w.Locked = locked
	return surplus
}

// Unlock lets the orders be changed, and takes the defaults away.
func (w *Window) Unlock() {
	w.Restore(slices.DeleteFunc(w.Orders, Order.IsDefault), false)
}
