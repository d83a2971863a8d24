package store

import (
	"errors"
	"time"
)

// NoteRemoval records that the bot was removed from a server, or with the zero time that it is there.
func (tx *Tx) NoteRemoval(server ServerID, at time.Time) error {
	return tx.exec(`UPDATE campaigns SET removed_at = ?2 WHERE server = ?1 AND (removed_at IS NULL) != (?2 IS NULL)`, server, unixTime{&at})
}

// Servers lists the servers that have a campaign.
func (tx *Tx) Servers() ([]ServerID, error) {
	return rows(tx, single[ServerID], `SELECT DISTINCT server FROM campaigns WHERE server != ?`, deletedServer)
}

// Purge deletes one campaign whose server removed the bot before the given time, and reports whether there was one.
func (tx *Tx) Purge(before time.Time) (bool, error) {
	c, err := tx.campaign(selectCampaigns+`WHERE removed_at < ? LIMIT 1`, before.Unix())
	if c == nil {
		return false, err
	}
	return true, c.Delete()
}

// deletedServer marks a campaign that is deleted, and whose history is still to be erased. No real server has this id.
const deletedServer ServerID = "deleted"

// Delete puts the campaign beyond reach at once. Its history, which may be long, is erased just after the commit.
func (c *Campaign) Delete() error {
	c.tx.deleted = true
	for _, table := range []string{"people", "outbox", "buttons", "taps", "blocks", "lost_time"} {
		if err := c.tx.exec(`DELETE FROM `+table+` WHERE campaign = ?`, c.ID); err != nil {
			return err
		}
	}
	return errors.Join(
		c.tx.exec(`UPDATE sheets SET due_at = NULL WHERE campaign = ? AND due_at IS NOT NULL`, c.ID),
		c.tx.exec(`UPDATE campaigns SET server = ?2, channel = ?2 || id, open_key = x'', secret_key = x'',
			due_at = NULL, removed_at = NULL, stranded_at = NULL, refitted_from = 1 << 62 WHERE id = ?1`, c.ID, deletedServer))
}

// EraseDeleted erases all that is left of the campaigns that have been deleted, a little at a time.
func (s *Store) EraseDeleted() error { return s.inSlices((*Tx).eraseSome) }

func (tx *Tx) eraseSome() (more bool, err error) {
	id, found, err := row(tx, single[CampaignID], `SELECT id FROM campaigns WHERE server = ? AND held_by IS NULL LIMIT 1`, deletedServer)
	if !found {
		return false, err
	}
	// These are the tables that grow without limit. The rest go with the campaign's own row.
	for _, table := range []string{"changes", "ledger", "inbox", "journal", "sheets"} {
		erased, err := tx.changed(`DELETE FROM `+table+` WHERE rowid IN (SELECT rowid FROM `+table+` WHERE campaign = ? LIMIT 32)`, id)
		if erased || err != nil {
			return true, err
		}
	}
	return true, tx.exec(`DELETE FROM campaigns WHERE id = ?`, id)
}
