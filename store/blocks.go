package store

import "time"

// BlockCause says why the bot cannot post in a channel.
type BlockCause string

// The causes. Each has its own cure.
const (
	// NoAccess is a private thread that the bot is not in, or a channel that it may not view.
	NoAccess     BlockCause = "no access"
	NoPermission BlockCause = "no permission"
	ThreadLocked BlockCause = "locked"
	// ThreadDeleted lasts until the battle that was fought there is brought somewhere else.
	ThreadDeleted BlockCause = "deleted"
	// Failing is a post that has failed again and again for reasons that usually pass.
	Failing BlockCause = "failing"
)

// Block is a channel where a campaign's posts cannot be delivered. The zero value is no block.
type Block struct {
	Channel ChannelID
	Cause   BlockCause
	Since   time.Time
}

// AnyBlocks reports whether any campaign has a blocked channel.
func (tx *Tx) AnyBlocks() (bool, error) {
	_, found, err := row(tx, single[int], `SELECT 1 FROM blocks LIMIT 1`)
	return found, err
}

// Blocks lists the campaign's blocked channels.
func (c *Campaign) Blocks() ([]Block, error) {
	return rows(c.tx, func(k *Block) []any { return []any{&k.Channel, &k.Cause, unixTime{&k.Since}} },
		`SELECT channel, cause, since FROM blocks WHERE campaign = ? ORDER BY since, channel`, c.ID)
}

// IsBlocked reports whether the campaign's posts cannot be delivered in a channel.
func (c *Campaign) IsBlocked(channel ChannelID) (bool, error) {
	_, found, err := row(c.tx, single[int], `SELECT 1 FROM blocks WHERE campaign = ? AND channel = ?`, c.ID, channel)
	return found, err
}

// Block records that a post's channel is blocked. One that was blocked already keeps its time.
func (tx *Tx) Block(p Post, cause BlockCause, now time.Time) error {
	return tx.exec(`INSERT INTO blocks (campaign, channel, cause, since) SELECT id, ?2, ?3, ?4 FROM campaigns WHERE id = ?1
		ON CONFLICT DO UPDATE SET cause = ?3`, p.Campaign, p.Channel, cause, now.Unix())
}

// Unblock ends a channel's block, if it has one, and records how long it lasted as lost time.
func (tx *Tx) Unblock(channel ChannelID, now time.Time) error {
	err := tx.exec(`INSERT INTO lost_time (campaign, channel, since, until)
		SELECT campaign, channel, since, ? FROM blocks WHERE channel = ?`, now.Unix(), channel)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM blocks WHERE channel = ?`, channel)
}
