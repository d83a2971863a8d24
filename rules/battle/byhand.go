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
	b := ump.b
	decided := b.Result != nil
	b.judge(r)
	b.sequence().recall()
	switch {
	case !decided || b.Result != nil:
	case b.Desk.Window != nil:
		b.Desk.Resume(m.Now)
	default:
		p := play{Battle: b, Moment: m, report: r}
		p.proceed()
	}
}

// SetConditions changes the conditions by what was typed. During set-up it
// makes any roll that they now call for, and undoes what they no longer allow.
func (ump Umpire) SetConditions(typed string, m Moment) (*Report, error) {
	b := ump.b
	conditions, err := b.Conditions.With(typed)
	if err != nil {
		return nil, err
	}
	b.Conditions = conditions
	r := newReport(m)
	rollBeforeBattle(b, m, r)
	if b.Turn == 0 {
		b.Setup().enforceAllowances(r)
	}
	return r, nil
}

// RollBack returns to the battle as it stood just before a window closed, and
// opens that window again. Who commands what, and their standing choices, stay
// as they are now. With keep, the window's orders can no longer be changed.
func (ump Umpire) RollBack(earlier *Battle, keep bool, now time.Time) {
	b := ump.b
	for _, role := range Roles() {
		was, is := earlier.Side(role), b.Side(role)
		was.Commanders = is.Commanders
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
