package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Suggestions gives the bot's best orders for some of a side's units in the open window, from what that side knows.
// They take the place of all that those units have been told, and are accepted if they are given in this sequence.
func (b *Battle) Suggestions(role regiment.Role, units []turn.Tag) turn.Orders {
	if !b.HasBot() || b.TakesOrders() != nil {
		return nil
	}
	view := b.SeenBy(role)
	view.Desk.Window.Orders = view.Desk.Window.Orders.Where(func(o turn.Order) bool { return !slices.Contains(units, o.Unit) })
	return view.suggest(role, units, anyOrder)
}

func anyOrder(turn.Order) bool { return true }

// Completer is an Autoplayer whose units can have some of a turn's orders, such as an attack, and still lack a move.
type Completer interface {
	LacksMove(view *Battle, u *Unit) bool
}

// Completions gives the bot's orders for the parts of the turn that are still open, for a viewer's units that have orders
// but no move. They stand beside what those units have been told.
func (s Staff) Completions(v rules.Viewer, role regiment.Role, away turn.Leaves) turn.Orders {
	completer, completes := onMapAs[Completer](s.b)
	if !completes || s.b.TakesOrders() != nil {
		return nil
	}
	view := s.b.SeenBy(role)
	told := view.Sealed(role)
	units := where(s.inCharge(v, away), func(u *Unit) bool {
		return u.Side == role && slices.Contains(told.Units(), u.Tag) && completer.LacksMove(view, view.Unit(u.Tag))
	})
	return view.suggest(role, Tags(units), func(o turn.Order) bool {
		settled := func(other turn.Order) bool { return other.Unit == o.Unit && other.Settles == o.Settles }
		return o.Settles != "" && !slices.ContainsFunc(told, settled)
	})
}

// suggest tries the rule set's suggestions in a view, which it changes. It keeps those that are wanted once checked.
func (b *Battle) suggest(role regiment.Role, tags []turn.Tag, wanted func(turn.Order) bool) (accepted turn.Orders) {
	units := where(b.InPlay(role), func(u *Unit) bool {
		return slices.Contains(tags, u.Tag) && b.Orders().inWindow(turn.Order{Side: turn.Side(role), Unit: u.Tag}) == nil
	})
	bot := b.autoplayer()
	if b.Step.Who == Overrunners && !b.Progress.Picked {
		units = where(units, func(u *Unit) bool { return bot.Engaged(b, u) })
	}
	if quota := b.Step.Quota; quota > 0 {
		units = units[:min(len(units), max(0, quota-len(b.Desk.Window.Orders.Units())))]
	}
	if len(units) == 0 {
		return nil
	}
	side := b.Side(role)
	side.Broken = b.BotPlays(role) && side.Broken || b.Turn > 0 && bot.Beaten(b, role)
	seal := func(o turn.Order) {
		o.Side = turn.Side(role)
		checked := o
		if _, err := b.check(&checked); err == nil && wanted(checked) {
			checked.Early = !b.serves(checked, b.Step.Name)
			b.Desk.Window.Orders = b.Desk.Window.Orders.With(checked)
			accepted = append(accepted, o)
		}
	}
	for _, u := range units {
		if b.Initiative.Overrun > 0 && b.MayOverrun(u) == nil && bot.Engaged(b, u) {
			seal(NewOrder(u.Tag, Overrun{}))
		}
	}
	for _, o := range bot.Suggest(b, units) {
		seal(o)
	}
	return accepted
}

// ToSuggest lists the units that a viewer commands in the open window and has not ordered, or all of them if each has an order.
func (s Staff) ToSuggest(v rules.Viewer, away turn.Leaves) ([]*Unit, error) {
	b := s.b
	if err := b.TakesOrders(); err != nil {
		return nil, err
	}
	if len(b.SidesOf(v)) == 0 {
		return nil, RefuseOutsider()
	}
	held := s.inCharge(v, away)
	if len(held) == 0 {
		return nil, rules.Refuse("You have no unit to order in “%s”.", b.Title())
	}
	ordered := b.Desk.Window.Orders.Units()
	if rest := where(held, func(u *Unit) bool { return !slices.Contains(ordered, u.Tag) }); len(rest) > 0 {
		held = rest
	}
	// A gamemaster who runs both sides gets one at a time.
	return where(held, func(u *Unit) bool { return u.Side == held[0].Side }), nil
}

