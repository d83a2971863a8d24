package discord_test

import (
	"strings"
	"testing"
	"time"

	"adjutant/store"
)

func stranded(channel store.ChannelID) func(*store.Tx) (bool, error) {
	return func(tx *store.Tx) (bool, error) {
		books, err := tx.CampaignIn(channel)
		return books != nil && !books.Stranded.IsZero(), err
	}
}

func TestDeletedChannelStrandsItsCampaignAndNoOther(t *testing.T) {
	t.Parallel()
	const unknownChannel, missingAccess = `{"code":10003}`, `{"code":50001}`
	for name, c := range map[string]struct{ event, data, answer string }{
		"a channel":              {"CHANNEL_DELETE", `{"id":"100","guild_id":"900"}`, `{}`},
		"a thread":               {"THREAD_DELETE", `{"id":"100","guild_id":"900","type":11}`, `{}`},
		"a thread's channel":     {"CHANNEL_DELETE", `{"id":"50","guild_id":"900"}`, unknownChannel},
		"while the bot was down": {"GUILD_CREATE", `{"id":"900","channels":[{"id":"200"}]}`, unknownChannel},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFake(t)
			// 300 is an archived thread, and 400 a private one.
			f.answers = map[string][]string{"/channels/100": {c.answer}, "/channels/400": {missingAccess}}
			f.start()
			for _, channel := range []string{"300", "400", "100"} {
				f.command("1", channel, invocation("campaign start", "name", "In "+channel))
			}
			f.with(func() { f.dispatch(c.event, c.data) })
			f.eventually("the deletion was noticed", stranded("100"))
			if f.holds(stranded("300")) || f.holds(stranded("400")) {
				t.Error("a campaign whose channel exists was stranded")
			}
			moved := f.command("1", "200", invocation("campaign resume"))
			if !strings.Contains(moved.text(), "In 100 goes on here") {
				t.Errorf("got %q", moved.text())
			}
		})
	}
}

func TestNoDeadlineRunsInAThreadThatNobodyCanUse(t *testing.T) {
	t.Parallel()
	const (
		login  = `{"id":"900","channels":[{"id":"100"}]}`
		locked = `{"id":"101","guild_id":"900","parent_id":"100","type":11,"thread_metadata":{"locked":true}}`
	)
	for name, c := range map[string]struct{ event, data, answer string }{
		"deleted while the bot was down": {"GUILD_CREATE", login, `{"code":10003}`},
		"locked while the bot was down":  {"GUILD_CREATE", login, locked},
		"locked":                         {"THREAD_UPDATE", locked, locked},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFake(t)
			f.answers = map[string][]string{"/channels/101": {c.answer}}
			f.start()
			f.startBattle("101", "none")
			f.settle()
			f.refuse("/channels/101/messages", 403, 160005)
			f.with(func() { f.dispatch(c.event, c.data) })
			f.awaitBlock()
			f.pass(10 * day)
			all := append(f.play(gm, "100", invocation("battle bring", "battle", "Ford")), f.settle()...)
			if count(all, saying("Now open · Set-up")) != 1 {
				t.Errorf("want the first window still open: %+v", all)
			}
			f.pass(47 * time.Hour)
			if all := f.settle(); count(all, saying("Now open")) > 0 {
				t.Errorf("the window did not have its 48 hours: %+v", all)
			}
			f.pass(61 * time.Minute)
			f.until(saying("Now open"))
		})
	}
}
