package cups

import (
	"slices"

	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// titled words an outcome with its headline as the title.
func titled(call *slash.Call, done referee.CupOutcome) slash.Reply {
	reply := slash.Reply{Title: done.Headline.Words(call.Names()).String()}
	for _, detail := range done.Details {
		reply.Add(detail.Words(call.Names()))
	}
	return reply
}

func drawCommand() *slash.Command {
	c := slash.NewOrder("draw", "Draw commands from a cup", slash.Visitors).Public()
	count := c.Number("count", "How many (default 1)", 1, 20)
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		done, err := own.Draw(count.Or(call, 1))
		if err != nil {
			return slash.Reply{}, err
		}
		view := own.PublicView()
		reply := titled(call, done)
		reply.Buttons = []slash.Button{button("Draw", "draw", view), button("Next turn", "next", view)}
		return reply, nil
	})
}

func completeCommand(call *slash.Call, typed string) ([]string, error) {
	all, err := referee.Cups().Visible(call.Session)
	var known cup.List
	for _, s := range all {
		known = slices.Concat(known, s.Value.Game, s.Value.Swaps())
	}
	return names.Among("command", known.Names()).Suggest(typed, slash.MaxSuggestions), err
}

func chooseCommand() *slash.Command {
	c := slash.NewOrder("choose", "Name the command that applies when a draw leaves you the choice", slash.Visitors).Public()
	command := c.Text("command", "Any command in the game", slash.SearchLength).Required().CompletedBy(completeCommand)
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		done, err := own.Choose(command.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return titled(call, done), nil
	})
}

func nextCommand() *slash.Command {
	c := slash.NewOrder("next", "End the turn: drawn commands go back, and special ones sit out a turn", slash.Visitors).Public()
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		done, err := own.EndTurn()
		if err != nil {
			return slash.Reply{}, err
		}
		view := own.PublicView()
		reply := titled(call, done)
		reply.Buttons = []slash.Button{button("Draw", "draw", view)}
		switch {
		case view.Arranged() && view.Next == 0:
			reply.Add(words.Plain("The order begins again. To change it, use ").Code("/cup arrange").Plain(" before drawing."))
		case view.Arranged():
			reply.Add(words.Plain("The order goes on, with %s still to draw.", rules.Count(view.StillToDraw(), "command")))
		default:
			reply.Add(words.Plain("The cup holds %s.", rules.Count(len(view.Inside()), "command")))
			reply.AddField("Set aside this turn", words.Lines(view.Returning(view.Turn+1).Entries()...)...)
		}
		return reply, nil
	})
}

func swapCommand() *slash.Command {
	c := slash.NewOrder("swap", "Replace a command before the game, if the regiment's rules allow it", slash.Visitors).Public()
	out := c.Text("out", "The command to take out", slash.SearchLength).Required().CompletedBy(completeCommand)
	in := c.Text("in", "The command to bring in, if there is a choice", slash.SearchLength).CompletedBy(completeCommand)
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		done, err := own.Swap(out.Get(call), in.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(done.Headline.Words(call.Names()))
		reply.AddField("Still to bring in", words.Lines(own.PublicView().Swaps().Entries()...)...)
		return reply, nil
	})
}

func arrangeCommand() *slash.Command {
	c := slash.NewOrder("arrange", "Set the secret order of the draws, if the regiment's rules allow it", slash.Visitors).Public()
	order := c.Text("order", "Commands with semicolons between them. The rest follow in the list's order", listLength).Secret().Required()
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		done, err := own.Arrange(order.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		player := call.NameOf(own.PublicView().Player)
		return slash.Say(done.Headline.Words(call.Names()).Plain(" ").Code("/cup show").Plain(" shows it to %s alone.", player)), nil
	})
}

func setCommand() *slash.Command {
	c := slash.NewOrder("set", "Tell the cup what its regiment's rules depend on", slash.Visitors).Public()
	commandUnit := slash.Choice(c, "command-unit", "Whether the command unit is in play", "in-play", "lost")
	battalions := slash.Choice(c, "battalions", "Together if any two are within three hexes", "apart", "together")
	return withOwnCup(c, func(call *slash.Call, own *referee.Cup) (slash.Reply, error) {
		var change cup.Change
		if commandUnit.Given(call) {
			change.CommandLost = new(commandUnit.Get(call) == "lost")
		}
		if battalions.Given(call) {
			change.Together = new(battalions.Get(call) == "together")
		}
		if change == (cup.Change{}) {
			return slash.Reply{}, rules.Refuse("Give command-unit: or battalions:.")
		}
		done, err := own.Change(change)
		if err != nil {
			return slash.Reply{}, err
		}
		return titled(call, done), nil
	})
}
