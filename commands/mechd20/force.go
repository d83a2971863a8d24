package mechd20

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mechd20"
	"adjutant/rules/words"
)

// forceSheets holds a campaign's Mech D20 forces.
func forceSheets() game.Collection[mechd20.Force] {
	describe := func(f mechd20.Force) game.Title { return game.Title{Name: f.Name} }
	return game.Collection[mechd20.Force]{Kind: "d20-force", Noun: "Mech D20 force", Limit: 100, Describe: describe, Roster: listUnits}
}

func listUnits(_ *game.Session, f *mechd20.Force) (units []game.Listed, _ error) {
	for _, listing := range f.Units {
		units = append(units, game.Listed{Tag: listing.Tag, Name: listing.Card, Player: f.Player, Record: listing})
	}
	return units, nil
}

func refOf(s *game.Sheet[mechd20.Force]) rules.Ref { return rules.Ref{ID: s.ID, Name: s.Value.Name} }

// saveForce stores a changed force, and journals and answers with what was done.
func saveForce(call *slash.Call, s *game.Sheet[mechd20.Force], done rules.Fact) (slash.Reply, error) {
	if err := forceSheets().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(done)
}

func forceOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("force", summary, slash.NameLength).CompletedBy(slash.NamesIn(forceSheets()))
}

func findForce(call *slash.Call, typed string) (*game.Sheet[mechd20.Force], error) {
	if titles, err := forceSheets().Titles(call.Session); err == nil && len(titles) == 0 {
		return nil, rules.Refuse("This campaign has no Mech D20 force yet. Make one with /d20 force add.")
	}
	return forceSheets().Find(call.Session, typed)
}

// mayKeepForce refuses anyone but a gamemaster and the force's own player.
func mayKeepForce(call *slash.Call, f mechd20.Force) error {
	if !call.Viewer().Gamemaster && f.Player != call.User.ID {
		return rules.Refuse("%s is not yours to change. Ask a gamemaster.", f.Name)
	}
	return nil
}

func forceAddCommand() *slash.Command {
	c := slash.NewOrder("add", "Add units to a force, making the force if it is new", slash.Visitors).Public()
	name := forceOption(c, "The force's name").Required()
	card := cardOption(c, "Such as Rifle Platoon, SRM Cavalry or Line Mech").Required()
	count := c.Number("count", "How many (default: 1)", 1, battle.MaxUnits)
	player := c.Person("player", "For a gamemaster: the player whose force it is")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		chosen, err := findCard(call, card.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		s, isNew, err := forceCalled(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		if err := mayKeepForce(call, *f); err != nil {
			return slash.Reply{}, err
		}
		if player.Given(call) || isNew && !call.Viewer().Gamemaster {
			f.Player, err = options.OnBehalf(call, player)
			if err != nil {
				return slash.Reply{}, err
			}
			if err := call.Campaign.Members.Join(f.Player); err != nil {
				return slash.Reply{}, err
			}
		}
		tags, err := f.Add(chosen, count.Or(call, 1))
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := saveForce(call, s, UnitsAdded{Force: refOf(s), New: isNew, Card: chosen.Name, Tags: tags})
		reply.Footer = cardFooter(chosen)
		return reply, err
	})
}

// forceCalled finds the force with this whole name, or else makes it, as a player's own.
func forceCalled(call *slash.Call, name string) (s *game.Sheet[mechd20.Force], isNew bool, err error) {
	index, err := forceSheets().Index(call.Session)
	if err != nil {
		return nil, false, err
	}
	if title, exists := index.Exact(name); exists {
		s, err = forceSheets().Get(call.Session, title.ID)
		return s, false, err
	}
	f, err := mechd20.NewForce(name)
	if err != nil {
		return nil, false, err
	}
	if !call.Viewer().Gamemaster {
		f.Player = call.User.ID
	}
	s, err = forceSheets().Add(call.Session, f)
	return s, true, err
}

func forceShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "A force's units, or a list of the forces", slash.Visitors)
	name := forceOption(c, "The force")
	summary := func(call *slash.Call, f mechd20.Force) words.Text {
		line := words.Bold("%s", f.Name).Plain(": %s", rules.Count(len(f.Units), "unit"))
		if f.Player != "" {
			line = line.Plain(", played by %s", call.NameOf(f.Player))
		}
		return line
	}
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := forceSheets().Visible(call.Session)
		if !name.Given(call) && len(all) > 0 {
			reply := slash.Reply{Title: "Mech D20 forces"}
			for _, s := range all {
				reply.Add(summary(call, s.Value))
			}
			return reply, err
		}
		s, err := findForce(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		deck, err := campaignDeck(call)
		reply := slash.Say(summary(call, s.Value))
		cards := deck.Index()
		var house []string
		for _, u := range s.Value.Units {
			card, ok := cards.Exact(u.Card)
			about := "its card is gone"
			if ok {
				about = card.Lines()[0]
			}
			if !u.Wear.Whole() {
				about += " · " + u.Wear.String()
			}
			if card.House != "" && !slices.Contains(house, card.Name) {
				house = append(house, card.Name)
				reply.Footer = "House cards: " + rules.AllOf(house) + "."
			}
			reply.Add(words.Bold("%s %s", u.Tag, u.Card).Plain(" · %s", about))
		}
		return reply, err
	})
}

func listingOption(c *slash.Command, force slash.Input[string]) slash.Input[string] {
	unit := c.Text("unit", "One unit's tag (default: the whole force)", slash.SearchLength)
	return unit.CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		s, err := findForce(call, force.Get(call))
		if err != nil {
			return nil, err
		}
		return s.Value.Index().Suggest(typed, slash.MaxSuggestions), nil
	})
}

func forceRepairCommand() *slash.Command {
	c := slash.NewOrder("repair", "Make good what a force has lost in battle, destroyed units included", slash.Gamemasters).Public()
	name := forceOption(c, "The force").Required()
	unit := listingOption(c, name)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := findForce(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		mended, err := s.Value.Repair(unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return saveForce(call, s, UnitsRepaired{Force: refOf(s), Tags: mended})
	})
}

func forceRemoveCommand() *slash.Command {
	c := slash.NewOrder("remove", "Remove a unit, or a whole force. A battle that is on keeps its own copy", slash.Visitors).Public()
	name := forceOption(c, "The force").Required()
	unit := listingOption(c, name)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := findForce(call, name.Get(call))
		if err == nil {
			err = mayKeepForce(call, s.Value)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if !unit.Given(call) {
			if err := forceSheets().Remove(call.Session, s.ID); err != nil {
				return slash.Reply{}, err
			}
			return call.Report(ForceRemoved{Force: refOf(s)})
		}
		gone, err := s.Value.Remove(unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return saveForce(call, s, UnitRemoved{Force: refOf(s), Unit: battle.UnitRef{Tag: gone.Tag, Name: gone.Card}})
	})
}
