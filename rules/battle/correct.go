package battle

import (
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Correction is a gamemaster's change to one value.
type Correction struct {
	// What is one of Correctable.
	What, Value string
	Unit        *Unit
	Side        Role
}

// Correctable names what a gamemaster can put right.
func (b *Battle) Correctable() []string {
	things := []string{"state", "edge", "half-hexes", "losses", "banked", "initiative"}
	if corrector, ok := b.Field.ruleSet.(Corrector); ok {
		things = append(things, corrector.Correctable()...)
	}
	return things
}

// Correct changes a value, which may decide the battle or start it again.
func (b *Battle) Correct(c Correction, m Moment) (*Report, error) {
	what, err := names.Among("thing to correct", b.Correctable()).Find(c.What)
	if err != nil {
		return nil, err
	}
	events, err := b.correct(what, c)
	if err != nil {
		return nil, err
	}
	r := newReport(m)
	for _, e := range events {
		r.add(e, true)
	}
	if b.Desk.Window == nil && b.Result == nil {
		p := play{Battle: b, Moment: m, report: r}
		p.proceed()
	}
	b.rejudge(m, r)
	return r, nil
}

func (b *Battle) correct(what string, c Correction) ([]rules.Event, error) {
	var fact rules.Fact
	var err error
	switch what {
	case "state", "edge", "half-hexes":
		fact, err = b.correctUnit(what, c)
	case "losses", "banked":
		fact, err = b.correctSide(what, c)
	case "initiative":
		fact, err = b.correctInitiative(c.Value)
	default:
		return b.Field.ruleSet.(Corrector).Correct(b, c.Unit, what, c.Value)
	}
	return []rules.Event{{Fact: fact}}, err
}

func (b *Battle) correctUnit(what string, c Correction) (rules.Fact, error) {
	u := c.Unit
	if u == nil {
		return nil, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	if what == "state" {
		return b.correctState(u, c.Value)
	}
	n, err := typed.UpTo(c.Value, 999)
	if err != nil {
		return nil, err
	}
	if what == "half-hexes" {
		return b.recount(u, n)
	}
	u.Edge = n
	return EdgeSet{Unit: u.Ref(), Edge: n}, nil
}

func (b *Battle) correctState(u *Unit, typed string) (rules.Fact, error) {
	state, err := names.Among("state", []State{InPlay, Destroyed, Lost, Withdrawn}).Find(typed)
	if err != nil {
		return nil, err
	}
	side, wasFighting, left := b.Side(u.Side), u.Fighting(), u.Left
	if state == InPlay {
		u.State, u.Left, u.By, u.Trip, u.Called = InPlay, 0, "", nil, false
		return StateSet{Unit: u.Ref(), State: InPlay}, nil
	}
	b.Remove(u, state, u.By)
	switch {
	case !wasFighting:
		u.Left = left
	case state == Destroyed && len(side.Unnamed) > 0:
		u.Left, side.Unnamed = side.Unnamed[0], side.Unnamed[1:]
		return LossNamed{Unit: u.Ref(), Turn: u.Left}, nil
	}
	return StateSet{Unit: u.Ref(), State: state}, nil
}

func (b *Battle) correctSide(what string, c Correction) (rules.Fact, error) {
	if c.Side == "" {
		return nil, rules.Refuse("Say which side's %s to correct, with side:.", what)
	}
	side := b.Side(c.Side)
	if what == "banked" {
		n, err := typed.UpTo(c.Value, mostBanked)
		side.Given = n * turnsToBank
		return BankSet{Side: side.Name, Given: side.Given}, err
	}
	side.Unnamed = where(side.Unnamed, func(turn int) bool { return turn != b.Turn })
	n, err := typed.UpTo(c.Value, b.onMap(c.Side))
	side.Unnamed = append(side.Unnamed, slices.Repeat([]int{b.Turn}, n)...)
	return LossesSet{Side: side.Name, Lost: b.lostThisTurn(c.Side)}, err
}

// correctInitiative gives the turn to a side by a margin of 1, and opens its first window afresh.
func (b *Battle) correctInitiative(typed string) (rules.Fact, error) {
	winner, err := names.Among("side", Roles()).Find(typed)
	if err != nil {
		return nil, err
	}
	if b.Turn == 0 || b.Progress.Resolved || b.Result != nil {
		return nil, rules.Refuse("Initiative can be corrected only in a turn's first window. Use %s to get back to it.", rules.RollBack)
	}
	b.Initiative, b.Progress, b.Desk.Window = Initiative{Winner: winner, Margin: 1}, progress{}, nil
	return InitiativeSet{Side: b.Side(winner).Name}, nil
}

// RollBack returns to the battle as it stood just before a window closed, and
// opens that window again. Who commands what, and their standing choices, stay
// as they are now. With keep, the window's orders can no longer be changed.
func (b *Battle) RollBack(earlier *Battle, keep bool, now time.Time) {
	for _, role := range Roles() {
		was, is := earlier.Side(role), b.Side(role)
		was.Commanders, was.Deputies, was.Former, was.Habits = is.Commanders, is.Deputies, is.Former, is.Habits
	}
	for i, u := range earlier.Units {
		u.Owner = b.Units[i].Owner
	}
	window := *earlier.Desk.Window
	earlier.Gamemaster = b.Gamemaster
	earlier.Desk.Windows, earlier.Desk.Standing, earlier.Desk.Span = b.Desk.Windows, b.Desk.Standing, b.Desk.Span
	*b = *earlier
	b.Desk.Reopen(window, keep, now)
	b.recall()
}
