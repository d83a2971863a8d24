package store

import "adjutant/rules"

// Person is someone whom a campaign has met.
type Person struct {
	User rules.UserID
	Name string
	// ReadEntry and ReadInbox are how far the person has caught up.
	ReadEntry, ReadInbox int64
}

// Meet notes what a user is called now. A newcomer has missed nothing.
func (c *Campaign) Meet(user rules.UserID, name string) error {
	known, met, err := row(c.tx, single[string], `SELECT name FROM people WHERE campaign = ? AND user = ?`, c.ID, user)
	if err != nil || met && known == name {
		return err
	}
	last, err := c.Latest()
	if err != nil {
		return err
	}
	return c.tx.exec(`INSERT INTO people (campaign, user, name, read_entry) VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET name = ?3, former = json_insert(former, '$[#]', name)`, c.ID, user, name, last.ID)
}

// People returns everyone whom the campaign has met.
func (c *Campaign) People() ([]Person, error) {
	return rows(c.tx, func(p *Person) []any { return []any{&p.User, &p.Name, &p.ReadEntry, &p.ReadInbox} },
		`SELECT user, name, read_entry, read_inbox FROM people WHERE campaign = ?`, c.ID)
}

// MarkRead stores how far a person has caught up.
func (c *Campaign) MarkRead(p Person) error {
	return c.tx.exec(`UPDATE people SET read_entry = ?, read_inbox = ? WHERE campaign = ? AND user = ?`,
		p.ReadEntry, p.ReadInbox, c.ID, p.User)
}

// CampaignsThatMet lists the campaigns that have met a user.
func (tx *Tx) CampaignsThatMet(user rules.UserID) ([]CampaignID, error) {
	return rows(tx, single[CampaignID], `SELECT campaign FROM people WHERE user = ?`, user)
}
