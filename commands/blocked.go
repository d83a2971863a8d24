package commands

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"adjutant/commands/slash"
	"adjutant/store"
)

const (
	// staleAfter is how long posts in an abandoned thread are worth telling people about.
	staleAfter = 7 * 24 * time.Hour
	// postsLookedAt bounds the work that a blocked channel adds to a command.
	postsLookedAt = 50
)

// BlockedChannel is a channel or thread where a campaign's posts cannot be delivered.
type BlockedChannel struct {
	store.Block
	// Own is set for the campaign's own channel.
	Own bool
	// HasDeadline is set if a deadline there is standing still.
	HasDeadline bool
	// Waiting lists its posts, oldest first, apart from those that only keep a message current.
	Waiting []slash.Post
}

// blockWatch spares every command a query in the usual case, where no channel has been blocked since the bot started.
type blockWatch struct{ foundNone, anyNew atomic.Bool }

// markBlocked is the only way in which a channel becomes blocked.
func (d *Dispatcher) markBlocked(tx *store.Tx, p store.Post, cause store.BlockCause) error {
	d.blocks.anyNew.Store(true)
	return tx.Block(p, cause, d.world.Now())
}

// Blocked lists the blocked channels that someone who acts in a campaign should hear of.
func (d *Dispatcher) Blocked(ctx context.Context, r slash.Request) (blocked []BlockedChannel, err error) {
	if d.blocks.foundNone.Load() && !d.blocks.anyNew.Load() {
		return nil, nil
	}
	err = d.world.Store.Read(ctx, func(tx *store.Tx) error {
		some, err := tx.AnyBlocks()
		if !some {
			d.blocks.foundNone.Store(err == nil)
			return err
		}
		stored, err := slash.CampaignFor(tx, r)
		if stored == nil {
			return err
		}
		blocked, err = d.blockedIn(tx, stored)
		return err
	})
	return slices.DeleteFunc(blocked, func(c BlockedChannel) bool {
		fresh := slices.ContainsFunc(c.Waiting, func(p slash.Post) bool { return d.world.Now().Sub(p.At) < staleAfter })
		return c.Channel != r.Channel && !c.Own && !c.HasDeadline && !fresh
	}), err
}

func (d *Dispatcher) blockedIn(tx *store.Tx, stored *store.Campaign) ([]BlockedChannel, error) {
	blocks, err := stored.Blocks()
	if len(blocks) == 0 {
		return nil, err
	}
	timed, err := d.timedChannels(stored)
	if err != nil {
		return nil, err
	}
	var blocked []BlockedChannel
	for _, block := range blocks {
		c := BlockedChannel{Block: block, Own: block.Channel == stored.Channel, HasDeadline: slices.Contains(timed, block.Channel)}
		posts, err := tx.PostsFor(block.Channel, postsLookedAt)
		if err != nil {
			return nil, err
		}
		for _, p := range posts {
			if p.Keeps == "" && !p.Held {
				c.Waiting = append(c.Waiting, d.decode(p))
			}
		}
		blocked = append(blocked, c)
	}
	return blocked, nil
}

// timedChannels lists where a campaign has deadlines.
func (d *Dispatcher) timedChannels(stored *store.Campaign) ([]store.ChannelID, error) {
	var timed []store.ChannelID
	for _, kind := range deadlinesOf(d.app) {
		channels, err := kind.Channels(stored)
		if err != nil {
			return nil, err
		}
		timed = append(timed, channels...)
	}
	return timed, nil
}

// Block holds a post back for a while, and stops the deadlines in its channel until a post gets through.
func (d *Dispatcher) Block(ctx context.Context, p slash.Post, cause store.BlockCause, wait time.Duration) error {
	var waits bool
	err := d.world.Store.Write(ctx, func(tx *store.Tx) (err error) {
		waits, err = stillWaits(tx, p)
		if !waits {
			return err
		}
		return errors.Join(d.markBlocked(tx, p.Post, cause), tx.Delay(p.Post, d.world.Now().Add(wait)))
	})
	if err != nil || !waits || p.Blocked() {
		return err
	}
	return d.showDeadlines(ctx, p.Campaign, p.Channel)
}

// ThreadLocked has the deadlines in a thread shown again. Nobody can give orders there, and
// the post, which fails, stops them now and not at the next reminder.
func (d *Dispatcher) ThreadLocked(ctx context.Context, thread, parent store.ChannelID) error {
	var id store.CampaignID
	err := d.world.Store.Read(ctx, func(tx *store.Tx) error {
		stored, err := slash.CampaignFor(tx, slash.Request{Channel: thread, Parent: parent})
		if stored != nil {
			id = stored.ID
		}
		return err
	})
	if id == 0 {
		return err
	}
	return d.showDeadlines(ctx, id, thread)
}

// showDeadlines posts how the deadlines in a channel stand.
func (d *Dispatcher) showDeadlines(ctx context.Context, id store.CampaignID, channel store.ChannelID) error {
	show := func(call clockCall) error {
		for _, kind := range deadlinesOf(d.app) {
			if err := kind.Stopped(call.Call, channel); err != nil {
				return err
			}
		}
		return nil
	}
	return d.attempt(ctx, id, new([]int), show, func(*store.Tx, *store.Campaign) error { return nil })
}

// HandedOver takes a post out of the outbox, since it has reached its blocked channel
// in an answer. The block lasts while anything waits that can show when it is cured.
func (d *Dispatcher) HandedOver(ctx context.Context, p slash.Post) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Delivered(p.Post, ""); err != nil {
			return err
		}
		left, err := tx.PostsFor(p.Channel, postsLookedAt)
		if err != nil || slices.ContainsFunc(left, func(later store.Post) bool { return !later.Held }) {
			return err
		}
		return tx.Unblock(p.Channel, d.world.Now())
	})
}
