package commands

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// cupTitle is also the order's line in the log, so it says what happened.
func cupTitle(c *cup.Cup, event string) string {
	return fmt.Sprintf("%s, turn %d: %s", c.Name, c.Turn, event)
}

func cupDraw() *Command {
	c := newOrder("draw", "Draw commands from a cup", visitors)
	count := c.number("count", "How many (default 1)", 1, 20)
	return c.changesCup(func(o *order, drawn *cup.Cup) (Reply, error) {
		reply := Reply{Title: cupTitle(drawn, rules.Count(count.or(o, 1), "command")+" drawn")}
		all, err := cups().visible(o)
		if err != nil {
			return Reply{}, err
		}
		for i := range count.or(o, 1) {
			d, err := drawn.Draw(o.dice())
			if err != nil && i > 0 {
				return Reply{}, rules.Refuse("Only %s can be drawn before the turn ends. Draw that many, or use /cup next.", rules.Count(i, "command"))
			} else if err != nil {
				return Reply{}, err
			}
			reply.add(cupDrawLine(d))
			reply.add(cupImmunities(all, d.Applies)...)
		}
		reply.Buttons = []Button{cupButton("Draw", "draw", drawn), cupButton("Next turn", "next", drawn)}
		return reply, nil
	})
}

func cupDrawLine(d cup.Draw) Text {
	line := plain("Drew ").bold("%s", d.Drawn)
	if d.Special {
		line = line.plain(" (special)")
	}
	switch {
	case d.Open:
		return line.plain(", rolled %d: any command may apply instead. Name it with ", d.Die).code("/cup choose")
	case d.Applies != d.Drawn:
		return line.plain(", rolled %d: ", d.Die).bold("%s", d.Applies).plain(" applies instead")
	case d.Die > 0:
		return line.plain(", rolled %d: it applies as drawn", d.Die)
	}
	return line
}

// cupImmunities names the regiments in play that a command does not affect.
func cupImmunities(all []*sheet[*cup.Cup], command string) []Text {
	var lines []Text
	for _, other := range all {
		if other.value.Ignores(command) {
			lines = append(lines, plain("It has no effect on the %s.", other.value.Regiment))
		}
	}
	return lines
}

func completeCupCommand(o *order, typed string) ([]string, error) {
	all, err := cups().visible(o)
	var known cup.List
	for _, s := range all {
		known = slices.Concat(known, s.value.Game, s.value.Swaps())
	}
	return names.Among("command", known.Names()).Suggest(typed, maxSuggestions), err
}

func cupChoose() *Command {
	c := newOrder("choose", "Name the command that applies when a draw leaves you the choice", visitors)
	command := c.text("command", "Any command in the game", searchLength).required().completedBy(completeCupCommand)
	return c.changesCup(func(o *order, drawn *cup.Cup) (Reply, error) {
		d, err := drawn.Choose(command.get(o))
		if err != nil {
			return Reply{}, err
		}
		all, err := cups().visible(o)
		return Reply{Title: cupTitle(drawn, "command chosen"), Lines: append([]Text{cupDrawLine(d)}, cupImmunities(all, d.Applies)...)}, err
	})
}

func cupNext() *Command {
	return newOrder("next", "End the turn: drawn commands go back, and special ones sit out a turn", visitors).
		changesCup(func(_ *order, c *cup.Cup) (Reply, error) {
			c.EndTurn()
			reply := Reply{Title: cupTitle(c, "cup refilled"), Buttons: []Button{cupButton("Draw", "draw", c)}}
			switch {
			case c.Arranged() && c.Next == 0:
				reply.add(plain("The order begins again. To change it, use ").code("/cup arrange").plain(" before drawing."))
			case c.Arranged():
				reply.add(plain("The order goes on, with %s still to draw.", rules.Count(len(c.Upcoming()), "command")))
			default:
				reply.add(plain("The cup holds %s.", rules.Count(len(c.Inside()), "command")))
				reply.field("Set aside this turn", plainLines(c.Returning(c.Turn+1).Entries()...)...)
			}
			return reply, nil
		})
}

func cupSwap() *Command {
	c := newOrder("swap", "Replace a command before the game, if the regiment's rules allow it", visitors)
	out := c.text("out", "The command to take out", searchLength).required().completedBy(completeCupCommand)
	in := c.text("in", "The command to bring in, if there is a choice", searchLength).completedBy(completeCupCommand)
	return c.changesCup(func(o *order, swapped *cup.Cup) (Reply, error) {
		gone, added, err := swapped.Swap(out.get(o), in.get(o))
		reply := say(plain("%s swaps %s for ", swapped.Name, gone.Name).bold("%s", cup.List{added}.Entries()[0]))
		reply.field("Still to bring in", plainLines(swapped.Swaps().Entries()...)...)
		return reply, err
	})
}

func cupArrange() *Command {
	c := newOrder("arrange", "Set the secret order of the draws, if the regiment's rules allow it", visitors)
	sequence := c.text("order", "Commands with semicolons between them. The rest follow in the list's order", cupListLength).secret().required()
	return c.changesCup(func(o *order, arranged *cup.Cup) (Reply, error) {
		if err := arranged.Arrange(sequence.get(o)); err != nil {
			return Reply{}, err
		}
		// The order itself stays out of the reply, which is posted and journalled.
		return say(plain("%s has set the order of its commands. ", arranged.Name).code("/cup show").plain(" shows it to %s alone.", o.nameOf(arranged.Player))), nil
	})
}

func cupSet() *Command {
	c := newOrder("set", "Tell the cup what its regiment's rules depend on", visitors)
	commandUnit := choice(c, "command-unit", "Whether the command unit is in play", "in-play", "lost")
	battalions := choice(c, "battalions", "Together if any two are within three hexes", "apart", "together")
	return c.changesCup(func(o *order, set *cup.Cup) (Reply, error) {
		switch {
		case !commandUnit.given(o) && !battalions.given(o):
			return Reply{}, rules.Refuse("Give command-unit: or battalions:.")
		case commandUnit.given(o) && !set.Asks(regiment.CommandUnitInPlay),
			battalions.given(o) && !set.Asks(regiment.BattalionsApart) && !set.Asks(regiment.BattalionsTogether):
			return Reply{}, rules.Refuse("No rule of %s depends on that. /cup show lists its rules.", set.Name)
		}
		if commandUnit.given(o) {
			set.CommandLost = commandUnit.get(o) == "lost"
		}
		if battalions.given(o) {
			set.Together = battalions.get(o) == "together"
		}
		return Reply{Title: cupTitle(set, "a change for its cup"), Lines: cupState(set)}, nil
	})
}

// cupsOwed reminds a player of a choice that lapses when their turn ends.
func cupsOwed(o *order, owed *dues) error {
	all, err := cups().visible(o)
	for _, s := range all {
		if s.value.Player == o.user.ID && slices.ContainsFunc(s.value.Draws, func(d cup.Draw) bool { return d.Open }) {
			owed.owe(plain("A choice of command for %s: ", s.value.Name).code("/cup choose"))
		}
	}
	return err
}
