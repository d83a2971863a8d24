package battle

import (
	"slices"

	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Folder is a rule set whose orders can be given before their phase, and so one that can be played at the Post pace.
// Its orders are each for one unit. Acts, Check and Choices are also asked about WholeTurn. Default and Resolve never are.
type Folder interface {
	// Serves reports whether an order is of a kind that is carried out in a phase. It waits for the first such phase.
	Serves(o turn.Order, phase PhaseName) bool
	// Unfold turns what one unit was told into the orders that it carries out, now that its moment has come. There is at least one
	// order. The battle and the rule set are its side's view, in which Sealed lists what its friends were told.
	Unfold(view *Battle, phase PhaseName, told []turn.Order) []turn.Order
}

// Sealed lists a side's orders that have yet to be carried out this turn, whichever window they were given in.
func (b *Battle) Sealed(role regiment.Role) turn.Orders {
	side := b.Side(role)
	orders := slices.Concat(side.Plans, side.Ahead)
	if b.Desk.Window == nil {
		return orders
	}
	return append(orders, b.Desk.Window.Orders.Where(ofSide(role))...)
}

func ofSide(role regiment.Role) func(turn.Order) bool {
	return func(o turn.Order) bool { return regiment.Role(o.Side) == role }
}

// serves reports whether an order is carried out in a phase. Under a rule set that is no Folder, every order is.
func (b *Battle) serves(o turn.Order, phase PhaseName) bool {
	folder, folds := onMapAs[Folder](b)
	switch {
	case !folds, phase == SetUp:
		return true
	case phase == WholeTurn, o.Kind == Overrun{}.Kind():
		return false
	}
	return folder.Serves(o, phase)
}

// toldAhead reports whether a unit has an order that is waiting for a phase.
func (b *Battle) toldAhead(u *Unit, phase PhaseName) bool {
	return slices.ContainsFunc(b.Side(u.Side).Ahead, func(o turn.Order) bool { return o.Unit == u.Tag && b.serves(o, phase) })
}

// plansOnly reports whether a unit that has no move to make can be given a later phase's order while its friends move.
// Where only so many units may act, it would take the place of one.
func (b *Battle) plansOnly(u *Unit, o turn.Order) bool {
	open := b.Step.Who == Paced && b.Step.Quota == 0 && !b.Step.Planning
	return open && !b.serves(o, b.Step.Name) && b.Field.ruleSet.Acts(b, WholeTurn, u)
}

// wholeTurn gives the one window of a turn at the Post pace.
func (seq sequence) wholeTurn() Step {
	b := seq.b
	called := where(b.Units, func(u *Unit) bool { return u.State == InPlay && b.Field.ruleSet.Acts(b, WholeTurn, u) })
	return Step{Phase: Phase{Name: WholeTurn}, Sides: Roles(), Units: Tags(called)}
}

// windowFor gives the window that must open before a step is played, if any must.
func (p *play) windowFor(step Step) (window Step, needed bool) {
	duties := p.sequence().call(step).Duties
	if p.Pace != Post || step.Who == Referee {
		unsaid := func(d turn.Duty) bool { return d.Unit == "" || !p.toldAhead(p.Unit(d.Unit), step.Name) }
		return step, slices.ContainsFunc(duties, unsaid)
	}
	// Steps that call on nobody are played before the window opens, unless a side must write its moves without seeing any.
	preplans := p.Attacker.Preplanned == p.Turn || p.Defender.Preplanned == p.Turn
	if p.Progress.Folded || len(duties) == 0 && !preplans {
		return step, false
	}
	window = p.sequence().wholeTurn()
	if len(p.sequence().call(window).Duties) == 0 {
		p.fold(nil)
		return step, false
	}
	return window, true
}

// fold keeps the orders of a whole turn for their phases. No other window opens in that turn.
func (p *play) fold(orders turn.Orders) {
	p.Progress.Folded = true
	p.setAside(WholeTurn, orders)
	p.fixPreplanned()
}

// setAside keeps for later the orders that a phase does not carry out, and returns the others.
func (p *play) setAside(phase PhaseName, orders turn.Orders) (now turn.Orders) {
	for _, o := range orders {
		if p.serves(o, phase) {
			now = append(now, o)
			continue
		}
		side := p.Side(regiment.Role(o.Side))
		side.Ahead = side.Ahead.With(o)
	}
	return now
}

// takeAhead hands over the orders that have waited for a step.
func (b *Battle) takeAhead(step Step) (due turn.Orders) {
	now := func(o turn.Order) bool { return slices.Contains(step.Units, o.Unit) && b.serves(o, step.Name) }
	for _, role := range step.Sides {
		side := b.Side(role)
		due = append(due, side.Ahead.Where(now)...)
		side.Ahead = side.Ahead.Where(func(o turn.Order) bool { return !now(o) })
	}
	return due
}

// bringForward puts the orders that waited for the open window into it, where they can be changed.
// A player who is left with nothing to say is not waited for.
func (b *Battle) bringForward() {
	waiting := b.takeAhead(b.Step)
	w := b.Desk.Window
	if len(waiting) == 0 || w.IsLocked() {
		return
	}
	// What a rollback has shelved was given later than these, unless it is an older form of them.
	for _, o := range w.Orders.Where(func(o turn.Order) bool { return !o.Early }) {
		waiting = waiting.With(o)
	}
	w.Orders = waiting
	for _, user := range w.Holders() {
		if len(w.Owed(user)) == 0 && !w.IsReady(user) {
			w.Ready = append(w.Ready, user)
		}
	}
}

// unfold gives all that a step's units carry out, from the orders of its window and those that waited for it.
func (p *play) unfold(step Step, given turn.Orders) turn.Orders {
	if step.Name == SetUp {
		return given
	}
	if _, folds := onMapAs[Folder](p.Battle); !folds {
		return append(given, p.botDefaults(step, given)...)
	}
	told := append(p.takeAhead(step), p.setAside(step.Name, given)...)
	var orders turn.Orders
	for _, role := range step.Sides {
		own := told.Where(ofSide(role))
		if !p.sequence().boundByPlan(role, step) {
			own = p.unfoldSide(role, step, own)
		}
		orders = append(orders, own...)
	}
	return orders
}

// unfoldSide gives defaults to a side's units that were told nothing, and then works out each unit's orders from the side's view.
func (p *play) unfoldSide(role regiment.Role, step Step, told turn.Orders) (orders turn.Orders) {
	units := where(p.InPlay(role), func(u *Unit) bool { return slices.Contains(step.Units, u.Tag) })
	if len(units) == 0 {
		return nil
	}
	view := p.SeenBy(role)
	later := view.Side(role).Ahead
	view.Side(role).Ahead = slices.Concat(later, told)
	spoken := told.Units()
	for _, u := range units {
		if !slices.Contains(spoken, u.Tag) {
			told = append(told, p.standingOf(u).Cover(p.dutyOf(u), view.defaultsFor(step.Name))...)
		}
	}
	view.Side(role).Ahead = slices.Concat(later, told)
	for _, tag := range told.Units() {
		own := told.Where(func(o turn.Order) bool { return o.Unit == tag })
		orders = append(orders, view.Field.ruleSet.(Folder).Unfold(view, step.Name, own)...)
	}
	return orders
}

// DefaultsOf gives, from a view, what a unit would do in a phase if it were told nothing.
func (b *Battle) DefaultsOf(u *Unit, phase PhaseName) turn.Orders {
	return b.standingOf(u).Cover(b.dutyOf(u), b.defaultsFor(phase))
}

// defaultsFor gives, from a view, a phase's orders for a duty that nobody met. An order that was left to last comes before any default.
func (b *Battle) defaultsFor(phase PhaseName) turn.Defaults {
	return func(duty turn.Duty, standing turn.Orders) turn.Orders {
		if lasting := standing.Where(func(o turn.Order) bool { return o.Lasting && b.serves(o, phase) }); len(lasting) > 0 {
			return lasting
		}
		return b.Field.ruleSet.Default(b, phase, duty, standing.Where(func(o turn.Order) bool { return !o.Lasting }))
	}
}
