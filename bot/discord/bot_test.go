package discord_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

func wantText(t *testing.T, s shown, part string) {
	t.Helper()
	if !strings.Contains(s.text(), part) {
		t.Errorf("%s %s says %q, want %q in it", s.method, s.path, s.text(), part)
	}
}

func TestWrongTokenIsOneClearLine(t *testing.T) {
	f := newFake(t)
	bot, _ := f.newBot("wrong")
	err := bot.Register(t.Context())
	if err == nil || !strings.Contains(err.Error(), "DISCORD_TOKEN") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}

func TestRegistrationWaitsOutAnOutageAndPrintsTheInvite(t *testing.T) {
	f := newFake(t)
	f.faults = slices.Repeat([]fault{{part: "PUT", status: 503}}, 6)
	bot, _ := f.newBot("secret-token")
	if err := bot.Register(t.Context()); err != nil || len(f.faults) > 0 {
		t.Fatal(err, f.faults)
	}
	if want := "authorize?client_id=800&scope=bot+applications.commands&permissions=2252109051448320"; !strings.Contains(f.log.String(), want) {
		t.Errorf("no invite link in %q", &f.log)
	}
}

func TestCampaignReachesItsThreadsAndNoOtherChannel(t *testing.T) {
	f := newFake(t)
	f.start()
	started := f.command("1", "100", invocation("campaign start", "name", "@everyone **Border** <@2>"))
	wantText(t, started, `\@everyone \*\*Border\*\* \<@2>`)
	f.send(f.interaction(time.Now(), 3, "2", "101", fmt.Sprintf(`{"component_type":2,"custom_id":%q}`, started.Components[0].Components[0].ID)))
	wantText(t, receive(t, f.seen), "Nick 2 joins")
	elsewhere := f.command("1", "200", invocation("campaign show"))
	wantText(t, elsewhere, "no campaign")
	if started.private() || !elsewhere.private() {
		t.Error("an order is public, and a refusal private")
	}
}

func TestARollInAPrivateThreadIsInTheLogOnlyThere(t *testing.T) {
	f := newFake(t)
	f.start()
	f.command("1", "100", invocation("campaign start", "name", "Border"))
	if rolled := f.command("2", "112", invocation("roll", "dice", "2d6 traitor")); rolled.private() {
		t.Error("those in the thread see the roll")
	}
	wantText(t, f.command("3", "112", invocation("log", "search", "traitor")), "traitor")
	wantText(t, f.command("3", "101", invocation("log", "search", "traitor")), "No entry")
}

func TestSuggestions(t *testing.T) {
	f := newFake(t)
	f.start()
	f.send(f.interaction(time.Now(), 4, "1", "100", `{"name":"help","options":[{"name":"command","type":3,"value":"camp sched","focused":true}]}`))
	if got := receive(t, f.seen); got.Type != 8 || len(got.Choices) != 1 || got.Choices[0].Value != "campaign schedule" {
		t.Errorf("got %+v", got)
	}
}

func TestAnswerSurvivesPassingFailuresOnce(t *testing.T) {
	f := newFake(t)
	f.start()
	for n, faults := range [][]fault{
		{{part: "callback", status: 429}},
		{{part: "callback", status: 500}, {part: "callback", status: 502}},
		{{part: "callback", status: 502, lost: true}},
		nil,
	} {
		f.with(func() { f.faults = faults })
		got := f.command("1", "100", invocation("roll", "dice", fmt.Sprint("2d6 number", n)))
		wantText(t, got, fmt.Sprint("number", n))
		if got.Type != 4 {
			t.Errorf("roll %d was not answered directly: %+v", n, got)
		}
	}
}

func TestUndeliveredAnswerIsPostedOnce(t *testing.T) {
	f := newFake(t)
	f.start()
	f.with(func() {
		f.faults = []fault{{part: "callback", status: 404, code: 10062}, {part: "/messages", status: 502, lost: true}}
	})
	if got := f.command("1", "100", invocation("roll", "dice", "2d6 first")); got.path != "/channels/100/messages" {
		t.Errorf("got %+v", got)
	}
	f.with(func() { f.faults = []fault{{part: "callback", status: 404, code: 10062}} })
	wantText(t, f.command("1", "100", invocation("roll", "dice", "2d6 second")), "second")
}

