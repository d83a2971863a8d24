package battle

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

// Correction is a gamemaster's change to one value.
type Correction struct {
	// What is one of Correctable.
	What, Value string
	Unit        turn.Tag
	Side        regiment.Role
}

// Umpire makes the changes that a gamemaster enters by hand.
type Umpire struct{ b *Battle }

// Umpire gives the gamemaster's powers over the battle.
func (b *Battle) Umpire() Umpire { return Umpire{b} }

// Correctable names what a gamemaster can put right.
func (ump Umpire) Correctable() []string {
	things := []string{"state", "edge", "half-hexes", "losses", "banked", "initiative"}
	if corrector, ok := ump.b.Field.ruleSet.(Corrector); ok {
		things = append(things, corrector.Correctable()...)
	}
	return things
}

// Correct changes a value, which may decide the battle or start it again.
func (ump Umpire) Correct(c Correction, m Moment) (*Report, error) {
	b := ump.b
	what, err := names.Among("thing to correct", ump.Correctable()).Find(c.What)
	if err != nil {
		return nil, err
	}
	events, err := ump.correct(what, c)
	if err != nil {
		return nil, err
	}
	r := newReport(m)
	for _, e := range events {
		// What became of a unit is for everyone, and goes by its tag if they know no more.
		if what != "state" {
			e.Audience = cmp.Or(e.Audience, b.MayName(c.Unit))
		}
		r.add(e, true)
	}
	if director, ok := b.Field.ruleSet.(Director); ok && what == Objective {
		ump.reconsider(director, m)
	}
	if b.Desk.Window == nil && b.Result == nil {
		p := play{Battle: b, Moment: m, report: r}
		p.proceed()
	}
	ump.rejudge(m, r)
	return r, nil
}

func (ump Umpire) correct(what string, c Correction) ([]rules.Event, error) {
	var fact rules.Fact
	var err error
	switch what {
	case "state", "edge", "half-hexes":
		fact, err = ump.correctUnit(what, c)
	case "losses", "banked":
		fact, err = ump.correctSide(what, c)
	case "initiative":
		fact, err = ump.correctInitiative(c.Value)
	default:
		return ump.b.Field.ruleSet.(Corrector).Correct(ump.b, ump.b.Unit(c.Unit), what, c.Value)
	}
	return []rules.Event{{Fact: fact}}, err
}

func (ump Umpire) correctUnit(what string, c Correction) (rules.Fact, error) {
	u := ump.b.Unit(c.Unit)
	if u == nil {
		return nil, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	if what == "state" {
		return ump.correctState(u, c.Value)
	}
	n, err := typed.UpTo(c.Value, 999)
	if err != nil {
		return nil, err
	}
	if what == "half-hexes" {
		return ump.b.Trips().recount(u, n)
	}
	u.Edge = n
	return EdgeSet{Unit: u.Ref(), Edge: n}, nil
}

func (ump Umpire) correctState(u *Unit, typed string) (rules.Fact, error) {
	state, err := names.Among("state", []State{InPlay, Destroyed, Lost, Withdrawn, Surrendered}).Find(typed)
	if err != nil {
		return nil, err
	}
	side, wasFighting, left := ump.b.Side(u.Side), u.Fighting(), u.Left
	if state == InPlay {
		u.State = InPlay
		u.SlippedAway = false
		u.Left = 0
		u.By = ""
		u.Crew = ""
		u.Trip = nil
		u.Called = false
		u.Late = Late{}
		return StateSet{Unit: ump.b.publicRef(u), State: InPlay}, nil
	}
	ump.b.Remove(u, state, u.By)
	switch {
	case !wasFighting:
		u.Left = left
	case state == Destroyed && len(side.Unnamed) > 0:
		u.Left = side.Unnamed[0]
		side.Unnamed = side.Unnamed[1:]
		return LossNamed{Unit: ump.b.publicRef(u), Turn: u.Left}, nil
	}
	return StateSet{Unit: ump.b.publicRef(u), State: state}, nil
}

func (ump Umpire) correctSide(what string, c Correction) (rules.Fact, error) {
	b := ump.b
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
	return LossesSet{Side: side.Name, Lost: ump.lostThisTurn(c.Side)}, err
}

// correctInitiative gives the turn to a side by a margin of 1, and opens its first window afresh.
func (ump Umpire) correctInitiative(typed string) (rules.Fact, error) {
	b := ump.b
	winner, err := names.Among("side", Roles()).Find(typed)
	if err != nil {
		return nil, err
	}
	if b.Turn == 0 || b.Progress.Resolved || b.Result != nil {
		return nil, rules.Refuse("Initiative can be corrected only in a turn's first window. Use %s to get back to it.", rules.RollBack)
	}
	b.Initiative = Initiative{Winner: winner, Margin: 1}
	b.Progress = progress{}
	b.putWindowAside()
	return InitiativeSet{Side: b.Side(winner).Name}, nil
}
