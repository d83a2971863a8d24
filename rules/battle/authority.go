package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// SideFor settles which side a viewer speaks for: the one named, their only
// one, or the only one whose window is open.
func (s Staff) SideFor(v rules.Viewer, named regiment.Role) (regiment.Role, error) {
	b := s.b
	sides := b.SidesOf(v)
	switch {
	case len(sides) == 0:
		return "", RefuseOutsider()
	case named != "" && !slices.Contains(sides, named):
		return "", rules.Refuse("You are with %s, and cannot speak for the other side.", b.Side(sides[0]).Name)
	case named != "":
		return named, nil
	case len(sides) == 1:
		return sides[0], nil
	case len(b.Step.Sides) == 1:
		return b.Step.Sides[0], nil
	}
	return "", rules.Refuse("You speak for both sides. Say which with side:attacker or side:defender.")
}

// Pick finds one of the viewer's side's units. With nothing typed, it is the only one that they command.
func (s Staff) Pick(v rules.Viewer, typed string) (*Unit, error) {
	b := s.b
	sides := b.SidesOf(v)
	if len(sides) == 0 {
		return nil, RefuseOutsider()
	}
	if typed != "" {
		return b.Index(sides...).Find(typed)
	}
	held := where(b.Units, func(u *Unit) bool { return u.Fighting() && slices.Contains(s.Holders(u), v.User) })
	if acting := where(held, func(u *Unit) bool { return slices.Contains(b.Step.Units, u.Tag) }); len(acting) > 0 {
		held = acting
	}
	if len(held) != 1 {
		return nil, rules.Refuse("Say which unit, with unit: and its tag, such as %s.", slices.Concat(held, b.UnitsOf(sides[0]), b.Units)[0].Tag)
	}
	return held[0], nil
}

// Commands refuses a viewer who may not give a unit its orders.
func (s Staff) Commands(v rules.Viewer, u *Unit, away turn.Leaves) error {
	return s.sign(v, &turn.Order{Unit: u.Tag}, away)
}

// sign fills in an order's side and whom it is for, refusing one that the viewer may not give.
func (s Staff) sign(v rules.Viewer, o *turn.Order, away turn.Leaves) error {
	u := s.b.Unit(o.Unit)
	if u != nil {
		o.Side = turn.Side(u.Side)
	}
	role, err := s.SideFor(v, regiment.Role(o.Side))
	if err != nil {
		return err
	}
	o.Side = turn.Side(role)
	o.Source = turn.Own
	holders := s.Commanders(role)
	commands := slices.Contains(holders, v.User)
	switch {
	case u != nil:
		holders = s.Holders(u)
	case o.For != "" && !slices.Contains(holders, o.For):
		return rules.Refuse("That player is not a commander of %s.", s.b.Side(role).Name)
	case o.For != "":
		holders = []rules.UserID{o.For}
	}
	principal := slices.IndexFunc(holders, func(user rules.UserID) bool { return away[user].Deputy == v.User })
	switch {
	case slices.Contains(holders, v.User):
		o.For = v.User
	case u != nil && u.Owner == "" && commands:
		o.For = holders[0]
	case principal >= 0 || v.Gamemaster:
		o.For = holders[max(principal, 0)]
		o.Source = turn.Deputy
	default:
		return rules.Refuse("That order is another player's to give. They can make you their deputy with %s.", rules.GoAway)
	}
	return nil
}