func TestSlowOrderDefersPrivatelyAndPostsItsResult(t *testing.T) {
	f := newFake(t)
	f.start()
	var deferral shown
	err := f.store.Write(t.Context(), func(*store.Tx) error {
		f.send(f.interaction(time.Now().Add(100*time.Millisecond-deferAfter), 2, "1", "100", invocation("roll")))
		deferral = receive(t, f.seen)
		return nil
	})
	if err != nil || deferral.Type != 5 || !deferral.private() {
		t.Fatalf("got %+v, %v", deferral, err)
	}
	if all := f.until(shown.isLast); len(all) != 2 || !all[0].isPost() || !saying("rolls")(all[0]) || all[1].method != http.MethodDelete {
		t.Errorf("want the roll posted, and the placeholder gone: %+v", all)
	}
}

func TestExpiredOrRepeatedInteractionHasNoEffect(t *testing.T) {
	f := newFake(t)
	f.start()
	f.command("1", "100", invocation("campaign start", "name", "Border"))
	expired := f.interaction(time.Now().Add(-2*deferAfter), 2, "1", "100", invocation("campaign advance"))
	f.with(func() { f.faults = []fault{{part: strings.Split(expired, `"`)[3], status: 404, code: 10062}} })
	f.send(expired)
	once := f.interaction(time.Now(), 2, "1", "100", invocation("campaign advance"))
	f.send(once)
	f.send(once)
	f.until(shown.isLast)
	wantText(t, f.command("1", "100", invocation("campaign show")), "1 February 3062")
}

func TestLongReplyArrivesWhole(t *testing.T) {
	f := newFake(t)
	d, _ := f.start()
	reply := slash.Reply{Title: strings.Repeat("🤖", 300), Footer: "The end."}
	for n := range 40 {
		line := words.Text{{Text: fmt.Sprintf("line %d %s", n, strings.Repeat("*🤖", 100))}}
		reply.Lines, reply.Fields = append(reply.Lines, line), append(reply.Fields, slash.Field{Name: "Block", Lines: []words.Text{line}})
	}
	if err := d.Send(t.Context(), slash.Request{Channel: "100"}, reply); err != nil {
		t.Fatal(err)
	}
	got := receive(t, f.seen)
	wantText(t, got, "attached")
	if got.files["whole.txt"] != reply.String()+"\n" {
		t.Errorf("the attachment is not the whole reply: %.200q", got.files)
	}
}

func TestPingArrivesInSpiteOfALostPermission(t *testing.T) {
	f := newFake(t)
	f.start()
	f.command("1", "100", invocation("campaign start", "name", "Border"))
	f.refuse("/channels/100", 403, 50013)
	f.command("2", "100", invocation("roll", "to", "gm"))
	wantText(t, receive(t, f.seen), "Posts are waiting")
	ping := receive(t, f.seen)
	wantText(t, ping, "<@1>")
	if !slices.Equal(ping.Mentions.Users, []string{"1"}) {
		t.Errorf("pings %v", ping.Mentions.Users)
	}
	f.eventually("the block ended with the last post that waited", func(tx *store.Tx) (bool, error) {
		blocked, err := tx.AnyBlocks()
		return !blocked, err
	})
}

func TestGatewayComesBack(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		drop func(*fake)
		want string
	}{
		"cut":                {func(f *fake) { f.socket.Close() }, "resume"},
		"asked to reconnect": {func(f *fake) { write(f.socket, `{"op":7}`) }, "resume"},
		"resume refused": {func(f *fake) {
			f.greet = func(socket *websocket.Conn) { write(socket, invalidSession) }
			f.socket.Close()
		}, "identify"},
		"stuck in the handshake": {func(f *fake) {
			f.greet = func(socket *websocket.Conn) { write(socket, `{"op":7}`) }
			f.socket.Close()
		}, "identify"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFake(t)
			f.start()
			f.with(func() { c.drop(f) })
			if got := receive(t, f.connected); got != c.want {
				t.Errorf("came back by %s, want %s", got, c.want)
			}
			wantText(t, f.command("1", "100", invocation("roll")), "rolls")
		})
	}
}

