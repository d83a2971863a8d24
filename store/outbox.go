package store

import "time"

// MessageID identifies a message that has been posted.
type MessageID string

// Post is a message waiting to be delivered.
type Post struct {
	ID int64
	// Campaign is zero for a post that belongs to none.
	Campaign CampaignID
	Channel  ChannelID
	// Keeps names a message that this post keeps current, instead of adding another.
	Keeps string
	// Replaces is that message, if it has been posted in this channel before.
	Replaces MessageID
	At       time.Time
	Attempts int
	JSON     string
}

// Send adds a post to the outbox. It supersedes any that wait to keep the same message current.
func (tx *Tx) Send(p Post) error {
	if p.Keeps != "" {
		if err := tx.exec(`DELETE FROM outbox WHERE campaign = ? AND keeps = ?`, p.Campaign, p.Keeps); err != nil {
			return err
		}
	}
	return tx.exec(`INSERT INTO outbox (campaign, channel, keeps, at, body) VALUES (nullif(?, 0), ?, ?, ?, ?)`, p.Campaign, p.Channel, p.Keeps, p.At.Unix(), p.JSON)
}

// Outbox returns up to limit posts that are ready. Each is the oldest of its
// channel, so a channel's posts arrive in order.
func (tx *Tx) Outbox(now time.Time, limit int) ([]Post, error) {
	return rows(tx, func(p *Post) []any {
		return []any{&p.ID, &p.Campaign, &p.Channel, &p.Keeps, &p.Replaces, unixTime{&p.At}, &p.Attempts, &p.JSON}
	}, `SELECT id, coalesce(campaign, 0), channel, keeps, coalesce(message, ''), at, attempts, body
		FROM outbox LEFT JOIN kept_messages USING (campaign, keeps, channel)
		WHERE retry_at <= ? AND NOT EXISTS (SELECT 1 FROM outbox earlier WHERE earlier.channel = outbox.channel AND earlier.id < outbox.id)
		ORDER BY id LIMIT ?`, now.Unix(), limit)
}

// Delivered takes a post out of the outbox. The message is empty if the post was given up.
func (tx *Tx) Delivered(p Post, message MessageID) error {
	if p.Keeps != "" && message != "" {
		err := tx.exec(`INSERT OR REPLACE INTO kept_messages (campaign, keeps, channel, message) SELECT id, ?, ?, ? FROM campaigns WHERE id = ?`,
			p.Keeps, p.Channel, message, p.Campaign)
		if err != nil {
			return err
		}
	}
	if err := tx.exec(`UPDATE campaigns SET unheard = '' WHERE id = ? AND unheard != ''`, p.Campaign); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM outbox WHERE id = ?`, p.ID)
}

// Delay holds a post, and its channel's later ones, until the given time.
// A reason is kept for the gamemasters until a post gets through.
func (tx *Tx) Delay(p Post, until time.Time, reason string) error {
	if reason != "" {
		if err := tx.exec(`UPDATE campaigns SET unheard = ? WHERE id = ?`, reason, p.Campaign); err != nil {
			return err
		}
	}
	return tx.exec(`UPDATE outbox SET attempts = attempts + 1, retry_at = ? WHERE id = ?`, until.Unix(), p.ID)
}

// RetryPosts makes the campaign's delayed posts ready again.
func (b *Books) RetryPosts() error {
	return b.tx.exec(`UPDATE outbox SET retry_at = 0 WHERE campaign = ?`, b.ID)
}

// Readdress sends the posts that wait for a vanished thread to the campaign's own channel.
func (b *Books) Readdress(thread ChannelID) error {
	return b.tx.exec(`UPDATE outbox SET channel = ?, retry_at = 0 WHERE campaign = ? AND channel = ?`, b.Channel, b.ID, thread)
}

// DropPosts gives up the posts that wait for a channel.
func (tx *Tx) DropPosts(channel ChannelID) error {
	return tx.exec(`DELETE FROM outbox WHERE channel = ?`, channel)
}

// WaitingPosts counts the whole outbox.
func (tx *Tx) WaitingPosts() (int, error) {
	count, _, err := row(tx, single[int], `SELECT count(*) FROM outbox`)
	return count, err
}
