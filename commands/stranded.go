package commands

import (
	"context"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules/words"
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

// TimedChannels lists where the campaign of a channel has deadlines.
func (d *Dispatcher) TimedChannels(ctx context.Context, channel store.ChannelID) (timed []store.ChannelID, err error) {
	err = d.world.Store.Read(ctx, func(tx *store.Tx) error {
		stored, err := tx.CampaignIn(channel)
		if stored == nil {
			return err
		}
		timed, err = d.timedChannels(stored)
		return err
	})
	return timed, err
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

// ThreadDeleted is ChannelDeleted for a thread, which may also have held a battle of its parent's campaign.
func (d *Dispatcher) ThreadDeleted(ctx context.Context, thread, parent store.ChannelID) error {
	if err := d.ChannelDeleted(ctx, thread); err != nil {
		return err
	}
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		stored, err := tx.CampaignIn(parent)
		if stored == nil {
			return err
		}
		return d.loseThread(tx, stored, thread)
	})
}

// loseThread sends a deleted thread's posts to its campaign's channel. Nobody can give orders
// in a battle that was fought there, so its deadline stands still, and the gamemasters are told once.
func (d *Dispatcher) loseThread(tx *store.Tx, stored *store.Campaign, thread store.ChannelID) error {
	if err := stored.Readdress(thread, stored.Channel); err != nil {
		return err
	}
	timed, err := d.timedChannels(stored)
	if err != nil {
		return err
	}
	if !slices.Contains(timed, thread) {
		return tx.Unblock(thread, d.world.Now())
	}
	blocks, err := stored.Blocks()
	known := slices.ContainsFunc(blocks, func(b store.Block) bool { return b.Channel == thread && b.Cause == store.ThreadDeleted })
	if err != nil || known {
		return err
	}
	if err := d.markBlocked(tx, store.Post{Campaign: stored.ID, Channel: thread}, store.ThreadDeleted); err != nil {
		return err
	}
	return d.tellGamemasters(tx, stored, LostThreadNotice())
}

// LostThreadNotice says what has become of a battle whose thread was deleted, and what cures that.
func LostThreadNotice() slash.Reply {
	notice := slash.Reply{Title: "A battle's thread was deleted"}
	notice.Add(words.Plain("The battle is kept with its orders, and no deadline runs in it. To go on, a gamemaster uses ").
		Code("/battle bring").Plain(" in another thread or in the campaign's channel."))
	return notice
}

// strand drops what waited to be posted in a campaign's deleted channel, and stops the campaign.
func (d *Dispatcher) strand(tx *store.Tx, stored *store.Campaign) error {
	if err := tx.DropPosts(stored.Channel); err != nil || !stored.Stranded.IsZero() {
		return err
	}
	id := store.RequestID(fmt.Sprint("channel ", stored.Channel, " deleted"))
	return d.byTheClock(tx, stored, id, func(call clockCall) error {
		if err := referee.PauseBattles(call.Session); err != nil {
			return err
		}
		return game.Strand(call.Session)
	})
}
