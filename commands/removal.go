package commands

import (
	"context"
	"slices"
	"time"

	"adjutant/store"
)

const (
	// purgeAfter is how long a server's campaigns outlive the bot's removal, in case it was a mistake.
	purgeAfter = 30 * 24 * time.Hour
	// rememberRequests is far longer than Discord takes to deliver an order again.
	rememberRequests = 24 * time.Hour
)

// Removed starts the wait after which a server's campaigns are erased. It is never called for an outage.
func (d *Dispatcher) Removed(ctx context.Context, server store.ServerID) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.NoteRemoval(server, d.world.Now()) })
}

// Present says that the bot is in a server, so that its campaigns are kept.
func (d *Dispatcher) Present(ctx context.Context, server store.ServerID) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.NoteRemoval(server, time.Time{}) })
}

// PresentOnlyIn is Removed for the servers that removed the bot while it was offline.
func (d *Dispatcher) PresentOnlyIn(ctx context.Context, servers []store.ServerID) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		known, err := tx.Servers()
		for _, server := range known {
			if err == nil && !slices.Contains(servers, server) {
				err = tx.NoteRemoval(server, d.world.Now())
			}
		}
		return err
	})
}

// Tidy erases the campaigns of servers that are long gone, and the record of old orders.
func (d *Dispatcher) Tidy(ctx context.Context) error {
	for more := true; more; {
		err := d.world.Store.Write(ctx, func(tx *store.Tx) (err error) {
			more, err = tx.Purge(d.world.Now().Add(-purgeAfter))
			return err
		})
		if err != nil {
			return err
		}
	}
	if err := d.world.Store.EraseDeleted(); err != nil {
		return err
	}
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.ForgetRequests(d.world.Now().Add(-rememberRequests)) })
}
