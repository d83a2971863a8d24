package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// twoCampaigns is a database file with campaigns in the channels "long" and "other".
type twoCampaigns struct {
	*Store
	t    *testing.T
	path string
}

func openTwo(t *testing.T, path string) twoCampaigns {
	t.Helper()
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return twoCampaigns{s, t, path}
}

func startTwo(t *testing.T) twoCampaigns {
	t.Helper()
	db := openTwo(t, filepath.Join(t.TempDir(), "two.db"))
	for _, channel := range []ChannelID{"other", "long"} {
		db.must(db.Write(t.Context(), func(tx *Tx) error {
			c, err := tx.StartCampaign("server", channel, dice.Keys{})
			if err != nil {
				return err
			}
			return errors.Join(c.Meet("ann", "Ann"), tx.NoteReachable(time.Unix(5, 0)), note(c, 1, "first"), note(c, 2, "second"))
		}))
	}
	return db
}

func (db twoCampaigns) must(err error) {
	db.t.Helper()
	if err != nil {
		db.t.Fatal(err)
	}
}

// note stores a sheet, or removes it if the text is empty, with a ledger line and a journal entry.
func note(c *Campaign, id rules.SheetID, text string) error {
	err := errors.Join(c.Put(Sheet{Kind: "note", ID: id, JSON: text}), c.Post(Posting{Book: XP, Account: id, Amount: 1}))
	_, unjournalled := c.Append(Entry{Kind: OrderEntry, Headline: rules.Event{Fact: rules.Verbatim{Text: text}}})
	return errors.Join(err, unjournalled)
}

// changeEverything adds, changes, replaces and removes rows in tables with every kind of key.
func changeEverything(tx *Tx, c *Campaign) error {
	_, unclaimed := tx.Claim("request", time.Unix(9, 0))
	_, unnumbered := c.NewSheetID()
	_, unrevealed := c.RevealKey(false, dice.Key{1})
	return errors.Join(unclaimed, unnumbered, unrevealed,
		note(c, 1, "it's\n\"changed\""), note(c, 3, strings.Repeat("long ", 2000)), note(c, 3, ""), note(c, 2, ""),
		c.Meet("ann", "Anne"), c.Meet("bob", "Bob"), tx.NoteReachable(time.Unix(9, 0)),
		c.Tell("ann", Letter{Event: rules.Event{Fact: rules.Verbatim{Text: "psst"}}}))
}

// inLong runs work in the campaign "long", as a long order whose turns are as short as can be.
func (db twoCampaigns) inLong(work func(*Tx, *Campaign) error) error {
	return db.WriteInTurns(db.t.Context(), time.Nanosecond, func(tx *Tx) error {
		c, err := tx.CampaignIn("long")
		if err != nil {
			return err
		}
		return work(tx, c)
	})
}

// noteInOther returns only once all that the long order has written so far is committed, since it needs the writer.
func (db twoCampaigns) noteInOther() error {
	return db.Write(db.t.Context(), func(tx *Tx) error {
		c, err := tx.CampaignIn("other")
		if err != nil {
			return err
		}
		return note(c, 7, "meanwhile")
	})
}

// dump gives every row that is not the campaign "other"'s.
func (db twoCampaigns) dump() (all []string) {
	db.t.Helper()
	db.must(db.Read(db.t.Context(), func(tx *Tx) error {
		tables, err := rows(tx, single[string], `SELECT name FROM sqlite_schema
			WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%'`)
		for _, name := range tables {
			columns, _ := rows(tx, single[string], `SELECT 'quote("' || name || '")' FROM pragma_table_info(?)`, name)
			query := fmt.Sprintf(`SELECT concat_ws(' ', '%s', %s) FROM %[1]s`, name, strings.Join(columns, ", "))
			if strings.Contains(query, `"campaign"`) {
				query += ` WHERE campaign IS NOT 1`
			}
			found, unread := rows(tx, single[string], query+` ORDER BY 1`)
			all, err = append(all, found...), errors.Join(err, unread)
		}
		return err
	}))
	return all
}

