// Package slash says how a command, its options, its reply and its buttons are declared.
package slash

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

	Declared []*Option
	Access   access
	IsLookUp bool
	IsPublic bool
	Handle   Handler
	// economic commands are refused, and left out of /help, where the economy is off.
	economic bool
	// reachesStranded commands need no campaign in the channel: see DoesEvenIfStranded.
	reachesStranded bool
}

// Handler carries out a command. If it returns an error, nothing it did happened.
type Handler func(*Call) (Reply, error)

// access says who may use a command. It is checked again when a button is pressed.
type access string

const (
	// Anyone needs no campaign, so the command works in a direct message too.
	Anyone access = "anyone, anywhere"
	// Visitors are whoever can use the campaign's channel.
	Visitors access = "anyone in the campaign's channel"
	// Gamemasters are those whom the campaign has appointed.
	Gamemasters access = "gamemasters"
	// Managers can also rescue a campaign whose gamemasters have gone.
	Managers access = "gamemasters, and anyone with Manage Server"
)

// Group declares a command that only holds others.
func Group(name, summary string, subcommands ...*Command) *Command {
	return &Command{Name: name, Summary: summary, Subcommands: subcommands}
}

// NewOrder declares a command that may roll dice or change the campaign. It answers
// the asker alone, unless it is declared Public.
func NewOrder(name, summary string, who access) *Command {
	return &Command{Name: name, Summary: summary, Access: who}
}

// NewLookUp declares a command that only reads. It answers privately, with all that the asker may see.
func NewLookUp(name, summary string, who access) *Command {
	return &Command{Name: name, Summary: summary, Access: who, IsLookUp: true}
}

// Public has an order answer the channel, unless it turns out to concern a secret.
func (c *Command) Public() *Command {
	c.IsPublic = true
	return c
}

// Does completes a declaration.
func (c *Command) Does(run Handler) *Command {
	c.Handle = c.hidingSecretOptions(run)
	return c
}

// Shows completes a look-up whose answer the asker may want to share. A button
// repeats it in public, with only what everyone may see.
func (c *Command) Shows(run Handler) *Command {
	shared := c.Flag("shared", "").Hidden()
	return c.Does(func(call *Call) (Reply, error) {
		if shared.Get(call) {
			call.ViewAsEveryone()
			call.Shared = true
			return run(call)
		}
		reply, err := run(call)
		if call.InCampaign() && !call.Audience().Secret() {
			reply.Buttons = append(reply.Buttons, call.Again("Post in channel").With(shared.Name, "true"))
		}
		return reply, err
	})
}

// OfEconomy makes a command, with all below it, a part of the economy.
func (c *Command) OfEconomy() *Command {
	c.economic = true
	for _, sub := range c.Subcommands {
		sub.OfEconomy()
	}
	return c
}

// Offered reports whether the campaign's settings leave the command in use.
func (c *Command) Offered(call *Call) bool { return !c.economic || call.Campaign.Settings.Economy }

// Options lists what a person can fill in, in the order declared.
func (c *Command) Options() []*Option {
	return slices.DeleteFunc(slices.Clone(c.Declared), func(o *Option) bool { return o.buttonOnly })
}

// NeedsCampaign reports whether the command, with all below it, is of no use outside a campaign.
func (c *Command) NeedsCampaign() bool {
	if c.Access == Anyone || c.reachesStranded {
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
	if c.Handle != nil {
		return []*Command{c}
	}
	var leaves []*Command
	for _, sub := range c.Subcommands {
		leaves = append(leaves, sub.Leaves()...)
	}
	return leaves
}

// graft adds a branch. Groups of one name merge, so a feature can add to another's command.
func (c *Command) graft(branch *Command) {
	into := c.Find(branch.Name)
	if into == nil {
		node := *branch
		node.Path, node.Subcommands = strings.TrimSpace(c.Path+" "+branch.Name), nil
		into = &node
		c.Subcommands = append(c.Subcommands, into)
	} else if into.Handle != nil || branch.Handle != nil {
		panic("command declared twice: " + into.Path)
	}
	for _, sub := range branch.Subcommands {
		into.graft(sub)
	}
}

// Admit refuses a caller who may not use the command here.
func (c *Command) Admit(call *Call) error {
	switch {
	case !c.Offered(call):
		return rules.Refuse("This campaign has the economy turned off. A gamemaster turns it on with /campaign settings economy:true.")
	case c.Access == Anyone, !call.InCampaign() && c.reachesStranded:
		return nil
	case !call.InCampaign():
		return refuseWithoutCampaign(call)
	case c.Access == Visitors, call.Viewer().Gamemaster, c.Access == Managers && call.Request.ManagesServer:
		return nil
	}
	return rules.Refuse("Only a gamemaster can use /%s. Ask %s.", c.Path, rules.OneOf(call.NamesOf(call.Campaign.Members.Gamemasters())))
}
