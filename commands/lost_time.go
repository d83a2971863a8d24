package commands

import (
	"context"
	"time"

	"adjutant/store"
)

// deadlines is how a topic's deadlines stand still while players cannot play.
type deadlines struct {
	// channels lists where the campaign has them.
	channels func(*store.Books) ([]store.ChannelID, error)
	// stopped is called when the bot finds that it cannot post in a channel. If a deadline runs
	// there, it must leave a post that keeps a message current: delivering that ends the block.
	stopped func(*order, store.ChannelID) error
	// giveBack moves them on by the time that was lost.
	giveBack func(*order, store.LostTime) error
}

func (d *Dispatcher) deadlines() []*deadlines {
	var all []*deadlines
	for _, t := range d.topics {
		if t.deadlines != nil {
			all = append(all, t.deadlines)
		}
	}
	return all
}

// Reachable records that players could reach the bot at that time.
func (d *Dispatcher) Reachable(ctx context.Context, at time.Time) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.NoteReachable(at) })
}

// GiveBackDowntime moves every deadline on by the time since the bot was last Reachable.
// The debt is stored first, so a crash part of the way through neither loses nor doubles it.
func (d *Dispatcher) GiveBackDowntime(ctx context.Context) error {
	err := d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.NoteDowntime(d.world.Now()) })
	if err != nil {
		return err
	}
	return d.giveBackAll(ctx)
}

// giveBackAll settles the lost time of each campaign in a transaction of its own.
func (d *Dispatcher) giveBackAll(ctx context.Context) error {
	var owed []store.CampaignID
	err := d.world.Store.Read(ctx, func(tx *store.Tx) (err error) {
		owed, err = tx.OwedTime()
		return err
	})
	if err != nil {
		return err
	}
	for _, id := range owed {
		// A campaign that fails keeps its debt, and none of its alarms can ring until that is settled.
		if err := d.attempt(ctx, id, new([]int), giveBack, func(*store.Tx, *store.Books) error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

func giveBack(o *order) error {
	stretches, err := o.books.TakeLostTime()
	if err != nil {
		return err
	}
	for _, lost := range stretches {
		for _, kind := range o.dispatcher.deadlines() {
			if err := kind.giveBack(o, lost); err != nil {
				return err
			}
		}
	}
	return nil
}