// inCharge lists the units that a viewer commands in the open window.
func (s Staff) inCharge(v rules.Viewer, away turn.Leaves) []*Unit {
	b := s.b
	called := where(b.Units, func(u *Unit) bool {
		o := turn.Order{Unit: u.Tag}
		return !b.BotPlays(u.Side) && s.sign(v, &o, away) == nil && b.Orders().inWindow(o) == nil
	})
	return where(called, func(u *Unit) bool {
		return slices.ContainsFunc(s.Holders(u), func(user rules.UserID) bool { return user == v.User || away[user].Deputy == v.User })
	})
}

// Clear takes back all that is sealed for some units in the open window, as far as the viewer may, to make way for other orders.
func (book OrderBook) Clear(v rules.Viewer, units []turn.Tag, m Moment) error {
	for _, tag := range units {
		if _, err := book.Cancel(v, tag, m); err != nil {
			return err
		}
	}
	return nil
}

// siteChoice is how many of the best places each secret one is drawn from, so that the enemy cannot work it out.
const siteChoice = 6

// Prepare hides those of some units that gain by it, and lays each kind of mark of which their side has none. It says what it did.
func (s Setup) Prepare(role regiment.Role, units []turn.Tag, from dice.Roller) (done []rules.Fact) {
	b := s.b
	if !b.HasBot() || s.stillSettingUp() != nil {
		return nil
	}
	roll := s.roller(role, from)
	for _, kind := range []regiment.Ability{regiment.FieldWorks, regiment.Minefields, regiment.PrePlots} {
		if s.duringSetUp(role, kind) != nil || len(b.Side(role).Places(kind)) > 0 {
			continue
		}
		sites := s.sites(role, kind, nil)
		allowed := b.Regiments().allowance(role, kind)
		for n := range min(allowed, len(sites)) {
			place := dice.Pick(roll.For("%s %d", kind, n+1), "which place", sites[:min(len(sites), siteChoice)])
			sites = where(sites, func(other Place) bool { return other != place })
			b.Side(role).Marks = append(b.Side(role).Marks, Mark{Kind: kind, Place: place})
		}
		if places := b.Side(role).Places(kind); len(places) > 0 {
			done = append(done, MarksPlaced{Mark: kind, Places: places, Allowed: allowed})
		}
	}
	for _, u := range b.InPlay(role) {
		if slices.Contains(units, u.Tag) && u.Hidden == "" && s.MayHide(u) == nil {
			done = append(done, s.hideBest(u, roll)...)
		}
	}
	return done
}

// roller gives the dice of a side's secret set-up.
func (s Setup) roller(role regiment.Role, from dice.Roller) dice.Roller {
	return s.b.roller(from).For("set-up/%s", role).SeenBy(s.b.Audience(role))
}

// hideBest hides a unit in one of the best places for it, if there is any, and says so.
func (s Setup) hideBest(u *Unit, roll dice.Roller) []rules.Fact {
	sites := s.sites(u.Side, regiment.Hidden, u)
	if len(sites) == 0 {
		return nil
	}
	u.Hidden = dice.Pick(roll.For("%s", u.Tag), "which place", sites[:min(len(sites), siteChoice)])
	return []rules.Fact{StartsHidden{Unit: u.Ref(), At: u.Hidden}}
}

// sites lists the best of the rule set's places that the rules allow.
func (s Setup) sites(role regiment.Role, use regiment.Ability, u *Unit) (legal []Place) {
	view := s.b.SeenBy(role)
	wanted := siteChoice
	if u != nil {
		u = view.Unit(u.Tag)
	} else {
		wanted += s.b.Regiments().allowance(role, use)
	}
	for _, site := range view.autoplayer().Sites(view, role, use, u) {
		if place, err := view.locate(role, use, u, string(site)); err == nil {
			legal = append(legal, place)
		}
		if len(legal) == wanted {
			break
		}
	}
	return legal
}
