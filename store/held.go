package store

import (
	"context"
	"errors"
	"sync"
)

// heldError stops a transaction that has met a campaign which a long order holds.
type heldError struct{ by longOrderID }

func (heldError) Error() string { return "the campaign is busy with a long order" }

// runningOrders are the long orders of this process. The zero value has none.
type runningOrders struct {
	mu sync.Mutex
	// ends has a channel for each, which is closed when the order lets go of its campaigns.
	ends map[longOrderID]chan struct{}
}

func (r *runningOrders) add(order longOrderID) (release func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ends == nil {
		r.ends = map[longOrderID]chan struct{}{}
	}
	end := make(chan struct{})
	r.ends[order] = end
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.ends, order)
		close(end)
	}
}

// end gives nil for an order that is not running.
func (r *runningOrders) end(order longOrderID) <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ends[order]
}

// untilFree runs a transaction, and again whenever it has met a campaign that was held. It waits without a connection.
func (s *Store) untilFree(ctx context.Context, transact func() error) error {
	for {
		err := transact()
		held, isHeld := errors.AsType[heldError](err)
		if !isHeld {
			return explain(err)
		}
		end := s.running.end(held.by)
		if end == nil { // it has just ended, or it was cut short and nobody has taken it back
			if err := s.settle(held.by); err != nil {
				return err
			}
			continue
		}
		select {
		case <-end:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// claim stops the transaction if another long order holds the campaign. A long order takes hold of it.
func (tx *Tx) claim(id CampaignID, holder longOrderID) error {
	switch {
	case tx.long != nil && holder == tx.long.id, tx.long == nil && holder == 0:
		return nil
	case holder == 0:
		return tx.exec(`UPDATE campaigns SET held_by = ? WHERE id = ? AND held_by IS NULL`, tx.long.id, id)
	}
	tx.stopped = heldError{holder}
	return tx.stopped
}

// holder is what a new campaign is held by.
func (tx *Tx) holder() longOrderID {
	if tx.long == nil {
		return 0
	}
	return tx.long.id
}
