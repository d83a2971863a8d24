package store

import (
	"errors"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Trouble is a fault of the disk or the database file, which whoever hosts the bot can mend.
type Trouble struct {
	// Cause is a clause fit for anyone to read.
	Cause string
	err   error
}

func (t Trouble) Error() string { return t.Cause + ": " + t.err.Error() }
func (t Trouble) Unwrap() error { return t.err }

func explain(err error) error {
	fault, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	switch fault.Code() & 0xff {
	case sqlite3.SQLITE_FULL:
		return Trouble{"the bot's disk is full", err}
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return Trouble{"another program has locked the bot's database", err}
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return Trouble{"the bot's database is damaged, and needs restoring from a backup", err}
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		return Trouble{"the bot cannot write to its disk, which may be full, missing or read-only", err}
	}
	return err
}
