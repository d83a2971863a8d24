package commands

import (
	"context"
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/store"
)

// ownUp follows an order that failed. If its refusal would show a secret, that is made public first, or the refusal is not given.
func (d *Dispatcher) ownUp(ctx context.Context, c *slash.Command, r slash.Request, failure error) (Result, error) {
	telling, tells := errors.AsType[game.TellingRefusal](failure)
	if !tells {
		return Result{}, failure
	}
	err := d.world.Store.Write(ctx, func(tx *store.Tx) error {
		if fresh, err := tx.Claim(r.ID, d.world.Now()); !fresh {
			return err
		}
		call, err := d.admit(tx, c, r)
		if err != nil {
			return err
		}
		if err := telling.Own(call.Session); err != nil {
			return err
		}
		if err := call.Conclude(&slash.Reply{Private: true}); err != nil {
			return err
		}
		return call.StorePosts()
	})
	if err != nil {
		return Result{}, err
	}
	return Result{Posted: true}, failure
}
