package battle

import "time"

// ByHand makes a change outside any window, which may decide the battle or start it again.
func (ump Umpire) ByHand(m Moment, change func(*Report) error) (*Report, error) {
	r := newReport(m)
	if err := change(r); err != nil {
		return nil, err
	}
	ump.rejudge(m, r)
	r.logDice()
	return r, nil
}

// rejudge follows a change made by hand, which may decide the battle or start it again.
func (ump Umpire) rejudge(m Moment, r *Report) {
	decided := ump.b.Result != nil
	ump.b.judge(r)
	ump.b.sequence().recall()
	switch {
	case !decided || ump.b.Result != nil:
	case ump.b.Desk.Window != nil:
		ump.b.Desk.Resume(m.Now)
	default:
		p := play{Battle: ump.b, Moment: m, report: r}
		p.proceed()
	}
}

// SetConditions changes the conditions by what was typed. During set-up it
// makes any roll that they now call for, and undoes what they no longer allow.
func (ump Umpire) SetConditions(typed string, m Moment) (*Report, error) {
	conditions, err := ump.b.Conditions.With(typed)
	if err != nil {
		return nil, err
	}
	ump.b.Conditions = conditions
	r := newReport(m)
	rollBeforeBattle(ump.b, m, r)
	if ump.b.Turn == 0 {
		ump.b.Setup().enforceAllowances(r)
	}
	return r, nil
}

// RollBack returns to the battle as it stood just before a window closed, and
// opens that window again. Who commands what, and their standing choices, stay
// as they are now. With keep, the window's orders can no longer be changed.
func (ump Umpire) RollBack(earlier *Battle, keep bool, now time.Time) {
	for _, role := range Roles() {
		was, is := earlier.Side(role), ump.b.Side(role)
		was.Commanders, was.Deputies, was.Former, was.Habits = is.Commanders, is.Deputies, is.Former, is.Habits
	}
	for i, u := range earlier.Units {
		u.Owner = ump.b.Units[i].Owner
	}
	window := *earlier.Desk.Window
	earlier.Gamemaster = ump.b.Gamemaster
	earlier.Desk.Windows, earlier.Desk.Standing, earlier.Desk.Span = ump.b.Desk.Windows, ump.b.Desk.Standing, ump.b.Desk.Span
	*ump.b = *earlier
	ump.b.Desk.Reopen(window, keep, now)
	ump.b.sequence().recall()
}
