package campaign

import (
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func helpCommand() *slash.Command {
	c := slash.NewLookUp("help", "What the bot can do, or how to use one command", slash.Anyone)
	command := c.Text("command", "A command, such as force or force roll", slash.SearchLength).
		CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
			return commandIndex(call, usedBy).Suggest(typed, slash.MaxSuggestions), nil
		})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !command.Given(call) {
			return overview(call), nil
		}
		found, err := commandIndex(call, offeredOf).Find(strings.TrimPrefix(command.Get(call), "/"))
		if err != nil {
			return slash.Reply{}, err
		}
		return commandHelp(found, call), nil
	})
}

func commandIndex(call *slash.Call, among func(*slash.Call, []*slash.Command) []*slash.Command) *names.Index[*slash.Command] {
	all := slices.Clone(call.App.Tree.Subcommands)
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Subcommands...)
	}
	return names.NewIndex("command", among(call, all), func(c *slash.Command) []string { return []string{c.Path} })
}

func offeredOf(call *slash.Call, all []*slash.Command) []*slash.Command {
	return slices.DeleteFunc(slices.Clone(all), func(c *slash.Command) bool { return !c.Offered(call) })
}

// usedBy keeps the commands of which the asker may use some part. Outside a campaign that is all, since anyone may start one.
func usedBy(call *slash.Call, all []*slash.Command) []*slash.Command {
	usable := func(leaf *slash.Command) bool { return !call.InCampaign() || leaf.Admit(call) == nil }
	return slices.DeleteFunc(offeredOf(call, all), func(c *slash.Command) bool { return !slices.ContainsFunc(c.Leaves(), usable) })
}

func overview(call *slash.Call) slash.Reply {
	reply := slash.Reply{Title: "Adjutant", Footer: "An unofficial fan tool for BattleTech and MechWarrior."}
	reply.Add(words.Plain("I referee a play-by-post campaign: I roll the dice, keep the map and the books, and can play the enemy."))
	if !call.InCampaign() {
		reply.Add(words.Plain("Begin with ").Code("/campaign start").Plain(" in a server's channel."))
	} else {
		reply.Add(words.Code("/status").Plain(" tells you what you owe and what you missed, with a button for each next step."))
		reply.Add(words.Plain("In a battle, the quickest turn is three taps: ").Bold("My turn").Plain(", ").Bold("Suggest").
			Plain(", ").Bold("Ready").Plain("."))
		reply.Buttons = []slash.Button{slash.NewButton("Status", "status").Highlighted()}
	}
	reply.Add(words.Plain("For more on a command, try ").Code("/help command:force roll"))
	for _, c := range usedBy(call, call.App.Tree.Subcommands) {
		reply.Add(words.Code("/%s", c.Path).Plain(" %s", c.Summary))
	}
	return reply
}

func commandHelp(c *slash.Command, call *slash.Call) slash.Reply {
	reply := slash.Reply{Title: "/" + c.Path, Lines: words.Lines(c.Summary + ".")}
	if c.Handle == nil {
		for _, leaf := range usedBy(call, c.Leaves()) {
			reply.Add(words.Code("/%s", leaf.Path).Plain(" %s", leaf.Summary))
		}
		return reply
	}
	reply.Footer = "For " + string(c.Access) + "."
	for _, option := range c.Options() {
		reply.Add(words.Code("%s:", option.Name).Plain(" %s", option.Describe()))
	}
	return reply
}
