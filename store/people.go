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
func (b *Campaign) Meet(user rules.UserID, name string) error {
	known, met, err := row(b.tx, single[string], `SELECT name FROM people WHERE campaign = ? AND user = ?`, b.ID, user)
	if err != nil || met && known == name {
		return err
	}
	last, err := b.Latest()
	if err != nil {
		return err
	}
	return b.tx.exec(`INSERT INTO people (campaign, user, name, read_entry) VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET name = ?3, former = json_insert(former, '$[#]', name)`, b.ID, user, name, last.ID)
}

// People returns everyone whom the campaign has met.
func (b *Campaign) People() ([]Person, error) {
	return rows(b.tx, func(p *Person) []any { return []any{&p.User, &p.Name, &p.ReadEntry, &p.ReadInbox} },
		`SELECT user, name, read_entry, read_inbox FROM people WHERE campaign = ?`, b.ID)
}

// MarkRead stores how far a person has caught up.
func (b *Campaign) MarkRead(p Person) error {
	return b.tx.exec(`UPDATE people SET read_entry = ?, read_inbox = ? WHERE campaign = ? AND user = ?`,
		p.ReadEntry, p.ReadInbox, b.ID, p.User)
}
