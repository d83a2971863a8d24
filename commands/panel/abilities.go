package panel

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/commands/game/referee"
	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// choose adds a choice of set-up to a list, if the rules would take it.
func (s side) choose(list *pages.List, label, note string, choices battle.SetUpChoices) {
	if _, err := s.trial().Setup().Choose(s.Side, choices, &battle.Report{}); err == nil {
		list.Add(pages.Offer{Label: label, Note: note, To: s.Route, Do: s.doing(func() (referee.Outcome, error) {
			return s.b.Handle.Abilities().Choose(s.Side, choices)
		})})
	}
}

func (s side) force() pages.Page {
	reserves, command, trained := pages.List{Name: "Reserves"}, pages.List{Name: "Command unit"}, pages.List{Name: "Anti-'Mech training"}
	regiments := s.View.Regiments()
	for _, u := range s.View.UnitsOf(s.Side) {
		if regiments.Can(s.Side, regiment.Reserves) {
			held := func(u *battle.Unit) bool { return u.State == battle.Reserve }
			label := either(held(u), "Start on the map: ", "Hold in reserve: ") + u.String()
			s.choose(&reserves, label, "", battle.SetUpChoices{Reserve: s.toggled(u, held)})
		}
		if regiments.Asks(s.Side, regiment.CommandLost) && !u.Command {
			s.choose(&command, "Command from "+u.String(), "", battle.SetUpChoices{Command: string(u.Tag)})
		}
		if regiments.Can(s.Side, regiment.AntiMechTraining) {
			label := either(u.Trained, "Leave untrained: ", "Train: ") + u.String()
			s.choose(&trained, label, "", battle.SetUpChoices{Trained: s.toggled(u, func(u *battle.Unit) bool { return u.Trained })})
		}
	}
	return lists(reserves, command, trained)
}

func either(first bool, ifFirst, otherwise string) string {
	if first {
		return ifFirst
	}
	return otherwise
}

// toggled lists the tags of the side's units that pass a test, with one of them put in or taken out.
func (s side) toggled(changed *battle.Unit, in func(*battle.Unit) bool) *string {
	var tags []string
	for _, u := range s.View.UnitsOf(s.Side) {
		if in(u) != (u == changed) {
			tags = append(tags, string(u.Tag))
		}
	}
	return new(strings.Join(tags, ", "))
}

func (s side) ground() pages.Page {
	const undoesPlacing = "Everything that has been placed is taken up"
	own, regiments := s.View.Side(s.Side), s.View.Regiments()
	maps, edges, terms := pages.List{Name: "Map"}, pages.List{Name: "Home edges"}, pages.List{Name: "Terms"}
	if regiments.Can(s.Side, regiment.ChooseMaps) {
		maps = s.maps(undoesPlacing)
	}
	for _, edge := range battle.Edges() {
		if regiments.Can(s.Side, regiment.ChooseEdge) && own.HomeEdge != edge {
			s.choose(&edges, "Our home edge: "+string(edge), undoesPlacing, battle.SetUpChoices{Edge: edge})
		}
		if regiments.Can(s.Side, regiment.ChooseEnemyEdge) && s.View.Side(s.Side.Opponent()).HomeEdge != edge {
			s.choose(&edges, "Their home edge: "+string(edge), undoesPlacing, battle.SetUpChoices{EnemyEdge: edge})
		}
	}
	if regiments.Asks(s.Side, regiment.MapsCeded) && !own.CededMaps {
		s.choose(&terms, "Let the enemy choose the maps", "It cannot be taken back", battle.SetUpChoices{CedeMaps: true})
	}
	if regiments.Can(s.Side.Opponent(), regiment.Hidden) {
		label := either(own.BarsHiding, "Allow the enemy's hidden units", "Refuse the enemy's hidden units")
		s.choose(&terms, label, "", battle.SetUpChoices{AllowHidden: new(own.BarsHiding)})
	}
	return lists(maps, edges, terms)
}

// maps offers those that the rule set has, or else a form.
func (s side) maps(note string) pages.List {
	list := pages.List{Name: "Map"}
	if s.b.RuleSet.Panel.Maps == nil {
		name := func(typed []string) ([]words.Text, error) {
			return s.did(s.b.Handle.Abilities().Choose(s.Side, battle.SetUpChoices{Map: typed[0]}))
		}
		list.Add(pages.Offer{Label: "Name the maps", Note: note, Form: pages.Ask("The maps", "Which maps", s.View.Map), Do: name})
	}
	for _, name := range s.b.RuleSet.Panel.Maps {
		list.Add(pages.Offer{Label: "Fight on " + name, Note: note, Do: s.doing(func() (referee.Outcome, error) {
			return s.b.Handle.Abilities().Choose(s.Side, battle.SetUpChoices{Map: name})
		})})
	}
	return list
}

