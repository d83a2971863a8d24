package store

import "time"

// MessageID identifies a message that has been posted.
type MessageID string

// PostID identifies a post in the outbox.
type PostID int64

// Post is a message waiting to be delivered.
type Post struct {
	ID PostID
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
	// Retry is the earliest time for the next attempt.
	Retry time.Time
	// Held marks the copy of an answer that is being given directly.
	Held bool
	// BlockedSince is when its channel was found to be blocked, or zero.
	BlockedSince time.Time
}

// Blocked reports whether the bot could not post in the channel when it last tried.
func (p Post) Blocked() bool { return !p.BlockedSince.IsZero() }

// Send adds a post to the outbox. It supersedes any that wait to keep the same message current.
func (tx *Tx) Send(p Post) (PostID, error) {
	tx.keepTurn() // a post is delivered as soon as it is committed, so that must be the order's last commit
	if p.Keeps != "" {
		if err := tx.exec(`DELETE FROM outbox WHERE campaign = ? AND keeps = ?`, p.Campaign, p.Keeps); err != nil {
			return 0, err
		}
	}
	id, err := tx.insert(`INSERT INTO outbox (campaign, channel, keeps, at, body, held, retry_at)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?, coalesce(?, 0))`,
		p.Campaign, p.Channel, p.Keeps, p.At.Unix(), p.JSON, p.Held, unixTime{&p.Retry})
	return PostID(id), err
}

const selectPosts = `SELECT id, coalesce(campaign, 0), channel, keeps, coalesce(message, ''), at, attempts, body, retry_at, held, since
	FROM outbox LEFT JOIN kept_messages USING (campaign, keeps, channel) LEFT JOIN blocks USING (campaign, channel) `

// whereReady picks the posts whose time has come. Each is the oldest of its channel, so a channel's posts arrive in order.
const whereReady = `WHERE retry_at <= ?
	AND NOT EXISTS (SELECT 1 FROM outbox earlier WHERE earlier.channel = outbox.channel AND earlier.id < outbox.id)
	ORDER BY id LIMIT ?`

func postColumns(p *Post) []any {
	return []any{
		&p.ID, &p.Campaign, &p.Channel, &p.Keeps, &p.Replaces, unixTime{&p.At}, &p.Attempts, &p.JSON,
		unixTime{&p.Retry}, &p.Held, unixTime{&p.BlockedSince},
	}
}

// Outbox returns up to limit posts that are ready, no two for one channel.
func (tx *Tx) Outbox(now time.Time, limit int) ([]Post, error) {
	return rows(tx, postColumns, selectPosts+whereReady, now.Unix(), limit)
}

// ReadyChannels lists the channels of the posts that Outbox would return.
func (tx *Tx) ReadyChannels(now time.Time, limit int) ([]ChannelID, error) {
	return rows(tx, single[ChannelID], `SELECT channel FROM outbox `+whereReady, now.Unix(), limit)
}

// PostsFor returns up to limit of a channel's posts, ready or not, oldest first.
func (tx *Tx) PostsFor(channel ChannelID, limit int) ([]Post, error) {
	return rows(tx, postColumns, selectPosts+`WHERE channel = ? ORDER BY id LIMIT ?`, channel, limit)
}

// Delivered takes a post out of the outbox. The message is empty if the post was given up.
func (tx *Tx) Delivered(p Post, message MessageID) error {
	if p.Keeps != "" && message != "" {
		err := tx.exec(`INSERT OR REPLACE INTO kept_messages (campaign, keeps, channel, message)
			SELECT id, ?, ?, ? FROM campaigns WHERE id = ?`,
			p.Keeps, p.Channel, message, p.Campaign)
		if err != nil {
			return err
		}
	}
	return tx.exec(`DELETE FROM outbox WHERE id = ?`, p.ID)
}

// Delay holds a post, and its channel's later ones, until the given time.
func (tx *Tx) Delay(p Post, until time.Time) error {
	return tx.exec(`UPDATE outbox SET attempts = attempts + 1, held = 0, retry_at = ? WHERE id = ?`, until.Unix(), p.ID)
}

// Release makes a held post ready.
func (tx *Tx) Release(id PostID) error {
	return tx.exec(`UPDATE outbox SET held = 0, retry_at = 0 WHERE id = ?`, id)
}

// ReleaseAll makes every held post ready.
func (tx *Tx) ReleaseAll() error {
	return tx.exec(`UPDATE outbox SET held = 0, retry_at = 0 WHERE held`)
}

// Readdress sends the campaign's posts that wait for one channel to another.
func (c *Campaign) Readdress(from, to ChannelID) error {
	return c.tx.exec(`UPDATE outbox SET channel = ?, attempts = 0, retry_at = 0 WHERE campaign = ? AND channel = ?`, to, c.ID, from)
}

// DropPosts gives up the posts that wait for a channel, and with them its block.
func (tx *Tx) DropPosts(channel ChannelID) error {
	if err := tx.exec(`DELETE FROM blocks WHERE channel = ?`, channel); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM outbox WHERE channel = ?`, channel)
}

// WaitingPosts counts the whole outbox.
func (tx *Tx) WaitingPosts() (int, error) {
	count, _, err := row(tx, single[int], `SELECT count(*) FROM outbox`)
	return count, err
}
