package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

const (
	dueBatch = 200
	// retryAfter is how long a month or an alarm that failed waits for another try.
	retryAfter = 15 * time.Minute
)

// errStandingStill is how an alarm says that its deadline is not running. It is asked again later.
var errStandingStill = errors.New("the deadline is standing still")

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
			if months, err = tx.DueMonths(d.world.Now(), dueBatch); err == nil {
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
			ring := func(o *order) error { return ringAlarm(o, a) }
			failed := func(tx *store.Tx, books *store.Books) error { return d.alarmFailed(tx, books, a) }
			if err := d.attempt(ctx, a.Campaign, &entered, ring, failed); err != nil {
				return err
			}
		}
	}
}

func (d *Dispatcher) attempt(
	ctx context.Context, id store.CampaignID, entered *[]int, work func(*order) error, failed func(*store.Tx, *store.Books) error,
) error {
	inCampaign := func(step func(*store.Tx, *store.Books) error) error {
		return d.world.Store.Write(ctx, func(tx *store.Tx) error {
			books, err := tx.Campaign(id)
			if books == nil {
				return err
			}
			return step(tx, books)
		})
	}
	err := guarded(func() error {
		return inCampaign(func(tx *store.Tx, books *store.Books) error {
			return d.byTheClock(tx, books, store.OrderID(fmt.Sprint("clock ", d.world.Now().Unix())), func(o *order) error {
				o.request.Dice = *entered
				err := work(o)
				if o.tray != nil {
					*entered = o.tray.Unused()
				}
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
func (d *Dispatcher) byTheClock(tx *store.Tx, books *store.Books, id store.OrderID, work func(*order) error) error {
	o, err := d.newOrder(tx, books, Request{ID: id, Server: books.Server, Channel: books.Channel})
	if err != nil {
		return err
	}
	if err := work(o); err != nil {
		return err
	}
	if err := o.conclude(&Reply{}); err != nil {
		return err
	}
	return o.storePosts()
}

// dueMonth applies one month and moves the due time on in the same transaction,
// which is what makes it happen exactly once.
func dueMonth(o *order) error {
	clock := o.books.Clock
	if clock.Due.IsZero() || clock.Due.After(o.now) {
		return nil // an order got in first
	}
	held, err := monthsHeld(o)
	if err != nil {
		return err
	}
	if held != "" {
		return o.resetClock()
	}
	if clock.CaughtUp >= campaign.MaxCatchUp {
		return stopCatchingUp(o)
	}
	next := store.Clock{}
	if next.Due, err = o.dispatcher.world.NextMonth(o.schedule, clock.Due); err != nil {
		return err
	}
	if !next.Due.After(o.now) {
		next.CaughtUp = clock.CaughtUp + 1
	}
	o.request.ID = store.OrderID(fmt.Sprint("month due ", clock.Due.Unix()))
	digest, err := turnMonths(o, 1, false)
	if err != nil {
		return err
	}
	if next.CaughtUp == 0 {
		digest.add(plain("Next month: ").at(next.Due))
	}
	return errors.Join(o.books.SetClock(next), o.post(o.books.Channel, digest))
}

func monthsHeld(o *order) (string, error) {
	if !o.campaign.Settings.HoldMonths {
		return "", nil
	}
	return battleUnderWay(o)
}

// battleUnderWay gives a clause such as "a battle is on", or nothing.
func battleUnderWay(o *order) (string, error) {
	for _, t := range o.dispatcher.topics {
		if t.holdsMonths == nil {
			continue
		}
		if reason, err := t.holdsMonths(o); reason != "" || err != nil {
			return reason, err
		}
	}
	return "", nil
}

func stopCatchingUp(o *order) error {
	missed := 0
	for due := o.books.Clock.Due; !due.After(o.now) && missed < mostMonthsAtOnce; missed++ {
		var err error
		if due, err = o.dispatcher.world.NextMonth(o.schedule, due); err != nil {
			return err
		}
	}
	o.campaign.Schedule.Paused = true
	more := rules.Count(missed, "more month")
	if missed == mostMonthsAtOnce {
		more = "At least " + more
	}
	ask := Reply{Title: o.campaign.Settings.Name + " is paused", Ping: o.campaign.Members.Gamemasters()}
	ask.add(plain("I was away for a long time, and have caught up %d months, to %s. %s fell due.", campaign.MaxCatchUp, o.today(), more),
		plain("Gamemaster: advance the rest if you want them, then resume. Resuming alone skips them."))
	ask.Buttons = []Button{advanceButton(o, missed), button("Resume", "campaign resume")}
	return errors.Join(o.log("Months paused after catching up %d", campaign.MaxCatchUp), o.post(o.books.Channel, ask))
}

func ringAlarm(o *order, a store.Alarm) error {
	stillDue := func() (bool, error) {
		s, err := o.books.Sheet(a.Kind, a.Sheet)
		return !s.Due.IsZero() && s.Due.Equal(a.Due), err
	}
	if err := giveBack(o); err != nil { // a block may have ended a moment ago
		return err
	}
	if due, err := stillDue(); !due {
		return err // an order got in first
	}
	o.request.ID = store.OrderID(fmt.Sprintf("%s %d due %d", a.Kind, a.Sheet, a.Due.Unix()))
	for _, t := range o.dispatcher.topics {
		if ring := t.alarms[a.Kind]; ring != nil {
			err := ring(o, a.Sheet)
			if errors.Is(err, errStandingStill) {
				return o.tx.Snooze(a, o.now.Add(retryAfter))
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

func (d *Dispatcher) monthFailed(tx *store.Tx, books *store.Books) error {
	clock := books.Clock
	firstFailure := clock.Retry.IsZero()
	clock.Retry = d.world.Now().Add(retryAfter)
	if err := books.SetClock(clock); err != nil || !firstFailure {
		return err
	}
	return d.reportFailure(tx, books, "The month that was due could not be applied")
}

func (d *Dispatcher) alarmFailed(tx *store.Tx, books *store.Books, a store.Alarm) error {
	if err := tx.Snooze(a, d.world.Now().Add(retryAfter)); err != nil || a.Failing {
		return err
	}
	return d.reportFailure(tx, books, fmt.Sprintf("What was due in a %s could not be applied", a.Kind))
}

func (d *Dispatcher) reportFailure(tx *store.Tx, books *store.Books, title string) error {
	report := Reply{Title: title}
	report.add(plain("Gamemaster: nothing of it was applied, and nothing is lost. I will keep trying. " +
		"The cause is in the bot's log, so tell whoever hosts it."))
	if o, err := d.newOrder(tx, books, Request{}); err == nil { // the campaign itself may be what cannot be read
		report.Ping = o.campaign.Members.Gamemasters()
	}
	_, err := send(tx, store.Post{Campaign: books.ID, Channel: books.Channel, At: d.world.Now()}, report)
	return err
}
