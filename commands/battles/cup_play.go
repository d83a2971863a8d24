package battles

import (
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// cupTitle is also the order's line in the log, so it says what happened.
func cupTitle(c *cup.Cup, event string) string {
	return fmt.Sprintf("%s, turn %d: %s", c.Name, c.Turn, event)
}

func cupDraw() *slash.Command {
	c := slash.NewOrder("draw", "Draw commands from a cup", slash.Visitors).Public()
	count := c.Number("count", "How many (default 1)", 1, 20)
	return changesCup(c, func(call *slash.Call, drawn *cup.Cup) (slash.Reply, error) {
		reply := slash.Reply{Title: cupTitle(drawn, rules.Count(count.Or(call, 1), "command")+" drawn")}
		all, err := Cups().Visible(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		for i := range count.Or(call, 1) {
			d, err := drawn.Draw(call.Dice())
			if err != nil && i > 0 {
				return slash.Reply{}, rules.Refuse("Only %s can be drawn before the turn ends. Draw that many, or use /cup next.", rules.Count(i, "command"))
			} else if err != nil {
				return slash.Reply{}, err
			}
			reply.Add(cupDrawLine(d))
			reply.Add(cupImmunities(all, d.Applies)...)
		}
		reply.Buttons = []slash.Button{cupButton("Draw", "draw", drawn), cupButton("Next turn", "next", drawn)}
		return reply, nil
	})
}

func cupDrawLine(d cup.Draw) words.Text {
	line := words.Plain("Drew ").Bold("%s", d.Drawn)
	if d.Special {
		line = line.Plain(" (special)")
	}
	switch {
	case d.Open:
		return line.Plain(", rolled %d: any command may apply instead. Name it with ", d.Die).Code("/cup choose")
	case d.Applies != d.Drawn:
		return line.Plain(", rolled %d: ", d.Die).Bold("%s", d.Applies).Plain(" applies instead")
	case d.Die > 0:
		return line.Plain(", rolled %d: it applies as drawn", d.Die)
	}
	return line
}

// cupImmunities names the regiments in play that a command does not affect.
func cupImmunities(all []*game.Sheet[*cup.Cup], command string) []words.Text {
	var lines []words.Text
	for _, other := range all {
		if other.Value.Ignores(command) {
			lines = append(lines, words.Plain("It has no effect on the %s.", other.Value.Regiment))
		}
	}
	return lines
}

func completeCupCommand(call *slash.Call, typed string) ([]string, error) {
	all, err := Cups().Visible(call.Session)
	var known cup.List
	for _, s := range all {
		known = slices.Concat(known, s.Value.Game, s.Value.Swaps())
	}
	return names.Among("command", known.Names()).Suggest(typed, slash.MaxSuggestions), err
}

func cupChoose() *slash.Command {
	c := slash.NewOrder("choose", "Name the command that applies when a draw leaves you the choice", slash.Visitors).Public()
	command := c.Text("command", "Any command in the game", slash.SearchLength).Required().CompletedBy(completeCupCommand)
	return changesCup(c, func(call *slash.Call, drawn *cup.Cup) (slash.Reply, error) {
		d, err := drawn.Choose(command.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		all, err := Cups().Visible(call.Session)
		return slash.Reply{Title: cupTitle(drawn, "command chosen"), Lines: append([]words.Text{cupDrawLine(d)}, cupImmunities(all, d.Applies)...)}, err
	})
}

func cupNext() *slash.Command {
	return changesCup(slash.NewOrder("next", "End the turn: drawn commands go back, and special ones sit out a turn", slash.Visitors).Public(), func(_ *slash.Call, c *cup.Cup) (slash.Reply, error) {
		c.EndTurn()
		reply := slash.Reply{Title: cupTitle(c, "cup refilled"), Buttons: []slash.Button{cupButton("Draw", "draw", c)}}
		switch {
		case c.Arranged() && c.Next == 0:
			reply.Add(words.Plain("The order begins again. To change it, use ").Code("/cup arrange").Plain(" before drawing."))
		case c.Arranged():
			reply.Add(words.Plain("The order goes on, with %s still to draw.", rules.Count(len(c.Upcoming()), "command")))
		default:
			reply.Add(words.Plain("The cup holds %s.", rules.Count(len(c.Inside()), "command")))
			reply.AddField("Set aside this turn", words.Lines(c.Returning(c.Turn+1).Entries()...)...)
		}
		return reply, nil
	})
}

func cupSwap() *slash.Command {
	c := slash.NewOrder("swap", "Replace a command before the game, if the regiment's rules allow it", slash.Visitors).Public()
	out := c.Text("out", "The command to take out", slash.SearchLength).Required().CompletedBy(completeCupCommand)
	in := c.Text("in", "The command to bring in, if there is a choice", slash.SearchLength).CompletedBy(completeCupCommand)
	return changesCup(c, func(call *slash.Call, swapped *cup.Cup) (slash.Reply, error) {
		gone, added, err := swapped.Swap(out.Get(call), in.Get(call))
		reply := slash.Say(words.Plain("%s swaps %s for ", swapped.Name, gone.Name).Bold("%s", cup.List{added}.Entries()[0]))
		reply.AddField("Still to bring in", words.Lines(swapped.Swaps().Entries()...)...)
		return reply, err
	})
}

func cupArrange() *slash.Command {
	c := slash.NewOrder("arrange", "Set the secret order of the draws, if the regiment's rules allow it", slash.Visitors).Public()
	sequence := c.Text("order", "Commands with semicolons between them. The rest follow in the list's order", cupListLength).Secret().Required()
	return changesCup(c, func(call *slash.Call, arranged *cup.Cup) (slash.Reply, error) {
		if err := arranged.Arrange(sequence.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		// The order itself stays out of the reply, which is posted and journalled.
		return slash.Say(words.Plain("%s has set the order of its commands. ", arranged.Name).Code("/cup show").Plain(" shows it to %s alone.", call.NameOf(arranged.Player))), nil
	})
}

func cupSet() *slash.Command {
	c := slash.NewOrder("set", "Tell the cup what its regiment's rules depend on", slash.Visitors).Public()
	commandUnit := slash.Choice(c, "command-unit", "Whether the command unit is in play", "in-play", "lost")
	battalions := slash.Choice(c, "battalions", "Together if any two are within three hexes", "apart", "together")
	return changesCup(c, func(call *slash.Call, set *cup.Cup) (slash.Reply, error) {
		switch {
		case !commandUnit.Given(call) && !battalions.Given(call):
			return slash.Reply{}, rules.Refuse("Give command-unit: or battalions:.")
		case commandUnit.Given(call) && !set.Asks(regiment.CommandUnitInPlay),
			battalions.Given(call) && !set.Asks(regiment.BattalionsApart) && !set.Asks(regiment.BattalionsTogether):
			return slash.Reply{}, rules.Refuse("No rule of %s depends on that. /cup show lists its rules.", set.Name)
		}
		if commandUnit.Given(call) {
			set.CommandLost = commandUnit.Get(call) == "lost"
		}
		if battalions.Given(call) {
			set.Together = battalions.Get(call) == "together"
		}
		return slash.Reply{Title: cupTitle(set, "a change for its cup"), Lines: cupState(set)}, nil
	})
}

// cupsOwed reminds a player of a choice that lapses when their turn ends.
func cupsOwed(call *slash.Call, owed *slash.Dues) error {
	all, err := Cups().Visible(call.Session)
	for _, s := range all {
		if s.Value.Player == call.User.ID && slices.ContainsFunc(s.Value.Draws, func(d cup.Draw) bool { return d.Open }) {
			owed.Owe(words.Plain("A choice of command for %s: ", s.Value.Name).Code("/cup choose"))
		}
	}
	return err
}
