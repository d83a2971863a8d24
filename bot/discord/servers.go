package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"adjutant/store"
)

// noteServers keeps track of which servers have removed the bot, and of which channels are gone.
// A server that is only unavailable is having an outage, and is still listed in READY.
func (b *Bot) noteServers(ctx context.Context, e *discordgo.Event) error {
	switch event := e.Struct.(type) {
	case *discordgo.Ready:
		servers := make([]store.ServerID, len(event.Guilds))
		for i, guild := range event.Guilds {
			servers[i] = store.ServerID(guild.ID)
		}
		return b.Dispatcher.PresentOnlyIn(ctx, servers)
	case *discordgo.GuildCreate:
		if err := b.Dispatcher.Present(ctx, store.ServerID(event.ID)); err != nil || event.Unavailable {
			return err
		}
		return b.findDeletedChannels(ctx, store.ServerID(event.ID), slices.Concat(event.Channels, event.Threads))
	case *discordgo.ThreadDelete:
		return b.Dispatcher.ThreadDeleted(ctx, store.ChannelID(event.ID), store.ChannelID(event.ParentID))
	case *discordgo.ChannelDelete:
		err := b.Dispatcher.ChannelDeleted(ctx, store.ChannelID(event.ID))
		if err != nil || event.Type == discordgo.ChannelTypeGuildVoice {
			return err
		}
		// Its threads went with it, and get no event of their own.
		return b.findDeletedChannels(ctx, store.ServerID(event.GuildID), nil)
	case *discordgo.GuildDelete:
		if !event.Unavailable {
			return b.Dispatcher.Removed(ctx, store.ServerID(event.ID))
		}
	}
	return nil
}

// findDeletedChannels asks Discord about each campaign's channel that is not among those known to exist.
// Being left off a list proves nothing, since archived and private threads are left off too.
func (b *Bot) findDeletedChannels(ctx context.Context, server store.ServerID, existing []*discordgo.Channel) error {
	channels, err := b.Dispatcher.CampaignChannels(ctx, server)
	if err != nil {
		return err
	}
	for _, channel := range channels {
		if slices.ContainsFunc(existing, func(c *discordgo.Channel) bool { return c.ID == string(channel) }) {
			continue
		}
		if err := b.channelChecks.Wait(ctx); err != nil {
			return nil //nolint:nilerr // the bot is stopping, and looks again at its next login
		}
		err := b.call(ctx, b.lasting, request{method: http.MethodGet, url: discordgo.EndpointChannel(string(channel))}, nil)
		if err == nil || classify(err).code != unknownChannel {
			continue
		}
		if err := b.Dispatcher.ChannelDeleted(ctx, channel); err != nil {
			return err
		}
	}
	return nil
}
