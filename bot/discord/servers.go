package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"adjutant/store"
)

// noteServers keeps track of which servers have removed the bot. One that is
// only unavailable is having an outage, and is still listed in READY.
func (b *Bot) noteServers(ctx context.Context, e *discordgo.Event) error {
	switch event := e.Struct.(type) {
	case *discordgo.Ready:
		servers := make([]store.ServerID, len(event.Guilds))
		for i, guild := range event.Guilds {
			servers[i] = store.ServerID(guild.ID)
		}
		return b.Dispatcher.PresentOnlyIn(ctx, servers)
	case *discordgo.GuildCreate:
		return b.Dispatcher.Present(ctx, store.ServerID(event.ID))
	case *discordgo.GuildDelete:
		if !event.Unavailable {
			return b.Dispatcher.Removed(ctx, store.ServerID(event.ID))
		}
	}
	return nil
}
