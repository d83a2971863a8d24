package store

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
)

// Letter is a secret that waits for those who did not ask for it.
type Letter struct {
	ID    int64
	Event rules.Event
	// Month is set on news that a month brought, which may be read many months later.
	Month *campaign.Date
}

// Tell leaves a letter in the inbox of everyone in its event's audience but its author.
func (c *Campaign) Tell(author rules.UserID, letter Letter) error {
	return c.tx.exec(`INSERT INTO inbox (campaign, author, audience, event, month) VALUES (?, ?, ?, ?, ?)`,
		c.ID, author, asText{&letter.Event.Audience}, jsonOf(&letter.Event), jsonOf(&letter.Month))
}

// Inbox returns the viewer's letters after the given one, oldest first.
func (c *Campaign) Inbox(viewer rules.Viewer, after int64) ([]Letter, error) {
	all, err := rows(c.tx, func(l *Letter) []any { return []any{&l.ID, jsonOf(&l.Event), jsonOf(&l.Month)} },
		`SELECT id, event, month FROM inbox WHERE campaign = ? AND id > ? AND author != ? ORDER BY id`, c.ID, after, viewer.User)
	var letters []Letter
	for _, letter := range all {
		if viewer.Sees(letter.Event.Audience) {
			letters = append(letters, letter)
		}
	}
	return letters, err
}
