package minis

import (
	"cmp"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/minis"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func platoonOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("platoon", summary, slash.NameLength).CompletedBy(slash.NamesIn(referee.Platoons()))
}

func ownPlatoon(call *slash.Call, typed string) (*game.Sheet[minis.Platoon], error) {
	s, err := referee.Platoons().Find(call.Session, typed)
	if err == nil && !call.Viewer().Gamemaster && s.Value.Owner != call.User.ID {
		return nil, rules.Refuse("%s is not your platoon. Ask a gamemaster to use /%s.", s.Value.Name, call.Request.Command)
	}
	return s, err
}

// figureOptions describe a squad's figures.
type figureOptions struct {
	figures slash.Input[string]
	troops  slash.Input[minis.Troops]
}

func declareFigures(c *slash.Command) figureOptions {
	var in figureOptions
	in.figures = c.Text("figures", "By weapon: 5 assault rifles, rifle + LAW, light MG", options.ListLength).Required().
		CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
			return minis.Arms(in.troops.Get(call) == minis.BattleArmor).Suggest(typed, slash.MaxSuggestions), nil
		}))
	in.troops = slash.Choice(c, "troops", "Default: foot", minis.SortsOfTroops()...)
	return in
}

func squadCommand() *slash.Command {
	const mostSuitArmor = 18
	c := slash.NewOrder("squad", "Add a squad of figures to a platoon, or replace the one of that name", slash.Visitors).Public()
	which := platoonOption(c, "A new name begins a platoon").Required()
	in := declareFigures(c)
	name := c.Text("name", "What to call the squad", slash.NameLength)
	experience := slash.Choice(c, "experience", "Default: regular", minis.Experiences()...)
	flak := c.Flag("flak", "All wear flak or ablative armor. Or write flak after a figure")
	suit := c.Number("suit", "The armor of each battle armor trooper", 1, mostSuitArmor)
	secret := c.Flag("secret", "Keep a new platoon from the players (gamemasters only)")
	player := c.Person("player", "Whose platoon it is (gamemasters only)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		squad := minis.Squad{
			Name: name.Get(call), Troops: in.troops.Or(call, minis.Foot),
			Experience: experience.Or(call, minis.Regular), Suit: suit.Get(call),
		}
		if err := squad.Arm(in.figures.Get(call), flak.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		if (secret.Get(call) || player.Given(call) && player.Get(call).ID != call.User.ID) && !call.Viewer().Gamemaster {
			return slash.Reply{}, rules.Refuse("Only a gamemaster can make a platoon secret or give it to someone else. " +
				"Leave out secret and player.")
		}
		s, err := platoonCalled(call, which.Get(call), secret.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return putSquad(call, s, squad, player.Get(call).ID)
	})
}

// putSquad stores a squad, and gives its platoon to the player if one is named.
func putSquad(call *slash.Call, s *game.Sheet[minis.Platoon], squad minis.Squad, player rules.UserID) (slash.Reply, error) {
	p := &s.Value
	p.Owner = cmp.Or(player, p.Owner)
	if p.Secret && p.Owner != "" {
		return slash.Reply{}, rules.Refuse("No player can see a secret platoon, so it cannot be a player's. Leave out player.")
	}
	squad, err := p.Put(squad)
	if err != nil {
		return slash.Reply{}, err
	}
	if p.Owner != "" {
		if err := call.Campaign.Members.Join(p.Owner); err != nil {
			return slash.Reply{}, err
		}
		call.Detail(rules.Event{Fact: platoonOwned{Owner: p.Owner}})
	}
	if err := referee.Platoons().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	call.Detail(rules.Event{Fact: squadSet{Squad: squad}})
	return roster(call, p), call.Record(platoonChanged{Platoon: refOf(s)})
}

func refOf(s *game.Sheet[minis.Platoon]) rules.Ref { return rules.Ref{ID: s.ID, Name: s.Value.Name} }

