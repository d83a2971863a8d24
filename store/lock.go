package store

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
)

// LockForBot keeps other bots and consoles off the database at path, until release is called
// or the process ends. Two bots would each answer every order and post every digest.
func LockForBot(path string) (release func() error, err error) {
	lock, err := lockOf(path)
	if err != nil {
		return nil, err
	}
	got, err := lock.TryLock()
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	if got {
		return lock.Unlock, nil
	}
	// Consoles share the lock, so a share is to be had only if no bot holds it.
	heldByConsole, err := lock.TryRLock()
	if heldByConsole {
		return nil, errors.Join(fmt.Errorf("adjutant console has %s open: leave it first", path), lock.Unlock())
	}
	return nil, errors.Join(fmt.Errorf("adjutant serve is already running on %s: stop it first", path), err)
}

// LockForConsole keeps a bot off the database at path, and refuses one that a bot is serving:
// a console would take the posts that wait for Discord. A database in memory needs no lock.
func LockForConsole(path string) (release func() error, err error) {
	if path == "" {
		return func() error { return nil }, nil
	}
	lock, err := lockOf(path)
	if err != nil {
		return nil, err
	}
	got, err := lock.TryRLock()
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	if !got {
		return nil, fmt.Errorf("adjutant serve is already running on %s: stop it first, or open a copy from adjutant backup", path)
	}
	return lock.Unlock, nil
}

// lockOf follows symbolic links, so that every name for a database leads to one lock.
func lockOf(path string) (*flock.Flock, error) {
	if err := keepPrivate(path); err != nil {
		return nil, cannotOpen(path, err)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	return flock.New(target+"-lock", flock.SetPermissions(ownerOnly)), nil
}
