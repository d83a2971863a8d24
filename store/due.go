package store

import (
	"time"

	"adjutant/rules"
)

// DueMonths lists up to limit campaigns whose month is due, the longest overdue first.
// Like DueAlarms, it leaves one that a long order holds for the next round, so that the rest do not wait.
func (tx *Tx) DueMonths(now time.Time, limit int) ([]CampaignID, error) {
	return rows(tx, single[CampaignID],
		`SELECT id FROM campaigns WHERE due_at <= ?1 AND coalesce(retry_at, 0) <= ?1 AND held_by IS NULL
		 ORDER BY due_at, id LIMIT ?2`, now.Unix(), limit)
}

// Alarm is a sheet whose time has come, such as a battle at its deadline.
type Alarm struct {
	Campaign CampaignID
	Kind     Kind
	Sheet    rules.SheetID
	Due      time.Time
	// Failing is set if an earlier attempt failed.
	Failing bool
}

// DueAlarms lists up to limit sheets that are due, the longest overdue first.
func (tx *Tx) DueAlarms(now time.Time, limit int) ([]Alarm, error) {
	return rows(tx, func(a *Alarm) []any { return []any{&a.Campaign, &a.Kind, &a.Sheet, unixTime{&a.Due}, &a.Failing} },
		`SELECT campaign, kind, id, due_at, retry_at IS NOT NULL FROM sheets
		 WHERE due_at <= ?1 AND coalesce(retry_at, 0) <= ?1 AND campaign NOT IN (SELECT id FROM campaigns WHERE held_by IS NOT NULL)
		 ORDER BY due_at, rowid LIMIT ?2`, now.Unix(), limit)
}

// Snooze puts off an alarm that failed, until the given time or the sheet's next change.
func (tx *Tx) Snooze(a Alarm, until time.Time) error {
	return tx.exec(`UPDATE sheets SET retry_at = ? WHERE campaign = ? AND kind = ? AND id = ?`, until.Unix(), a.Campaign, a.Kind, a.Sheet)
}