// platoonCalled finds the asker's platoon of exactly that name, or begins one.
func platoonCalled(call *slash.Call, name string, secret bool) (*game.Sheet[minis.Platoon], error) {
	platoons, err := referee.Platoons().Index(call.Session)
	if err != nil {
		return nil, err
	}
	if title, ok := platoons.Exact(name); ok {
		if secret && !title.Audience.Secret() {
			return nil, rules.Refuse("The players have seen %s, so it cannot become secret. Begin another platoon.", title.Name)
		}
		return ownPlatoon(call, title.Name)
	}
	others, err := game.Forces().Index(call.Session)
	if err != nil {
		return nil, err
	}
	if title, taken := others.Exact(name); taken {
		call.KeepTo(title.Audience)
		return nil, rules.Refuse("There is already a force called %s. Give the platoon another name: a side can field both.", title.Name)
	}
	if names.Fold(name) == "" {
		return nil, rules.Refuse("Give the platoon a name with a letter or digit in it.")
	}
	p := minis.Platoon{Name: name, Secret: secret}
	if !call.Viewer().Gamemaster {
		p.Owner = call.User.ID
	}
	call.KeepTo(referee.Platoons().Describe(p).Audience)
	return referee.Platoons().Add(call.Session, p)
}

func roster(call *slash.Call, p *minis.Platoon) slash.Reply {
	reply := slash.Reply{Title: p.Name}
	if p.Owner != "" {
		reply.Add(platoonOwned{Owner: p.Owner}.Words(call.Names()))
	}
	for _, s := range p.Squads {
		reply.Add(squadLine(s), words.Plain("%s", s.Roll()))
	}
	return reply
}

func rosterCommand() *slash.Command {
	c := slash.NewLookUp("roster", "A platoon's squads and figures", slash.Visitors)
	which := platoonOption(c, "Default: list them all")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if which.Given(call) {
			s, err := referee.Platoons().Find(call.Session, which.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			return roster(call, &s.Value), nil
		}
		all, err := referee.Platoons().Visible(call.Session)
		reply := slash.Reply{Title: "Platoons"}
		for _, s := range all {
			reply.Add(words.Bold("%s", s.Value.Name).Plain(": %s", rules.Count(len(s.Value.Squads), "squad")))
		}
		if len(all) == 0 {
			reply.Add(words.Plain("None yet. Make one with ").Code("/minis squad").Plain("."))
		}
		return reply, err
	})
}

func refillCommand() *slash.Command {
	c := slash.NewOrder("refill", "Replace the figures that a platoon has lost in battle, and mend its suits", slash.Gamemasters).Public()
	which := platoonOption(c, "The platoon").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := referee.Platoons().Find(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		replaced, mended := s.Value.Refill()
		if replaced+mended == 0 {
			return slash.Reply{}, rules.Refuse("%s is at full strength.", s.Value.Name)
		}
		if err := referee.Platoons().Put(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(refilled{Platoon: refOf(s), Figures: replaced, Suits: mended})
	})
}

func disbandCommand() *slash.Command {
	c := slash.NewOrder("disband", "Delete a squad, or a whole platoon", slash.Visitors).Public()
	which := platoonOption(c, "The platoon").Required()
	squad := c.Text("squad", "Only this squad", slash.SearchLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := ownPlatoon(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		p := &s.Value
		if squad.Given(call) {
			gone, err := p.Index().Find(squad.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			p.Squads = slices.DeleteFunc(p.Squads, func(s minis.Squad) bool { return s.Tag == gone.Tag })
			if len(p.Squads) > 0 {
				if err := referee.Platoons().Put(call.Session, s); err != nil {
					return slash.Reply{}, err
				}
				return call.Report(disbanded{Platoon: refOf(s), Tag: gone.Tag, Squad: gone.Name})
			}
		}
		if err := referee.Platoons().Remove(call.Session, s.ID); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(disbanded{Platoon: refOf(s)})
	})
}
