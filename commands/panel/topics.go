package panel

import (
	"adjutant/commands/pages"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// topic is one of the panel's own pages, which the home page's last menu leads to.
type topic struct {
	name        pages.Name
	label, note string
	page        func() pages.Page
	// quick, if set, says whether the page offers anything, where laying it out would take long.
	quick func() bool
}

func (t topic) applies() bool {
	if t.quick != nil {
		return t.quick()
	}
	return !t.page().Empty()
}

// side lays out what a side can do besides giving its units orders.
type side struct {
	*panel
	pages.Desk
}

// trial is a copy of the side's view, on which to find out whether the rules would take a choice.
func (s side) trial() *battle.Battle { return s.View.SeenBy(s.Side) }

func (p *panel) topics(d pages.Desk) []topic {
	s := side{p, d}
	var topics []topic
	open := p.b.TakesOrders() == nil
	if open && d.View.Step.Name == battle.SetUp {
		topics = append(topics,
			topic{"hide", "Hide", "Start this unit hidden", s.hiding, s.mayHide},
			s.marking(regiment.Minefields, "Lay minefields"),
			s.marking(regiment.PrePlots, "Pre-plot artillery targets"),
			s.marking(regiment.FieldWorks, "Build field works"),
			topic{name: "force", label: "Reserves and roles", note: "Reserves, the command unit, anti-'Mech training", page: s.force},
			topic{name: "ground", label: "The ground", note: "Maps, home edges, the enemy's hidden units", page: s.ground})
	}
	if open && d.View.Turn > 0 {
		topics = append(topics,
			topic{"off-map", "Go round off the map", "Leave by one edge hex, and come back by another", s.trip, s.mayLeave},
			topic{name: "reserves", label: "Call reserves", note: "They enter at the start of the next turn", page: s.reserves},
			topic{name: "reveal", label: "Reveal", note: "Show everyone something that you have hidden", page: s.reveal},
			topic{name: "edge", label: "Spend Edge", note: "Have a roll made again", page: s.edge},
			topic{name: "finish", label: "Finish the battle", note: "Have the bot play out a settled fight", page: s.finish})
	}
	drawn := func() bool { return p.b.RuleSet.Panel.Picture != nil && !p.b.OffMap() }
	return append(topics,
		topic{name: "habits", label: "Each turn", note: "Banking the initiative, preplanning, moving in fours", page: s.habits},
		topic{name: "standing", label: "Standing orders", note: "What happens when you are silent", page: s.standingOrders},
		topic{name: "spares", label: "Take a unit as your own", page: func() pages.Page { return lists(p.spares(d)) }, quick: s.shares},
		topic{name: "map", label: "Whole map", page: s.wholeMap, quick: drawn})
}

func lists(all ...pages.List) pages.Page { return pages.Page{Lists: all} }

// shares reports whether the asker gives orders to units that are nobody's own. One who has no unit is offered them on the home page.
func (s side) shares() bool { return s.Own != nil && len(s.spares(s.Desk).Offers) > 0 }

func (s side) wholeMap() pages.Page {
	var page pages.Page
	s.illustrate(&page, nil)
	return page
}
