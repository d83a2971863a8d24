package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/minis"
	"adjutant/rules/names"
)

func minisPlatoons() shelf[minis.Platoon] {
	return shelf[minis.Platoon]{kind: "minis-platoon", noun: "platoon", limit: 100, cover: func(p minis.Platoon) cover {
		return cover{name: p.Name, audience: rules.GamemastersIf(p.Secret)}
	}}
}

func minisPlatoonOption(c *Command, summary string) option[string] {
	return c.text("platoon", summary, nameLength).completedBy(minisPlatoons().complete)
}

func minisOwnPlatoon(o *order, typed string) (*sheet[minis.Platoon], error) {
	s, err := minisPlatoons().find(o, typed)
	if err == nil && !o.viewer.Gamemaster && s.value.Owner != o.user.ID {
		return nil, rules.Refuse("%s is not your platoon. Ask a gamemaster to use /%s.", s.value.Name, o.request.Command)
	}
	return s, err
}

// minisFigureOptions describe a squad's figures.
type minisFigureOptions struct {
	figures option[string]
	troops  option[minis.Troops]
}

func minisFigures(c *Command) minisFigureOptions {
	var in minisFigureOptions
	in.figures = c.text("figures", "By weapon: 5 assault rifles, rifle + LAW, light MG", listLength).required().
		completedBy(completeList(func(o *order, typed string) ([]string, error) {
			return minis.Arms(in.troops.get(o) == minis.BattleArmor).Suggest(typed, maxSuggestions), nil
		}))
	in.troops = choice(c, "troops", "Default: foot", minis.SortsOfTroops()...)
	return in
}

func minisSquad() *Command {
	const mostSuitArmor = 18
	c := newOrder("squad", "Add a squad of figures to a platoon, or replace the one of that name", visitors)
	which := minisPlatoonOption(c, "A new name begins a platoon").required()
	in := minisFigures(c)
	name := c.text("name", "What to call the squad", nameLength)
	experience := choice(c, "experience", "Default: regular", minis.Experiences()...)
	flak := c.flag("flak", "All wear flak or ablative armor. Or write flak after a figure")
	suit := c.number("suit", "The armor of each battle armor trooper", 1, mostSuitArmor)
	secret := c.flag("secret", "Keep a new platoon from the players (gamemasters only)")
	player := c.person("player", "Whose platoon it is (gamemasters only)")
	return c.does(func(o *order) (Reply, error) {
		squad := minis.Squad{Name: name.get(o), Troops: in.troops.or(o, minis.Foot), Experience: experience.or(o, minis.Regular), Suit: suit.get(o)}
		if err := squad.Arm(in.figures.get(o), flak.get(o)); err != nil {
			return Reply{}, err
		}
		if (secret.get(o) || player.given(o) && player.get(o).ID != o.user.ID) && !o.viewer.Gamemaster {
			return Reply{}, rules.Refuse("Only a gamemaster can make a platoon secret or give it to someone else. Leave out secret and player.")
		}
		s, err := minisPlatoonCalled(o, which.get(o), secret.get(o))
		if err != nil {
			return Reply{}, err
		}
		p := &s.value
		if p.Owner = cmp.Or(player.get(o).ID, p.Owner); p.Secret && p.Owner != "" {
			return Reply{}, rules.Refuse("No player can see a secret platoon, so it cannot be a player's. Leave out player.")
		}
		if err := p.Put(squad); err != nil {
			return Reply{}, err
		}
		if p.Owner != "" {
			if err := o.campaign.Members.Join(p.Owner); err != nil {
				return Reply{}, err
			}
		}
		return minisRosterOf(o, p), minisPlatoons().put(o, s)
	})
}

// minisPlatoonCalled finds the asker's platoon of exactly that name, or begins one.
func minisPlatoonCalled(o *order, name string, secret bool) (*sheet[minis.Platoon], error) {
	platoons, err := minisPlatoons().index(o)
	if err != nil {
		return nil, err
	}
	if title, ok := platoons.Exact(name); ok {
		if secret && !title.Audience.Secret() {
			return nil, rules.Refuse("The players have seen %s, so it cannot become secret. Begin another platoon.", title.Name)
		}
		return minisOwnPlatoon(o, title.Name)
	}
	others, err := forces().index(o)
	if err != nil {
		return nil, err
	}
	if title, taken := others.Exact(name); taken {
		o.audience = title.Audience
		return nil, rules.Refuse("There is already a force called %s. Give the platoon another name: a side can field both.", title.Name)
	}
	if names.Fold(name) == "" {
		return nil, rules.Refuse("Give the platoon a name with a letter or digit in it.")
	}
	p := minis.Platoon{Name: name, Secret: secret}
	if !o.viewer.Gamemaster {
		p.Owner = o.user.ID
	}
	o.audience = minisPlatoons().cover(p).audience
	return minisPlatoons().add(o, p)
}

func minisRosterOf(o *order, p *minis.Platoon) Reply {
	reply := Reply{Title: p.Name}
	if p.Owner != "" {
		reply.add(plain("Commanded by %s", o.nameOf(p.Owner)))
	}
	for _, s := range p.Squads {
		reply.add(bold("%s %s", s.Tag, s.Name).plain(": %s", s.Summary()), plain("%s", s.Roll()))
	}
	return reply
}

func minisRoster() *Command {
	c := newLookUp("roster", "A platoon's squads and figures", visitors)
	which := minisPlatoonOption(c, "Default: list them all")
	return c.shows(func(o *order) (Reply, error) {
		if which.given(o) {
			s, err := minisPlatoons().find(o, which.get(o))
			if err != nil {
				return Reply{}, err
			}
			return minisRosterOf(o, &s.value), nil
		}
		all, err := minisPlatoons().visible(o)
		reply := Reply{Title: "Platoons"}
		for _, s := range all {
			reply.add(bold("%s", s.value.Name).plain(": %s", rules.Count(len(s.value.Squads), "squad")))
		}
		if len(all) == 0 {
			reply.add(plain("None yet. Make one with ").code("/minis squad").plain("."))
		}
		return reply, err
	})
}

func minisRefill() *Command {
	c := newOrder("refill", "Replace the figures that a platoon has lost in battle", gamemasters)
	which := minisPlatoonOption(c, "The platoon").required()
	return c.does(func(o *order) (Reply, error) {
		s, err := minisPlatoons().find(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		replaced := s.value.Refill()
		if replaced == 0 {
			return Reply{}, rules.Refuse("%s is at full strength.", s.value.Name)
		}
		return say(plain("%s gets back %s, and is at full strength.", s.value.Name, rules.Count(replaced, "figure"))), minisPlatoons().put(o, s)
	})
}

func minisDisband() *Command {
	c := newOrder("disband", "Delete a squad, or a whole platoon", visitors)
	which := minisPlatoonOption(c, "The platoon").required()
	squad := c.text("squad", "Only this squad", searchLength)
	return c.does(func(o *order) (Reply, error) {
		s, err := minisOwnPlatoon(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		p := &s.value
		if squad.given(o) {
			gone, err := p.Index().Find(squad.get(o))
			if err != nil {
				return Reply{}, err
			}
			if p.Squads = slices.DeleteFunc(p.Squads, func(s minis.Squad) bool { return s.Tag == gone.Tag }); len(p.Squads) > 0 {
				return say(plain("%s %s of %s is disbanded.", gone.Tag, gone.Name, p.Name)), minisPlatoons().put(o, s)
			}
		}
		return say(plain("%s is disbanded. A gamemaster's ", p.Name).code("/undo").plain(" brings it back.")), minisPlatoons().remove(o, s.id)
	})
}
