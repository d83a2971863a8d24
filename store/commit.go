package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
)

var errAbandoned = errors.New("the commit was abandoned")

// mostSharers bounds a commit, so that its answers go out while the next is being made.
const mostSharers = 12

// transaction is work for the writer. Its err may be read once done is closed.
type transaction struct {
	work     func(*Tx) error
	writable bool
	done     chan struct{}
	err      error
}

// Write runs work as one transaction, which is on disk when Write returns nil.
// An error or a panic leaves nothing changed.
func (s *Store) Write(ctx context.Context, work func(*Tx) error) error {
	return explain(s.onWriter(ctx, true, work))
}

// Read runs work on one unchanging view of the database, without waiting for the writer.
func (s *Store) Read(ctx context.Context, work func(*Tx) error) (err error) {
	if s.readers == nil {
		return explain(s.onWriter(ctx, false, work))
	}
	c, err := take(ctx, s.readers)
	if err != nil {
		return err
	}
	defer func() { s.readers <- c }()
	if _, err := c.run("BEGIN"); err != nil {
		return explain(err)
	}
	defer c.rollBack()
	return explain(work(&Tx{connection: c}))
}

func take(ctx context.Context, pool chan *connection) (*connection, error) {
	select {
	case c := <-pool:
		return c, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// onWriter waits its turn, and then either takes the writer or hands its work to whoever has it.
// Running a whole commit on one goroutine spares the others growing a stack for SQLite while everyone waits.
func (s *Store) onWriter(ctx context.Context, writable bool, work func(*Tx) error) error {
	mine := &transaction{work: work, writable: writable, done: make(chan struct{})}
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
	if _, err := c.run("BEGIN IMMEDIATE"); err != nil {
		failure = err
		return
	}
	for i := 0; i < len(sharers); i++ {
		if err := c.inSavepoint(sharers[i]); err != nil {
			failure = err
			return
		}
		if len(sharers) < mostSharers {
			sharers = append(sharers, nextOf(waiting)...)
		}
	}
	_, failure = c.run("COMMIT")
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
	if _, err := c.run("SAVEPOINT work"); err != nil {
		return err
	}
	t.err = t.run(c)
	if t.err != nil {
		_, lost = c.run("ROLLBACK TO work")
	}
	if lost == nil {
		_, lost = c.run("RELEASE work")
	}
	_, isTrouble := errors.AsType[Trouble](explain(t.err))
	if lost != nil && isTrouble {
		return t.err
	}
	return lost
}

// run turns a panic into an error, since it may be on another caller's goroutine.
func (t *transaction) run(c *connection) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return t.work(&Tx{connection: c, writable: t.writable})
}

func (c *connection) rollBack() {
	_, _ = c.run("ROLLBACK") // fails only where SQLite has rolled back by itself
}
