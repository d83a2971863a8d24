package turn_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"adjutant/rules"
	"adjutant/rules/turn"
)

type users = []rules.UserID

func hour(n int) time.Time { return time.Date(2030, 1, 1, n, 0, 0, 0, time.UTC) }

func lance() turn.Call {
	return turn.Call{Name: "movement", Duties: []turn.Duty{
		{Side: "red", Unit: "A1", Holders: users{"ann"}},
		{Side: "red", Unit: "A2", Holders: users{"bob"}},
		{Side: "red", Unit: "A3", Holders: users{"cat"}},
	}}
}

func open(call turn.Call) *turn.Desk {
	d := &turn.Desk{Span: turn.DefaultSpan}
	d.Open(call, hour(0))
	return d
}

func move(user rules.UserID, unit turn.Tag, text string) turn.Order {
	return turn.Order{Side: "red", Unit: unit, Kind: "move", For: user, Text: text}
}

func give(t *testing.T, d *turn.Desk, o turn.Order) {
	t.Helper()
	if err := d.Submit(o.For, o, hour(1)); err != nil {
		t.Fatal(err)
	}
}

func defaults(_ turn.Duty, standing turn.Orders) turn.Orders {
	if len(standing) > 0 {
		return standing[len(standing)-1:]
	}
	return turn.Orders{{Text: "hold"}}
}