func TestSilentGatewayIsResumed(t *testing.T) {
	f := newFake(t)
	usual := f.heartbeat
	f.heartbeat = 300
	f.start()
	f.with(func() { f.silent, f.heartbeat = true, usual })
	if got := f.awaitGateway(); got != "resume" {
		t.Errorf("came back by %s", got)
	}
	wantText(t, f.command("1", "100", invocation("roll")), "rolls")
}

func TestFatalCloseCodeEndsTheRun(t *testing.T) {
	f := newFake(t)
	_, ended := f.start()
	f.with(func() {
		f.greet = func(socket *websocket.Conn) {
			_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4004, "")) // checked by its effect
		}
		f.socket.Close()
	})
	if err := receive(t, ended); err == nil || !strings.Contains(err.Error(), "DISCORD_TOKEN") {
		t.Errorf("got %v", err)
	}
}

func TestPostOutlastsAStormOfRateLimits(t *testing.T) {
	f := newFake(t)
	d, _ := f.start()
	f.with(func() { f.faults = slices.Repeat([]fault{{part: "/messages", status: 429}}, 8) })
	for _, text := range []string{"first", "second"} {
		if err := d.Send(t.Context(), slash.Request{Channel: "100"}, slash.Reply{Title: text}); err != nil {
			t.Fatal(err)
		}
	}
	wantText(t, receive(t, f.seen), "first")
	wantText(t, receive(t, f.seen), "second")
}

func TestKeptMessageIsEditedOrElsePostedAnew(t *testing.T) {
	f := newFake(t)
	f.start()
	f.command("1", "100", invocation("campaign start", "name", "Border"))
	keep := func(title string) string {
		err := f.store.Write(t.Context(), func(tx *store.Tx) error {
			_, err := tx.Send(store.Post{Campaign: 1, Channel: "101", Keeps: "status", At: time.Now(), JSON: fmt.Sprintf(`{"title":%q}`, title)})
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		got := receive(t, f.seen)
		wantText(t, got, title)
		return got.method
	}
	first, second := keep("turn 1"), keep("turn 2")
	f.with(func() { f.faults = []fault{{part: "PATCH", status: 400, code: 50083}} })
	if archived := keep("turn 3"); first != http.MethodPost || second != http.MethodPatch || archived != http.MethodPost {
		t.Errorf("got %s, %s and, in an archived thread, %s", first, second, archived)
	}
}

func TestRemovalIsNotedButAnOutageIsNot(t *testing.T) {
	f := newFake(t)
	f.start()
	f.command("1", "100", invocation("campaign start", "name", "Border"))
	f.command("1", "200", invocation("campaign start", "name", "Marker"))
	removed := func(tx *store.Tx) (bool, error) {
		books, err := tx.CampaignIn("100")
		return err == nil && !books.Removed.IsZero(), err
	}
	// A server's changes are handled in order, so the second shows that the first is done.
	f.with(func() {
		f.dispatch("GUILD_DELETE", `{"id":"900","unavailable":true}`)
		f.dispatch("THREAD_DELETE", `{"id":"200","guild_id":"900","type":11}`)
	})
	f.eventually("the outage was handled", stranded("200"))
	if f.holds(removed) {
		t.Error("an outage was taken for a removal")
	}
	f.with(func() { f.dispatch("GUILD_DELETE", `{"id":"900"}`) })
	f.eventually("the removal was noted", removed)
}

func TestUploadIsFetchedFromDiscordAlone(t *testing.T) {
	f := newFake(t)
	f.start()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the bot fetched from another host") }))
	defer elsewhere.Close()
	for host, want := range map[string]string{f.server.URL: "not an export", elsewhere.URL: "could not be read"} {
		wantText(t, f.command("1", "100", fmt.Sprintf(`{"name":"campaign","options":[{"name":"import","type":1,"options":[{"name":"file","type":11,"value":"5"}]}],
			"resolved":{"attachments":{"5":{"filename":"a.json","size":5,"url":"%s/files/a.json?text=hello"}}}}`, host)), want)
	}
}
