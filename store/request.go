package store

import (
	"time"

	"adjutant/rules"
)

// RequestID identifies one request, however many times it is delivered.
type RequestID string

// Claim records a request, and reports whether it is new.
func (tx *Tx) Claim(id RequestID, now time.Time) (bool, error) {
	return tx.changed(`INSERT OR IGNORE INTO orders (id, at) VALUES (?, ?)`, id, now.Unix())
}

// ForgetRequests drops the record of requests too old to be delivered again.
func (tx *Tx) ForgetRequests(before time.Time) error {
	return tx.exec(`DELETE FROM orders WHERE at < ?`, before.Unix())
}

// NewConsoleRun gives a number that no earlier console on this database has had,
// from which it can make request ids.
func (tx *Tx) NewConsoleRun() (int64, error) {
	return tx.insert(`INSERT INTO console_runs DEFAULT VALUES`)
}

// ButtonID names a stored button.
type ButtonID string

// Button is a stored command.
type Button struct {
	ID ButtonID
	// Campaign is zero for a button made outside any.
	Campaign CampaignID
	JSON     string
}

// KeepButton stores a button, unless it is already there.
func (tx *Tx) KeepButton(b Button) error {
	return tx.exec(`INSERT OR IGNORE INTO buttons (id, campaign, body) VALUES (?, nullif(?, 0), ?)`, b.ID, b.Campaign, b.JSON)
}

// Button finds a stored button.
func (tx *Tx) Button(id ButtonID) (Button, bool, error) {
	return row(tx, func(b *Button) []any { return []any{&b.ID, &b.Campaign, &b.JSON} },
		`SELECT id, coalesce(campaign, 0), body FROM buttons WHERE id = ?`, id)
}

// Press records a user's press of a button, and reports whether it is their first.
func (tx *Tx) Press(id ButtonID, user rules.UserID) (bool, error) {
	return tx.changed(`INSERT OR IGNORE INTO presses (button, user) VALUES (?, ?)`, id, user)
}

// Probe makes a write that harms nothing, to show that writing works.
func (tx *Tx) Probe(now time.Time) error {
	return tx.exec(`INSERT OR REPLACE INTO orders (id, at) VALUES ('probe', ?)`, now.UnixNano())
}
