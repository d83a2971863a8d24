package cup

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Swaps lists the commands that the regiment may still swap in, one entry for each.
func (c *Cup) Swaps() List {
	var open List
	for _, clause := range c.inForce() {
		if s := clause.Swap; s != nil {
			made := c.list(func(counter Counter) bool { return counter.Swapped && names.Same(counter.Name, s.Command) })
			command := Command{Name: s.Command}
			if i := slices.IndexFunc(c.Game, func(g Command) bool { return names.Same(g.Name, s.Command) }); i >= 0 {
				command = c.Game[i]
			}
			command.Special = command.Special || s.Special
			open = append(open, slices.Repeat(List{command}, max(0, s.Count-len(made)))...)
		}
	}
	return open
}

// Begun reports whether it is too late to swap.
func (c *Cup) Begun() bool { return c.Turn > 1 || len(c.Draws) > 0 }

// Swap replaces one command before the game. If the regiment has only one to bring in, it need not be named.
func (c *Cup) Swap(typedOut, typedIn string) (out, in Command, err error) {
	open := c.Swaps()
	switch choices := open.Names(); {
	case len(choices) == 0:
		return out, in, rules.Refuse("%s has no swap to make. A regiment's rules give them, and each is made once.", c.Name)
	case c.Begun():
		return out, in, rules.Refuse("Commands can be swapped only before the game's first draw.")
	case typedIn == "" && len(choices) > 1:
		return out, in, rules.Refuse("Say which command comes in: %s.", rules.OneOf(choices))
	case typedIn == "":
		typedIn = choices[0]
	}
	in, err = open.find("command to swap in", typedIn)
	if err != nil {
		return out, in, err
	}
	out, err = c.list(func(counter Counter) bool { return !counter.Swapped }).find("command to swap out", typedOut)
	if err != nil {
		return out, in, err
	}
	c.Counters[slices.Index(c.Counters, Counter{Command: out})] = Counter{Command: in, Swapped: true}
	return out, in, nil
}

func (l List) find(noun, typed string) (Command, error) {
	name, err := names.Among(noun, l.Names()).Find(typed)
	if err != nil {
		return Command{}, err
	}
	return l[slices.IndexFunc(l, func(c Command) bool { return c.Name == name })], nil
}

// MayArrange reports whether the regiment's rules now let the player set the order.
func (c *Cup) MayArrange() bool {
	return slices.ContainsFunc(c.inForce(), func(clause regiment.CupClause) bool { return clause.Arranges })
}

// Arranged reports whether draws follow the player's order instead of chance.
func (c *Cup) Arranged() bool { return c.MayArrange() && (len(c.Order) > 0 || c.orderHidden) }

// StillToDraw counts what an arranged cup has still to give.
func (c *Cup) StillToDraw() int { return len(c.Counters) - c.Next }

// Upcoming lists, in order, what an arranged cup has still to give. It is empty in the view of anyone but its player.
func (c *Cup) Upcoming() []string {
	if !c.Arranged() || c.orderHidden {
		return nil
	}
	var all []string
	for _, at := range c.Order[c.Next:] {
		all = append(all, c.Counters[at].Name)
	}
	return all
}

// Arrange sets the order of the draws, before the game or once all have been
// drawn. Commands that are not named follow in the order of the list.
func (c *Cup) Arrange(typed string) error {
	switch {
	case !c.MayArrange():
		return rules.Refuse("%s draws at random. Only a regiment with that ability, and its command unit in play, sets the order.", c.Name)
	case len(c.Order) == 0 && c.Begun():
		return rules.Refuse("The order has to be set before the game's first draw.")
	case c.Next > 0:
		return rules.Refuse("The order can be set again once every command has been drawn and that turn has ended.")
	}
	wanted, err := ParseList(typed)
	if err != nil {
		return err
	}
	all := c.list(func(Counter) bool { return true })
	var order []int
	for _, w := range wanted {
		command, err := all.find("command", w.Name)
		if err != nil {
			return err
		}
		at := unplaced(all, order, func(other Command) bool { return other.Name == command.Name })
		if at < 0 {
			return rules.Refuse("The cup does not hold that many of %s. It holds: %s.", command.Name, all)
		}
		order = append(order, at)
	}
	for len(order) < len(all) {
		order = append(order, unplaced(all, order, func(Command) bool { return true }))
	}
	c.Order = order
	return nil
}

// unplaced finds the first wanted command that is not yet in the order, or -1.
func unplaced(all List, order []int, wanted func(Command) bool) int {
	for i, command := range all {
		if wanted(command) && !slices.Contains(order, i) {
			return i
		}
	}
	return -1
}
