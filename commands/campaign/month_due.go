package campaign

import (
	"errors"
	"fmt"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
	"adjutant/store"
)

// DueMonth applies one month and moves the due time on in the same transaction,
// which is what makes it happen exactly once.
func DueMonth(call *slash.Call) error {
	clock := call.Stored.Clock
	if clock.Due.IsZero() || clock.Due.After(call.Now) {
		return nil // an order got in first
	}
	held, err := monthsHeld(call)
	if err != nil {
		return err
	}
	if held != "" {
		return call.ResetClock()
	}
	if clock.CaughtUp >= campaign.MaxCatchUp {
		return stopCatchingUp(call)
	}
	next := store.Clock{}
	if next.Due, err = call.NextMonth(call.Schedule, clock.Due); err != nil {
		return err
	}
	if !next.Due.After(call.Now) {
		next.CaughtUp = clock.CaughtUp + 1
	}
	call.ID = store.OrderID(fmt.Sprint("month due ", clock.Due.Unix()))
	digest, err := turnMonths(call, 1, false)
	if err != nil {
		return err
	}
	if next.CaughtUp == 0 {
		digest.Add(words.Plain("Next month: ").At(next.Due))
	}
	return errors.Join(call.Stored.SetClock(next), call.Post(call.Stored.Channel, digest))
}

func monthsHeld(call *slash.Call) (string, error) {
	if !call.Campaign.Settings.HoldMonths {
		return "", nil
	}
	return battleUnderWay(call)
}

// battleUnderWay gives a clause such as "a battle is on", or nothing.
func battleUnderWay(call *slash.Call) (string, error) {
	for _, t := range call.App.Features {
		if t.HoldsMonths == nil {
			continue
		}
		if reason, err := t.HoldsMonths(call); reason != "" || err != nil {
			return reason, err
		}
	}
	return "", nil
}

func stopCatchingUp(call *slash.Call) error {
	missed := 0
	for due := call.Stored.Clock.Due; !due.After(call.Now) && missed < game.MostMonthsAtOnce; missed++ {
		var err error
		if due, err = call.NextMonth(call.Schedule, due); err != nil {
			return err
		}
	}
	call.Campaign.Schedule.Paused = true
	more := rules.Count(missed, "more month")
	if missed == game.MostMonthsAtOnce {
		more = "At least " + more
	}
	ask := slash.Reply{Title: call.Campaign.Settings.Name + " is paused", Ping: call.Campaign.Members.Gamemasters()}
	ask.Add(words.Plain("I was away for a long time, and have caught up %d months, to %s. %s fell due.", campaign.MaxCatchUp, call.Today(), more),
		words.Plain("Gamemaster: advance the rest if you want them, then resume. Resuming alone skips them."))
	ask.Buttons = []slash.Button{advanceButton(call, missed), slash.NewButton("Resume", "campaign resume")}
	return errors.Join(call.Log("Months paused after catching up %d", campaign.MaxCatchUp), call.Post(call.Stored.Channel, ask))
}
