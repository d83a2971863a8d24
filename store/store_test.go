package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) (*store.Store, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "50% off? #1.db")
	s, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s, path
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	s, path := open(t)
	must(t, s.Close())
	plain := filepath.Join(filepath.Dir(path), "newer.db")
	must(t, os.Rename(path, plain))
	db, err := sql.Open("sqlite", plain)
	must(t, err)
	_, err = db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	must(t, errors.Join(err, db.Close()))
	before, err := os.ReadFile(plain)
	must(t, err)

	if _, err := store.Open(t.Context(), plain); err == nil || !strings.Contains(err.Error(), "newer Adjutant") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(plain); !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}

func TestFailedOrPanickingWriteLeavesNothing(t *testing.T) {
	s, _ := open(t)
	start := func(tx *store.Tx) error {
		_, err := tx.StartCampaign("server", "100", dice.Keys{})
		return err
	}
	failure := errors.New("failure")
	if err := s.Write(t.Context(), func(tx *store.Tx) error { return errors.Join(start(tx), failure) }); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	if s.Write(t.Context(), func(tx *store.Tx) error { panic(start(tx) == nil) }) == nil {
		t.Error("a panic went unreported")
	}
	if s.Read(t.Context(), start) == nil {
		t.Error("a reader wrote")
	}
	must(t, s.Write(t.Context(), start)) // the channel would be taken if either had been kept
}

func TestRestoreReturnsALargeSheetWhole(t *testing.T) {
	s, _ := open(t)
	first := store.Sheet{Kind: "battle", ID: 1, Name: "Kathil", Due: time.Unix(1e9, 0).UTC(), JSON: `"` + strings.Repeat("armor ", 5000) + `"`}
	must(t, s.Write(t.Context(), func(tx *store.Tx) error {
		stored, err := tx.StartCampaign("server", "100", dice.Keys{})
		must(t, err)
		var entry store.Entry
		for _, sheet := range []store.Sheet{first, {Kind: "battle", ID: 1, JSON: `"later"`}} {
			must(t, stored.Put(sheet))
			entry, err = stored.Append(store.Entry{Kind: store.OrderEntry, Headline: rules.Event{Fact: rules.Verbatim{Text: "A change"}}})
			must(t, err)
		}
		_, err = stored.Restore(entry)
		must(t, err)
		got, err := stored.Sheet("battle", 1)
		if got.JSON != first.JSON || got.Name != first.Name || !got.Due.Equal(first.Due) {
			t.Errorf("got %.80v", got)
		}
		return err
	}))
}

func TestOutboxKeepsEachChannelInOrder(t *testing.T) {
	s, _ := open(t)
	now := time.Unix(1e9, 0)
	must(t, s.Write(t.Context(), func(tx *store.Tx) error {
		ready := func(at time.Time, want string) []store.Post {
			posts, err := tx.Outbox(at, 10)
			must(t, err)
			var got strings.Builder
			for _, p := range posts {
				got.WriteString(p.JSON)
			}
			if got.String() != want {
				t.Fatalf("ready: %q, want %q", got.String(), want)
			}
			return posts
		}
		for _, p := range []store.Post{{Channel: "100", JSON: "a"}, {Channel: "100", JSON: "b"}, {Channel: "200", JSON: "c"}} {
			_, err := tx.Send(p)
			must(t, err)
		}
		first := ready(now, "ac")[0]
		must(t, tx.Delay(first, now.Add(time.Minute)))
		ready(now, "c")
		ready(now.Add(time.Minute), "ac")
		must(t, tx.Delivered(first, "message"))
		ready(now, "bc")
		return nil
	}))
}
