package store

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

// Edition identifies one install of the unit library. Zero means that there is none.
type Edition int64

// LibraryIndex is all of the library that is kept in memory.
type LibraryIndex struct {
	Listings []megamek.Listing `json:"listings"`
	Renames  map[string]string `json:"renames,omitempty"`
}

const (
	libraryBatch = 250
	// libraryPause lets a running bot, which polls for the write lock, take it between batches.
	libraryPause = 25 * time.Millisecond
)

// LibraryEdition gives the edition in use.
func (tx *Tx) LibraryEdition() (Edition, error) {
	edition, _, err := row(tx, single[Edition], `SELECT id FROM library_editions WHERE typeof(listings) = 'text' ORDER BY id DESC LIMIT 1`)
	return edition, err
}

// LibraryIndex reads an edition's listings, in order of name.
func (tx *Tx) LibraryIndex(edition Edition) (LibraryIndex, error) {
	index, _, err := row(tx, func(x *LibraryIndex) []any { return []any{jsonOf(x)} }, `SELECT listings FROM library_editions WHERE id = ?`,
		edition)
	return index, err
}

// LibraryDesign reads the design that has exactly this name.
func (tx *Tx) LibraryDesign(edition Edition, name string) (unit.Design, bool, error) {
	return row(tx, func(d *unit.Design) []any { return []any{jsonOf(d)} },
		`SELECT design FROM library_designs WHERE edition = ? AND name = ?`, edition, name)
}

// InstallLibrary replaces the library, in transactions short enough for a bot
// to keep answering. Until the last of them, readers see the old one whole.
// It reports each batch's number of designs to stored.
func (s *Store) InstallLibrary(ctx context.Context, library megamek.Library, stored func(designs int)) error {
	var edition int64
	err := s.Write(ctx, func(tx *Tx) (err error) {
		edition, err = tx.insert(`INSERT INTO library_editions DEFAULT VALUES`)
		return err
	})
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(library.Designs, libraryBatch) {
		if err := s.addDesigns(ctx, edition, batch); err != nil {
			return err
		}
		stored(len(batch))
		time.Sleep(libraryPause)
	}
	index, err := json.Marshal(LibraryIndex{Listings: megamek.ListingsOf(library.Designs), Renames: library.Renames})
	if err != nil {
		return err
	}
	err = s.Write(ctx, func(tx *Tx) error {
		return tx.exec(`UPDATE library_editions SET listings = ? WHERE id = ?`, string(index), edition)
	})
	if err != nil {
		return err
	}
	return s.dropEditionsBefore(ctx, edition)
}

func (s *Store) addDesigns(ctx context.Context, edition int64, designs []unit.Design) (err error) {
	texts := make([][]byte, len(designs))
	for i := range designs {
		texts[i], err = json.Marshal(&designs[i])
		if err != nil {
			return err
		}
	}
	return s.Write(ctx, func(tx *Tx) error {
		for i, text := range texts {
			if err := tx.exec(`INSERT INTO library_designs VALUES (?, ?, ?)`, edition, designs[i].Name(), string(text)); err != nil {
				return err
			}
		}
		return nil
	})
}

// dropEditionsBefore also clears away what an interrupted install left.
func (s *Store) dropEditionsBefore(ctx context.Context, edition int64) error {
	for more := true; more; time.Sleep(libraryPause) {
		err := s.Write(ctx, func(tx *Tx) (err error) {
			more, err = tx.changed(`DELETE FROM library_designs
				WHERE rowid IN (SELECT rowid FROM library_designs WHERE edition < ? LIMIT ?)`,
				edition, libraryBatch)
			if more || err != nil {
				return err
			}
			return tx.exec(`DELETE FROM library_editions WHERE id < ?`, edition)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// DownloadConsent gives the console user's answer about downloading the library, if they have been asked.
func (tx *Tx) DownloadConsent() (given, asked bool, err error) {
	return row(tx, single[bool], `SELECT given FROM library_consent`)
}

// SetDownloadConsent keeps that answer.
func (tx *Tx) SetDownloadConsent(given bool) error {
	return tx.exec(`REPLACE INTO library_consent VALUES (1, ?)`, given)
}

// AwaitingRefit lists up to limit campaigns whose stand-ins have not looked for their designs in this edition.
func (tx *Tx) AwaitingRefit(edition Edition, limit int) ([]CampaignID, error) {
	return rows(tx, single[CampaignID], `SELECT id FROM campaigns WHERE refitted_from < ? LIMIT ?`, edition, limit)
}

// MarkRefitted records that the campaign's stand-ins have looked in this edition.
func (c *Campaign) MarkRefitted(edition Edition) error {
	return c.tx.exec(`UPDATE campaigns SET refitted_from = ? WHERE id = ?`, edition, c.ID)
}

// KeepFromUndo leaves the sheets changed since the last entry out of the next. Undo then neither takes
// those changes back nor is blocked by them, so this is only for work that is done again after an undo.
func (c *Campaign) KeepFromUndo() { c.changes = nil }
