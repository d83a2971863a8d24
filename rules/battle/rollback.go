package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
)

// RollbackDepth is how many closed windows of a battle can be rolled back.
const RollbackDepth = 8

// RefuseRollback turns away a rollback for which no earlier state is kept.
func RefuseRollback() error {
	return rules.Refuse("There is no closed window to roll back: only the last %d are kept. %s changes a value.",
		RollbackDepth, rules.CorrectBattle)
}

// MayUndoPlay reports whether a gamemaster may undo what was done in the battle, other than its start or a window's close. One who
// commands a side may not: the enemy may have sealed an order since, and a refusal that came only then would give it away.
func (ump Umpire) MayUndoPlay(v rules.Viewer) bool { return len(ump.b.SidesOf(v)) == len(Roles()) }

// RollBack returns to the battle as it stood just before some windows closed, and opens the first of them again, locked.
// The others and the open one are shelved until play comes back to them. Who commands what stays as it is now.
func (ump Umpire) RollBack(earlier *Battle, closed []ShelvedWindow, m Moment, r *Report) {
	b := ump.b
	if len(closed) == 0 {
		closed = []ShelvedWindow{earlier.closing()}
	}
	earlier.keepStaff(b)
	earlier.Desk.Retime(b.Desk.Timing())
	earlier.Desk.Absent = where(earlier.Desk.Absent, func(user rules.UserID) bool { return slices.Contains(b.Desk.Absent, user) })
	earlier.keepOrders(b, closed)
	*b = *earlier
	b.Desk.Reopen(b.sequence().call(b.Step), m.Now)
	b.sequence().recall()
	b.unshelve(r)
}

// KeepOrdersOf follows an undo that has put back a state from before a rollback. The orders, and what is locked, stay as they are now.
func (ump Umpire) KeepOrdersOf(now *Battle, r *Report) {
	b := ump.b
	b.keepOrders(now, nil)
	if b.Desk.Window != nil {
		b.Desk.Window.Ready = nil
		b.unshelve(r)
	}
}

// Reopen lets players change the orders of a window that was rolled back. Its defaults are worked out afresh when it closes.
func (ump Umpire) Reopen() error {
	b := ump.b
	if err := b.Running(); err != nil {
		return err
	}
	if !b.Desk.Window.IsLocked() {
		return rules.Refuse("The open window takes orders already. For the one before it, use %s reopen:true.", rules.RollBack)
	}
	b.Desk.Window.Unlock()
	b.Replay.Bound = nil
	return nil
}

// keepStaff takes over from a later state who commands what.
func (b *Battle) keepStaff(later *Battle) {
	for _, role := range Roles() {
		was, is := b.Side(role), later.Side(role)
		was.Commanders = is.Commanders
		was.Sponsors = is.Sponsors
		was.Deputies = is.Deputies
		was.Former = is.Former
		was.Control = is.Control
	}
	for i, u := range b.Units[:min(len(b.Units), len(later.Units))] {
		u.Owner = later.Units[i].Owner
	}
	b.Gamemaster = later.Gamemaster
}

// keepOrders takes over from a later state all that players have ordered, and shelves what belongs to a window.
func (b *Battle) keepOrders(later *Battle, closed []ShelvedWindow) {
	shelved := slices.Concat(closed, later.openWindow())
	// Each errand stays with the window in which it was written, so that it can be taken back if that one is reopened.
	for i := len(shelved) - 1; i > 0; i-- {
		shelved[i].Errands = where(shelved[i].Errands, func(e errand) bool { return !slices.Contains(shelved[i-1].Errands, e) })
	}
	b.Replay = Replay{Shelved: slices.Concat(shelved, later.Replay.Shelved)}
	b.Desk.Windows = later.Desk.Windows
	b.follow(later.standingChoices())
}

// closing works out what the open window would reveal, for a state that was kept without that.
func (b *Battle) closing() ShelvedWindow {
	desk := b.Desk.Clone()
	p := play{Battle: b}
	return b.shelve(desk.Close(turn.ByGamemaster, nil, p.defaults(b.Step)).Orders, new(b.standingChoices()))
}
