package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"adjutant/commands/campaign"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

const (
	dueBatch = 200
	// retryAfter is how long a month or an alarm that failed waits for another try.
	retryAfter = 15 * time.Minute
)

// RunDue applies every month and alarm that has fallen due, each in its own
// transaction. One that fails is put off and reported, and stops no other.
// The entered dice, which only the console has, go to the first.
func (d *Dispatcher) RunDue(ctx context.Context, entered []int) error {
	if err := d.giveBackAll(ctx); err != nil {
		return err
	}
	return d.runDue(ctx, entered, dueBatch)
}

// RunDueMonths is RunDue for when players cannot reach the bot: months pass, but no deadline does.
func (d *Dispatcher) RunDueMonths(ctx context.Context) error { return d.runDue(ctx, nil, 0) }

func (d *Dispatcher) runDue(ctx context.Context, entered []int, alarmsAtOnce int) error {
	for {
		var months []store.CampaignID
		var alarms []store.Alarm
		err := d.world.Store.Read(ctx, func(tx *store.Tx) (err error) {
			months, err = tx.DueMonths(d.world.Now(), dueBatch)
			if err == nil {
				alarms, err = tx.DueAlarms(d.world.Now(), alarmsAtOnce)
			}
			return err
		})
		if err != nil || len(months)+len(alarms) == 0 {
			return err
		}
		for _, id := range months {
			if err := d.attempt(ctx, id, &entered, dueMonth, d.monthFailed); err != nil {
				return err
			}
		}
		for _, a := range alarms {
			ring := func(call clockCall) error { return ringAlarm(call, a) }
			failed := func(tx *store.Tx, stored *store.Campaign) error { return d.alarmFailed(tx, stored, a) }
			if err := d.attempt(ctx, a.Campaign, &entered, ring, failed); err != nil {
				return err
			}
		}
	}
}

// clockCall is an order that nobody gave, with the stored campaign that the dispatcher's own bookkeeping needs.
type clockCall struct {
	*slash.Call
	tx     *store.Tx
	stored *store.Campaign
}

func dueMonth(call clockCall) error { return campaign.DueMonth(call.Call) }

// attempt does work for one campaign in a transaction of its own. If that fails, it is logged, and failed runs in another.
func (d *Dispatcher) attempt(
	ctx context.Context, id store.CampaignID, entered *[]int, work func(clockCall) error, failed func(*store.Tx, *store.Campaign) error,
) error {
	inCampaign := func(step func(*store.Tx, *store.Campaign) error) error {
		return d.world.Store.WriteInTurns(ctx, d.world.Turn, func(tx *store.Tx) error {
			stored, err := tx.Campaign(id)
			if stored == nil {
				return err
			}
			return step(tx, stored)
		})
	}
	err := game.Guarded(func() error {
		return inCampaign(func(tx *store.Tx, stored *store.Campaign) error {
			return d.byTheClock(tx, stored, store.RequestID(fmt.Sprint("clock ", d.world.Now().Unix())), func(call clockCall) error {
				call.EnterDice(*entered)
				err := work(call)
				*entered = call.UnusedDice()
				return err
			})
		})
	})
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	d.world.Log.Error("due work failed and was not applied", "campaign", id, "error", err)
	return inCampaign(failed)
}

// byTheClock carries out work as an order that nobody gave.
func (d *Dispatcher) byTheClock(tx *store.Tx, stored *store.Campaign, id store.RequestID, work func(clockCall) error) error {
	call, err := d.app.NewCall(tx, stored, slash.Request{ID: id, Server: stored.Server, Channel: stored.Channel}, d.world.Now())
	if err != nil {
		return err
	}
	if err := work(clockCall{call, tx, stored}); err != nil {
		return err
	}
	if err := call.Conclude(&slash.Reply{}); err != nil {
		return err
	}
	return call.StorePosts()
}

func ringAlarm(call clockCall, a store.Alarm) error {
	stillDue := func() (bool, error) {
		s, err := call.stored.Sheet(a.Kind, a.Sheet)
		return !s.Due.IsZero() && s.Due.Equal(a.Due), err
	}
	if err := giveBack(call); err != nil { // a block may have ended a moment ago
		return err
	}
	if due, err := stillDue(); !due {
		return err // an order got in first
	}
	call.ID = store.RequestID(fmt.Sprintf("%s %d due %d", a.Kind, a.Sheet, a.Due.Unix()))
	for _, feature := range call.App.Features {
		if ring := feature.Alarms[a.Kind]; ring != nil {
			err := ring(call.Call, a.Sheet)
			if errors.Is(err, slash.ErrStandingStill) {
				return call.tx.Snooze(a, call.Now.Add(retryAfter))
			}
			if err != nil {
				return err
			}
		}
	}
	due, err := stillDue()
	if due {
		return fmt.Errorf("the alarm of %s %d did not move its due time", a.Kind, a.Sheet)
	}
	return err
}

func (d *Dispatcher) monthFailed(tx *store.Tx, stored *store.Campaign) error {
	clock := stored.Clock
	firstFailure := clock.Retry.IsZero()
	clock.Retry = d.world.Now().Add(retryAfter)
	if err := stored.SetClock(clock); err != nil || !firstFailure {
		return err
	}
	return d.reportFailure(tx, stored, "The month that was due could not be applied")
}

func (d *Dispatcher) alarmFailed(tx *store.Tx, stored *store.Campaign, a store.Alarm) error {
	if err := tx.Snooze(a, d.world.Now().Add(retryAfter)); err != nil || a.Failing {
		return err
	}
	return d.reportFailure(tx, stored, fmt.Sprintf("What was due in a %s could not be applied", a.Kind))
}

func (d *Dispatcher) reportFailure(tx *store.Tx, stored *store.Campaign, title string) error {
	report := slash.Reply{Title: title}
	report.Add(words.Plain("Gamemaster: nothing of it was applied, and nothing is lost. I will keep trying. " +
		"The cause is in the bot's log, so tell whoever hosts it."))
	return d.tellGamemasters(tx, stored, report)
}

// tellGamemasters posts in a campaign's own channel, with a ping for its gamemasters.
func (d *Dispatcher) tellGamemasters(tx *store.Tx, stored *store.Campaign, report slash.Reply) error {
	// The campaign itself may be what cannot be read.
	if call, err := d.app.NewCall(tx, stored, slash.Request{}, d.world.Now()); err == nil {
		report.Ping = call.Campaign.Members.Gamemasters()
	}
	_, err := slash.Enqueue(tx, store.Post{Campaign: stored.ID, Channel: stored.Channel, At: d.world.Now()}, report)
	return err
}
