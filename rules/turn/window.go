package turn

import (
	"slices"
	"time"

	"adjutant/rules"
)

// Call is what a window asks for.
type Call struct {
	Name   string `json:"name"`
	Duties []Duty `json:"duties"`
	// Quota, if set, is how many of the units act. Their side picks which.
	Quota int `json:"quota,omitempty"`
	// Optional windows give no defaults, and silence in them is no miss.
	Optional bool `json:"optional,omitempty"`
}

// Window is a stretch of time in which orders are taken.
type Window struct {
	Call
	// Number counts the game's windows, so that a late order can be told from a timely one.
	Number   int            `json:"number"`
	Deadline time.Time      `json:"deadline,omitzero"`
	Reminder time.Time      `json:"reminder,omitzero"`
	Orders   Orders         `json:"orders,omitempty"`
	Ready    []rules.UserID `json:"ready,omitempty"`
	// Started is when the time up to the deadline began to run. It is zero in a window that was stored without it.
	Started time.Time `json:"started,omitzero"`
	// Attended records that a person did something in the window.
	Attended bool `json:"attended,omitempty"`
	// Heard are those who did their part by other means than an order.
	Heard []rules.UserID `json:"heard,omitempty"`
	// Locked marks a window that was revealed and then rolled back. Its Orders are all that it will have, defaults included.
	Locked bool `json:"locked,omitempty"`
	// Review marks a window that opens with its orders in, for their players to look at again. Each owes it until they are Heard.
	Review bool `json:"review,omitempty"`
}

// postpone moves the deadline, and with it a reminder that has not gone out.
func (w *Window) postpone(by time.Duration) {
	w.Deadline = w.Deadline.Add(by)
	if !w.Reminder.IsZero() {
		w.Reminder = w.Reminder.Add(by)
	}
}

// Holders lists everyone who has a duty in the window.
func (w *Window) Holders() []rules.UserID {
	var users []rules.UserID
	for _, duty := range w.Duties {
		users = including(users, duty.Holders...)
	}
	return users
}

// IsReady reports whether the user has said that the window may close.
func (w *Window) IsReady(user rules.UserID) bool { return slices.Contains(w.Ready, user) }

// HasOrdered reports whether any order is in for the user.
func (w *Window) HasOrdered(user rules.UserID) bool {
	if w.Review {
		return slices.Contains(w.Heard, user)
	}
	return slices.ContainsFunc(w.Orders, func(o Order) bool { return o.For == user })
}

// Owed lists the duties that the user has yet to meet.
func (w *Window) Owed(user rules.UserID) []Duty {
	if w.IsLocked() || w.Review && w.HasOrdered(user) {
		return nil
	}
	owed := w.unmet()
	if w.Review {
		owed = slices.Clone(w.Duties)
	}
	return slices.DeleteFunc(owed, func(d Duty) bool { return !d.heldBy(user) })
}

func (w *Window) unmet() []Duty {
	if w.Quota > 0 && len(w.Orders.Units()) >= w.Quota {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(w.Duties), func(d Duty) bool { return slices.ContainsFunc(w.Orders, d.metBy) })
}

func (w *Window) admit(o Order) error {
	if err := w.RefuseIfLocked(); err != nil {
		return err
	}
	if i := slices.IndexFunc(w.Orders, o.replaces); i >= 0 && w.Orders[i].Source == Own && o.Source == Deputy {
		return rules.Refuse("The player has given that order already, and it stands over a deputy's.")
	}
	if !w.hasRoomFor(o) {
		return rules.Refuse("Only %s may act in this window, and you have picked %s. Free a place with %s.",
			rules.Count(w.Quota, "unit"), rules.AllOf(w.Orders.Units()), rules.CancelOrders)
	}
	return nil
}

func (w *Window) hasRoomFor(o Order) bool {
	if w.Quota == 0 || o.Unit == "" {
		return true
	}
	chosen := w.Orders.Units()
	return len(chosen) < w.Quota || slices.Contains(chosen, o.Unit)
}

func including(users []rules.UserID, more ...rules.UserID) []rules.UserID {
	for _, user := range more {
		if !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	return users
}

func without(users []rules.UserID, user rules.UserID) []rules.UserID {
	return slices.DeleteFunc(users, func(other rules.UserID) bool { return other == user })
}