func (s side) habits() pages.Page {
	list, now, regiments := pages.List{Name: "Each turn"}, s.View.Side(s.Side).Habits, s.View.Regiments()
	offer := func(label string, habits battle.Habits) {
		if s.trial().Orders().SetHabits(s.Side, habits) == nil {
			list.Add(pages.Offer{Label: label, Do: s.doing(func() (referee.Outcome, error) {
				return s.b.Handle.Orders().Stand(referee.Standing{Side: s.Side, Habits: &habits})
			})})
		}
	}
	for _, choice := range battle.Choices() {
		changed := now
		changed.Initiative = choice
		if choice != cmp.Or(now.Initiative, battle.Roll) && (choice == battle.Roll || regiments.Can(s.Side, regiment.Banking)) {
			offer(pages.Capital(battle.Habits{Initiative: choice}.String()), changed)
		}
	}
	if changed := now; regiments.Asks(s.Side, regiment.Preplanned) {
		changed.Preplan = !now.Preplan
		offer(either(now.Preplan, "Stop preplanning", "Preplan all movement"), changed)
	}
	if changed := now; regiments.Asks(s.Side, regiment.InFours) {
		changed.InFours = !now.InFours
		offer(either(now.InFours, "Stop moving in fours", "Move in groups of four"), changed)
	}
	page := lists(list)
	page.Lines = []words.Text{words.Plain("Each turn, %s will %s.", s.View.Side(s.Side).Name, now)}
	return page
}

func (s side) standingOrders() pages.Page {
	var page pages.Page
	if layout := s.b.RuleSet.Panel.Standing; layout != nil && s.Own != nil {
		page = layout(s.Desk)
	}
	own := s.View.Desk.Standing.Where(func(o turn.Order) bool { return o.For == s.call.User.ID && regiment.Role(o.Side) == s.Side })
	for _, o := range own {
		page.Lines = append(page.Lines, words.Bold("Standing:").Plain(" %s", s.View.Field.Quote(o)))
	}
	if len(own) > 0 {
		page.Buttons = append(page.Buttons, pages.Offer{Label: "Take them all back", Do: s.doing(func() (referee.Outcome, error) {
			return s.b.Handle.Orders().Stand(referee.Standing{Side: s.Side, Clear: true})
		})})
	}
	return page
}

func (s side) reserves() pages.Page {
	list := pages.List{Name: "Call reserves"}
	call := func(label, units string) {
		list.Add(pages.Offer{Label: label, Do: s.doing(func() (referee.Outcome, error) {
			return s.b.Handle.Abilities().CallReserves(s.Side, units)
		})})
	}
	waiting := slices.DeleteFunc(s.View.Reserves(s.Side), func(u *battle.Unit) bool { return u.Called })
	if len(waiting) > 1 {
		call("Call "+rules.Count(len(waiting), "reserve"), "")
	}
	for _, u := range waiting {
		call("Call "+u.String(), string(u.Tag))
	}
	return lists(list)
}

func (s side) reveal() pages.Page {
	list := pages.List{Name: "Reveal to everyone"}
	reveal := func(label, what string) {
		list.Add(pages.Offer{Label: label, Note: "At once, and for good", Do: s.doing(func() (referee.Outcome, error) {
			return s.b.Handle.Abilities().Disclose(s.Side, what)
		})})
	}
	for _, u := range s.commanded() {
		if u.Side == s.Side && u.Hidden != "" {
			reveal("Reveal "+u.String(), string(u.Tag))
		}
	}
	for _, mark := range s.View.Side(s.Side).Marks {
		if !mark.Known {
			reveal("Reveal the "+battle.MarkNoun(mark.Kind)+" at "+string(mark.Place), string(mark.Place))
		}
	}
	return lists(list)
}

func (s side) edge() pages.Page {
	if !s.b.RuleSet.Panel.PlayersRoll || s.Own == nil || s.Own.Edge == 0 {
		return pages.Page{}
	}
	spend := func(typed []string) ([]words.Text, error) {
		return s.did(s.b.Handle.Abilities().SpendEdge(s.Unit, rules.Excerpt(typed[0], slash.ReasonLength)))
	}
	return pages.Page{Buttons: []pages.Offer{{Label: "Spend a point", Form: pages.Ask("Edge", "Which roll is made again", ""), Do: spend}}}
}
