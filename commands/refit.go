package commands

import (
	"context"
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/economy"
	"adjutant/store"
)

// RefitStandIns gives every campaign's stand-ins their designs from a library that has been installed
// since it last looked, by this process or another. Each campaign is a transaction of its own.
func (d *Dispatcher) RefitStandIns(ctx context.Context) error {
	for {
		var waiting []store.CampaignID
		var edition store.Edition
		err := d.world.Store.Read(ctx, func(tx *store.Tx) (err error) {
			edition, err = tx.LibraryEdition()
			if err != nil || edition == 0 {
				return err
			}
			waiting, err = tx.AwaitingRefit(edition, dueBatch)
			if err != nil || len(waiting) == 0 {
				return err
			}
			return d.host.IndexLibrary(tx) // here, no order waits for it
		})
		if err != nil || len(waiting) == 0 {
			return err
		}
		// A campaign that cannot be refitted is logged and passed over. /force refit remains.
		passOver := func(_ *store.Tx, stored *store.Campaign) error { return stored.MarkRefitted(edition) }
		work := func(call clockCall) error {
			return errors.Join(refitOnArrival(call.Call), call.stored.MarkRefitted(edition))
		}
		for _, id := range waiting {
			if err := d.attempt(ctx, id, new([]int), work, passOver); err != nil {
				return err
			}
		}
	}
}

// refitOnArrival refits one campaign, and tells its channel of the forces that are no secret.
func refitOnArrival(call *slash.Call) error {
	refits, err := game.RefitOnArrival(call.Session)
	if err != nil || len(refits) == 0 {
		return err
	}
	news := slash.Reply{
		Title:  economy.DesignsArrived{}.Words(call.Names()).String(),
		Footer: "Each unit keeps its share of damage. Any in a battle follow when it ends.",
	}
	for _, refit := range refits {
		news.Add(refit.Words(call.Names()))
	}
	return call.Post(game.HomeChannel(call.Session), news)
}
