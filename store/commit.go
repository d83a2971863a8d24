package store

import (
	"cmp"
	"context"
	"errors"
	"time"
)

var errAbandoned = errors.New("the commit was abandoned")

// mostSharers bounds a commit, so that its answers go out while the next is being made.
const mostSharers = 12

// sharingTime bounds a commit of orders that are not all quick.
const sharingTime = 20 * time.Millisecond

// transaction is work for the writer. Its err may be read once done is closed.
type transaction struct {
	work     func(*Tx) error
	writable bool
	// turn is how long the work may go on, or zero for as long as it likes.
	turn time.Duration
	done chan struct{}
	err  error
}

// Write runs work as one transaction, which is on disk when Write returns nil. An error or a panic leaves nothing changed.
// Work that opens a campaign which a long order holds is stopped there, and run again when that has ended.
func (s *Store) Write(ctx context.Context, work func(*Tx) error) error {
	return s.WriteInTurns(ctx, 0, work)
}

// Read runs work on one unchanging view of the database. It waits for no order but a long one in a campaign that it opens.
func (s *Store) Read(ctx context.Context, work func(*Tx) error) error {
	return s.untilFree(ctx, func() error {
		if s.readers == nil {
			return s.onWriter(ctx, &transaction{work: work})
		}
		c, giveBack, err := s.reader(ctx)
		if err != nil {
			return err
		}
		defer giveBack()
		if err := c.execute("BEGIN"); err != nil {
			return err
		}
		defer c.rollBack()
		tx := &Tx{connection: c}
		err = work(tx)
		return cmp.Or(tx.stopped, err)
	})
}

// reader takes an idle reader. If all are busy with something long, such as exports, it opens one for the occasion.
func (s *Store) reader(ctx context.Context) (c *connection, giveBack func(), err error) {
	const patience = 50 * time.Millisecond
	var spares chan struct{} // nil, and so not ready, until patience has run out
	for {
		select {
		case c = <-s.readers:
			return c, func() { s.readers <- c }, nil
		case spares <- struct{}{}:
			return s.spareReader(ctx)
		case <-time.After(patience):
			spares = s.spares
		case <-ctx.Done():
			return nil, nil, ctx.Err()
		}
	}
}

func (s *Store) spareReader(ctx context.Context) (c *connection, giveBack func(), err error) {
	c, err = s.openConnection(ctx)
	if err != nil {
		<-s.spares
		return nil, nil, err
	}
	return c, func() {
		c.discard()
		<-s.spares
	}, nil
}

// onWriter waits its turn, and then either takes the writer or hands its work to whoever has it.
// Running a whole commit on one goroutine spares the others growing a stack for SQLite while everyone waits.
func (s *Store) onWriter(ctx context.Context, mine *transaction) error {
	mine.done = make(chan struct{})
	select {
	case s.waiting <- mine:
		<-mine.done
	case c := <-s.writer:
		defer func() { s.writer <- c }()
		c.commitTogether(mine, s.waiting)
	case <-ctx.Done():
		return ctx.Err()
	}
	return mine.err
}

// commitTogether runs a transaction and those that wait behind it, each in a savepoint, and flushes them to disk once.
func (c *connection) commitTogether(first *transaction, waiting <-chan *transaction) {
	sharers := []*transaction{first}
	failure := errAbandoned
	defer func() {
		if failure != nil {
			c.rollBack()
		}
		for _, t := range sharers {
			t.err = cmp.Or(t.err, failure)
			close(t.done)
		}
	}()
	if err := c.execute("BEGIN IMMEDIATE"); err != nil {
		failure = err
		return
	}
	began := time.Now()
	for i := 0; i < len(sharers); i++ {
		if err := c.inSavepoint(sharers[i]); err != nil {
			failure = err
			return
		}
		if len(sharers) < mostSharers && time.Since(began) < sharingTime {
			sharers = append(sharers, nextOf(waiting)...)
		}
	}
	failure = c.execute("COMMIT")
}

// nextOf takes the first transaction that waits, if any does.
func nextOf(waiting <-chan *transaction) []*transaction {
	select {
	case t := <-waiting:
		return []*transaction{t}
	default:
		return nil
	}
}

// inSavepoint runs one transaction, and takes back its changes if it fails. It returns
// an error only if SQLite has given up the whole commit, as it may on a full disk.
func (c *connection) inSavepoint(t *transaction) (lost error) {
	if err := c.execute("SAVEPOINT work"); err != nil {
		return err
	}
	t.err = t.run(c)
	if t.err != nil {
		lost = c.execute("ROLLBACK TO work")
	}
	if lost == nil {
		lost = c.execute("RELEASE work")
	}
	_, isTrouble := errors.AsType[Trouble](explain(t.err))
	if lost != nil && isTrouble {
		return t.err
	}
	return lost
}

func (t *transaction) run(c *connection) error {
	tx := &Tx{connection: c, writable: t.writable}
	if t.turn > 0 {
		tx.turnEnds = time.Now().Add(t.turn)
	}
	return tx.run(t.work)
}

func (c *connection) rollBack() {
	_ = c.execute("ROLLBACK") // fails only where SQLite has rolled back by itself
}
