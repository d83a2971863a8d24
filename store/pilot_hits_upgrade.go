package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/pressly/goose/v3"

	"adjutant/rules"
)

// pilotHitsMigration does for the earlier states that undo puts back what migration 9 did for the sheets: it gives
// each character the hits that their seats kept at the time. It walks each campaign's changes from the newest back.
func pilotHitsMigration() *goose.Migration {
	return goose.NewGoMigration(14, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		var campaigns []CampaignID
		err := tx.QueryRowContext(ctx, `SELECT json_group_array(id) FROM campaigns`).Scan(jsonOf(&campaigns))
		for _, id := range campaigns {
			if err == nil {
				err = (&hitsWalk{tx: tx, campaign: id, seats: map[rules.SheetID]seatedHits{}}).run(ctx)
			}
		}
		return err
	}}, nil)
}

// seatedHits has the hits of each character who has any.
type seatedHits map[rules.SheetID]int

// hitsWalk holds the seats of each force as they were at some point in a campaign's journal.
type hitsWalk struct {
	tx       *sql.Tx
	campaign CampaignID
	seats    map[rules.SheetID]seatedHits
}

func (w *hitsWalk) run(ctx context.Context) error {
	err := w.readSeats(ctx, `SELECT id, 0, CAST(body AS BLOB) FROM sheets WHERE campaign = ? AND kind = 'force'`, w.campaign)
	var entries []int64
	failure := w.tx.QueryRowContext(ctx, `SELECT json_group_array(DISTINCT entry) FROM changes
		WHERE campaign = ? AND kind IN ('force', 'character')`, w.campaign).Scan(jsonOf(&entries))
	if err := cmp.Or(err, failure); err != nil {
		return err
	}
	slices.Sort(entries)
	for _, entry := range slices.Backward(entries) {
		if err := w.stepBack(ctx, entry); err != nil {
			return err
		}
	}
	return nil
}

func (w *hitsWalk) stepBack(ctx context.Context, entry int64) error {
	after := w.hits()
	if err := w.readSeats(ctx, `SELECT sheet, deflated, body FROM changes WHERE entry = ? AND kind = 'force'`, entry); err != nil {
		return err
	}
	before := w.hits()
	hurt := maps.Clone(before)
	maps.Copy(hurt, after)
	for character := range hurt {
		if before[character] != after[character] {
			if err := w.countAsChanged(ctx, entry, character); err != nil {
				return err
			}
		}
		if err := w.setHits(ctx, entry, character, before[character]); err != nil {
			return err
		}
	}
	return nil
}

// readSeats takes up the seats of the forces that a query gives. A force that does not exist, or cannot be read, has none.
func (w *hitsWalk) readSeats(ctx context.Context, query string, args ...any) error {
	found, err := w.tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer found.Close()
	for found.Next() {
		var id rules.SheetID
		var kept packed
		if err := found.Scan(&id, &kept.deflated, &kept.body); err != nil {
			return err
		}
		w.seats[id] = hitsInSeats(kept)
	}
	return found.Err()
}

func hitsInSeats(kept packed) seatedHits {
	var force struct {
		Lances []struct {
			Units []struct {
				Pilot struct {
					Character rules.SheetID
					Hits      int
				}
			}
		}
	}
	body, err := kept.unpack()
	if err != nil || json.Unmarshal([]byte(body), &force) != nil {
		return nil
	}
	hits := seatedHits{}
	for _, lance := range force.Lances {
		for _, u := range lance.Units {
			if u.Pilot.Character != 0 && u.Pilot.Hits > 0 {
				hits[u.Pilot.Character] = u.Pilot.Hits
			}
		}
	}
	return hits
}

// hits gives each character the most that any of their seats has.
func (w *hitsWalk) hits() seatedHits {
	most := seatedHits{}
	for _, seats := range w.seats {
		for character, hits := range seats {
			most[character] = max(most[character], hits)
		}
	}
	return most
}

// countAsChanged makes an entry that changed only a seat's hits keep the character too, as their next change found them.
func (w *hitsWalk) countAsChanged(ctx context.Context, entry int64, character rules.SheetID) error {
	_, err := w.tx.ExecContext(ctx, `INSERT INTO changes (entry, campaign, kind, sheet, name, audience, due_at, version, deflated, body)
		SELECT ?1, ?2, 'character', ?3, name, audience, due_at, version, deflated, body FROM (
			SELECT entry, name, audience, due_at, version, deflated, body FROM changes
			WHERE campaign = ?2 AND kind = 'character' AND sheet = ?3 AND entry >= ?1
			UNION ALL SELECT NULL, name, audience, due_at, version, 0, CAST(body AS BLOB) FROM sheets
			WHERE campaign = ?2 AND kind = 'character' AND id = ?3
			ORDER BY entry NULLS LAST LIMIT 1)
		WHERE entry IS NOT ?1`, entry, w.campaign, character)
	return err
}

func (w *hitsWalk) setHits(ctx context.Context, entry int64, character rules.SheetID, hits int) error {
	const ofCharacter = ` WHERE entry = ? AND kind = 'character' AND sheet = ? AND length(body) > 0`
	var kept packed
	err := w.tx.QueryRowContext(ctx, `SELECT deflated, body FROM changes`+ofCharacter, entry, character).Scan(&kept.deflated, &kept.body)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	body, failure := kept.unpack()
	if err := cmp.Or(err, failure); err != nil {
		return err
	}
	_, err = w.tx.ExecContext(ctx, `UPDATE changes SET deflated = 0, body = CAST(json_set(?, '$."pilot-hits"', ?) AS BLOB)`+ofCharacter,
		body, hits, entry, character)
	return err
}
