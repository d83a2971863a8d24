package store

import (
	"time"

	"adjutant/rules"
)

// Strand records that the campaign's channel was deleted.
func (c *Campaign) Strand(at time.Time) error {
	c.Stranded = at
	return c.tx.exec(`UPDATE campaigns SET stranded_at = ? WHERE id = ?`, at.Unix(), c.ID)
}

// MoveTo gives a stranded campaign a channel that has none, with the posts that waited for its threads.
func (c *Campaign) MoveTo(channel ChannelID) error {
	c.Channel, c.Stranded = channel, time.Time{}
	if err := c.tx.exec(`DELETE FROM blocks WHERE campaign = ?`, c.ID); err != nil {
		return err
	}
	if err := c.tx.exec(`UPDATE campaigns SET channel = ?, stranded_at = NULL WHERE id = ?`, channel, c.ID); err != nil {
		return err
	}
	return c.tx.exec(`UPDATE outbox SET channel = ?, retry_at = 0 WHERE campaign = ?`, channel, c.ID)
}

// StrandedWith lists the stranded campaigns that have met a user, oldest first: those of a server or, given none, of any.
func (tx *Tx) StrandedWith(user rules.UserID, server ServerID) ([]CampaignID, error) {
	return rows(tx, single[CampaignID], `SELECT id FROM campaigns INDEXED BY campaigns_stranded
		WHERE stranded_at IS NOT NULL AND ?2 IN ('', server)
		AND EXISTS (SELECT 1 FROM people WHERE campaign = campaigns.id AND user = ?1) ORDER BY id`, user, server)
}

// CampaignChannels lists the channels of a server's campaigns, apart from those known to be deleted.
func (tx *Tx) CampaignChannels(server ServerID) ([]ChannelID, error) {
	return rows(tx, single[ChannelID], `SELECT channel FROM campaigns WHERE server = ? AND stranded_at IS NULL ORDER BY id`, server)
}
