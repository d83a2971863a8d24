package store

import "time"

// LostTime is a stretch in which players could not play, and which their deadlines are owed.
type LostTime struct {
	// Channel is where the bot could not post. It is empty if the bot could not be reached at all.
	Channel      ChannelID
	Since, Until time.Time
}

// NoteReachable records that players could reach the bot at that time.
func (tx *Tx) NoteReachable(at time.Time) error {
	return tx.exec(`INSERT OR REPLACE INTO reachable (only, at) VALUES (1, ?)`, at.Unix())
}

// NoteDowntime records the time since the bot was last reachable as lost, for every campaign that has a deadline.
func (tx *Tx) NoteDowntime(now time.Time) error {
	err := tx.exec(`INSERT INTO lost_time (campaign, channel, since, until)
		SELECT DISTINCT campaign, '', at, ?1 FROM reachable, sheets WHERE at < ?1 AND due_at IS NOT NULL`, now.Unix())
	if err != nil {
		return err
	}
	return tx.NoteReachable(now)
}

// OwedTime lists the campaigns that have lost time which has not been given back.
func (tx *Tx) OwedTime() ([]CampaignID, error) {
	return rows(tx, single[CampaignID], `SELECT DISTINCT campaign FROM lost_time`)
}

// TakeLostTime removes the campaign's lost time from the record, and returns it, oldest first.
func (c *Campaign) TakeLostTime() ([]LostTime, error) {
	lost, err := rows(c.tx, func(l *LostTime) []any { return []any{&l.Channel, unixTime{&l.Since}, unixTime{&l.Until}} },
		`SELECT channel, since, until FROM lost_time WHERE campaign = ? ORDER BY id`, c.ID)
	if len(lost) == 0 {
		return nil, err
	}
	return lost, c.tx.exec(`DELETE FROM lost_time WHERE campaign = ?`, c.ID)
}

// Reschedule stores a sheet in which only times have moved. Unlike Put, it leaves
// no change for the journal, so it never stands in the way of an undo.
func (c *Campaign) Reschedule(s Sheet) error {
	return c.tx.exec(`UPDATE sheets SET due_at = ?, retry_at = NULL, body = ? WHERE campaign = ? AND kind = ? AND id = ?`,
		unixTime{&s.Due}, s.JSON, c.ID, s.Kind, s.ID)
}
