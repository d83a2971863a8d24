package panel

import (
	"slices"
	"strings"

	"adjutant/commands/game/referee"
	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// home is the rule set's page for a unit, with what every battle has around it.
func (p *panel) home(d pages.Desk) pages.Page {
	page := p.rulesPage(d)
	if d.Acts && page.Empty() && d.View.Step.Who != battle.Referee {
		page.Lines = append(page.Lines, slices.Concat(words.Plain("Give its orders with "), p.b.TypedOrders(), words.Plain(".")))
	}
	page.Lines = slices.Concat([]words.Text{p.standing()}, turns.NextObjective(d.View, d.Side), p.orderLines(d), page.Lines)
	if draw := p.b.RuleSet.Panel.Picture; page.Picture == nil && draw != nil && !d.View.OffMap() {
		page.Picture = func() picture.Drawing { return draw(d, nil) }
	}
	more := pages.List{Name: "More…", Offers: slices.Concat(p.overrun(d), page.More)}
	for _, topic := range p.topics(d) {
		if topic.applies() {
			more.Add(pages.Offer{Label: topic.label + "…", Note: topic.note, To: d.To(topic.name)})
		}
	}
	more.Add(p.takeBack(d)...)
	if d.Own == nil {
		page.Lists = append(page.Lists, p.spares(d))
	}
	page.Lists, page.More = append(page.Lists, p.otherUnits(d), more), nil
	page.Buttons = slices.Concat(page.Buttons, p.suggest(), p.nextUnit(d), p.ready(d))
	return page
}

// standing says what the window wants of the asker.
func (p *panel) standing() words.Text {
	awaited := rules.AllOf(p.call.NamesOf(p.b.Public.Desk.Awaited(p.b.Handle.Away())))
	var line words.Text
	switch w := p.b.Desk.Window; {
	case w.IsLocked():
		line = words.Plain("This window's orders were revealed, and stand. ")
	case w.IsReady(p.call.User.ID) && awaited != "":
		line = words.Bold("You are ready.").Plain(" The window waits for %s. ", awaited)
	case !p.called() && awaited != "":
		line = words.Plain("This window asks nothing of you. It waits for %s. ", awaited)
	}
	return append(line, p.b.Deadline("Closes ")...)
}

// called reports whether the asker's ready counts.
func (p *panel) called() bool {
	away := p.b.Handle.Away()
	counted := slices.Concat(p.b.Desk.Window.Holders(), p.b.Desk.Awaited(away), p.b.Staff().Bystanders(away))
	return slices.Contains(counted, p.call.User.ID)
}

// orderLines lists what is sealed for the asker's units, and last for the desk's own.
func (p *panel) orderLines(d pages.Desk) []words.Text {
	var lines []words.Text
	general := d.View.Sealed(d.Side).Where(func(o turn.Order) bool { return o.Unit == "" && o.For == p.call.User.ID })
	if len(general) > 0 {
		lines = append(lines, words.Bold("Sealed:").Plain(" %s", p.quoted(general)))
	}
	var waiting []turn.Tag
	for _, u := range p.commanded() {
		switch summary := p.summary(u); {
		case u.Side != d.Side || u.Tag == d.Unit || !p.answersFor(u) || summary == "" || summary == nothingToOrder:
		case summary == noOrders:
			waiting = append(waiting, u.Tag)
		default:
			lines = append(lines, words.Plain("%s: %s", u.Tag, summary))
		}
	}
	if len(waiting) > 0 {
		lines = append(lines, words.Plain("No orders yet: %s.", rules.AllOf(waiting)))
	}
	if d.Own == nil {
		return append(lines, words.Plain("You have no unit of your own in the fight."))
	}
	own := words.Bold("%s", d.Unit)
	if state := d.View.Field.RuleSet().Describe(d.View, d.Own); state != "" {
		own = own.Plain(" (%s)", state)
	}
	if summary := p.summary(d.Own); summary != "" {
		lines = append(lines, own.Plain(": ").Bold("%s", summary))
	}
	return lines
}

// The summaries of a unit that has been told nothing.
const (
	noOrders       = "no orders yet"
	nothingToOrder = "nothing to order now"
)

// summary says what a unit has been told. It is empty where units need no orders of their own.
func (p *panel) summary(u *battle.Unit) string {
	told := u.Secrets()
	lasting := p.b.Desk.Standing.Where(func(o turn.Order) bool { return o.Unit == u.Tag && o.Lasting })
	switch orders := p.ordersOf(u); {
	case len(orders) > 0:
		told = append(told, p.quoted(orders))
	case p.b.Step.PerCommander && (p.b.Step.Name != battle.SetUp || p.b.RuleSet.Panel.Places == nil):
	case !p.acts(u):
		told = append(told, nothingToOrder)
	case len(lasting) > 0:
		told = append(told, p.quoted(lasting))
	case len(told) == 0:
		told = append(told, noOrders)
	}
	return strings.Join(told, "; ")
}

func (p *panel) quoted(orders turn.Orders) string {
	var quoted []string
	for _, o := range orders {
		quoted = append(quoted, p.b.Field.Quotation(o).Instruction.Words(p.call.Names()).String())
	}
	return strings.Join(quoted, "; ")
}

func (p *panel) otherUnits(d pages.Desk) pages.List {
	list := pages.List{Name: "Another unit…"}
	for _, u := range p.commanded() {
		if u.Tag != d.Unit {
			list.Add(pages.Offer{Label: u.String(), Note: p.summary(u), To: pages.Route{Side: u.Side, Unit: u.Tag}})
		}
	}
	return list
}

// nextUnit goes round the asker's own units that act.
func (p *panel) nextUnit(d pages.Desk) []pages.Offer {
	round := slices.DeleteFunc(p.commanded(), func(u *battle.Unit) bool { return u.Tag != d.Unit && (!p.answersFor(u) || !p.acts(u)) })
	if len(round) < 2 || p.b.Step.PerCommander && p.b.Step.Name != battle.SetUp {
		return nil
	}
	next := round[(slices.IndexFunc(round, func(u *battle.Unit) bool { return u.Tag == d.Unit })+1)%len(round)]
	return []pages.Offer{{Label: "Next unit", To: pages.Route{Side: next.Side, Unit: next.Tag}}}
}

func (p *panel) ready(d pages.Desk) []pages.Offer {
	if !p.called() || p.b.Desk.Window.IsReady(p.call.User.ID) {
		return nil
	}
	say := func([]string) ([]words.Text, error) {
		_, err := p.did(p.b.Handle.Orders().SayReady())
		if owed := p.b.UnitsOwed(p.call); owed != "" && !p.b.Step.Optional {
			return []words.Text{words.Plain("Left to standing orders or safe defaults: %s.", owed)}, err
		}
		return nil, err
	}
	return []pages.Offer{{Label: "Ready", Main: !d.Acts || !p.owes(), Do: say}}
}

// owes reports whether one of the asker's units still has no orders.
func (p *panel) owes() bool {
	return slices.ContainsFunc(p.commanded(), func(u *battle.Unit) bool { return p.answersFor(u) && p.acts(u) && len(p.ordersOf(u)) == 0 })
}

func (p *panel) takeBack(d pages.Desk) []pages.Offer {
	if p.b.TakesOrders() != nil || p.b.Step.Remeasuring() {
		return nil
	}
	var offers []pages.Offer
	cancel := func(unit turn.Tag) pages.Deed {
		return p.doing(func() (referee.Outcome, error) { return p.b.Handle.Orders().Cancel(unit) })
	}
	given := p.b.Desk.Window.Orders
	if d.Own != nil && (slices.Contains(given.Units(), d.Unit) || d.View.Orders().Recall(new(*d.Own))) {
		offers = append(offers, pages.Offer{Label: "Take back the orders of " + string(d.Unit), Do: cancel(d.Unit)})
	}
	own := given.Where(func(o turn.Order) bool { return o.For == p.call.User.ID && o.Source == turn.Own })
	if len(own) > 0 || p.b.Desk.Window.IsReady(p.call.User.ID) {
		offers = append(offers, pages.Offer{Label: "Take back all my orders", Note: "And my ready", Do: cancel("")})
	}
	return offers
}

func (p *panel) overrun(d pages.Desk) []pages.Offer {
	if !d.Acts || d.View.MayOverrun(d.Own) != nil {
		return nil
	}
	for _, order := range battle.Each[battle.Overrun](p.ordersOf(d.Own)) {
		if !order.Declined {
			return []pages.Offer{{Label: "No overrun", Seals: battle.Overrun{Declined: true}}}
		}
	}
	return []pages.Offer{{Label: "Overrun", Note: "It moves and fires before any other unit", Seals: battle.Overrun{}}}
}

// spares offers the side's units that are nobody's own, to one of its players who has none left.
func (p *panel) spares(d pages.Desk) pages.List {
	list, user := pages.List{Name: "Take over a spare unit"}, p.call.User.ID
	owns := slices.ContainsFunc(d.View.Units, func(u *battle.Unit) bool { return u.Owner == user && u.Fighting() })
	commanders := d.View.Side(d.Side).Commanders
	if owns || !slices.Contains(commanders, user) || len(commanders) == 1 {
		return list
	}
	for _, u := range d.View.UnitsOf(d.Side) {
		if !u.Fighting() || u.Owner != "" {
			continue
		}
		take := p.doing(func() (referee.Outcome, error) {
			outcome, _, err := p.b.Handle.Staff().Join(referee.Joining{User: user, Side: d.Side, Units: []turn.Tag{u.Tag}})
			return outcome, err
		})
		note := d.View.Field.RuleSet().Describe(d.View, u)
		list.Add(pages.Offer{Label: "Take over " + u.String(), Note: note, Do: take, To: pages.Route{Side: d.Side, Unit: u.Tag}})
	}
	return list
}

// invitation is the panel of someone who is on neither side.
func (p *panel) invitation() slash.Reply {
	reply := slash.Reply{Title: p.b.Name, Lines: words.Lines("You are on neither side. Join one, and then tap My turn.")}
	if p.b.IsPersonal() {
		reply.Lines = words.Lines("You have nobody in this fight. Join it, and then tap My turn.")
		reply.Buttons = []slash.Button{turns.JoinButton(), turns.TurnButton()}
		p.offerLooks(&reply)
		return reply
	}
	for _, role := range battle.Roles() {
		if p.b.BotPlays(role) {
			continue
		}
		reply.Add(words.Plain("%s is the %s.", p.b.Side(role).Name, role))
		reply.Buttons = append(reply.Buttons, slash.NewButton("Join the "+string(role), "battle join").With("side", string(role)).InPlace())
	}
	reply.Buttons = append(reply.Buttons, turns.TurnButton())
	p.offerLooks(&reply)
	return reply
}

// offerLooks gives a gamemaster who has joined no side the way to each side's panel.
func (p *panel) offerLooks(reply *slash.Reply) {
	for _, role := range p.b.SidesOf(p.viewer()) {
		label := "Look at the " + string(role)
		if p.b.BotPlays(role) {
			label = "See the bot's secrets"
			if len(p.b.HumanSides()) == 0 {
				label = "See the " + string(role) + "'s secrets"
			}
			reply.Add(words.Plain("The bot plays %s. If you mean to play, leave its secrets alone.", p.b.Side(role).Name))
		}
		reply.Buttons = append(reply.Buttons, sheet{}.link(label, pages.Route{Side: role}, nil))
	}
}
