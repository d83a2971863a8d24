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
func (b *Books) Meet(user rules.UserID, name string) error {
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
func (b *Books) People() ([]Person, error) {
	return rows(b.tx, func(p *Person) []any { return []any{&p.User, &p.Name, &p.ReadEntry, &p.ReadInbox} },
		`SELECT user, name, read_entry, read_inbox FROM people WHERE campaign = ?`, b.ID)
}

// MarkRead stores how far a person has caught up.
func (b *Books) MarkRead(p Person) error {
	return b.tx.exec(`UPDATE people SET read_entry = ?, read_inbox = ? WHERE campaign = ? AND user = ?`, p.ReadEntry, p.ReadInbox, b.ID, p.User)
}

// Letter is a secret that waits for those who did not ask for it.
type Letter struct {
	ID int64
	rules.Note
}

// Tell leaves a secret in the inbox of everyone in its audience but its author.
func (b *Books) Tell(author rules.UserID, note rules.Note) error {
	return b.tx.exec(`INSERT INTO inbox (campaign, author, audience, text) VALUES (?, ?, ?, ?)`, b.ID, author, asText{&note.Audience}, note.Text)
}

// Inbox returns the viewer's letters after the given one, oldest first.
func (b *Books) Inbox(viewer rules.Viewer, after int64) ([]Letter, error) {
	all, err := rows(b.tx, func(l *Letter) []any { return []any{&l.ID, asText{&l.Audience}, &l.Text} },
		`SELECT id, audience, text FROM inbox WHERE campaign = ? AND id > ? AND author != ? ORDER BY id`, b.ID, after, viewer.User)
	var letters []Letter
	for _, letter := range all {
		if viewer.Sees(letter.Audience) {
			letters = append(letters, letter)
		}
	}
	return letters, err
}
