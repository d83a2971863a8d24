package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openFile(t *testing.T) (*Store, string) {
	t.Helper()
	t.Parallel()
	path := filepath.Join(t.TempDir(), "adjutant.db")
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { s.Close() })
	return s, path
}

func post(text string) func(*Tx) error {
	return func(tx *Tx) error {
		_, err := tx.Send(Post{Channel: "100", JSON: text})
		return err
	}
}

func waiting(t *testing.T, s *Store) (count int) {
	t.Helper()
	check(t, s.Read(t.Context(), func(tx *Tx) (err error) {
		count, err = tx.WaitingPosts()
		return err
	}))
	return count
}

func wantTrouble(t *testing.T, err error, cause string) {
	t.Helper()
	if trouble, _ := errors.AsType[Trouble](err); !strings.Contains(trouble.Cause, cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
}

// SQLite gives the same error at its page limit as on a full disk.
func TestFullDiskKeepsExactlyWhatWasAcknowledged(t *testing.T) {
	s, _ := openFile(t)
	limit := func(pages int) {
		check(t, s.Write(t.Context(), func(tx *Tx) error { return tx.exec(fmt.Sprint("PRAGMA max_page_count = ", pages)) }))
	}
	limit(120)
	errs := make([]error, 60)
	var writers sync.WaitGroup
	for i := range errs {
		writers.Go(func() { errs[i] = s.Write(t.Context(), post(strings.Repeat("x", 20_000))) })
	}
	writers.Wait()
	kept := 0
	for _, err := range errs {
		if err == nil {
			kept++
		} else {
			wantTrouble(t, err, "disk is full")
		}
	}
	limit(1 << 20)
	check(t, s.Write(t.Context(), post("after")))
	if got := waiting(t, s); got != kept+1 || kept == len(errs) {
		t.Errorf("%d of %d writes were acknowledged, then one more, and %d are there", kept, len(errs), got)
	}
}

func TestSharedCommitKeepsOnlyTheWritesThatSucceeded(t *testing.T) {
	s, _ := openFile(t)
	var writers sync.WaitGroup
	for i := range 90 {
		writers.Go(func() {
			refusal := map[bool]error{true: errors.New("refused")}[i%3 == 0]
			if err := s.Write(t.Context(), func(tx *Tx) error { return errors.Join(post("x")(tx), refusal) }); (err == nil) != (refusal == nil) {
				t.Errorf("write %d: %v", i, err)
			}
		})
	}
	writers.Wait()
	if waiting(t, s) != 60 {
		t.Errorf("%d are there, want 60", waiting(t, s))
	}
}

func TestLockedDatabaseCanBeReadAndRecovers(t *testing.T) {
	s, path := openFile(t)
	other, err := sql.Open("sqlite", address(path)+"?_txlock=immediate")
	check(t, err)
	defer other.Close()
	lock, err := other.Begin()
	check(t, err)
	wantTrouble(t, s.Write(t.Context(), post("during")), "locked")
	if waiting(t, s) != 0 {
		t.Error("the refused write is there")
	}
	check(t, lock.Rollback())
	check(t, s.Write(t.Context(), post("after")))
}

func TestDailyBackupsExpire(t *testing.T) {
	_, path := openFile(t)
	for hours := 0; hours <= 4*24; hours += 12 {
		check(t, KeepBackups(t.Context(), path, time.Date(2027, time.January, 1, hours, 0, 0, 0, time.UTC), 3))
	}
	kept, err := os.ReadDir(path + ".backups")
	if got := fmt.Sprint(kept); err != nil || got != "[- 2027-01-03.db - 2027-01-04.db - 2027-01-05.db]" {
		t.Errorf("kept %s, %v", got, err)
	}
}

func TestOlderDatabaseIsBackedUpBeforeItsMigration(t *testing.T) {
	path := filepath.Join(t.TempDir(), "adjutant.db")
	db, err := sql.Open("sqlite", address(path))
	check(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, os.DirFS("migrations"))
	check(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	check(t, errors.Join(err, db.Close()))

	s, err := Open(t.Context(), path)
	check(t, err)
	check(t, s.Close())
	if backups, _ := filepath.Glob(path + ".backups/before-format-*.db"); len(backups) != 1 {
		t.Errorf("backups: %q", backups)
	}
}
