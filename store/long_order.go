package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

// errTooLong stops an order that has outlasted its turn at the writer.
var errTooLong = errors.New("the order needs more than one turn")

// WriteInTurns is Write for work of any length. Work that outlasts a turn is taken back and
// run again as a long order, so it must change nothing outside the database. A turn of zero has no end.
func (s *Store) WriteInTurns(ctx context.Context, turn time.Duration, work func(*Tx) error) error {
	if s.readers == nil {
		turn = 0 // a database in memory has one connection
	}
	var long, deleted bool
	watched := func(tx *Tx) error {
		defer func() { deleted = tx.deleted }()
		return work(tx)
	}
	err := s.untilFree(ctx, func() error {
		if !long {
			err := s.onWriter(ctx, &transaction{work: watched, writable: true, turn: turn})
			long = errors.Is(err, errTooLong)
			if !long {
				return err
			}
		}
		return s.writeLong(ctx, turn, watched)
	})
	if err == nil && deleted {
		_ = s.EraseDeleted() // the order stands, and the next call erases what is left
	}
	return err
}

// MayTakeLong comes before work that computes for long without using the database, where nothing
// could interrupt it. The order returns the error, if there is one, and is run again as a long order.
func (tx *Tx) MayTakeLong() error {
	if !tx.turnEnds.IsZero() {
		tx.stopped = errTooLong
	}
	return tx.stopped
}

// longOrderID identifies a long order. Zero is none.
type longOrderID int64

// longOrder is an order that is written in many commits, between which other orders have the writer.
//
// It is whole all the same. It holds each campaign that it opens, so that no other transaction sees one half done.
// Every row that it changes leaves a step back, which is taken if it fails or the process dies.
type longOrder struct {
	id    longOrderID
	store *Store
	turn  time.Duration
	// own is a connection that nothing else uses, since its triggers write the steps back.
	own *connection

	// mu is held for each statement, so that a turn can end between any two.
	mu sync.Mutex
	// writer is the store's, which is kept from everyone else during a turn. It is nil between turns.
	writer *connection
	timer  *time.Timer
	// kept counts the reasons why the turn may not end yet, and overdue is set if it would have.
	kept    int
	overdue bool
	// failure is that of a commit.
	failure error
}

func (s *Store) writeLong(ctx context.Context, turn time.Duration, work func(*Tx) error) error {
	own, err := s.openConnection(ctx)
	if err != nil {
		return err
	}
	defer own.discard()
	o := &longOrder{store: s, turn: turn / 2, own: own} // its commit takes the other half
	tx := &Tx{connection: own, writable: true, long: o}
	err = s.Write(ctx, func(first *Tx) error {
		id, err := first.insert(`INSERT INTO long_orders DEFAULT VALUES`)
		o.id = longOrderID(id)
		return err
	})
	if err != nil {
		return err
	}
	release := s.running.add(o.id)
	err = own.recordStepsBack(o.id)
	if err == nil {
		err = o.finish(tx, tx.run(work))
	}
	if err != nil {
		// If this fails too, the campaign stays held, and the next transaction to meet it tries again.
		_ = s.settle(o.id)
		release()
		return err
	}
	release()
	_ = s.settle(o.id) // the order stands, and Recover clears away what is left
	return nil
}

// finish ends the last turn. If the order has succeeded, that commit is what makes it happen.
func (o *longOrder) finish(tx *Tx, outcome error) error {
	if outcome == nil {
		tx.keepTurn()
		outcome = errors.Join(
			tx.exec(`UPDATE long_orders SET finished = 1 WHERE id = ?`, o.id),
			tx.exec(`UPDATE campaigns SET held_by = NULL WHERE held_by = ?`, o.id))
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if outcome != nil {
		o.failure = outcome
	}
	o.endTurn()
	return o.failure
}

// enter comes before each statement, and leave after it. Only a statement that writes waits for a turn.
func (o *longOrder) enter(writes bool) error {
	o.mu.Lock()
	if o.failure == nil && writes && o.writer == nil {
		o.beginTurn()
	}
	if failure := o.failure; failure != nil {
		o.mu.Unlock()
		return failure
	}
	return nil
}

// leave fails the whole order after a fault of the disk, for which SQLite may have given up the turn's changes.
func (o *longOrder) leave(outcome error) {
	if _, isTrouble := errors.AsType[Trouble](explain(outcome)); isTrouble {
		o.failure = outcome
	}
	o.mu.Unlock()
}

func (o *longOrder) beginTurn() {
	o.writer = <-o.store.writer
	o.failure = o.own.execute("BEGIN IMMEDIATE")
	o.timer = time.AfterFunc(o.turn, o.pause)
}

// pause lets others have the writer, even while the order is busy with something else than the database.
func (o *longOrder) pause() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.overdue = o.kept > 0
	if !o.overdue {
		o.endTurn()
	}
}

// keepTurn has a long order put all that follows into one commit, until stop is called or the order ends.
func (tx *Tx) keepTurn() (stop func()) {
	o := tx.long
	if o == nil {
		return func() {}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.kept++
	if o.failure == nil && o.writer == nil {
		o.beginTurn()
	}
	return o.stopKeepingTurn
}

func (o *longOrder) stopKeepingTurn() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.kept--
	if o.kept == 0 && o.overdue {
		o.overdue = false
		o.endTurn()
	}
}

func (o *longOrder) endTurn() {
	if o.writer == nil {
		return
	}
	o.timer.Stop()
	if o.failure == nil {
		o.failure = o.own.execute("COMMIT")
	}
	if o.failure != nil {
		o.own.rollBack()
	}
	o.store.writer <- o.writer
	o.writer = nil
	o.store.checkpoint()
}

// rehearse is Tx.Rehearse where no savepoint would last.
func (o *longOrder) rehearse(tx *Tx, work func() error) error {
	mark, _, err := row(tx, single[int64], `SELECT coalesce(max(id), 0) FROM steps_back WHERE long_order = ?`, o.id)
	if err != nil {
		return err
	}
	outcome := work()
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.kept > 0 {
		o.failure = errors.New("an order rehearsed after it had posted")
	}
	o.endTurn()
	if o.failure == nil {
		o.failure = o.store.inSlices(func(slice *Tx) (bool, error) { return slice.stepBack(o.id, mark) })
	}
	return errors.Join(outcome, o.failure)
}
