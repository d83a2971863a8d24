package commands

import (
	"context"
	"fmt"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/store"
)

// CampaignChannels lists the channels that a server's campaigns are believed to have.
func (d *Dispatcher) CampaignChannels(ctx context.Context, server store.ServerID) (channels []store.ChannelID, err error) {
	err = d.world.Store.Read(ctx, func(tx *store.Tx) error {
		channels, err = tx.CampaignChannels(server)
		return err
	})
	return channels, err
}

// ChannelDeleted strands the campaign of a channel that Discord says is gone, if it had one.
func (d *Dispatcher) ChannelDeleted(ctx context.Context, channel store.ChannelID) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		stored, err := tx.CampaignIn(channel)
		if stored == nil {
			return err
		}
		return d.strand(tx, stored)
	})
}

// strand drops what waited to be posted in a campaign's deleted channel, and stops the campaign.
func (d *Dispatcher) strand(tx *store.Tx, stored *store.Campaign) error {
	if err := tx.DropPosts(stored.Channel); err != nil || !stored.Stranded.IsZero() {
		return err
	}
	id := store.OrderID(fmt.Sprint("channel ", stored.Channel, " deleted"))
	return d.byTheClock(tx, stored, id, func(call clockCall) error {
		if err := referee.PauseBattles(call.Session); err != nil {
			return err
		}
		return game.Strand(call.Session)
	})
}
