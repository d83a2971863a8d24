// Package cups has the commands of the BattleForce 2 command cup.
package cups

import (
	"cmp"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// Feature is the command cup.
func Feature() slash.Feature {
	return slash.Feature{
		Name:   "The command cup",
		Sheets: []game.Exporter{game.OpenExporter(listSheets())},
		Commands: []*slash.Command{
			slash.Group("cup", "The command cup of BattleForce 2",
				startCommand(), drawCommand(), chooseCommand(), nextCommand(), showCommand(),
				swapCommand(), arrangeCommand(), setCommand(), endCommand(), listCommand()),
		},
		Facts: cup.Facts(),
		Owed:  choicesOwed,
	}
}

// cupOption declares the option that names a cup, and gives the way to take that cup up.
func cupOption(c *slash.Command) func(*slash.Call) (*referee.Cup, error) {
	name := c.Text("cup", "Which cup (default: yours)", slash.SearchLength).CompletedBy(slash.NamesIn(referee.Cups()))
	return func(call *slash.Call) (*referee.Cup, error) {
		found, err := find(call, name.Get(call))
		if err != nil {
			return nil, err
		}
		return referee.OpenCup(call.Session, found)
	}
}

// find takes no name to mean the asker's only cup, or else the only one there is.
func find(call *slash.Call, typed string) (*game.Sheet[*cup.Cup], error) {
	if typed != "" {
		return referee.Cups().Find(call.Session, typed)
	}
	all, err := referee.Cups().Visible(call.Session)
	if err != nil {
		return nil, err
	}
	var own []*game.Sheet[*cup.Cup]
	var titles []string
	for _, s := range all {
		titles = append(titles, s.Value.Name)
		if s.Value.Player == call.User.ID {
			own = append(own, s)
		}
	}
	switch {
	case len(own) == 1:
		return own[0], nil
	case len(all) == 1:
		return all[0], nil
	case len(all) == 0:
		return nil, rules.Refuse("There is no cup yet. Fill one with /cup start.")
	}
	return nil, rules.Refuse("Say which cup: %s.", rules.OneOf(titles))
}

// withOwnCup completes an order that only a cup's player or a gamemaster may give.
func withOwnCup(c *slash.Command, run func(*slash.Call, *referee.Cup) (slash.Reply, error)) *slash.Command {
	open := cupOption(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		own, err := open(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if view := own.View(); view.Player != call.User.ID && !call.Viewer().Gamemaster {
			return slash.Reply{}, rules.Refuse("%s is %s's cup. Only they or a gamemaster can use it. Fill your own with /cup start.",
				view.Name, call.NameOf(view.Player))
		}
		return run(call, own)
	})
}

func startCommand() *slash.Command {
	c := slash.NewOrder("start", "Fill a cup for one side of a game", slash.Visitors).Public()
	regimentName := c.Text("regiment", "The regiment, if its rules should apply", slash.SearchLength).CompletedBy(options.CompleteRegiment)
	name := c.Text("name", "What to call the cup (default: the regiment, or the player)", slash.NameLength)
	player := c.Person("player", "Who draws from it (default: you)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		var r regiment.Regiment
		list, house, err := currentList(call)
		if err == nil && regimentName.Given(call) {
			r, err = game.FindRegiment(call.Session, regimentName.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		owner := player.Or(call, call.User)
		if owner.ID != call.User.ID && !call.Viewer().Gamemaster {
			return slash.Reply{}, rules.Refuse("Only a gamemaster can fill a cup for someone else. Leave out player: to fill your own.")
		}
		filled := cup.New(cmp.Or(name.Get(call), r.Name, owner.Name), owner.ID, r, list)
		sameDice, err := referee.FillCup(call.Session, filled)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := card(call, filled)
		if sameDice {
			reply.Add(words.Plain("Your last cup ended in its first turn, so this one has its dice. A gamemaster can fill a fresh one."))
		}
		reply.Buttons = []slash.Button{button("Draw", "draw", filled)}
		if house {
			reply.Footer = houseListFooter
		}
		return reply, nil
	})
}

func button(label, subcommand string, c *cup.Cup) slash.Button {
	return slash.NewButton(label, "cup "+subcommand).With("cup", c.Name)
}

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "What is in a cup, what is drawn and what is set aside", slash.Visitors)
	open := cupOption(c)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		found, err := open(call)
		if err != nil {
			return slash.Reply{}, err
		}
		view := found.View()
		reply := card(call, view)
		reply.AddField("Your order, which is secret", words.Lines(view.Upcoming()...)...)
		return reply, nil
	})
}

// card shows what everyone may know of a cup.
func card(call *slash.Call, c *cup.Cup) slash.Reply {
	names := call.Names()
	reply := slash.Reply{Title: cup.Filled{When: c.When()}.Words(names).String()}
	reply.Add(cup.Given{Player: c.Player}.Words(names))
	for _, clause := range (regiment.Regiment{Cup: c.Clauses}).Describe() {
		reply.Add(words.Plain("• %s", clause.Text))
	}
	for _, condition := range c.Conditions() {
		reply.Add(condition.Words(names))
	}
	if swaps := c.Swaps(); len(swaps) > 0 && !c.Begun() {
		reply.Add(words.Plain("Before the first draw, ").Code("/cup swap").Plain(" can bring in %s.", rules.AllOf(swaps.Entries())))
	}
	if c.MayArrange() && !c.Arranged() && !c.Begun() {
		reply.Add(words.Plain("Set the order with ").Code("/cup arrange").Plain(" before the first draw, or the draws are random."))
	}
	for _, draw := range c.Draws {
		reply.Add(draw.Words(names))
	}
	if c.Arranged() {
		reply.Add(words.Plain("The order is set, with %s still to draw.", rules.Count(c.StillToDraw(), "command")))
		return reply
	}
	reply.AddField("In the cup", words.Lines(c.Inside().Entries()...)...)
	reply.AddField("Back next turn", words.Lines(c.Returning(c.Turn+1).Entries()...)...)
	reply.AddField("Set aside through next turn", words.Lines(c.Returning(c.Turn+2).Entries()...)...)
	return reply
}

func endCommand() *slash.Command {
	c := slash.NewOrder("end", "Put a cup away when its game is over", slash.Visitors).Public()
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		done, err := own.PutAway()
		if err != nil {
			return slash.Reply{}, err
		}
		return slash.Say(done.Headline.Words(call.Names())), nil
	})
}

// choicesOwed reminds a player of a choice that lapses when their turn ends.
func choicesOwed(call *slash.Call, owed *slash.Dues) error {
	all, err := referee.Cups().Visible(call.Session)
	for _, s := range all {
		if s.Value.Player == call.User.ID && slices.ContainsFunc(s.Value.Draws, func(d cup.Draw) bool { return d.Open }) {
			owed.Owe(words.Plain("A choice of command for %s: ", s.Value.Name).Code("/cup choose"),
				slash.NewButton("Choose a command", "cup choose").With("cup", s.Value.Name).
					Asking("Choose a command", slash.Blank{Option: "command", Label: "The command that applies"}))
		}
	}
	return err
}
