// Package commands declares the slash commands and carries them out. It knows
// nothing of Discord or the console: a Request goes in and a Reply comes out.
package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
)

// Command is a node of the command tree. It has either subcommands or options.
// Discord's registration, the console's parser, /help and the reference page all derive from it.
type Command struct {
	Name, Summary string
	// Path is the whole name, such as "force roll".
	Path        string
	Subcommands []*Command

	options []*Option
	who     access
	lookUp  bool
	run     handler
	// economic commands are refused, and left out of /help, where the economy is off.
	economic bool
	// reachesStranded commands need no campaign in the channel: see doesEvenIfStranded.
	reachesStranded bool
}

// handler carries out a command. If it returns an error, nothing it did happened.
type handler func(*order) (Reply, error)

// access says who may use a command. It is checked again when a button is pressed.
type access string

const (
	// anyone needs no campaign, so the command works in a direct message too.
	anyone access = "anyone, anywhere"
	// visitors are whoever can use the campaign's channel.
	visitors    access = "anyone in the campaign's channel"
	gamemasters access = "gamemasters"
	managers    access = "gamemasters, and anyone with Manage Server"
)

// group declares a command that only holds others.
func group(name, summary string, subcommands ...*Command) *Command {
	return &Command{Name: name, Summary: summary, Subcommands: subcommands}
}

// newOrder declares a command that may roll dice or change the campaign. Its
// reply is public unless the order is kept to an audience.
func newOrder(name, summary string, who access) *Command {
	return &Command{Name: name, Summary: summary, who: who}
}

// newLookUp declares a command that only reads. It answers privately, with all that the asker may see.
func newLookUp(name, summary string, who access) *Command {
	return &Command{Name: name, Summary: summary, who: who, lookUp: true}
}

// does completes a declaration.
func (c *Command) does(run handler) *Command {
	c.run = c.hidingSecretOptions(run)
	return c
}

// shows completes a look-up whose answer the asker may want to share. A button
// repeats it in public, with only what everyone may see.
func (c *Command) shows(run handler) *Command {
	shared := c.flag("shared", "").hidden()
	return c.does(func(o *order) (Reply, error) {
		if shared.get(o) {
			o.viewer, o.shared = o.everyone(), true
			return run(o)
		}
		reply, err := run(o)
		if o.books != nil && !o.audience.Secret() {
			reply.Buttons = append(reply.Buttons, o.again("Post in channel").with(shared.Name, "true"))
		}
		return reply, err
	})
}

// ofEconomy makes a command, with all below it, a part of the economy.
func (c *Command) ofEconomy() *Command {
	c.economic = true
	for _, sub := range c.Subcommands {
		sub.ofEconomy()
	}
	return c
}

// offered reports whether the campaign's settings leave the command in use.
func (c *Command) offered(o *order) bool { return !c.economic || o.campaign.Settings.Economy }

// Options lists what a person can fill in, in the order declared.
func (c *Command) Options() []*Option {
	return slices.DeleteFunc(slices.Clone(c.options), func(o *Option) bool { return o.buttonOnly })
}

// NeedsCampaign reports whether the command, with all below it, is of no use outside a campaign.
func (c *Command) NeedsCampaign() bool {
	if c.who == anyone || c.reachesStranded {
		return false
	}
	return !slices.ContainsFunc(c.Subcommands, func(sub *Command) bool { return !sub.NeedsCampaign() })
}

// Find follows a path down the tree. It gives nil if there is no such command.
func (c *Command) Find(path string) *Command {
	for name := range strings.FieldsSeq(path) {
		i := slices.IndexFunc(c.Subcommands, func(sub *Command) bool { return sub.Name == name })
		if i < 0 {
			return nil
		}
		c = c.Subcommands[i]
	}
	return c
}

// Leaves lists the commands that can be run, at or below c.
func (c *Command) Leaves() []*Command {
	if c.run != nil {
		return []*Command{c}
	}
	var leaves []*Command
	for _, sub := range c.Subcommands {
		leaves = append(leaves, sub.Leaves()...)
	}
	return leaves
}

// graft adds a branch. Groups of one name merge, so a topic can add to another's command.
func (c *Command) graft(branch *Command) {
	into := c.Find(branch.Name)
	if into == nil {
		node := *branch
		node.Path, node.Subcommands = strings.TrimSpace(c.Path+" "+branch.Name), nil
		into = &node
		c.Subcommands = append(c.Subcommands, into)
	} else if into.run != nil || branch.run != nil {
		panic("command declared twice: " + into.Path)
	}
	for _, sub := range branch.Subcommands {
		into.graft(sub)
	}
}

func (c *Command) admit(o *order) error {
	switch {
	case !c.offered(o):
		return rules.Refuse("This campaign has the economy turned off. A gamemaster turns it on with /campaign settings economy:true.")
	case c.who == anyone, o.books == nil && c.reachesStranded:
		return nil
	case o.books == nil:
		return refuseWithoutCampaign(o)
	case c.who == visitors, o.viewer.Gamemaster, c.who == managers && o.request.ManagesServer:
		return nil
	}
	return rules.Refuse("Only a gamemaster can use /%s. Ask %s.", c.Path, rules.OneOf(o.namesOf(o.campaign.Members.Gamemasters())))
}
