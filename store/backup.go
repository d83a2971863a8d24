package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Backup copies the database at path, which may be in use, to a new file. It changes nothing in the original.
func Backup(ctx context.Context, path, to string) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database at %s", path)
	}
	if _, err := os.Stat(to); err == nil {
		return fmt.Errorf("%s already exists: name a new file", to)
	}
	db, err := sql.Open("sqlite", address(path)+"?_busy_timeout=5000")
	if err != nil {
		return err
	}
	return errors.Join(explain(copyTo(ctx, db, to)), db.Close())
}

// copyTo writes under another name first, so that a file with a backup's name is always whole.
func copyTo(ctx context.Context, db *sql.DB, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	partial, err := os.OpenFile(to+".partial", os.O_CREATE|os.O_TRUNC|os.O_WRONLY, ownerOnly)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), to)
}

func backupPath(path, name string) string { return filepath.Join(path+".backups", name+".db") }

// KeepBackups makes the day's backup beside the database, unless it is there
// already, and removes the backups that are more days old than are kept.
func KeepBackups(ctx context.Context, path string, now time.Time, days int) error {
	today := backupPath(path, now.UTC().Format(time.DateOnly))
	if _, err := os.Stat(today); errors.Is(err, fs.ErrNotExist) {
		if err := errors.Join(Backup(ctx, path, today), os.Chtimes(today, now, now)); err != nil {
			return err
		}
	}
	backups, err := os.ReadDir(filepath.Dir(today))
	for _, backup := range backups {
		if info, gone := backup.Info(); gone == nil && now.Sub(info.ModTime()) >= time.Duration(days)*24*time.Hour {
			err = errors.Join(err, os.Remove(filepath.Join(filepath.Dir(today), backup.Name())))
		}
	}
	return err
}
