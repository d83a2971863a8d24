package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

// RefuseOutsider turns away someone who is on neither side.
func RefuseOutsider() error {
	return rules.Refuse("You are on neither side of this battle. Use %s first.", rules.JoinBattle)
}

// FindUnitsAmong is FindUnits for an order in which "all" has a meaning of its own.
func (b *Battle) FindUnitsAmong(all []*Unit, text string, sides ...regiment.Role) ([]*Unit, error) {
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

func (b *Battle) namedUnits(text string, sides []regiment.Role) ([]*Unit, error) {
	index := b.Index(sides...)
	var units []*Unit
	isName := func(name string) bool {
		_, err := index.Find(name)
		return err == nil
	}
	var items []string
	for _, phrase := range typed.Phrases(b.SpellOutTags(text)) {
		items = append(items, typed.Names(phrase, isName)...)
	}
	for _, item := range items {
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

// SpellOutTags rewrites a range of this battle's tags, such as A1-A4, as a list.
func (b *Battle) SpellOutTags(text string) string {
	return typed.SpellOutTags(text, func(tag string) bool { return b.Unit(turn.Tag(tag)) != nil })
}

// OrderBook takes a battle's sealed and standing orders.
type OrderBook struct{ b *Battle }

// Orders gives the battle's order book.
func (b *Battle) Orders() OrderBook { return OrderBook{b} }

// Give seals an order in the open window, and returns it as stored, with the
// rule set's preview. An order with no unit may name its Side, and whom it is For.
func (book OrderBook) Give(v rules.Viewer, o turn.Order, m Moment) (turn.Order, []string, error) {
	b := book.b
	if err := b.TakesOrders(); err != nil {
		return o, nil, err
	}
	if err := b.Staff().sign(v, &o, m.Away); err != nil {
		return o, nil, err
	}
	if b.Step.Remeasuring() {
		return book.remeasure(v.User, o, m)
	}
	if err := book.inWindow(o); err != nil {
		return o, nil, err
	}
	view := b.SeenBy(regiment.Role(o.Side))
	preview, err := view.check(&o)
	if err != nil {
		return o, nil, err
	}
	if err := b.Field.requireForm(o); err != nil {
		return o, nil, err
	}
	o.Early = !b.serves(o, b.Step.Name)
	return o, preview, b.Desk.Submit(v.User, o, m.Now)
}

func (book OrderBook) inWindow(o turn.Order) error {
	b := book.b
	role, u := regiment.Role(o.Side), b.Unit(o.Unit)
	switch {
	case u != nil && b.OutOfTurn(u):
		return nil
	case !slices.Contains(b.Step.Sides, role) && b.BotPlays(role):
		return rules.Refuse("The bot plays %s, which takes no such order in “%s”. Leave a standing order, or take the side over with %s.",
			b.Side(role).Name, b.Title(), rules.SetBot)
	case !slices.Contains(b.Step.Sides, role):
		return rules.Refuse("The window is closed to %s. The open one is “%s”, and you will be called for your next.",
			b.Side(role).Name, b.Title())
	case b.sequence().boundByPlan(role, b.Step):
		return rules.Refuse("%s preplanned this turn's movement, and cannot change it.", b.Side(role).Name)
	case u == nil && b.Step.Quota > 0 && !b.Step.PerCommander:
		return rules.Refuse("Units act %d at a time in this window. Say which, with unit:.", b.Step.Quota)
	case u == nil:
		return nil
	case u.State != InPlay:
		return rules.Refuse("%s is %s, and takes no orders.", u, u.State)
	case b.Step.Name != SetUp && !slices.Contains(b.Step.Units, u.Tag) && !b.plansOnly(u, o):
		return rules.Refuse("%s has nothing to order in “%s”.", u, b.Title())
	}
	return nil
}

// Cancel withdraws the viewer's orders in the open window: all of them, or those for one unit.
func (book OrderBook) Cancel(v rules.Viewer, unit turn.Tag, m Moment) (turn.Orders, error) {
	b := book.b
	if err := b.Running(); err != nil {
		return nil, err
	}
	if len(b.SidesOf(v)) == 0 {
		return nil, RefuseOutsider()
	}
	if b.Step.Remeasuring() {
		return nil, refuseFixedOrders()
	}
	return b.Desk.Cancel(v.User, func(o turn.Order) bool {
		signed := o
		if unit != "" && o.Unit != unit || b.Staff().sign(v, &signed, m.Away) != nil {
			return false
		}
		return signed.Source == turn.Deputy && o.Source == turn.Deputy || signed.Source == turn.Own && (unit != "" || o.For == v.User)
	}, m.Now)
}

// SayReady records that, for the viewer's part, the window may close.
func (book OrderBook) SayReady(v rules.Viewer, m Moment) error {
	b := book.b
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
func (book OrderBook) Stand(v rules.Viewer, o turn.Order, m Moment) (turn.Order, error) {
	b := book.b
	if err := b.Staff().sign(v, &o, m.Away); err != nil {
		return o, err
	}
	if err := b.Field.requireForm(o); err != nil {
		return o, err
	}
	o.Source = turn.Standing
	outdated := func(earlier turn.Order) bool {
		return earlier.Lasting && earlier.Side == o.Side && (earlier.Unit == o.Unit || o.Unit == "" && earlier.For == o.For)
	}
	b.Desk.Standing = slices.DeleteFunc(b.Desk.Standing.With(o), outdated)
	b.sequence().recall()
	return o, nil
}

// StandDown withdraws the standing orders for a unit or, with no tag, all of the viewer's.
func (book OrderBook) StandDown(v rules.Viewer, role regiment.Role, unit turn.Tag, m Moment) {
	b := book.b
	b.Desk.Standing = b.Desk.Standing.Where(func(o turn.Order) bool {
		signed := o
		mine := unit == "" && o.For == v.User || unit != "" && o.Unit == unit
		return regiment.Role(o.Side) != role || !mine || b.Staff().sign(v, &signed, m.Away) != nil
	})
	b.sequence().recall()
}

// Recall withdraws what is sealed for a unit outside the window's orders: its
// hiding during set-up, and later its off-map orders or its call from reserve.
// It reports whether there was anything.
func (book OrderBook) Recall(u *Unit) bool {
	before := *u
	if book.b.Step.Name == SetUp {
		u.Hidden = ""
	}
	u.Called = false
	if u.State == InPlay {
		u.Trip = nil
	}
	return before.Hidden != u.Hidden || before.Called != u.Called || before.Trip != u.Trip
}

// Disclose shows the enemy what a side has at a place: a hidden unit, a minefield or a pre-plotted target.
func (book OrderBook) Disclose(role regiment.Role, typed string, r *Report) error {
	b := book.b
	side, found := b.Side(role), false
	for _, u := range b.UnitsOf(role) {
		if u.Hidden != "" && (names.Same(string(u.Hidden), typed) || names.Same(string(u.Tag), typed) || names.Same(u.String(), typed)) {
			b.Reveal(u, r)
			found = true
		}
	}
	for i, mark := range side.Marks {
		if names.Same(string(mark.Place), typed) {
			side.Marks[i].Known = true
			found = true
			r.Add(MarkDisclosed{Side: side.Name, Mark: mark.Kind, At: mark.Place})
		}
	}
	if !found {
		return rules.Refuse("%s has nothing hidden by that name or at that place. %s lists what it has.", side.Name, rules.ShowOrders)
	}
	return nil
}
