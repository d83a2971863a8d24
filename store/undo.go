package store

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"math"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// deflateFrom is the size from which an earlier state is compressed. Every
// closed window keeps a copy of its whole battle.
const deflateFrom = 4096

func (c *Campaign) keepEarlier(entry int64, s Sheet) error {
	kept, err := c.tx.pack(s.JSON)
	if err != nil {
		return err
	}
	return c.tx.exec(`INSERT INTO changes (entry, campaign, kind, sheet, name, audience, due_at, version, deflated, body)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		entry, c.ID, s.Kind, s.ID, s.Name, asText{&s.Audience}, unixTime{&s.Due}, sheetVersion, kept.deflated, kept.body)
}

// packed is a sheet's earlier JSON as it is kept.
type packed struct {
	deflated bool
	body     []byte
}

func (c *connection) pack(text string) (packed, error) {
	if len(text) < deflateFrom {
		return packed{body: append([]byte(nil), text...)}, nil
	}
	if c.deflater == nil {
		c.deflater, _ = flate.NewWriter(nil, flate.BestSpeed) // fails only on an unknown level
	}
	var body bytes.Buffer
	c.deflater.Reset(&body)
	_, err := io.WriteString(c.deflater, text)
	err = errors.Join(err, c.deflater.Close())
	return packed{true, body.Bytes()}, err
}

func (p packed) unpack() (string, error) {
	if !p.deflated {
		return string(p.body), nil
	}
	text, err := io.ReadAll(flate.NewReader(bytes.NewReader(p.body)))
	return string(text), err
}

// Reversible reports whether the entry's earlier state is here. It does not come with an import.
func (c *Campaign) Reversible(e Entry) (bool, error) {
	_, found, err := row(c.tx, single[int],
		`SELECT 1 FROM changes WHERE entry = ?1 UNION ALL SELECT 1 FROM ledger WHERE entry = ?1 LIMIT 1`, e.ID)
	return found, err
}

// Changed lists the sheets of one kind that an entry changed.
func (c *Campaign) Changed(e Entry, kind Kind) ([]rules.SheetID, error) {
	return rows(c.tx, single[rules.SheetID], `SELECT sheet FROM changes WHERE entry = ? AND kind = ?`, e.ID, kind)
}

// Created reports whether an entry made a new sheet of one kind.
func (c *Campaign) Created(e Entry, kind Kind) (bool, error) {
	_, found, err := row(c.tx, single[int],
		`SELECT 1 FROM changes WHERE entry = ? AND kind = ? AND coalesce(length(body), 0) = 0`, e.ID, kind)
	return found, err
}

// Obstacle finds the latest entry, of those that the viewer may see, that
// changed one of the same sheets after this one and still stands.
func (c *Campaign) Obstacle(viewer rules.Viewer, e Entry) (Entry, bool, error) {
	for later := (Entry{ID: math.MaxInt64}); ; {
		next, found, err := row(c.tx, entryColumns, selectEntries+`WHERE id IN (
				SELECT theirs.entry FROM changes ours JOIN changes theirs USING (campaign, kind, sheet)
				WHERE ours.entry = ?1 AND theirs.entry > ?1 AND theirs.entry < ?2)
			AND kind != 'undo' AND NOT EXISTS (SELECT 1 FROM journal later WHERE later.undoes = journal.id)
			ORDER BY id DESC LIMIT 1`, e.ID, later.ID)
		later = next
		if !found || viewer.Sees(later.Audience) {
			return later, found, err
		}
	}
}

// SheetBefore gives a sheet as it was just before an entry. It knows nothing of changes that were kept from undo.
func (c *Campaign) SheetBefore(entry int64, kind Kind, id rules.SheetID) (Sheet, error) {
	kept, changed, err := row(c.tx, keptColumns, selectKept+`WHERE campaign = ? AND kind = ? AND sheet = ? AND entry >= ?
		ORDER BY entry LIMIT 1`, c.ID, kind, id, entry)
	if err != nil {
		return Sheet{}, err
	}
	if !changed {
		return c.Sheet(kind, id)
	}
	kept.JSON, err = kept.unpack()
	return kept.Sheet, err
}

// keptSheet is a sheet's earlier state, with its JSON still packed.
type keptSheet struct {
	Sheet
	packed
}

const selectKept = `SELECT kind, sheet, name, audience, due_at, deflated, body FROM changes `

func keptColumns(s *keptSheet) []any {
	return []any{&s.Kind, &s.ID, &s.Name, asText{&s.Audience}, unixTime{&s.Due}, &s.deflated, &s.body}
}

// Restore puts back the sheets that an entry changed, and returns them.
func (c *Campaign) Restore(e Entry) ([]Sheet, error) {
	found, err := rows(c.tx, keptColumns, selectKept+`WHERE entry = ? ORDER BY rowid`, e.ID)
	if err != nil {
		return nil, err
	}
	restored := make([]Sheet, len(found))
	for i, s := range found {
		s.JSON, err = s.unpack()
		if err != nil {
			return nil, err
		}
		if err := c.Put(s.Sheet); err != nil {
			return nil, err
		}
		restored[i] = s.Sheet
	}
	return restored, nil
}

// Refund posts the opposite of each of an entry's ledger lines.
func (c *Campaign) Refund(e Entry, today campaign.Date) error {
	lines, err := rows(c.tx, postingColumns, selectPostings+`WHERE entry = ? ORDER BY id`, e.ID)
	if err != nil {
		return err
	}
	for _, line := range lines {
		line.Amount, line.Reason, line.Date = -line.Amount, "Undone: "+line.Reason, today
		line.Incidental = line.Book == CBills
		if err := c.Post(line); err != nil {
			return err
		}
	}
	return c.tx.exec(`UPDATE ledger SET incidental = 1 WHERE entry = ? AND book = 'c-bills'`, e.ID)
}
