package store

import (
	"compress/flate"
	"context"
	"database/sql"
	"errors"
	"slices"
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

func (c *connection) run(query string, args ...any) (sql.Result, error) {
	s, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return s.Exec(args...)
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
}

// Rehearse runs work and then takes back whatever it changed.
func (tx *Tx) Rehearse(work func() error) error {
	if err := tx.exec("SAVEPOINT rehearsal"); err != nil {
		return err
	}
	return errors.Join(work(), tx.exec("ROLLBACK TO rehearsal"), tx.exec("RELEASE rehearsal"))
}

func (tx *Tx) write(query string, args ...any) (sql.Result, error) {
	if !tx.writable {
		return nil, errors.New("a look-up tried to write")
	}
	return tx.run(query, args...)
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
	s, err := tx.statement(query)
	if err != nil {
		return nil, err
	}
	found, err := s.Query(args...)
	if err != nil {
		return nil, err
	}
	defer found.Close()
	var all []T
	for found.Next() {
		all = slices.Grow(all, 1)[:len(all)+1]
		if err := found.Scan(columns(&all[len(all)-1])...); err != nil {
			return nil, err
		}
	}
	return all, found.Err()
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
