package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands/slash"
	"adjutant/store"
)

// startThread starts a public thread, which stays in the channel's list for as long as Discord allows.
func (b *Bot) startThread(ctx context.Context, parent store.ChannelID, name string) (store.ChannelID, error) {
	const longestName, aWeekInMinutes = 100, 7 * 24 * 60
	if err := b.pace.Wait(ctx); err != nil {
		return "", err
	}
	body := discordgo.ThreadStart{
		Name: clip(name, longestName), Type: discordgo.ChannelTypeGuildPublicThread, AutoArchiveDuration: aWeekInMinutes,
	}
	var thread struct{ ID store.ChannelID }
	start := request{method: http.MethodPost, url: discordgo.EndpointChannelThreads(string(parent)), body: body}
	if err := b.call(ctx, b.lasting, start, &thread); err != nil {
		return "", fmt.Errorf("%v", classify(err))
	}
	return thread.ID, nil
}

// sentMessage is what Discord says of a message that it has taken.
type sentMessage struct {
	ID     store.MessageID
	Pinned bool
}

// keepPinned pins or unpins a message that is kept current, and unpins any that it has replaced.
func (b *Bot) keepPinned(ctx context.Context, p slash.Post, sent sentMessage) {
	if p.Keeps == "" {
		return
	}
	if p.Replaces != "" && p.Replaces != sent.ID {
		b.setPin(ctx, p.Channel, p.Replaces, false)
	}
	if sent.Pinned != p.Reply.Pinned {
		b.setPin(ctx, p.Channel, sent.ID, p.Reply.Pinned)
	}
}

// setPin asks once for each change. So a server that has not given the permission is not asked at every
// edit, and a message that somebody has unpinned stays so. A battle needs no pin, and goes on without.
func (b *Bot) setPin(ctx context.Context, channel store.ChannelID, message store.MessageID, pinned bool) {
	if asked, known := b.pins.get(string(message)); known && asked == pinned || b.pace.Wait(ctx) != nil {
		return
	}
	pins := discordgo.EndpointChannelMessages(string(channel)) + "/pins/"
	r := request{method: http.MethodDelete, url: pins + string(message), bucket: pins}
	if pinned {
		r.method = http.MethodPut
	}
	err := b.call(ctx, b.lasting, r, nil)
	if err != nil {
		b.Log.Info("a pin was not changed", "channel", channel, "error", classify(err))
	}
	if err == nil || !classify(err).passing() {
		b.pins.set(string(message), pinned)
	}
}
