package store

import (
	"fmt"
	"slices"
	"time"

	"adjutant/rules"
)

// sheetVersion is the format of every sheet's JSON. A change of format raises
// it, with a migration that rewrites both sheets and changes.
const sheetVersion = 1

// Kind is a kind of sheet, such as "character" or "force".
type Kind string

// PartsKind holds the parts of a campaign.Campaign, a sheet each.
const PartsKind Kind = "campaign"

// Sheet is one nested document of a campaign, and the unit that undo restores.
type Sheet struct {
	Kind     Kind
	ID       rules.SheetID
	Name     string
	Audience rules.Audience
	// Due is when the clock next calls on the sheet, or zero.
	Due time.Time
	// Idle, on a sheet that is put, says that a month can change nothing in it. Busy reads it back.
	// An undo leaves it unset, which costs only time.
	Idle bool
	// JSON is empty for a sheet that does not exist.
	JSON string

	version int
}

func sheetColumns(s *Sheet) []any {
	return []any{&s.Kind, &s.ID, &s.Name, asText{&s.Audience}, unixTime{&s.Due}, &s.version, &s.JSON}
}

func (c *Campaign) sheets(query string, args ...any) ([]Sheet, error) {
	all, err := rows(c.tx, sheetColumns, query, args...)
	for _, s := range all {
		if s.version != sheetVersion {
			return nil, fmt.Errorf("%s %d has format %d, not %d", s.Kind, s.ID, s.version, sheetVersion)
		}
	}
	return all, err
}

// Sheets returns every sheet of a kind, oldest first.
func (c *Campaign) Sheets(kind Kind) ([]Sheet, error) {
	return c.sheets(`SELECT kind, id, name, audience, due_at, version, body FROM sheets WHERE campaign = ? AND kind = ? ORDER BY id`,
		c.ID, kind)
}

// SheetsFrom is Sheets for a run of ids.
func (c *Campaign) SheetsFrom(kind Kind, first rules.SheetID, count int) ([]Sheet, error) {
	return c.sheets(`SELECT kind, id, name, audience, due_at, version, body FROM sheets
		WHERE campaign = ?1 AND kind = ?2 AND id >= ?3 AND id < ?3 + ?4 ORDER BY id`, c.ID, kind, first, count)
}

// Parts returns the JSON of each part of the campaign, in the order of their ids, which run from 0.
func (c *Campaign) Parts() ([]string, error) {
	return rows(c.tx, single[string], `SELECT body FROM sheets WHERE campaign = ? AND kind = 'campaign' ORDER BY id`, c.ID)
}

// Busy lists the sheets of a kind that are not idle.
func (c *Campaign) Busy(kind Kind) ([]rules.SheetID, error) {
	return rows(c.tx, single[rules.SheetID], `SELECT id FROM sheets WHERE campaign = ? AND kind = ? AND NOT idle`, c.ID, kind)
}

// Kinds lists the kinds of sheet that the campaign has.
func (c *Campaign) Kinds() ([]Kind, error) {
	return rows(c.tx, single[Kind], `SELECT DISTINCT kind FROM sheets WHERE campaign = ? ORDER BY kind`, c.ID)
}

// Titles is Sheets without the JSON.
func (c *Campaign) Titles(kind Kind) ([]Sheet, error) {
	return c.sheets(`SELECT kind, id, name, audience, due_at, version, '' FROM sheets WHERE campaign = ? AND kind = ? ORDER BY id`,
		c.ID, kind)
}

// Sheet returns one sheet, whose JSON is empty if it does not exist.
func (c *Campaign) Sheet(kind Kind, id rules.SheetID) (Sheet, error) {
	found, err := c.sheets(`SELECT kind, id, name, audience, due_at, version, body FROM sheets WHERE campaign = ? AND kind = ? AND id = ?`,
		c.ID, kind, id)
	if len(found) == 0 {
		return Sheet{Kind: kind, ID: id}, err
	}
	return found[0], nil
}

// NewSheetID gives an id that the campaign has never used.
func (c *Campaign) NewSheetID() (rules.SheetID, error) {
	if err := c.tx.exec(`UPDATE campaigns SET last_sheet = last_sheet + 1 WHERE id = ?`, c.ID); err != nil {
		return 0, err
	}
	id, _, err := row(c.tx, single[rules.SheetID], `SELECT last_sheet FROM campaigns WHERE id = ?`, c.ID)
	return id, err
}

// Put stores a sheet, or removes it if its JSON is empty. The next journal
// entry keeps its earlier state. Storing what is already there changes nothing.
func (c *Campaign) Put(s Sheet) error {
	before, err := c.Sheet(s.Kind, s.ID)
	if err != nil || before.JSON == s.JSON {
		return err
	}
	c.writes++
	if !slices.ContainsFunc(c.changes, func(old Sheet) bool { return old.Kind == s.Kind && old.ID == s.ID }) {
		c.changes = append(c.changes, before)
	}
	if s.JSON == "" {
		c.removed = append(c.removed, before)
		return c.tx.exec(`DELETE FROM sheets WHERE campaign = ? AND kind = ? AND id = ?`, c.ID, s.Kind, s.ID)
	}
	return c.tx.exec(`INSERT INTO sheets (campaign, kind, id, name, audience, due_at, version, body, idle)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT DO UPDATE SET name = ?4, audience = ?5, due_at = ?6, retry_at = NULL, version = ?7, body = ?8, idle = ?9`,
		c.ID, s.Kind, s.ID, s.Name, asText{&s.Audience}, unixTime{&s.Due}, sheetVersion, s.JSON, s.Idle)
}

// Writes counts the calls of Put that have changed a sheet.
func (c *Campaign) Writes() int { return c.writes }

// PutForGood is Put for a sheet that no undo takes back. It needs no journal entry.
func (c *Campaign) PutForGood(s Sheet) error {
	changes := c.changes
	err := c.Put(s)
	c.changes = changes
	return err
}
