package battle

import (
	"time"

	"adjutant/rules"
)

// RollbackDepth is how many closed windows of a battle can be rolled back.
const RollbackDepth = 8

// RefuseRollback turns away a rollback for which no earlier state is kept.
func RefuseRollback() error {
	return rules.Refuse("There is no closed window to roll back: only the last %d are kept. %s changes a value.",
		RollbackDepth, rules.CorrectBattle)
}

// MayUndoPlay reports whether a gamemaster may undo what was done in the battle after its start. One who
// commands a side may not: the enemy may have sealed an order since, and a refusal that came only then would give it away.
func (ump Umpire) MayUndoPlay(v rules.Viewer) bool { return len(ump.b.SidesOf(v)) == len(Roles()) }

// RollBack returns to the battle as it stood just before a window closed, and
// opens that window again. Who commands what, and their standing choices, stay
// as they are now. With keep, the window's orders can no longer be changed.
func (ump Umpire) RollBack(earlier *Battle, keep bool, now time.Time) {
	b := ump.b
	for _, role := range Roles() {
		was, is := earlier.Side(role), b.Side(role)
		was.Commanders = is.Commanders
		was.Sponsors = is.Sponsors
		was.Deputies = is.Deputies
		was.Former = is.Former
		was.Habits = is.Habits
	}
	for i, u := range earlier.Units {
		u.Owner = b.Units[i].Owner
	}
	window := *earlier.Desk.Window
	earlier.Gamemaster = b.Gamemaster
	earlier.Desk.Windows = b.Desk.Windows
	earlier.Desk.Standing = b.Desk.Standing
	earlier.Desk.Span = b.Desk.Span
	*b = *earlier
	b.Desk.Reopen(window, keep, now)
	b.sequence().recall()
}
