package discord_test

import (
	"strings"
	"testing"
	"time"

	"adjutant/store"
)

func (f *fake) stranded(channel store.ChannelID) (stranded bool) {
	f.t.Helper()
	err := f.store.Read(f.t.Context(), func(tx *store.Tx) error {
		books, err := tx.CampaignIn(channel)
		stranded = books != nil && !books.Stranded.IsZero()
		return err
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return stranded
}

func TestDeletedChannelStrandsItsCampaignAndNoOther(t *testing.T) {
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
			for tries := 0; !f.stranded("100"); tries++ {
				if tries == 3000 {
					t.Fatal("the deletion was never noticed")
				}
				time.Sleep(10 * time.Millisecond)
			}
			if f.stranded("300") || f.stranded("400") {
				t.Error("a campaign whose channel exists was stranded")
			}
			moved := f.command("1", "200", invocation("campaign resume"))
			if !strings.Contains(moved.text(), "In 100 goes on here") {
				t.Errorf("got %q", moved.text())
			}
		})
	}
}
