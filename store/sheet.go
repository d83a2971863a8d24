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

func (b *Campaign) sheets(query string, args ...any) ([]Sheet, error) {
	all, err := rows(b.tx, sheetColumns, query, args...)
	for _, s := range all {
		if s.version != sheetVersion {
			return nil, fmt.Errorf("%s %d has format %d, not %d", s.Kind, s.ID, s.version, sheetVersion)
		}
	}
	return all, err
}

// Sheets returns every sheet of a kind, oldest first.
func (b *Campaign) Sheets(kind Kind) ([]Sheet, error) {
	return b.sheets(`SELECT kind, id, name, audience, due_at, version, body FROM sheets WHERE campaign = ? AND kind = ? ORDER BY id`,
		b.ID, kind)
}

// SheetsFrom is Sheets for a run of ids.
func (b *Campaign) SheetsFrom(kind Kind, first rules.SheetID, count int) ([]Sheet, error) {
	return b.sheets(`SELECT kind, id, name, audience, due_at, version, body FROM sheets
		WHERE campaign = ?1 AND kind = ?2 AND id >= ?3 AND id < ?3 + ?4 ORDER BY id`, b.ID, kind, first, count)
}

// Parts returns the JSON of each part of the campaign, in the order of their ids, which run from 0.
func (b *Campaign) Parts() ([]string, error) {
	return rows(b.tx, single[string], `SELECT body FROM sheets WHERE campaign = ? AND kind = 'campaign' ORDER BY id`, b.ID)
}

// Busy lists the sheets of a kind that are not idle.
func (b *Campaign) Busy(kind Kind) ([]rules.SheetID, error) {
	return rows(b.tx, single[rules.SheetID], `SELECT id FROM sheets WHERE campaign = ? AND kind = ? AND NOT idle`, b.ID, kind)
}

// Kinds lists the kinds of sheet that the campaign has.
func (b *Campaign) Kinds() ([]Kind, error) {
	return rows(b.tx, single[Kind], `SELECT DISTINCT kind FROM sheets WHERE campaign = ? ORDER BY kind`, b.ID)
}

// Titles is Sheets without the JSON.
func (b *Campaign) Titles(kind Kind) ([]Sheet, error) {
	return b.sheets(`SELECT kind, id, name, audience, due_at, version, '' FROM sheets WHERE campaign = ? AND kind = ? ORDER BY id`,
		b.ID, kind)
}

// Sheet returns one sheet, whose JSON is empty if it does not exist.
func (b *Campaign) Sheet(kind Kind, id rules.SheetID) (Sheet, error) {
	found, err := b.sheets(`SELECT kind, id, name, audience, due_at, version, body FROM sheets WHERE campaign = ? AND kind = ? AND id = ?`,
		b.ID, kind, id)
	if len(found) == 0 {
		return Sheet{Kind: kind, ID: id}, err
	}
	return found[0], nil
}

// NewSheetID gives an id that the campaign has never used.
func (b *Campaign) NewSheetID() (rules.SheetID, error) {
	if err := b.tx.exec(`UPDATE campaigns SET last_sheet = last_sheet + 1 WHERE id = ?`, b.ID); err != nil {
		return 0, err
	}
	id, _, err := row(b.tx, single[rules.SheetID], `SELECT last_sheet FROM campaigns WHERE id = ?`, b.ID)
	return id, err
}

// Put stores a sheet, or removes it if its JSON is empty. The next journal
// entry keeps its earlier state. Storing what is already there changes nothing.
func (b *Campaign) Put(s Sheet) error {
	before, err := b.Sheet(s.Kind, s.ID)
	if err != nil || before.JSON == s.JSON {
		return err
	}
	b.writes++
	if !slices.ContainsFunc(b.changes, func(c Sheet) bool { return c.Kind == s.Kind && c.ID == s.ID }) {
		b.changes = append(b.changes, before)
	}
	if s.JSON == "" {
		return b.tx.exec(`DELETE FROM sheets WHERE campaign = ? AND kind = ? AND id = ?`, b.ID, s.Kind, s.ID)
	}
	return b.tx.exec(`INSERT INTO sheets (campaign, kind, id, name, audience, due_at, version, body, idle)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT DO UPDATE SET name = ?4, audience = ?5, due_at = ?6, retry_at = NULL, version = ?7, body = ?8, idle = ?9`,
		b.ID, s.Kind, s.ID, s.Name, asText{&s.Audience}, unixTime{&s.Due}, sheetVersion, s.JSON, s.Idle)
}

// Writes counts the calls of Put that have changed a sheet.
func (b *Campaign) Writes() int { return b.writes }
