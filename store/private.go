package store

import (
	"errors"
	"io/fs"
	"os"
)

// ownerOnly is the mode of every file that the store makes. They hold the secrets and the dice keys.
const ownerOnly = 0o600

// keepPrivate creates a missing database for its owner alone. SQLite would let everyone read it,
// and gives the -wal and -shm files the database's mode. A database that everyone can read is
// closed to them, but one that was opened to a group on purpose is left so.
func keepPrivate(path string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		// Only a missing file is opened here: closing one that is in use would drop SQLite's locks.
		file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, ownerOnly)
		if err != nil {
			return err
		}
		return file.Close()
	}
	const everyoneReads = 0o004
	for _, name := range []string{path, path + "-wal", path + "-shm"} {
		info, err := os.Stat(name)
		if err == nil && info.Mode().IsRegular() && info.Mode()&everyoneReads != 0 {
			_ = os.Chmod(name, ownerOnly) // only its owner can, and the database works without
		}
	}
	return nil
}