func (db twoCampaigns) wantDump(want []string) {
	db.t.Helper()
	if diff := cmp.Diff(want, db.dump()); diff != "" {
		db.t.Error(diff)
	}
}

func (db twoCampaigns) wantNote(channel ChannelID, id rules.SheetID, want string) {
	db.t.Helper()
	db.must(db.Read(db.t.Context(), func(tx *Tx) error {
		c, err := tx.CampaignIn(channel)
		if err != nil {
			return err
		}
		s, err := c.Sheet("note", id)
		if s.JSON != want {
			db.t.Errorf("note %d in %s is %q, want %q", id, channel, s.JSON, want)
		}
		return err
	}))
}

func TestALongOrderWritesWhatAShortOneDoes(t *testing.T) {
	short, long := startTwo(t), startTwo(t)
	short.must(short.Write(t.Context(), func(tx *Tx) error { return changeEverything(tx, rules.BuiltIn(tx.CampaignIn("long"))) }))
	long.must(long.inLong(changeEverything))
	long.wantDump(short.dump())
}

func TestALongOrderThatFailsLeavesNothingAndTakesNothingFromOthers(t *testing.T) {
	db := startTwo(t)
	before := db.dump()
	err := db.inLong(func(tx *Tx, c *Campaign) error {
		db.must(errors.Join(changeEverything(tx, c), db.noteInOther()))
		panic("half way")
	})
	if err == nil || !strings.Contains(err.Error(), "half way") {
		t.Fatal(err)
	}
	db.wantDump(before)
	db.wantNote("other", 7, "meanwhile")
}

func TestALongRehearsalLeavesNothing(t *testing.T) {
	db := startTwo(t)
	before := db.dump()
	db.must(db.inLong(func(tx *Tx, c *Campaign) error {
		return tx.Rehearse(func() error { return errors.Join(changeEverything(tx, c), db.noteInOther()) })
	}))
	db.wantDump(before)
}

func TestALongOrderThatIsCutShortIsTakenBack(t *testing.T) {
	db := startTwo(t)
	before := db.dump()
	db.must(db.inLong(func(tx *Tx, c *Campaign) error {
		return errors.Join(changeEverything(tx, c), db.noteInOther(),
			Backup(t.Context(), db.path, db.path+"-restarted"), Backup(t.Context(), db.path, db.path+"-opened"))
	}))
	restarted := openTwo(t, db.path+"-restarted")
	if cmp.Equal(before, restarted.dump()) {
		t.Fatal("the copy has nothing of the order")
	}
	restarted.must(restarted.Recover())
	restarted.wantDump(before)

	opened := openTwo(t, db.path+"-opened")
	opened.wantNote("long", 1, "first")
	opened.wantDump(before)
}

func TestNobodySeesALongOrderHalfDone(t *testing.T) {
	db := startTwo(t)
	seen := make(chan struct{})
	db.must(db.inLong(func(_ *Tx, c *Campaign) error {
		db.must(errors.Join(note(c, 1, "half"), db.noteInOther()))
		go func() {
			defer close(seen)
			db.wantNote("long", 1, "whole")
		}()
		impatient, giveUp := context.WithCancel(t.Context())
		defer giveUp()
		err := db.Write(impatient, func(tx *Tx) error {
			giveUp()
			_, _ = tx.CampaignIn("long") // an order that overlooks the error is stopped too
			return nil
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("another order in the campaign ended with %v", err)
		}
		return note(c, 1, "whole")
	}))
	<-seen
}

func TestADeletedCampaignIsErased(t *testing.T) {
	db := startTwo(t)
	db.must(db.inLong(func(tx *Tx, c *Campaign) error { return errors.Join(changeEverything(tx, c), c.Delete()) }))
	for _, row := range db.dump() {
		table, _, _ := strings.Cut(row, " ")
		if !strings.Contains("orders reachable", table) && !strings.Contains(row, "'other'") {
			t.Errorf("this is left: %.80s", row)
		}
	}
	db.wantNote("other", 1, "first")
}
