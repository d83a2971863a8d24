package commands

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
	"adjutant/store"
)

// rig is a dispatcher whose last step of each month can be made to fail.
type rig struct {
	*Dispatcher
	t       *testing.T
	now     time.Time
	inMonth func(*game.Session) error
}

func newRig(t *testing.T) *rig {
	t.Helper()
	db, err := store.Open(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	r := &rig{t: t, now: time.Unix(1.8e9, 0), inMonth: func(*game.Session) error { return nil }}
	r.Dispatcher = NewDispatcher(World{
		Store: db, Now: func() time.Time { return r.now }, Entropy: rand.Reader, Log: slog.New(slog.DiscardHandler),
		NextMonth: func(_ campaign.Schedule, after time.Time) (time.Time, error) { return after.Add(24 * time.Hour), nil },
	})
	r.host.MonthSteps = append(r.host.MonthSteps, func(m *game.Month) error { return r.inMonth(m.Session) })
	for _, channel := range []store.ChannelID{"100", "200"} {
		r.give(store.RequestID("start "+channel), channel, "campaign start", "name", "Border")
		r.give(store.RequestID("create "+channel), channel, "character create", "name", "Fox")
	}
	return r
}

func (r *rig) give(id store.RequestID, channel store.ChannelID, command string, option ...string) Result {
	request := slash.Request{ID: id, User: game.Person{ID: "gm", Name: "gm"}, Server: "server", Channel: channel, Command: command}
	if option != nil {
		request.Options = map[string]slash.Value{option[0]: {Text: option[1]}}
	}
	return r.Handle(r.t.Context(), request)
}

func (r *rig) wantMonth(channel store.ChannelID, month string, xpLines int) {
	r.t.Helper()
	shown, ledger := r.give("", channel, "campaign show").Reply.String(), r.give("", channel, "xp ledger", "character", "Fox").Reply.String()
	if !strings.Contains(shown, "It is 1 "+month) || strings.Count(ledger, "+2") != xpLines {
		r.t.Errorf("want %s in %s, with %d months' XP:\n%s\n%s", month, channel, xpLines, shown, ledger)
	}
}

// pass moves the clock, runs what is due, and returns the text of each post by channel.
func (r *rig) pass(d time.Duration) map[store.ChannelID]string {
	r.t.Helper()
	r.now = r.now.Add(d)
	err := r.RunDue(r.t.Context(), nil)
	posted := map[store.ChannelID]string{}
	for more := true; more && err == nil; {
		var posts []slash.Post
		posts, err = r.Outbox(r.t.Context(), 10)
		for _, p := range posts {
			posted[p.Channel] += p.Reply.String()
			err = errors.Join(err, r.Delivered(r.t.Context(), p, "message"))
		}
		more = len(posts) > 0
	}
	if err != nil {
		r.t.Fatal(err)
	}
	return posted
}

func TestOrderDeliveredTwiceHasOneEffect(t *testing.T) {
	r := newRig(t)
	if first, second := r.give("7", "100", "campaign advance"), r.give("7", "100", "campaign advance"); first.Repeat || !second.Repeat {
		t.Errorf("got %+v, then %+v", first, second)
	}
	r.wantMonth("100", "February", 1)
}

func TestPanicRefusesTheOrderAndChangesNothing(t *testing.T) {
	r := newRig(t)
	r.inMonth = func(session *game.Session) error {
		if session.Campaign.Calendar.Months == 2 {
			panic("a bug")
		}
		return nil
	}
	if reply := r.give("7", "100", "campaign advance", "months", "3").Reply; !reply.Refused || !reply.Private || strings.Contains(reply.String(), "a bug") {
		t.Errorf("got %+v", reply)
	}
	r.wantMonth("100", "January", 0)
}

func TestFailedMonthIsNotAppliedAndStopsNoOther(t *testing.T) {
	r := newRig(t)
	r.inMonth = func(session *game.Session) error {
		if game.HomeChannel(session) == "100" {
			return errors.New("a fault")
		}
		return nil
	}
	if posted := r.pass(24 * time.Hour); !strings.Contains(posted["100"], "could not be applied") || !strings.Contains(posted["200"], "February") {
		t.Errorf("posted %q", posted)
	}
	r.wantMonth("100", "January", 0)
	if posted := r.pass(retryAfter); len(posted) > 0 {
		t.Errorf("the gamemaster was told again: %q", posted)
	}
	r.inMonth = func(*game.Session) error { return nil }
	r.pass(retryAfter)
	r.wantMonth("100", "February", 1)
	r.wantMonth("200", "February", 1)
}

func TestCampaignsArePurgedThirtyDaysAfterRemoval(t *testing.T) {
	r := newRig(t)
	purged := func(after time.Duration, steps ...error) bool {
		t.Helper()
		r.now = r.now.Add(after)
		if err := errors.Join(append(steps, r.Tidy(t.Context()))...); err != nil {
			t.Fatal(err)
		}
		return r.give("", "100", "campaign show").Reply.Refused
	}
	const day = 24 * time.Hour
	if purged(40*day, r.Removed(t.Context(), "server"), r.Present(t.Context(), "server")) {
		t.Error("purged although the bot was invited back")
	}
	if purged(40*day, r.PresentOnlyIn(t.Context(), []store.ServerID{"server"})) {
		t.Error("purged although the bot never left")
	}
	if purged(29*day, r.PresentOnlyIn(t.Context(), nil)) || !purged(2*day) {
		t.Error("want the campaign kept for 29 days, and gone after 31")
	}
}

func TestOrdersPastTheLimitAreRefusedForAMinute(t *testing.T) {
	r := newRig(t)
	r.world.OrdersPerMinute = 2
	r.give("1", "100", "roll")
	if second, third := r.give("2", "100", "roll").Reply, r.give("3", "100", "roll").Reply; second.Refused || !strings.Contains(third.String(), "limit of 2 orders a minute") {
		t.Errorf("got %s, then %s", second, third)
	}
	r.now = r.now.Add(time.Minute)
	if r.give("4", "100", "roll").Reply.Refused {
		t.Error("still refused after a minute")
	}
}

func TestDeletedChannelPausesItsCampaignAndKeepsIt(t *testing.T) {
	r := newRig(t)
	for _, channel := range []store.ChannelID{"thread", "100"} {
		if err := r.Send(t.Context(), slash.Request{Channel: channel, Parent: "100"}, slash.Say(words.Plain("news"))); err != nil {
			t.Fatal(err)
		}
		posts, _ := r.Outbox(t.Context(), 1)
		if err := r.ChannelGone(t.Context(), posts[0]); err != nil {
			t.Fatal(err)
		}
		if posted := r.pass(0); (posted["100"] == "news") != (channel == "thread") {
			t.Errorf("with %s gone, posted %q", channel, posted)
		}
	}
	r.pass(24 * time.Hour)
	r.wantMonth("100", "January", 0)
	r.wantMonth("200", "February", 1)
}
