package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

// SidesOf lists the sides whose secrets a viewer shares, and so may give orders for.
func (b *Battle) SidesOf(v rules.Viewer) []Role {
	return where(Roles(), func(role Role) bool { return v.Sees(b.Audience(role)) })
}

// SideFor settles which side a viewer speaks for: the one named, their only
// one, or the only one whose window is open.
func (b *Battle) SideFor(v rules.Viewer, named Role) (Role, error) {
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

// RefuseOutsider turns away someone who is on neither side.
func RefuseOutsider() error {
	return rules.Refuse("You are on neither side of this battle. Use %s first.", rules.JoinBattle)
}

// Index looks up the units of some sides by tag or name.
func (b *Battle) Index(sides ...Role) *names.Index[*Unit] {
	units := where(b.Units, func(u *Unit) bool { return slices.Contains(sides, u.Side) })
	return names.NewIndex("unit", units, func(u *Unit) []string { return []string{u.String(), string(u.Tag)} })
}

// Pick finds one of the viewer's side's units. With nothing typed, it is the only one that they command.
func (b *Battle) Pick(v rules.Viewer, typed string) (*Unit, error) {
	sides := b.SidesOf(v)
	if len(sides) == 0 {
		return nil, RefuseOutsider()
	}
	if typed != "" {
		return b.Index(sides...).Find(typed)
	}
	held := where(b.Units, func(u *Unit) bool { return u.Fighting() && slices.Contains(b.Holders(u), v.User) })
	if acting := where(held, func(u *Unit) bool { return slices.Contains(b.Step.Units, u.Tag) }); len(acting) > 0 {
		held = acting
	}
	if len(held) != 1 {
		return nil, rules.Refuse("Say which unit, with unit: and its tag, such as %s.", append(held, b.UnitsOf(sides[0])...)[0].Tag)
	}
	return held[0], nil
}

// FindUnits reads a list of tags, or of names between commas, from the units of some sides.
// "All" and "all but A1" pick from those that are still fighting.
func (b *Battle) FindUnits(text string, sides ...Role) ([]*Unit, error) {
	fighting := where(b.Units, func(u *Unit) bool { return u.Fighting() && slices.Contains(sides, u.Side) })
	return b.FindUnitsAmong(fighting, text, sides...)
}

// FindUnitsAmong is FindUnits for an order in which "all" has a meaning of its own.
func (b *Battle) FindUnitsAmong(all []*Unit, text string, sides ...Role) ([]*Unit, error) {
	exceptions, isAll := typed.AllBut(text)
	if !isAll {
		return b.namedUnits(text, sides)
	}
	spared, err := b.namedUnits(exceptions, sides)
	if err != nil {
		return nil, err
	}
	units := where(all, func(u *Unit) bool { return !slices.Contains(spared, u) })
	if len(units) == 0 && len(spared) > 0 {
		return nil, rules.Refuse("“%s” leaves no unit.", rules.Excerpt(text, 60))
	}
	return units, nil
}

func (b *Battle) namedUnits(text string, sides []Role) ([]*Unit, error) {
	index := b.Index(sides...)
	var units []*Unit
	for _, item := range typed.Phrases(text) {
		words := typed.Words(item)
		if slices.ContainsFunc(words, func(word string) bool { _, ok := index.Exact(word); return !ok }) {
			words = []string{item}
		}
		for _, word := range words {
			u, err := index.Find(word)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(units, u) {
				units = append(units, u)
			}
		}
	}
	return units, nil
}

// Give seals an order in the open window, and returns it as stored, with the
// rule set's preview. An order with no unit may name its Side, and whom it is For.
func (b *Battle) Give(v rules.Viewer, o Order, m Moment) (Order, []string, error) {
	if err := b.Running(); err != nil {
		return o, nil, err
	}
	if err := b.sign(v, &o, m.Away); err != nil {
		return o, nil, err
	}
	if err := b.inWindow(o); err != nil {
		return o, nil, err
	}
	view := b.SeenBy(Role(o.Side))
	preview, err := view.Field.ruleSet.Check(view, b.Step.Name, &o)
	if err != nil {
		return o, nil, err
	}
	if err := b.Field.requireForm(o); err != nil {
		return o, nil, err
	}
	return o, preview, b.Desk.Submit(v.User, o, m.Now)
}

func (b *Battle) inWindow(o Order) error {
	role, u := Role(o.Side), b.Unit(o.Unit)
	switch {
	case !slices.Contains(b.Step.Sides, role):
		return rules.Refuse("The window is closed to %s. The open one is “%s”, and you will be called for your next.", b.Side(role).Name, b.Title())
	case b.boundByPlan(role, b.Step):
		return rules.Refuse("%s preplanned this turn's movement, and cannot change it.", b.Side(role).Name)
	case u == nil && b.Step.Quota > 0 && !b.Step.PerCommander:
		return rules.Refuse("Units act %d at a time in this window. Say which, with unit:.", b.Step.Quota)
	case u == nil:
		return nil
	case u.State != InPlay:
		return rules.Refuse("%s is %s, and takes no orders.", u, u.State)
	case b.Step.Name != SetUp && !slices.Contains(b.Step.Units, u.Tag):
		return rules.Refuse("%s has nothing to order in “%s”.", u, b.Title())
	}
	return nil
}

// Commands refuses a viewer who may not give a unit its orders.
func (b *Battle) Commands(v rules.Viewer, u *Unit, away turn.Leaves) error {
	return b.sign(v, &Order{Unit: u.Tag}, away)
}

// sign fills in an order's side and whom it is for, refusing one that the viewer may not give.
func (b *Battle) sign(v rules.Viewer, o *Order, away turn.Leaves) error {
	u := b.Unit(o.Unit)
	if u != nil {
		o.Side = turn.Side(u.Side)
	}
	role, err := b.SideFor(v, Role(o.Side))
	if err != nil {
		return err
	}
	o.Side, o.Source = turn.Side(role), turn.Own
	holders := b.Commanders(role)
	commands := slices.Contains(holders, v.User)
	switch {
	case u != nil:
		holders = b.Holders(u)
	case o.For != "" && !slices.Contains(holders, o.For):
		return rules.Refuse("That player is not a commander of %s.", b.Side(role).Name)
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
		o.For, o.Source = holders[max(principal, 0)], turn.Deputy
	default:
		return rules.Refuse("That order is another player's to give. They can make you their deputy with %s.", rules.GoAway)
	}
	return nil
}

// Cancel withdraws the viewer's orders in the open window: all of them, or those for one unit.
func (b *Battle) Cancel(v rules.Viewer, unit Tag, m Moment) (turn.Orders, error) {
	if err := b.Running(); err != nil {
		return nil, err
	}
	if len(b.SidesOf(v)) == 0 {
		return nil, RefuseOutsider()
	}
	return b.Desk.Cancel(v.User, func(o Order) bool {
		signed := o
		if unit != "" && o.Unit != unit || b.sign(v, &signed, m.Away) != nil {
			return false
		}
		return signed.Source == turn.Deputy && o.Source == turn.Deputy || signed.Source == turn.Own && (unit != "" || o.For == v.User)
	}, m.Now)
}

// SayReady records that, for the viewer's part, the window may close.
func (b *Battle) SayReady(v rules.Viewer, m Moment) error {
	if err := b.Running(); err != nil {
		return err
	}
	if len(b.SidesOf(v)) == 0 {
		return RefuseOutsider()
	}
	b.Desk.SayReady(v.User, m.Now)
	return nil
}

// Stand leaves a standing order, for a unit or for all that a player commands.
func (b *Battle) Stand(v rules.Viewer, o Order, m Moment) (Order, error) {
	if err := b.sign(v, &o, m.Away); err != nil {
		return o, err
	}
	if err := b.Field.requireForm(o); err != nil {
		return o, err
	}
	o.Source = turn.Standing
	b.Desk.Standing = b.Desk.Standing.With(o)
	return o, nil
}

// StandDown withdraws the standing orders for a unit or, with no tag, all of the viewer's.
func (b *Battle) StandDown(v rules.Viewer, role Role, unit Tag, m Moment) {
	b.Desk.Standing = b.Desk.Standing.Where(func(o Order) bool {
		signed := o
		mine := unit == "" && o.For == v.User || unit != "" && o.Unit == unit
		return Role(o.Side) != role || !mine || b.sign(v, &signed, m.Away) != nil
	})
}
