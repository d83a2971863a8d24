package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

func helpCommand() *Command {
	c := newLookUp("help", "What the bot can do, or how to use one command", anyone)
	command := c.text("command", "A command, such as force or force roll", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		return commandIndex(o).Suggest(typed, maxSuggestions), nil
	})
	return c.does(func(o *order) (Reply, error) {
		if !command.given(o) {
			return overview(o), nil
		}
		found, err := commandIndex(o).Find(strings.TrimPrefix(command.get(o), "/"))
		if err != nil {
			return Reply{}, err
		}
		return found.help(o), nil
	})
}

func commandIndex(o *order) *names.Index[*Command] {
	all := slices.Clone(o.dispatcher.tree.Subcommands)
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Subcommands...)
	}
	return names.NewIndex("command", offeredOf(o, all), func(c *Command) []string { return []string{c.Path} })
}

func offeredOf(o *order, all []*Command) []*Command {
	return slices.DeleteFunc(slices.Clone(all), func(c *Command) bool { return !c.offered(o) })
}

func overview(o *order) Reply {
	reply := Reply{Title: "Adjutant", Footer: "An unofficial fan tool for BattleTech and MechWarrior."}
	reply.add(plain("I roll the dice and keep the books of a play-by-post campaign."))
	if o.books == nil {
		reply.add(plain("Begin with ").code("/campaign start").plain(" in a server's channel."))
	} else {
		reply.add(code("/status").plain(" tells you what you owe and what you missed."))
	}
	reply.add(plain("For more on a command, try ").code("/help command:force roll"))
	for _, c := range offeredOf(o, o.dispatcher.tree.Subcommands) {
		reply.add(code("/%s", c.Path).plain(" %s", c.Summary))
	}
	return reply
}

func (c *Command) help(o *order) Reply {
	reply := Reply{Title: "/" + c.Path, Lines: plainLines(c.Summary + ".")}
	if c.run == nil {
		for _, leaf := range offeredOf(o, c.Leaves()) {
			reply.add(code("/%s", leaf.Path).plain(" %s", leaf.Summary))
		}
		return reply
	}
	reply.Footer = "For " + string(c.who) + "."
	for _, option := range c.Options() {
		reply.add(code("%s:", option.Name).plain(" %s", option.describe()))
	}
	return reply
}

func (o *Option) describe() string {
	text := strings.TrimSuffix(o.Summary, ".") + "."
	if len(o.Choices) > 0 {
		text += " One of " + rules.OneOf(o.Choices) + "."
	}
	if o.Type == FileOption {
		text += " Up to " + byteSize(o.Max) + "."
	}
	if o.Secret {
		text += " Only you see what you enter."
	}
	if o.Required {
		text += " Required."
	}
	return text
}
