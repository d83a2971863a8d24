package game

import (
	"encoding/json"
	"fmt"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// partsJSON is each part as it is stored, by sheet id.
type partsJSON [5]string

// partsOf gives each part its sheet id. The order is part of the stored format.
func partsOf(c *campaign.Campaign) [5]any {
	return [...]any{&c.Settings, &c.Calendar, &c.Members, &c.Schedule, &c.Sides}
}

func (session *Session) loadCampaign() error {
	session.Campaign = campaign.Campaign{Settings: campaign.DefaultSettings(), Calendar: campaign.Calendar{Start: campaign.DefaultStart()}}
	if session.stored != nil {
		stored, err := session.stored.Parts()
		if err != nil {
			return err
		}
		parts := partsOf(&session.Campaign)
		for id, body := range stored {
			if err := json.Unmarshal([]byte(body), parts[id]); err != nil {
				return fmt.Errorf("part %d of the campaign: %w", id, err)
			}
			session.parts[id] = body
		}
	}
	session.schedule, session.viewer = session.Campaign.Schedule, session.viewerOf(session.User.ID)
	return nil
}

// saveCampaign stores the parts that have changed, and keeps the due time in step with the schedule.
func (session *Session) saveCampaign() error {
	for id, part := range partsOf(&session.Campaign) {
		body, err := json.Marshal(part)
		if err != nil {
			return err
		}
		if string(body) != session.parts[id] {
			session.parts[id] = string(body)
			if err := session.stored.Put(store.Sheet{Kind: store.PartsKind, ID: rules.SheetID(id), JSON: string(body)}); err != nil {
				return err
			}
		}
	}
	if session.Campaign.Schedule == session.schedule {
		return nil
	}
	return session.ResetClock()
}

// ResetClock makes the next month due at the schedule's next time from now.
func (session *Session) ResetClock() (err error) {
	session.schedule = session.Campaign.Schedule
	var due time.Time
	if session.schedule.Running() {
		due, err = session.host.NextMonth(session.schedule, session.Now)
		if err != nil {
			return err
		}
	}
	return session.stored.SetClock(store.Clock{Due: due})
}
