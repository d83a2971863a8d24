package commands

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mechd20"
)

func d20Forces() shelf[mechd20.Force] {
	return shelf[mechd20.Force]{kind: "d20-force", noun: "Mech D20 force", limit: 100, cover: func(f mechd20.Force) cover {
		return cover{name: f.Name}
	}}
}

func d20ForceOption(c *Command, summary string) option[string] {
	return c.text("force", summary, nameLength).completedBy(d20Forces().complete)
}

func findD20Force(o *order, typed string) (*sheet[mechd20.Force], error) {
	if titles, err := d20Forces().titles(o); err == nil && len(titles) == 0 {
		return nil, rules.Refuse("This campaign has no Mech D20 force yet. Make one with /d20 force add.")
	}
	return d20Forces().find(o, typed)
}

// mayKeepD20Force refuses anyone but a gamemaster and the force's own player.
func mayKeepD20Force(o *order, f mechd20.Force) error {
	if !o.viewer.Gamemaster && f.Player != o.user.ID {
		return rules.Refuse("%s is not yours to change. Ask a gamemaster.", f.Name)
	}
	return nil
}

func d20ForceAdd() *Command {
	c := newOrder("add", "Add units to a force, making the force if it is new", visitors)
	name := d20ForceOption(c, "The force's name").required()
	card := d20CardOption(c, "Such as Rifle Platoon, SRM Cavalry or Line Mech").required()
	count := c.number("count", "How many (default: 1)", 1, battle.MaxUnits)
	player := c.person("player", "For a gamemaster: the player whose force it is")
	return c.does(func(o *order) (Reply, error) {
		chosen, err := findD20Card(o, card.get(o))
		if err != nil {
			return Reply{}, err
		}
		s, isNew, err := d20ForceCalled(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		f := &s.value
		if err := mayKeepD20Force(o, *f); err != nil {
			return Reply{}, err
		}
		if player.given(o) || isNew && !o.viewer.Gamemaster {
			if f.Player, err = onBehalf(o, player); err != nil {
				return Reply{}, err
			}
			if err := o.campaign.Members.Join(f.Player); err != nil {
				return Reply{}, err
			}
		}
		tags, err := f.Add(chosen, count.or(o, 1))
		if err != nil {
			return Reply{}, err
		}
		line := plain("Added %s to ", chosen.Name)
		if isNew {
			line = line.plain("the new force ")
		}
		reply := say(line.bold("%s", f.Name).plain(", as %s.", rules.AllOf(tags)))
		reply.Footer = d20CardFooter(chosen)
		return reply, d20Forces().put(o, s)
	})
}

// d20ForceCalled finds the force with this whole name, or else makes it, as a player's own.
func d20ForceCalled(o *order, name string) (s *sheet[mechd20.Force], isNew bool, err error) {
	index, err := d20Forces().index(o)
	if err != nil {
		return nil, false, err
	}
	if title, exists := index.Exact(name); exists {
		s, err = d20Forces().get(o, title.ID)
		return s, false, err
	}
	f, err := mechd20.NewForce(name)
	if err != nil {
		return nil, false, err
	}
	if !o.viewer.Gamemaster {
		f.Player = o.user.ID
	}
	s, err = d20Forces().add(o, f)
	return s, true, err
}

func d20ForceShow() *Command {
	c := newLookUp("show", "A force's units, or a list of the forces", visitors)
	name := d20ForceOption(c, "The force")
	summary := func(o *order, f mechd20.Force) Text {
		line := bold("%s", f.Name).plain(": %s", rules.Count(len(f.Units), "unit"))
		if f.Player != "" {
			line = line.plain(", played by %s", o.nameOf(f.Player))
		}
		return line
	}
	return c.shows(func(o *order) (Reply, error) {
		all, err := d20Forces().visible(o)
		if !name.given(o) && len(all) > 0 {
			reply := Reply{Title: "Mech D20 forces"}
			for _, s := range all {
				reply.add(summary(o, s.value))
			}
			return reply, err
		}
		s, err := findD20Force(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		deck, err := d20Deck(o)
		reply, cards := say(summary(o, s.value)), deck.Index()
		var house []string
		for _, u := range s.value.Units {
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
			reply.add(bold("%s %s", u.Tag, u.Card).plain(" · %s", about))
		}
		return reply, err
	})
}

func d20ListingOption(c *Command, force option[string]) option[string] {
	return c.text("unit", "One unit's tag (default: the whole force)", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		s, err := findD20Force(o, force.get(o))
		if err != nil {
			return nil, err
		}
		return s.value.Index().Suggest(typed, maxSuggestions), nil
	})
}

func d20ForceRepair() *Command {
	c := newOrder("repair", "Make good what a force has lost in battle, destroyed units included", gamemasters)
	name := d20ForceOption(c, "The force").required()
	unit := d20ListingOption(c, name)
	return c.does(func(o *order) (Reply, error) {
		s, err := findD20Force(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		mended, err := s.value.Repair(unit.get(o))
		if err != nil {
			return Reply{}, err
		}
		return say(plain("Repaired %s of ", rules.AllOf(mended)).bold("%s", s.value.Name).plain(".")), d20Forces().put(o, s)
	})
}

func d20ForceRemove() *Command {
	c := newOrder("remove", "Remove a unit, or a whole force. A battle that is on keeps its own copy", visitors)
	name := d20ForceOption(c, "The force").required()
	unit := d20ListingOption(c, name)
	return c.does(func(o *order) (Reply, error) {
		s, err := findD20Force(o, name.get(o))
		if err == nil {
			err = mayKeepD20Force(o, s.value)
		}
		if err != nil {
			return Reply{}, err
		}
		if !unit.given(o) {
			return say(plain("Removed the force ").bold("%s", s.value.Name).plain(". A gamemaster's ").code("/undo").plain(" brings it back.")), d20Forces().remove(o, s.id)
		}
		gone, err := s.value.Remove(unit.get(o))
		if err != nil {
			return Reply{}, err
		}
		return say(plain("Removed %s %s from ", gone.Tag, gone.Card).bold("%s", s.value.Name).plain(".")), d20Forces().put(o, s)
	})
}
