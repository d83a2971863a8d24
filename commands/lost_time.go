package commands

import (
	"context"
	"time"

	"adjutant/commands/slash"
	"adjutant/store"
)

func deadlinesOf(app *slash.App) []*slash.Deadlines {
	var all []*slash.Deadlines
	for _, t := range app.Features {
		if t.Deadlines != nil {
			all = append(all, t.Deadlines)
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
		if err := d.attempt(ctx, id, new([]int), giveBack, func(*store.Tx, *store.Campaign) error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

func giveBack(call clockCall) error {
	stretches, err := call.stored.TakeLostTime()
	if err != nil {
		return err
	}
	for _, lost := range stretches {
		for _, kind := range deadlinesOf(call.App) {
			if err := kind.GiveBack(call.Call, lost); err != nil {
				return err
			}
		}
	}
	return nil
}
