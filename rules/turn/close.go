package turn

import (
	"slices"

	"adjutant/rules"
)

// Cause says why a window closes.
type Cause int

// The causes. Only a deadline makes anyone absent.
const (
	ByReady Cause = iota
	ByDeadline
	ByGamemaster
)

// Defaults gives the orders for a duty that nobody met. It is handed the
// standing orders that speak for the duty, the most particular last, and gives
// safe orders if there are none.
type Defaults func(duty Duty, standing Orders) Orders

// Closed is what a window came to.
type Closed struct {
	// Orders holds what was given, then the defaults.
	Orders Orders
	// Acting lists the units whose window this was: all that were called or, under a quota, those picked.
	Acting []Tag
	// Missed are those who have just become absent.
	Missed []rules.UserID
}

// Close ends the window and reveals its orders.
func (d *Desk) Close(cause Cause, away Leaves, defaults Defaults) Closed {
	w := d.Window
	var closed Closed
	if cause == ByDeadline && !w.Optional {
		for _, user := range d.Owing(away) {
			if !slices.Contains(d.Absent, user) && !d.heardFrom(user, away) {
				closed.Missed = append(closed.Missed, user)
			}
		}
		d.Absent = append(d.Absent, closed.Missed...)
	}
	d.Idle++
	if w.Attended || cause != ByDeadline {
		d.Idle = 0
	}
	d.Paused = d.Idle >= idleLimit
	d.keepLasting(w.Orders)
	closed.Orders = slices.Clone(w.Orders)
	closed.Acting = w.Orders.Units()
	for _, duty := range w.unmet() {
		if w.Optional || w.Quota > 0 && len(closed.Acting) >= w.Quota {
			break
		}
		if !w.Locked {
			closed.Orders = append(closed.Orders, d.Standing.Cover(duty, defaults)...)
		}
		if duty.Unit != "" {
			closed.Acting = append(closed.Acting, duty.Unit)
		}
	}
	d.Window = nil
	return closed
}

// Silent reports whether nothing has come from the user in the open window: no order, no ready and no other word.
func (d *Desk) Silent(user rules.UserID, away Leaves) bool {
	return !d.Window.IsReady(user) && !d.heardFrom(user, away)
}

// heardFrom reports whether the user was heard, or gave any order, for themselves or as a deputy.
func (d *Desk) heardFrom(user rules.UserID, away Leaves) bool {
	return slices.Contains(d.Window.Heard, user) ||
		slices.ContainsFunc(d.Window.Orders, func(o Order) bool { return o.For == user || away[o.For].Deputy == user })
}

// Covering lists those of these standing orders that speak for a duty, the most particular last.
func (orders Orders) Covering(duty Duty) Orders {
	standing := orders.Where(duty.coveredBy)
	slices.SortStableFunc(standing, func(a, b Order) int { return len(a.Unit) - len(b.Unit) })
	return standing
}

// keepLasting ends the lasting orders that a window's orders replace, and has those of its own stand.
func (d *Desk) keepLasting(given Orders) {
	for _, o := range given {
		if o.IsDefault() {
			continue
		}
		d.Standing = d.Standing.Where(func(standing Order) bool { return !standing.Lasting || !o.replaces(standing) })
		if o.Lasting {
			o.Source = Standing
			d.Standing = d.Standing.With(o)
		}
	}
}

// Cover gives a duty its defaults from these standing orders, each marked with its source.
func (orders Orders) Cover(duty Duty, defaults Defaults) Orders {
	standing := orders.Covering(duty)
	given := slices.Clone(defaults(duty, standing))
	for i := range given {
		o := &given[i]
		o.Side = duty.Side
		o.For = duty.Holders[0]
		o.Source = Safe
		if duty.Unit != "" {
			o.Unit = duty.Unit
		}
		if len(standing) > 0 {
			o.Source = Standing
		}
	}
	return given
}
