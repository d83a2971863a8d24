package battle

import (
	"cmp"
	"slices"

	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Replay is what a rollback leaves to be played again. It holds both sides' secrets, so no view has any of it.
type Replay struct {
	// Bound is set while the open window is locked. The window closes under these choices, whatever has been chosen since.
	Bound *standingChoices `json:"bound,omitempty"`
	// Shelved are the windows that play has yet to come back to, the earliest first.
	Shelved []ShelvedWindow `json:"shelved,omitempty"`
}

// ShelvedWindow is all that players had decided for one window.
type ShelvedWindow struct {
	Turn     int             `json:"turn"`
	Phase    Phase           `json:"phase"`
	Planning bool            `json:"planning,omitempty"`
	Sides    []regiment.Role `json:"sides,omitempty"`
	// Orders include the defaults, if the window has closed.
	Orders  turn.Orders `json:"orders,omitempty"`
	Errands []errand    `json:"errands,omitempty"`
	// Bound is set if the window has closed, so that its orders and dice are known.
	Bound *standingChoices `json:"bound,omitempty"`
}

// errand is what is sealed for a unit outside a window's orders: a trip off the map, or a call from reserve.
type errand struct {
	Unit   turn.Tag `json:"unit"`
	Trip   Trip     `json:"trip,omitzero"`
	Called bool     `json:"called,omitempty"`
}

// standingChoices are those that act when a window closes without being its orders.
type standingChoices struct {
	Orders   turn.Orders `json:"orders,omitempty"`
	Attacker Habits      `json:"attacker,omitzero"`
	Defender Habits      `json:"defender,omitzero"`
	// Initiative is what the gamemaster entered for the sides, over their habits.
	Initiative map[regiment.Role]Choice `json:"initiative,omitempty"`
	// PlayOut is the players' agreement that the bot plays on to the end.
	PlayOut bool `json:"play-out,omitempty"`
}

func (c *standingChoices) playsOut() bool { return c != nil && c.PlayOut }

func (b *Battle) standingChoices() standingChoices {
	return standingChoices{Orders: b.Desk.Standing, Attacker: b.Attacker.Habits, Defender: b.Defender.Habits}
}

func (b *Battle) follow(choices standingChoices) {
	b.Desk.Standing = choices.Orders
	b.Attacker.Habits = choices.Attacker
	b.Defender.Habits = choices.Defender
}

// bind puts a locked window's standing choices in force, and gives all that are in force then.
func (p *play) bind() *standingChoices {
	if bound := p.Replay.Bound; bound != nil {
		p.Replay.Bound = nil
		p.follow(*bound)
		entered := map[regiment.Role]Choice{}
		for _, role := range Roles() {
			entered[role] = cmp.Or(p.choices[role], bound.Initiative[role])
		}
		p.choices = entered
	}
	inForce := p.standingChoices()
	inForce.Initiative = p.choices
	inForce.PlayOut = p.playingOut
	return &inForce
}

// TakesOrders refuses what a player would decide in a locked window, whose dice are known.
func (b *Battle) TakesOrders() error {
	if err := b.Running(); err != nil {
		return err
	}
	return b.Desk.Window.RefuseIfLocked()
}

// shelve notes the present step with its orders.
func (b *Battle) shelve(orders turn.Orders, bound *standingChoices) ShelvedWindow {
	w := ShelvedWindow{
		Turn: b.Turn, Phase: b.Step.Phase, Planning: b.Step.Planning, Sides: b.Step.Sides,
		Orders: slices.Clone(orders), Bound: bound,
	}
	for _, u := range b.Units {
		switch {
		case u.State == InPlay && u.Trip != nil:
			w.Errands = append(w.Errands, errand{Unit: u.Tag, Trip: *u.Trip})
		case u.State == Reserve && u.Called:
			w.Errands = append(w.Errands, errand{Unit: u.Tag, Called: true})
		}
	}
	return w
}

// openWindow gives the open window as it would be shelved, or none.
func (b *Battle) openWindow() []ShelvedWindow {
	w := b.Desk.Window
	if w == nil {
		return nil
	}
	bound := b.Replay.Bound
	if bound == nil && w.IsLocked() {
		bound = new(b.standingChoices())
	}
	return []ShelvedWindow{b.shelve(w.Orders, bound)}
}

// putWindowAside closes the open window unresolved. Its orders wait for the same side's next window of that phase.
func (b *Battle) putWindowAside() {
	b.Replay = Replay{Shelved: slices.Concat(b.openWindow(), b.Replay.Shelved)}
	b.Desk.Window = nil
}

// openStep opens a window, with whatever was shelved for it.
func (p *play) openStep(step Step) {
	p.open(step, p.Moment)
	p.unshelve(p.report)
	p.bringForward()
}

// unshelve gives the open window the orders that were shelved for it, and drops those of turns that have passed.
func (b *Battle) unshelve(r *Report) {
	var found *ShelvedWindow
	var waiting []ShelvedWindow
	for _, w := range b.Replay.Shelved {
		switch {
		case w.Turn < b.Turn:
			b.lapse(w.Orders, r)
		case found == nil && w.isFor(b):
			found = &w
		default:
			waiting = append(waiting, w)
		}
	}
	b.Replay = Replay{Shelved: waiting}
	if found == nil {
		return
	}
	b.Replay.Bound = found.Bound
	b.restoreErrands(found.Errands)
	var fitting, misfits turn.Orders
	for _, o := range found.Orders {
		if !b.hasPlaceFor(o) {
			misfits = append(misfits, o)
			continue
		}
		if commanders := b.Staff().Commanders(regiment.Role(o.Side)); !slices.Contains(commanders, o.For) {
			o.For = commanders[0]
		}
		fitting = append(fitting, o)
	}
	b.lapse(append(misfits, b.Desk.Window.Restore(fitting, found.Bound != nil)...), r)
}

func (w ShelvedWindow) isFor(b *Battle) bool {
	return w.Turn == b.Turn && w.Phase == b.Step.Phase && w.Planning == b.Step.Planning && slices.Equal(w.Sides, b.Step.Sides)
}

// hasPlaceFor reports whether the open window would take an order, or still calls on the unit that a default was given to.
func (b *Battle) hasPlaceFor(o turn.Order) bool {
	u := b.Unit(o.Unit)
	if u == nil && o.Unit != "" { // it joined after the point that was rolled back to
		return false
	}
	if !o.IsDefault() {
		return b.Orders().inWindow(o) == nil
	}
	return u == nil || u.State == InPlay && slices.Contains(b.Step.Units, u.Tag)
}

func (b *Battle) restoreErrands(errands []errand) {
	for _, e := range errands {
		switch u := b.Unit(e.Unit); {
		case e.Called && u.State == Reserve:
			u.Called = true
		case !e.Called && u.State == InPlay && u.Trip == nil:
			u.Trip = &e.Trip
		}
	}
}

// lapse tells each side, in secret, which of its own orders have no place in the battle as it now stands.
func (b *Battle) lapse(orders turn.Orders, r *Report) {
	for _, o := range orders {
		if !o.IsDefault() {
			r.AddFor(b.Audience(regiment.Role(o.Side)), OrderLapsed{Order: b.Field.Quotation(o)})
		}
	}
}

// Closed lists the windows that the report resolved, as a rollback would shelve them. It holds both sides' secrets.
func (r *Report) Closed() []ShelvedWindow { return r.closed }
