package panel

import (
	"slices"

	"adjutant/commands/game/referee"
	"adjutant/commands/pages"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// commanded lists the fighting units whose orders the asker may give, their own first.
// The bot's are among them only for a gamemaster who has asked for its side.
func (p *panel) commanded() []*battle.Unit {
	var own, others []*battle.Unit
	for _, u := range p.b.Units {
		switch {
		case p.b.BotPlays(u.Side) && u.Side != p.asked:
		case !u.Fighting() || p.b.Staff().Commands(p.viewer(), u, p.b.Handle.Away()) != nil:
		case p.answersFor(u):
			own = append(own, u)
		default:
			others = append(others, u)
		}
	}
	return append(own, others...)
}

// answersFor reports whether a unit waits for the asker, as its holder or their deputy.
func (p *panel) answersFor(u *battle.Unit) bool {
	return slices.ContainsFunc(p.b.Staff().Holders(u), func(holder rules.UserID) bool {
		return holder == p.call.User.ID || p.b.Handle.Away()[holder].Deputy == p.call.User.ID
	})
}

func (p *panel) acts(u *battle.Unit) bool { return p.b.Orders().Takes(u.Side, u.Tag) }

func (p *panel) ordersOf(u *battle.Unit) turn.Orders {
	return p.b.Sealed(u.Side).Where(func(o turn.Order) bool { return o.Unit == u.Tag })
}

// firstUnit is the one to begin with: the asker's first that has no orders yet, or else their first that acts, or else their first.
func (p *panel) firstUnit() *battle.Unit {
	own := slices.DeleteFunc(p.commanded(), func(u *battle.Unit) bool { return !p.answersFor(u) })
	waits := func(u *battle.Unit) bool { return p.acts(u) && len(p.ordersOf(u)) == 0 }
	for _, suits := range []func(*battle.Unit) bool{waits, p.acts, (*battle.Unit).Fighting} {
		if i := slices.IndexFunc(own, suits); i >= 0 {
			return own[i]
		}
	}
	return nil
}

// sides lists those whose pages the asker can be given. Where the bot plays, a gamemaster who has joined no side
// may mean to, so they get only one that they run themselves or have asked for.
func (p *panel) sides() []regiment.Role {
	sides := p.b.SidesOf(p.viewer())
	if !slices.ContainsFunc(sides, p.b.BotPlays) {
		return sides
	}
	return slices.DeleteFunc(sides, func(role regiment.Role) bool {
		runs := !p.b.BotPlays(role) && slices.Contains(p.b.Staff().Commanders(role), p.call.User.ID)
		return !runs && role != p.asked
	})
}

// desk settles a route's side and unit, and reports whether the asker is on any side.
// A route to what is not theirs leads to their home page.
func (p *panel) desk(route pages.Route) (pages.Desk, bool) {
	sides := p.sides()
	if len(sides) == 0 {
		return pages.Desk{}, false
	}
	theirs := slices.ContainsFunc(p.commanded(), func(u *battle.Unit) bool { return u.Tag == route.Unit && u.Side == route.Side })
	switch first := p.firstUnit(); {
	case theirs:
	case first != nil:
		route = pages.Route{Side: first.Side, Unit: first.Tag}
	case route.Unit != "" || !slices.Contains(sides, route.Side):
		route = pages.Route{Side: sides[0]}
	}
	d := pages.Desk{Route: route, User: p.call.User.ID, View: p.b.SeenBy(route.Side)}
	d.Own = d.View.Unit(route.Unit)
	d.Acts = d.Own != nil && p.acts(d.Own)
	d.Seal = func(orders ...turn.Order) ([]words.Text, error) { return p.seal(route.Side, orders) }
	d.Stand = func(orders ...turn.Order) ([]words.Text, error) {
		return p.did(p.b.Handle.Orders().Stand(referee.Standing{Side: route.Side, Orders: orders}))
	}
	return d, true
}

// seal gives orders, and returns their previews. The home page lists the orders themselves.
func (p *panel) seal(side regiment.Role, orders []turn.Order) ([]words.Text, error) {
	for i := range orders {
		orders[i].Side = turn.Side(side)
	}
	_, previews, err := p.b.Handle.Orders().Give(orders...)
	if err != nil {
		return nil, err
	}
	return words.Lines(slices.Concat(previews...)...), p.b.Refresh(p.call)
}

// did follows an operation. It returns what happened, and tells the channel too if that is public.
func (p *panel) did(outcome referee.Outcome, err error) ([]words.Text, error) {
	if err != nil {
		return nil, err
	}
	news, err := p.b.Publish(p.call, outcome)
	if err != nil {
		return nil, err
	}
	return news.Lines, p.announce(news)
}

// doing gives the deed of an operation that needs no form.
func (p *panel) doing(operation func() (referee.Outcome, error)) pages.Deed {
	return func([]string) ([]words.Text, error) { return p.did(operation()) }
}

// page lays out the desk's page.
func (p *panel) page(d pages.Desk) pages.Page {
	if d.Page == "" {
		return p.home(d)
	}
	for _, topic := range p.topics(d) {
		if topic.name == d.Page {
			return topic.page()
		}
	}
	return p.rulesPage(d)
}

func (p *panel) rulesPage(d pages.Desk) pages.Page {
	if layout := p.b.RuleSet.Panel.Page; layout != nil {
		return layout(d)
	}
	return pages.ByKind(d)
}
