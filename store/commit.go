package store

import (
	"context"
	"errors"
)

// mostSharers bounds a commit, so that its answers go out while the next is being made.
const mostSharers = 12

// commit is one flush to disk, shared by the transactions that were waiting for the writer together.
type commit struct {
	done    chan struct{}
	sharers int
	err     error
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

// onWriter runs work in a savepoint, then goes to the back of the queue for the
// writer. Whoever is waiting adds their own savepoint, and the first to come round again commits for all.
func (s *Store) onWriter(ctx context.Context, writable bool, work func(*Tx) error) (err error) {
	c, err := take(ctx, s.writer)
	if err != nil {
		return err
	}
	if c.open == nil {
		if _, err := c.run("BEGIN IMMEDIATE"); err != nil {
			s.writer <- c
			return err
		}
		c.open = &commit{done: make(chan struct{})}
	}
	shared := c.open
	defer func() {
		shared.sharers++
		if shared.sharers == mostSharers {
			c.flush(shared)
		}
		s.writer <- c
		if failure := s.await(shared); err == nil {
			err = failure
		}
	}()
	return c.inSavepoint(&Tx{connection: c, writable: writable}, work)
}

func (c *connection) inSavepoint(tx *Tx, work func(*Tx) error) (err error) {
	finished := false
	defer func() {
		var lost error
		if !finished || err != nil {
			_, lost = c.run("ROLLBACK TO work")
		}
		if lost == nil {
			_, lost = c.run("RELEASE work")
		}
		if lost != nil { // SQLite has given up the whole transaction, as it may on a full disk
			trouble := lost
			if _, ok := errors.AsType[Trouble](explain(err)); ok {
				trouble = err
			}
			c.finish(trouble)
		}
	}()
	if _, err = c.run("SAVEPOINT work"); err == nil {
		err = work(tx)
	}
	finished = true
	return err
}

func (s *Store) await(shared *commit) error {
	select {
	case <-shared.done:
	case c := <-s.writer:
		c.flush(shared)
		s.writer <- c
	}
	return shared.err
}

func (c *connection) flush(shared *commit) {
	if c.open == shared {
		_, err := c.run("COMMIT")
		c.finish(err)
	}
}

func (c *connection) finish(err error) {
	if err != nil {
		c.rollBack()
	}
	c.open.err = err
	close(c.open.done)
	c.open = nil
}

func (c *connection) rollBack() {
	_, _ = c.run("ROLLBACK") // fails only where SQLite has rolled back by itself
}
