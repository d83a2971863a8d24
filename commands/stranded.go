package commands

import (
	"context"
	"fmt"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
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
		books, err := tx.CampaignIn(channel)
		if books == nil {
			return err
		}
		return d.strand(tx, books)
	})
}

// strand keeps a campaign whose channel is gone, with its months and battles stopped, until a gamemaster comes for it.
func (d *Dispatcher) strand(tx *store.Tx, books *store.Campaign) error {
	if err := tx.DropPosts(books.Channel); err != nil || !books.Stranded.IsZero() {
		return err
	}
	if err := books.Strand(d.world.Now()); err != nil {
		return err
	}
	return d.byTheClock(tx, books, store.OrderID(fmt.Sprint("channel ", books.Channel, " deleted")), func(call *slash.Call) error {
		if call.Campaign.Schedule.Running() {
			call.Campaign.Schedule.Paused = true
		}
		running, err := turns.EveryBattle(call)
		if err != nil {
			return err
		}
		for _, f := range running {
			f.Desk.Pause()
			if err := f.Store(call); err != nil {
				return err
			}
		}
		call.EntryKind = store.RecordEntry
		return call.Log("Paused, since the campaign's channel was deleted")
	})
}
