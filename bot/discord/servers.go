package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"adjutant/store"
)

// noteServers keeps track of which servers have removed the bot, and of which channels are gone or locked.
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
		return b.checkChannels(ctx, store.ServerID(event.ID), slices.Concat(event.Channels, event.Threads))
	case *discordgo.ThreadDelete:
		return b.Dispatcher.ThreadDeleted(ctx, store.ChannelID(event.ID), store.ChannelID(event.ParentID))
	case *discordgo.ThreadUpdate:
		if isLocked(event.Channel) {
			return b.Dispatcher.ThreadLocked(ctx, store.ChannelID(event.ID), store.ChannelID(event.ParentID))
		}
	case *discordgo.ChannelDelete:
		err := b.Dispatcher.ChannelDeleted(ctx, store.ChannelID(event.ID))
		if err != nil || event.Type == discordgo.ChannelTypeGuildVoice {
			return err
		}
		// Its threads went with it, and get no event of their own.
		return b.checkChannels(ctx, store.ServerID(event.GuildID), nil)
	case *discordgo.GuildDelete:
		if !event.Unavailable {
			return b.Dispatcher.Removed(ctx, store.ServerID(event.ID))
		}
	}
	return nil
}

// checkChannels finds what became of a server's campaigns' channels and battles' threads while no event could say.
func (b *Bot) checkChannels(ctx context.Context, server store.ServerID, listed []*discordgo.Channel) error {
	channels, err := b.Dispatcher.CampaignChannels(ctx, server)
	if err != nil {
		return err
	}
	for _, channel := range channels {
		if err := b.checkCampaign(ctx, channel, listed); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) checkCampaign(ctx context.Context, channel store.ChannelID, listed []*discordgo.Channel) error {
	own, deleted := b.findChannel(ctx, channel, listed)
	if deleted {
		return b.Dispatcher.ChannelDeleted(ctx, channel)
	}
	timed, err := b.Dispatcher.TimedChannels(ctx, channel)
	if err != nil {
		return err
	}
	for _, thread := range timed {
		found, deleted := own, false
		if thread != channel {
			found, deleted = b.findChannel(ctx, thread, listed)
		}
		switch {
		case deleted:
			err = b.Dispatcher.ThreadDeleted(ctx, thread, channel)
		case isLocked(found):
			err = b.Dispatcher.ThreadLocked(ctx, thread, channel)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// findChannel asks Discord about a channel that is not listed, and gives nil if Discord does not say.
// Being left off a list proves nothing, since archived and private threads are left off too.
func (b *Bot) findChannel(ctx context.Context, id store.ChannelID, listed []*discordgo.Channel) (found *discordgo.Channel, deleted bool) {
	if i := slices.IndexFunc(listed, func(c *discordgo.Channel) bool { return c.ID == string(id) }); i >= 0 {
		return listed[i], false
	}
	if b.channelChecks.Wait(ctx) != nil {
		return nil, false // the bot is stopping, and looks again at its next login
	}
	err := b.call(ctx, b.lasting, request{method: http.MethodGet, url: discordgo.EndpointChannel(string(id))}, &found)
	return found, err != nil && classify(err).code == unknownChannel
}

func isLocked(c *discordgo.Channel) bool {
	return c != nil && c.ThreadMetadata != nil && c.ThreadMetadata.Locked
}
