package turn

import (
	"slices"
	"time"

	"adjutant/rules"
)

// idleLimit is how many windows may pass with no human order before the game pauses.
const idleLimit = 2

// Desk takes one game's orders, a window at a time. The Leaves that its
// methods take are those in force: see Leaves.At.
type Desk struct {
	Span Span `json:"span"`
	// Hour, if there is one, is the time of day at which windows close. Span is then the least that they last.
	Hour Hour `json:"hour,omitzero"`
	// Window is nil between windows and when the game is over.
	Window   *Window `json:"window,omitempty"`
	Windows  int     `json:"windows"`
	Standing Orders  `json:"standing,omitempty"`
	// Absent are those who missed a deadline and have not acted since.
	Absent []rules.UserID `json:"absent,omitempty"`
	Idle   int            `json:"idle,omitempty"`
	// Paused leaves the window open with no deadline.
	Paused bool `json:"paused,omitempty"`
}

// Open starts a window, which gets its full time however late the last one closed.
func (d *Desk) Open(call Call, now time.Time) {
	d.Windows++
	d.Window = &Window{Call: call, Number: d.Windows}
	d.wind(now)
}

// wind sets the deadline, and the reminder for when a quarter of the time is left.
func (d *Desk) wind(now time.Time) {
	d.Window.Started = now
	d.Window.Deadline = time.Time{}
	d.Window.Reminder = time.Time{}
	if !d.Paused {
		d.Window.Deadline = d.Timing().deadline(now)
		span := d.Window.Deadline.Sub(now)
		d.Window.Reminder = now.Add(span - span/4)
	}
}

// Attend records that the user acted, which ends their absence and a pause for want of orders.
func (d *Desk) Attend(user rules.UserID, now time.Time) {
	d.Excuse(user)
	d.Window.Attended = true
	if d.Idle >= idleLimit {
		d.Resume(now)
	}
}

// Excuse ends a user's absence, as when they come back from leave.
func (d *Desk) Excuse(user rules.UserID) { d.Absent = without(d.Absent, user) }

// Hear records that the user did their part without an order, so that the deadline is no miss.
func (d *Desk) Hear(user rules.UserID, now time.Time) {
	d.Window.Heard = including(d.Window.Heard, user)
	d.Attend(user, now)
}

// Submit seals an order in place of any that it replaces. It needs no confirmation.
func (d *Desk) Submit(by rules.UserID, o Order, now time.Time) error {
	if err := d.Window.admit(o); err != nil {
		return err
	}
	d.Window.Orders = d.Window.Orders.With(o)
	d.Attend(by, now)
	return nil
}

// Cancel withdraws the orders that match, along with the user's ready.
func (d *Desk) Cancel(by rules.UserID, match func(Order) bool, now time.Time) (Orders, error) {
	if err := d.Window.RefuseIfLocked(); err != nil {
		return nil, err
	}
	cancelled := d.Window.Orders.Where(match)
	d.Window.Orders = slices.DeleteFunc(d.Window.Orders, match)
	d.Window.Ready = without(d.Window.Ready, by)
	d.Attend(by, now)
	return cancelled, nil
}

// SayReady records that, for the user's part, the window may close.
func (d *Desk) SayReady(user rules.UserID, now time.Time) {
	d.Window.Ready = including(d.Window.Ready, user)
	d.Attend(user, now)
}

// Awaited lists those whose ready the window still needs.
func (d *Desk) Awaited(away Leaves) []rules.UserID {
	var users []rules.UserID
	for _, holder := range d.Window.Holders() {
		user, present := d.answersFor(holder, away)
		if present && !d.Window.IsReady(holder) && !d.Window.IsReady(user) {
			users = including(users, user)
		}
	}
	return users
}

// Present lists those of the players who are neither absent nor away, with deputies in place of those away.
func (d *Desk) Present(players []rules.UserID, away Leaves) []rules.UserID {
	var users []rules.UserID
	for _, player := range players {
		if user, present := d.answersFor(player, away); present {
			users = including(users, user)
		}
	}
	return users
}

func (d *Desk) answersFor(player rules.UserID, away Leaves) (user rules.UserID, present bool) {
	user, present = away.standIn(player)
	return user, present && !slices.Contains(d.Absent, user)
}

// AllReady reports whether the window may close early. Someone must have said
// so: a window that is left to absent players runs its time.
func (d *Desk) AllReady(away Leaves) bool {
	return d.Window != nil && len(d.Window.Ready) > 0 && len(d.Awaited(away)) == 0
}

// Owing lists those who still owe orders, with deputies in place of those away.
func (d *Desk) Owing(away Leaves) []rules.UserID {
	var users []rules.UserID
	for _, holder := range d.Window.Holders() {
		user, present := away.standIn(holder)
		if present && !d.Window.IsReady(holder) && !d.Window.IsReady(user) && len(d.Window.Owed(holder)) > 0 {
			users = including(users, user)
		}
	}
	return users
}

// Due is when the desk next needs the clock, or zero if it does not.
func (d *Desk) Due() time.Time {
	switch {
	case d.Window == nil:
		return time.Time{}
	case !d.Window.Reminder.IsZero():
		return d.Window.Reminder
	default:
		return d.Window.Deadline
	}
}

// Overdue reports whether the deadline has come.
func (d *Desk) Overdue(now time.Time) bool {
	return d.Window != nil && !d.Window.Deadline.IsZero() && !now.Before(d.Window.Deadline)
}

// Remind returns those to remind, once in a window, when the time for it has come.
func (d *Desk) Remind(now time.Time, away Leaves) []rules.UserID {
	if d.Window == nil || d.Window.Reminder.IsZero() || now.Before(d.Window.Reminder) {
		return nil
	}
	d.Window.Reminder = time.Time{}
	return d.Owing(away)
}

// Extend moves the deadline, and with it a reminder that has not gone out.
func (d *Desk) Extend(by Span) error {
	if d.Paused {
		return rules.Refuse("The battle is paused, so there is no deadline. Use %s.", rules.ResumeBattle)
	}
	d.Window.postpone(time.Duration(by))
	return nil
}

// GiveBack moves the deadline and the reminder on by as much of a stretch of lost time as
// the window was running for, and returns how much that was.
func (d *Desk) GiveBack(since, until time.Time) time.Duration {
	w := d.Window
	if w == nil || w.Deadline.IsZero() {
		return 0
	}
	if w.Started.After(since) {
		since = w.Started
	}
	lost := max(0, until.Sub(since))
	w.postpone(lost)
	return lost
}

// Pause takes the deadline away until Resume.
func (d *Desk) Pause() {
	d.Paused = true
	d.Idle = 0
	d.wind(time.Time{})
}

// Resume ends a pause, and gives the window its full time.
func (d *Desk) Resume(now time.Time) {
	d.Paused = false
	d.Idle = 0
	d.wind(now)
}

// Reopen opens a window that has closed before, under a new number and with its full time.
func (d *Desk) Reopen(call Call, now time.Time) {
	d.Paused = false
	d.Idle = 0
	d.Open(call, now)
}
