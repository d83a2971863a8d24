package game

import (
	"time"

	"adjutant/rules/campaign"
	"adjutant/store"
)

// Stranded is a campaign whose channel was deleted.
type Stranded struct {
	ID       store.CampaignID
	Campaign campaign.Campaign
	Since    time.Time
}

// IsStranded reports whether the session is in a campaign that has no channel.
func IsStranded(session *Session) bool {
	return session.InCampaign() && !session.stored.Stranded.IsZero()
}

// OwnStranded lists the stranded campaigns that the asker is a gamemaster of: those of a server or, given none, of any.
func OwnStranded(session *Session, server store.ServerID) ([]Stranded, error) {
	ids, err := session.tx.StrandedWith(session.User.ID, server)
	if err != nil {
		return nil, err
	}
	var own []Stranded
	for _, id := range ids {
		stored, err := session.tx.Campaign(id)
		if err != nil {
			return nil, err
		}
		there, err := session.host.Open(session.tx, stored, session.Origin)
		if err != nil {
			return nil, err
		}
		if there.viewer.Gamemaster {
			own = append(own, Stranded{ID: id, Campaign: there.Campaign, Since: stored.Stranded})
		}
	}
	return own, nil
}

// Visit takes a session that has no campaign into a stranded one.
func (s Stranded) Visit(session *Session) error {
	stored, err := session.tx.Campaign(s.ID)
	if err != nil {
		return err
	}
	return session.enter(stored)
}

// LeaveStranded ends a visit, so that the rest of the order happens outside any campaign.
func LeaveStranded(session *Session) { session.stored = nil }

// Strand keeps a campaign whose channel is gone, with its months stopped, until a gamemaster comes for it.
func Strand(session *Session) error {
	if err := session.stored.Strand(session.Now); err != nil {
		return err
	}
	if session.Campaign.Schedule.Running() {
		session.Campaign.Schedule.Paused = true
	}
	return session.RecordForGood(campaign.Stranded{})
}

// MoveStranded brings a stranded campaign to the session's channel, and starts its months again.
func MoveStranded(session *Session) error {
	if err := session.stored.MoveTo(session.Channel); err != nil {
		return err
	}
	session.Campaign.Schedule.Paused = false
	return session.ResetClock()
}
