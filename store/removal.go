package store

import "time"

// NoteRemoval records that the bot was removed from a server, or with the zero time that it is there.
func (tx *Tx) NoteRemoval(server ServerID, at time.Time) error {
	return tx.exec(`UPDATE campaigns SET removed_at = ?2 WHERE server = ?1 AND (removed_at IS NULL) != (?2 IS NULL)`, server, unixTime{&at})
}

// Servers lists the servers that have a campaign.
func (tx *Tx) Servers() ([]ServerID, error) {
	return rows(tx, single[ServerID], `SELECT DISTINCT server FROM campaigns`)
}

// Purge erases one campaign whose server removed the bot before the given time, and reports whether there was one.
func (tx *Tx) Purge(before time.Time) (bool, error) {
	return tx.changed(`DELETE FROM campaigns WHERE id = (SELECT id FROM campaigns WHERE removed_at < ? LIMIT 1)`, before.Unix())
}
