// Package panel is the private message on which a player takes a turn by tapping. It knows no particular game:
// a rule set lays out its own orders with a pages.Layout, and the panel adds what every battle has.
package panel

import (
	"encoding/json"
	"slices"

	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Feature has the commands behind every tap.
func Feature() slash.Feature {
	return slash.Feature{Name: "The panel", Taps: []*slash.Command{slash.Group("panel", "", showCommand(), sealCommand(), tapCommand())}}
}

// The commands that change something, and the options that the commands take.
const (
	tapPath       = "panel tap"
	sealPath      = "panel seal"
	orderOption   = "order"
	addressOption = "address"
	offerOption   = "offer"
	tickedOption  = "ticked"
	longestOption = 4000
)

// blankOptions are what a form's blanks fill in.
func blankOptions() [pages.MaxBlanks]string { return [...]string{"text", "second", "third"} }

// address says which page was drawn, and for which window.
type address struct {
	pages.Route
	Window string `json:"window,omitempty"`
	// Part is the stretch of a long list that is shown.
	Part *part `json:"part,omitempty"`
}

func (a address) encoded() string {
	data, _ := json.Marshal(a) // it holds only strings and numbers
	return string(data)
}

// inPanel makes a handler of one that needs the asker's panel. A tap that was drawn for an earlier window never reaches it.
func inPanel(c *slash.Command, run func(*panel, address) (slash.Reply, error)) slash.Handler {
	option := c.Text(addressOption, "", longestOption).Hidden()
	return turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		var at address
		if err := json.Unmarshal([]byte(option.Or(call, "{}")), &at); err != nil {
			return slash.Reply{}, err
		}
		p := &panel{call: call, b: b, asked: at.Side}
		if b.Running() != nil {
			return p.show(at), nil
		}
		if at.Window != "" && at.Window != b.WindowName() {
			return p.unchanged(pages.Route{}, "That panel was for an earlier window"), nil
		}
		return run(p, at)
	})
}

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "Draw a page of the panel", slash.Visitors)
	return c.Does(inPanel(c, func(p *panel, at address) (slash.Reply, error) { return p.show(at), nil }))
}

func sealCommand() *slash.Command {
	c := slash.NewOrder("seal", "Seal an order that the panel offered", slash.Visitors)
	stored := c.Text(orderOption, "", longestOption).Required().Hidden()
	return c.Does(inPanel(c, func(p *panel, at address) (slash.Reply, error) {
		var order turn.Order
		if err := json.Unmarshal([]byte(stored.Get(p.call)), &order); err != nil {
			return slash.Reply{}, err
		}
		previews, err := p.seal(at.Side, []turn.Order{order})
		if err != nil {
			return slash.Reply{}, err
		}
		return p.goOn(at, previews)
	}))
}

func tapCommand() *slash.Command {
	c := slash.NewOrder("tap", "Do what a page of the panel offers", slash.Visitors)
	offer := c.Text(offerOption, "", longestOption).Required().Hidden()
	ticked := c.Text(tickedOption, "", longestOption).Hidden()
	var blanks []slash.Input[string]
	for _, name := range blankOptions() {
		blanks = append(blanks, c.Text(name, "", turns.WrittenLength).Hidden())
	}
	return c.Does(inPanel(c, func(p *panel, at address) (slash.Reply, error) {
		var typed []string
		for _, blank := range blanks {
			typed = append(typed, blank.Get(p.call))
		}
		if ticked.Given(p.call) {
			typed = slash.Ticked(ticked.Get(p.call))
		}
		return p.tap(at, offer.Get(p.call), typed)
	}))
}

// panel is one person's panel, for one tap.
type panel struct {
	call *slash.Call
	b    *turns.Battle
	// asked is the side that the tap names. My turn names none.
	asked regiment.Role
}

// tap does what a page offers under a key, if it still does, and draws the page that follows.
func (p *panel) tap(at address, key string, typed []string) (slash.Reply, error) {
	var offer pages.Offer
	if desk, ok := p.desk(at.Route); ok && desk.Unit == at.Unit && desk.Side == at.Side {
		// The commonest deeds are found without laying out the rule set's page.
		offer = find(pages.Page{Buttons: slices.Concat(p.suggest(), p.ready(desk))}, desk.Route, key, typed)
		if offer.Do == nil {
			offer = find(p.page(desk), desk.Route, key, typed)
		}
	}
	if offer.Do == nil {
		return p.unchanged(at.To(""), "That is no longer on offer"), nil
	}
	lines, err := offer.Do(typed)
	if err != nil {
		return slash.Reply{}, err
	}
	at.Route = leadsTo(offer, at.Route)
	return p.goOn(at, lines)
}

// goOn follows a deed with a page, which is laid out once the order no longer holds the database's writer.
func (p *panel) goOn(at address, news []words.Text) (slash.Reply, error) {
	if err := p.b.CloseIfReady(p.call); err != nil {
		return slash.Reply{}, err
	}
	if p.b.Running() != nil || p.b.WindowName() != at.Window {
		return p.closed(), nil
	}
	next := sheet{}.link("", at.Route, nil)
	return slash.Reply{Lines: news, Private: true, Under: &next}, nil
}

// unchanged answers a tap that came too late with a page as it now is.
func (p *panel) unchanged(route pages.Route, why string) slash.Reply {
	return slash.HeadedBy(words.Bold("%s, so nothing was changed.", why), p.show(address{Route: route}))
}

// leadsTo gives the page that follows an offer.
func leadsTo(offer pages.Offer, from pages.Route) pages.Route {
	if offer.To.Side == "" {
		return from.To("")
	}
	return offer.To
}

// closed follows a tap that ended the window. It has no Ready, so that a second tap cannot give the next turn away.
func (p *panel) closed() slash.Reply {
	reply := slash.Reply{Title: p.b.Name, Private: true}
	reply.Add(words.Plain("Your orders are in, and the window has closed. The report is in the channel."))
	if p.b.Running() == nil {
		reply.Buttons = []slash.Button{turns.TurnButton()}
	}
	return reply
}

// show draws a page. A page that has nothing to offer or show gives way to the home page.
func (p *panel) show(at address) slash.Reply {
	if p.b.Running() != nil {
		return slash.Reply{Title: p.b.Name, Lines: []words.Text{words.Bold("Decided.").Plain(" %s", p.b.Verdict())}}
	}
	desk, ok := p.desk(at.Route)
	if !ok {
		return p.invitation()
	}
	page := p.page(desk)
	if page.Empty() && desk.Page != "" && page.Picture == nil {
		desk.Route, at.Part = desk.To(""), nil
		page = p.page(desk)
	}
	reply := sheet{at: address{Route: desk.Route, Window: p.b.WindowName(), Part: at.Part}}.draw(page)
	reply.Title = p.b.Title()
	if desk.Own != nil {
		reply.Title += " · " + desk.Own.String()
	}
	return reply
}

// announce tells the channel what a tap did that is no secret.
func (p *panel) announce(news slash.Reply) error {
	if news.Private {
		return nil
	}
	return p.call.Post(p.b.Handle.Channel(), news)
}

func (p *panel) viewer() rules.Viewer { return p.call.Viewer() }
