// Package store keeps campaigns in one SQLite file, and is the only package that speaks SQL.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

//go:embed migrations/*.sql
var migrations embed.FS

const readerCount, mostSpareReaders = 3, 13

// Store is an open database, with one writer and a few readers.
type Store struct {
	db *sql.DB
	// Each channel holds its idle connections. Waiting on one is first come,
	// first served, so an order never waits behind more than one due month.
	// A database in memory has no readers.
	writer, readers chan *connection
	connections     []*connection
	// waiting offers transactions to whoever has the writer, in the same order.
	waiting chan *transaction
	// spares counts the readers that are open for one occasion.
	spares  chan struct{}
	running runningOrders
}

// Open opens or creates the database at path, and brings it up to date. The
// empty path gives one in memory.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := keepPrivate(path); err != nil {
		return nil, cannotOpen(path, err)
	}
	// A commit is as durable without waiting for the file's timestamps. Where the system has no such call, it keeps fsync.
	_, _ = sqlite.Fdatasync(true)
	const settings = "?_busy_timeout=2000&_journal_mode=WAL&_foreign_keys=1&_synchronous=FULL&_txlock=immediate" +
		"&_pragma=secure_delete(1)&_pragma=wal_autocheckpoint(4000)&_pragma=temp_store(memory)"
	db, err := sql.Open("sqlite", address(cmp.Or(path, ":memory:"))+settings)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, writer: make(chan *connection, 1), waiting: make(chan *transaction)}
	if err := s.prepare(ctx, path); err != nil {
		return nil, errors.Join(cannotOpen(path, explain(err)), s.Close())
	}
	return s, nil
}

func cannotOpen(path string, cause error) error {
	return fmt.Errorf("cannot open the database %s: %w", path, cause)
}

func address(path string) string {
	return "file:" + strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(path)
}

func (s *Store) prepare(ctx context.Context, path string) error {
	inMemory := path == ""
	if inMemory {
		s.db.SetMaxOpenConns(1) // a second connection would be a second database
	}
	if err := s.migrate(ctx, path); err != nil {
		return err
	}
	if err := s.connect(ctx, s.writer); err != nil {
		return err
	}
	if inMemory {
		return nil
	}
	s.readers = make(chan *connection, readerCount)
	s.spares = make(chan struct{}, mostSpareReaders)
	for range readerCount {
		if err := s.connect(ctx, s.readers); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) migrate(ctx context.Context, path string) error {
	steps, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.db, steps,
		goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(sentencesMigration(), booksMigration(), pilotHitsMigration()))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("it was written by a newer Adjutant (format %d; this one reads up to %d)", current, known)
	}
	if current > 0 && current < known && path != "" {
		if err := copyTo(ctx, s.db, backupPath(path, fmt.Sprintf("before-format-%d", known))); err != nil {
			return fmt.Errorf("no backup could be made before upgrading it: %w", err)
		}
	}
	if current >= longOrdersFormat && current < known {
		if err := s.settleBeforeUpgrade(ctx); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// longOrdersFormat is the first that can hold a long order which was cut short.
const longOrdersFormat = 12

// settleBeforeUpgrade takes back unfinished orders while the tables are still those that their steps name.
func (s *Store) settleBeforeUpgrade(ctx context.Context) error {
	sqlTx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	tx := &Tx{connection: newConnection(sqlTx), writable: true}
	for more := true; more; {
		more, err = tx.settleAny()
		if err != nil {
			return errors.Join(err, sqlTx.Rollback())
		}
	}
	return sqlTx.Commit()
}

func (s *Store) connect(ctx context.Context, pool chan *connection) error {
	c, err := s.openConnection(ctx)
	if err != nil {
		return err
	}
	s.connections = append(s.connections, c)
	pool <- c
	return nil
}

func (s *Store) openConnection(ctx context.Context) (*connection, error) {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	return newConnection(conn), nil
}

// Close closes the database. No transaction may be under way.
func (s *Store) Close() error {
	var errs []error
	for _, c := range s.connections {
		errs = append(errs, c.close())
	}
	return errors.Join(append(errs, s.db.Close())...)
}
