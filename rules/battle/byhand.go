package battle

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