func texts(orders turn.Orders) (all []string) {
	for _, o := range orders {
		all = append(all, string(o.Unit)+" "+o.Text+"/"+string(o.Source))
	}
	return all
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTheLatestOrderCountsWithoutReady(t *testing.T) {
	d := open(lance())
	for _, o := range []turn.Order{move("ann", "A1", "left"), move("bob", "A2", "up"), move("cat", "A3", "down"), move("ann", "A1", "right")} {
		give(t, d, o)
	}
	equal(t, "closes early", d.AllReady(nil), false)
	equal(t, "overdue at 47 and 48 hours", []bool{d.Overdue(hour(47)), d.Overdue(hour(48))}, []bool{false, true})
	closed := d.Close(turn.ByDeadline, nil, defaults)
	equal(t, "orders", texts(closed.Orders), []string{"A1 right/", "A2 up/", "A3 down/"})
	equal(t, "absent", d.Absent, nil)
}

func TestDeputyThenStandingOrderThenSafeDefault(t *testing.T) {
	d := open(lance())
	d.Standing = turn.Orders{move("ann", "A1", "advance"), move("bob", "A2", "flank"), move("bob", "", "withdraw")}
	byDeputy := move("ann", "A1", "cover")
	byDeputy.Source = turn.Deputy
	if err := d.Submit("dan", byDeputy, hour(1)); err != nil {
		t.Fatal(err)
	}
	closed := d.Close(turn.ByDeadline, turn.Leaves{"ann": {Deputy: "dan"}}, defaults)
	equal(t, "orders", texts(closed.Orders), []string{"A1 cover/deputy's order", "A2 flank/standing order", "A3 hold/safe default"})
	equal(t, "missed", closed.Missed, users{"bob", "cat"})
}

func TestADeputyCannotOverruleThePlayer(t *testing.T) {
	d := open(lance())
	give(t, d, move("ann", "A1", "left"))
	byDeputy := move("ann", "A1", "right")
	byDeputy.Source = turn.Deputy
	if d.Submit("dan", byDeputy, hour(2)) == nil {
		t.Error("the deputy's order replaced the player's")
	}
}

func TestOneReminderToThoseWhoOwe(t *testing.T) {
	d := open(lance())
	give(t, d, move("ann", "A1", "left"))
	away := turn.Leaves{"cat": {Deputy: "dan"}}
	equal(t, "first due", d.Due(), hour(36))
	equal(t, "too soon", d.Remind(hour(35), away), nil)
	equal(t, "reminded", d.Remind(hour(36), away), users{"bob", "dan"})
	if err := d.Extend(turn.Span(24 * time.Hour)); err != nil {
		t.Fatal(err)
	}
	equal(t, "reminded again", d.Remind(hour(71), away), nil)
	equal(t, "next due", d.Due(), hour(72))
}

func TestAnAbsentPlayerIsNotAwaitedUntilTheyAct(t *testing.T) {
	d := open(lance())
	d.SayReady("ann", hour(1))
	d.SayReady("bob", hour(1))
	equal(t, "ready without cat", d.AllReady(nil), false)
	d.Close(turn.ByDeadline, nil, defaults)
	d.Open(lance(), hour(48))
	d.SayReady("ann", hour(49))
	d.SayReady("bob", hour(49))
	equal(t, "ready without absent cat", d.AllReady(nil), true)
	give(t, d, move("cat", "A3", "back"))
	equal(t, "awaited once back", d.Awaited(nil), users{"cat"})
}

func TestAWindowLeftToThoseAwayRunsUntilSomeoneIsReady(t *testing.T) {
	d := open(turn.Call{Duties: lance().Duties[:1]})
	away := turn.Leaves{"ann": {Until: hour(10)}}
	equal(t, "closes by itself", d.AllReady(away.At(hour(1))), false)
	d.SayReady("bob", hour(1))
	equal(t, "closes on another's word", d.AllReady(away.At(hour(9))), true)
	equal(t, "closes once the leave is over", d.AllReady(away.At(hour(10))), false)
}

func TestTwoSilentWindowsPauseAndAnOrderResumes(t *testing.T) {
	d := open(lance())
	for i, paused := range []bool{false, true} {
		d.Close(turn.ByDeadline, nil, defaults)
		d.Open(lance(), hour(48*(i+1)))
		equal(t, "paused", d.Paused, paused)
	}
	equal(t, "due while paused", d.Due(), time.Time{})
	if err := d.Submit("ann", move("ann", "A1", "left"), hour(500)); err != nil {
		t.Fatal(err)
	}
	equal(t, "deadline", d.Window.Deadline, hour(548))
}

func TestAnOrderDoesNotEndTheGamemastersPause(t *testing.T) {
	d := open(lance())
	d.Pause()
	give(t, d, move("ann", "A1", "left"))
	equal(t, "due", d.Due(), time.Time{})
}

func TestAQuotaLimitsTheUnitsAndIsFilledInOrder(t *testing.T) {
	call := lance()
	call.Quota = 2
	d := open(call)
	give(t, d, move("cat", "A3", "left"))
	equal(t, "acting", d.Close(turn.ByGamemaster, nil, defaults).Acting, []turn.Tag{"A3", "A1"})

	d = open(call)
	give(t, d, move("cat", "A3", "left"))
	give(t, d, move("bob", "A2", "left"))
	if d.Submit("ann", move("ann", "A1", "left"), hour(2)) == nil {
		t.Error("a third unit was let in")
	}
	equal(t, "missed", d.Close(turn.ByDeadline, nil, defaults).Missed, nil)
}

func TestAReopenedWindowKeepsItsOrders(t *testing.T) {
	for _, keep := range []bool{true, false} {
		d := open(lance())
		give(t, d, move("ann", "A1", "left"))
		was := *d.Window
		d.Close(turn.ByGamemaster, nil, defaults)
		d.Reopen(was.Call, hour(100))
		d.Window.Restore(was.Orders, keep)
		equal(t, "orders", texts(d.Window.Orders), []string{"A1 left/"})
		equal(t, "deadline", d.Window.Deadline, hour(148))
		equal(t, "change refused", d.Submit("ann", move("ann", "A1", "right"), hour(101)) != nil, keep)
	}
}

func TestASpanOfAnyAllowedLengthIsReadAsItWasStored(t *testing.T) {
	const day = 24 * time.Hour
	for _, d := range []time.Duration{
		5 * time.Minute, time.Hour, day + time.Minute, 2 * day, 3 * day, 90*day - time.Hour, 90*day - time.Minute, 90 * day,
	} {
		stored, _ := turn.Span(d).MarshalText()
		var back turn.Span
		if err := back.UnmarshalText(stored); err != nil || back != turn.Span(d) {
			t.Errorf("%s is stored as %q and read as %s (%v)", d, stored, back, err)
		}
	}
}

func TestParseSpan(t *testing.T) {
	for typed, want := range map[string]string{
		"a week": "7 days", "36h": "36 hours", "3 Days": "3 days", "1d 12h": "36 hours", "1,5 days": "36 hours", "+90m": "90 minutes",
		"1 week and 2 days": "9 days", "1 hr": "1 hour",
		"": "", "soon": "", "-3h": "", "1 minute": "", "4 months": "", "48": "", "999999 weeks": "",
	} {
		got := ""
		if span, err := turn.ParseSpan(typed); err == nil {
			got = span.String()
		}
		equal(t, typed, got, want)
	}
}
