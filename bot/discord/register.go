package discord

import (
	"slices"

	"adjutant/commands/slash"

	"github.com/bwmarrin/discordgo"
)

// Discord's numbers for where a command can be used, and for how the bot is installed.
const (
	inServers     = 0
	inBotMessages = 1
	serverInstall = 0
)

// slashCommand adds the fields that discordgo lacks.
type slashCommand struct {
	discordgo.ApplicationCommand
	Contexts []int `json:"contexts"`
	// IntegrationTypes leaves out installing to a user's account, where the bot could answer but never post.
	IntegrationTypes []int `json:"integration_types"`
}

// definitions describes the tree to Discord. No command is hidden by permission:
// a gamemaster is whoever the campaign says, which only the dispatcher knows.
func definitions(tree *slash.Command) []slashCommand {
	var all []slashCommand
	for _, c := range tree.Subcommands {
		contexts := []int{inServers}
		if !c.NeedsCampaign() {
			contexts = append(contexts, inBotMessages)
		}
		all = append(all, slashCommand{
			ApplicationCommand: discordgo.ApplicationCommand{Name: c.Name, Description: c.Summary, Options: children(c)},
			Contexts:           contexts, IntegrationTypes: []int{serverInstall},
		})
	}
	return all
}

func children(c *slash.Command) []*discordgo.ApplicationCommandOption {
	var required, rest []*discordgo.ApplicationCommandOption
	for _, sub := range c.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if len(sub.Subcommands) > 0 {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		option := &discordgo.ApplicationCommandOption{Type: kind, Name: sub.Name, Description: sub.Summary, Options: children(sub)}
		rest = append(rest, option)
	}
	for _, o := range c.Options() {
		if o.Required {
			required = append(required, definition(o))
		} else {
			rest = append(rest, definition(o))
		}
	}
	return slices.Concat(required, rest)
}

func definition(o *slash.Option) *discordgo.ApplicationCommandOption {
	d := &discordgo.ApplicationCommandOption{Name: o.Name, Description: o.Summary, Required: o.Required, Autocomplete: o.Completes()}
	switch o.Type {
	case slash.TextOption:
		d.Type = discordgo.ApplicationCommandOptionString
		for _, choice := range o.Choices {
			d.Choices = append(d.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
		if len(o.Choices) == 0 {
			d.MaxLength = o.Max
		}
	case slash.NumberOption:
		d.Type, d.MinValue, d.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(o.Min)), float64(o.Max)
	case slash.AmountOption:
		d.Type, d.MaxLength = discordgo.ApplicationCommandOptionString, slash.AmountLength
	case slash.FlagOption:
		d.Type = discordgo.ApplicationCommandOptionBoolean
	case slash.PersonOption:
		d.Type = discordgo.ApplicationCommandOptionUser
	case slash.FileOption:
		d.Type = discordgo.ApplicationCommandOptionAttachment
	}
	return d
}
