package store

import "adjutant/rules"

// TapsID names the stored buttons and menus of one private message.
type TapsID string

// Taps is what can be tapped on one private message that is redrawn in place.
type Taps struct {
	ID TapsID
	// Campaign is zero for a message outside any.
	Campaign CampaignID
	User     rules.UserID
	JSON     string
}

// TapsKept is how many such messages keep working, for each user in a campaign. A redrawing counts as a message.
const TapsKept = 32

// KeepTaps stores a message's taps as its user's newest, and drops their oldest.
func (tx *Tx) KeepTaps(t Taps) error {
	err := tx.exec(`INSERT OR REPLACE INTO taps (id, campaign, user, body) VALUES (?, nullif(?, 0), ?, ?)`,
		t.ID, t.Campaign, t.User, t.JSON)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM taps WHERE rowid IN
		(SELECT rowid FROM taps WHERE campaign IS nullif(?, 0) AND user = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
		t.Campaign, t.User, TapsKept)
}

// Taps finds a message's taps, if they are still kept.
func (tx *Tx) Taps(id TapsID) (Taps, bool, error) {
	return row(tx, func(t *Taps) []any { return []any{&t.ID, &t.Campaign, &t.User, &t.JSON} },
		`SELECT id, coalesce(campaign, 0), user, body FROM taps WHERE id = ?`, id)
}
