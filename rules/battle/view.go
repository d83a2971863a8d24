package battle

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// somewhere is where a view has an enemy unit that is hidden or in reserve. It does not say which of the two.
const somewhere Place = "somewhere"

// sealedKind is the kind of the blank order by which a view shows that an enemy has given orders.
const sealedKind turn.Kind = "sealed"

// Screener is a rule set in which a unit that is not hidden can still be out of the enemy's sight, such as a squad inside a vehicle.
type Screener interface {
	Identified(b *Battle, u *Unit) bool
}

// SeenBy copies the battle without all that those sides may not know. With no
// side, it is everyone's view. A battle that has ended keeps only the secrets of a side that Withholds them.
//
// A view lists every unit, in the same order. It is for reading, and cannot be played on.
func (b *Battle) SeenBy(sides ...regiment.Role) *Battle {
	if b.Ended {
		sides = where(Roles(), func(role regiment.Role) bool { return slices.Contains(sides, role) || !b.Withholds(role) })
	}
	view := b.clone()
	view.Replay = Replay{}
	view.Rulings = nil
	for _, role := range Roles() {
		if !slices.Contains(sides, role) {
			concealSide(view, role)
			concealOrders(view, role)
		}
	}
	for i, u := range b.Units {
		if !slices.Contains(sides, u.Side) && b.unnamed(u) {
			blankDesign(view.Units[i])
		}
	}
	view.Field.ruleSet = b.Field.ruleSet.SeenBy(b, sides)
	return view
}

// Conceals reports whether none of the sides can see a unit: it is hidden or in reserve, or the battle has not begun.
func (b *Battle) Conceals(u *Unit, sides []regiment.Role) bool {
	return !slices.Contains(sides, u.Side) && (b.Turn == 0 || u.Hidden != "" || u.State == Reserve)
}

func concealSide(b *Battle, role regiment.Role) {
	side := b.Side(role)
	if b.BotPlays(role) {
		side.Control = ByBot // the standing orders that may have made it so are taken out
	}
	side.Habits = Habits{}
	side.Plans = nil
	side.Ahead = nil
	side.Marks = where(side.Marks, func(mark Mark) bool { return mark.Known })
	for _, u := range b.UnitsOf(role) {
		u.Trip = nil
		u.Called = false
		u.Late = Late{}
		u.Ambusher = false
		u.Trained = false
		// The loss of a command unit shows in its regiment's modifiers.
		u.Command = u.Command && !u.Fighting()
		if b.Conceals(u, nil) {
			concealUnit(b, u)
		}
	}
	// How many of the side have yet to move would tell a hidden unit from one in reserve.
	inView := len(where(b.InPlay(role), func(u *Unit) bool { return u.Hidden == "" }))
	for i, next := range b.Progress.Pass {
		if next.Side == role {
			b.Progress.Pass[i].Units = min(next.Units, max(1, inView))
		}
	}
}

func concealUnit(b *Battle, u *Unit) {
	side := b.Side(u.Side)
	u.Hidden = ""
	if b.Turn > 0 {
		u.Hidden = somewhere
	}
	if u.State == Reserve {
		u.State = InPlay
		if b.Turn > 0 {
			side.Contingents[b.ContingentOf(u)].heldBack++
		}
	}
	u.Edge = 0
	u.Suffered = nil
	u.Overran = false
	isIt := func(tag turn.Tag) bool { return tag == u.Tag }
	b.Step.Units = slices.DeleteFunc(b.Step.Units, isIt)
	b.Progress.Acted = slices.DeleteFunc(b.Progress.Acted, isIt)
	if u.Sheet != nil && !side.Forces[u.Force].Secret {
		u.Sheet = u.Sheet.Unseen(false)
	}
}

// blankDesign is for a unit that the enemy knows by its tag alone.
func blankDesign(u *Unit) {
	u.Name = ""
	u.RunMP = 0
	u.Tour = rules.Modifier{}
	if u.Sheet != nil {
		u.Sheet = u.Sheet.Unseen(true)
	}
}

// concealOrders leaves of a side's orders only what the channel is told: who is called, and who has ordered.
func concealOrders(b *Battle, role regiment.Role) {
	side := turn.Side(role)
	others := func(o turn.Order) bool { return o.Side != side }
	b.Desk.Standing = b.Desk.Standing.Where(others)
	w := b.Desk.Window
	if w == nil {
		return
	}
	given, duties := w.Orders, w.Duties
	w.Orders = given.Where(others)
	w.Duties = where(duties, func(d turn.Duty) bool { return d.Side != side })
	for _, user := range b.Staff().Commanders(role) {
		if slices.ContainsFunc(duties, func(d turn.Duty) bool { return d.Side == side && slices.Contains(d.Holders, user) }) {
			w.Duties = append(w.Duties, turn.Duty{Side: side, Holders: []rules.UserID{user}})
		}
		if slices.ContainsFunc(given, func(o turn.Order) bool { return o.Side == side && o.For == user }) {
			w.Orders = append(w.Orders, turn.Order{Side: side, Kind: sealedKind, For: user})
		}
	}
	// These would show that someone has made a secret choice.
	if !w.Review { // in a review it says no more than whose orders are in
		w.Heard = nil
	}
	w.Attended = false
}

// clone shares with the battle only its rule set and what never changes, such as regiments and designs.
func (b *Battle) clone() *Battle {
	c := *b
	c.Conditions.Attacker = slices.Clone(b.Conditions.Attacker)
	c.Conditions.Defender = slices.Clone(b.Conditions.Defender)
	c.Attacker, c.Defender = b.Attacker.clone(), b.Defender.clone()
	c.Units = make([]*Unit, len(b.Units))
	for i, u := range b.Units {
		c.Units[i] = u.clone()
	}
	c.Step.Sides = slices.Clone(b.Step.Sides)
	c.Step.Units = slices.Clone(b.Step.Units)
	c.Progress.Acted = slices.Clone(b.Progress.Acted)
	c.Progress.Pass = slices.Clone(b.Progress.Pass)
	c.Desk = b.Desk.Clone()
	c.Accord.Agreed = slices.Clone(b.Accord.Agreed)
	c.Result = copyOf(b.Result)
	c.Field.stored.State = nil
	return &c
}

func (s Side) clone() Side {
	s.Forces = slices.Clone(s.Forces)
	s.Contingents = slices.Clone(s.Contingents)
	s.Commanders = slices.Clone(s.Commanders)
	s.Sponsors = maps.Clone(s.Sponsors)
	s.Deputies = slices.Clone(s.Deputies)
	s.Former = slices.Clone(s.Former)
	s.Marks = slices.Clone(s.Marks)
	s.Plans = slices.Clone(s.Plans)
	s.Ahead = slices.Clone(s.Ahead)
	s.HeldFire = slices.Clone(s.HeldFire)
	s.Unnamed = slices.Clone(s.Unnamed)
	return s
}

func (u *Unit) clone() *Unit {
	c := *u
	c.Trip, c.LastTrip = copyOf(u.Trip), copyOf(u.LastTrip)
	if u.Sheet != nil {
		c.Sheet = u.Sheet.Copy()
	}
	return &c
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	c := *p
	return &c
}
