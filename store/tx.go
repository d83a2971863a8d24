package store

import (
	"cmp"
	"compress/flate"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"
)

// connection prepares each statement once, since parsing costs more than running.
type connection struct {
	conn       preparer
	statements map[string]*sql.Stmt
	deflater   *flate.Writer
}

// preparer is a *sql.Conn or, in a migration, a *sql.Tx.
type preparer interface {
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

func newConnection(conn preparer) *connection {
	return &connection{conn: conn, statements: map[string]*sql.Stmt{}}
}

func (c *connection) statement(query string) (*sql.Stmt, error) {
	if s, ok := c.statements[query]; ok {
		return s, nil
	}
	s, err := c.conn.PrepareContext(context.Background(), query)
	if err == nil {
		c.statements[query] = s
	}
	return s, err
}

// execute runs a statement that begins or ends a transaction.
func (c *connection) execute(query string) error {
	s, err := c.statement(query)
	if err == nil {
		_, err = s.Exec()
	}
	return err
}

// executeOnce is for SQL that is not worth keeping prepared.
func (c *connection) executeOnce(script string) error {
	_, err := c.conn.ExecContext(context.Background(), script)
	return err
}

// discard closes a connection that was opened for one occasion, so that database/sql hands it to nobody else.
func (c *connection) discard() {
	for _, s := range c.statements {
		_ = s.Close()
	}
	if conn, ok := c.conn.(*sql.Conn); ok {
		_ = conn.Raw(func(any) error { return driver.ErrBadConn })
	}
}

func (c *connection) close() error {
	var errs []error
	for _, s := range c.statements {
		errs = append(errs, s.Close())
	}
	if conn, ok := c.conn.(*sql.Conn); ok {
		errs = append(errs, conn.Close())
	}
	return errors.Join(errs...)
}

// Tx is a transaction. Once begun it runs to its end, whatever its context does.
type Tx struct {
	*connection
	writable bool
	// turnEnds is when it must give up the writer, if ever.
	turnEnds time.Time
	// long is set if it is a long order.
	long *longOrder
	// stopped is why it must be taken back and run again. Every statement then fails.
	stopped error
	// deleted is set if it has deleted a campaign.
	deleted bool
}

// run turns a panic into an error, since it may be on another caller's goroutine.
func (tx *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
		err = cmp.Or(tx.stopped, err)
	}()
	return work(tx)
}

// use runs one statement, if the transaction may go on.
func (tx *Tx) use(query string, writes bool, run func(*sql.Stmt) error) (err error) {
	if tx.stopped == nil && !tx.turnEnds.IsZero() && time.Until(tx.turnEnds) < 0 {
		tx.stopped = errTooLong
	}
	if tx.stopped != nil {
		return tx.stopped
	}
	if tx.long != nil {
		if err := tx.long.enter(writes); err != nil {
			return err
		}
		defer func() { tx.long.leave(err) }()
	}
	s, err := tx.statement(query)
	if err != nil {
		return err
	}
	return run(s)
}

// Rehearse runs work and then takes back whatever it changed.
func (tx *Tx) Rehearse(work func() error) error {
	if tx.long != nil {
		return tx.long.rehearse(tx, work)
	}
	if err := tx.exec("SAVEPOINT rehearsal"); err != nil {
		return err
	}
	return errors.Join(work(), tx.exec("ROLLBACK TO rehearsal"), tx.exec("RELEASE rehearsal"))
}

func (tx *Tx) write(query string, args ...any) (result sql.Result, err error) {
	if !tx.writable {
		return nil, errors.New("a look-up tried to write")
	}
	err = tx.use(query, true, func(s *sql.Stmt) (err error) {
		result, err = s.Exec(args...)
		return err
	})
	return result, err
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.write(query, args...)
	return err
}

// insert returns the new row's id.
func (tx *Tx) insert(query string, args ...any) (int64, error) {
	result, err := tx.write(query, args...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// changed reports whether the statement touched any row.
func (tx *Tx) changed(query string, args ...any) (bool, error) {
	result, err := tx.write(query, args...)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

// rows reads every row of a query. The columns function says where a row's columns go.
func rows[T any](tx *Tx, columns func(*T) []any, query string, args ...any) ([]T, error) {
	var all []T
	err := scanRows(tx, query, args, func(found *sql.Rows) error {
		all = slices.Grow(all, 1)[:len(all)+1]
		return found.Scan(columns(&all[len(all)-1])...)
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// eachRow is rows for more than should be in memory at once. It is for look-ups, which alone can start a query within another.
func eachRow[T any](tx *Tx, columns func(*T) []any, visit func(T) error, query string, args ...any) error {
	if tx.writable {
		return errors.New("an order tried to stream rows")
	}
	return scanRows(tx, query, args, func(found *sql.Rows) error {
		var one T
		if err := found.Scan(columns(&one)...); err != nil {
			return err
		}
		return visit(one)
	})
}

func scanRows(tx *Tx, query string, args []any, scan func(*sql.Rows) error) error {
	return tx.use(query, false, func(s *sql.Stmt) error {
		found, err := s.Query(args...)
		if err != nil {
			return err
		}
		defer found.Close()
		for found.Next() {
			if err := scan(found); err != nil {
				return err
			}
		}
		return found.Err()
	})
}

// row reads the first row of a query, if it has one.
func row[T any](tx *Tx, columns func(*T) []any, query string, args ...any) (one T, found bool, err error) {
	all, err := rows(tx, columns, query, args...)
	if len(all) == 0 {
		return one, false, err
	}
	return all[0], true, nil
}

// single is the columns function of a query with one column.
func single[T any](value *T) []any { return []any{value} }
