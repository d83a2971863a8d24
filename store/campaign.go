package store

import (
	"time"

	"adjutant/rules/dice"
)

// ServerID identifies a Discord server. It is empty in a direct message.
type ServerID string

// ChannelID identifies a channel, thread or forum post.
type ChannelID string

// CampaignID identifies a campaign within one database.
type CampaignID int64

// Campaign is one campaign within a transaction. Nothing reached through it
// belongs to another campaign.
type Campaign struct {
	ID      CampaignID
	Server  ServerID
	Channel ChannelID
	Keys    dice.Keys
	Clock   Clock
	// Removed is when the bot was removed from the server, or zero.
	Removed time.Time
	// Stranded is when the campaign's channel was found to be deleted, or zero.
	Stranded time.Time

	tx *Tx
	// What has changed since the last journal entry.
	changes      []Sheet
	removed      []Sheet
	writes       int
	firstPosting int64
}

// Clock is where a campaign's months stand on the wall clock. Undo leaves it alone.
type Clock struct {
	// Due is zero when months do not turn by themselves.
	Due time.Time
	// CaughtUp counts the missed months applied in a row.
	CaughtUp int
	// Retry is set while the due month keeps failing.
	Retry time.Time
}

const selectCampaigns = `SELECT id, server, channel, open_key, secret_key, due_at, caught_up, retry_at, removed_at, stranded_at,
	coalesce(held_by, 0) FROM campaigns `

func (tx *Tx) campaign(query string, args ...any) (*Campaign, error) {
	defer tx.keepTurn()() // nobody may get in between the reading and the holding
	var open, secret []byte
	var holder longOrderID
	b, found, err := row(tx, func(b *Campaign) []any {
		return []any{
			&b.ID, &b.Server, &b.Channel, &open, &secret, unixTime{&b.Clock.Due}, &b.Clock.CaughtUp, unixTime{&b.Clock.Retry},
			unixTime{&b.Removed}, unixTime{&b.Stranded}, &holder,
		}
	}, query, args...)
	if !found {
		return nil, err
	}
	if err := tx.claim(b.ID, holder); err != nil || b.Server == deletedServer {
		return nil, err
	}
	copy(b.Keys.Open[:], open)
	copy(b.Keys.Secret[:], secret)
	b.tx = tx
	return &b, nil
}

// CampaignIn opens the campaign that was started in a channel. It gives nil if there is none.
func (tx *Tx) CampaignIn(channel ChannelID) (*Campaign, error) {
	return tx.campaign(selectCampaigns+`WHERE channel = ?`, channel)
}

// Campaign opens a campaign by its id. It gives nil if there is none.
func (tx *Tx) Campaign(id CampaignID) (*Campaign, error) {
	return tx.campaign(selectCampaigns+`WHERE id = ?`, id)
}

// StartCampaign stores an empty campaign for a channel that has none.
func (tx *Tx) StartCampaign(server ServerID, channel ChannelID, keys dice.Keys) (*Campaign, error) {
	id, err := tx.insert(`INSERT INTO campaigns (server, channel, open_key, secret_key, held_by) VALUES (?, ?, ?, ?, nullif(?, 0))`,
		server, channel, keys.Open[:], keys.Secret[:], tx.holder())
	return &Campaign{ID: CampaignID(id), Server: server, Channel: channel, Keys: keys, tx: tx}, err
}

// SetClock stores when the next month is due.
func (c *Campaign) SetClock(clock Clock) error {
	c.Clock = clock
	return c.tx.exec(`UPDATE campaigns SET due_at = ?, caught_up = ?, retry_at = ? WHERE id = ?`,
		unixTime{&clock.Due}, clock.CaughtUp, unixTime{&clock.Retry}, c.ID)
}
