package commands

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

func (o *order) loadCampaign() error {
	o.campaign = campaign.Campaign{Settings: campaign.DefaultSettings(), Calendar: campaign.Calendar{Start: campaign.DefaultStart()}}
	if o.books != nil {
		stored, err := o.books.Parts()
		if err != nil {
			return err
		}
		parts := partsOf(&o.campaign)
		for id, body := range stored {
			if err := json.Unmarshal([]byte(body), parts[id]); err != nil {
				return fmt.Errorf("part %d of the campaign: %w", id, err)
			}
			o.parts[id] = body
		}
	}
	o.schedule, o.viewer = o.campaign.Schedule, o.campaign.Viewer(o.user.ID)
	return nil
}

// saveCampaign stores the parts that have changed, and keeps the due time in step with the schedule.
func (o *order) saveCampaign() error {
	for id, part := range partsOf(&o.campaign) {
		body, err := json.Marshal(part)
		if err != nil {
			return err
		}
		if string(body) != o.parts[id] {
			o.parts[id] = string(body)
			if err := o.books.Put(store.Sheet{Kind: store.PartsKind, ID: rules.SheetID(id), JSON: string(body)}); err != nil {
				return err
			}
		}
	}
	if o.campaign.Schedule == o.schedule {
		return nil
	}
	return o.resetClock()
}

// resetClock makes the next month due at the schedule's next time from now.
func (o *order) resetClock() (err error) {
	o.schedule = o.campaign.Schedule
	var due time.Time
	if o.schedule.Running() {
		if due, err = o.dispatcher.world.NextMonth(o.schedule, o.now); err != nil {
			return err
		}
	}
	return o.books.SetClock(store.Clock{Due: due})
}
