package discord_test

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestTimeOutOfReachIsGivenBack(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]func(*fake){
		"stopped": func(f *fake) {
			f.stop()
			f.ahead.Add(int64(3 * day))
			f.start()
		},
		"asleep": func(f *fake) { f.ahead.Add(int64(3 * day)) },
		"disconnected": func(f *fake) {
			f.with(func() {
				f.offline = true
				f.socket.Close()
			})
			for f.bot.Connected() {
				time.Sleep(time.Millisecond)
			}
			f.ahead.Add(int64(3 * day))
			if err := f.bot.RunDue(f.t.Context()); err != nil {
				f.t.Fatal(err)
			}
			f.until(saying("April 3062")) // months go on meanwhile
			f.with(func() { f.offline = false })
			f.awaitGateway()
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFake(t)
			f.start()
			f.startBattle("100", "none")
			f.play(gm, "100", invocation("campaign settings", "hold-months", "false"))
			f.play(gm, "100", invocation("campaign schedule", "every", "daily"))
			f.play(gm, "100", invocation("battle next"))
			f.pass(12 * time.Hour)
			f.settle()
			outage(f)
			f.pass(23 * time.Hour)
			all := f.settle()
			edited := count(all, func(s shown) bool { return s.method == http.MethodPatch && saying("Deadline:")(s) })
			if edited != 1 || count(all, saying("Reminder"))+count(all, saying("Now open")) > 0 {
				t.Fatalf("35 of 48 hours have run, so want only the status edited: %+v", all)
			}
			if log := f.answerTo(ann, "100", invocation("log")); !strings.Contains(log, "gets back 3 days") {
				t.Errorf("the log says %q", log)
			}
			f.pass(61 * time.Minute)
			f.until(saying("Reminder"))
			f.pass(12 * time.Hour)
			f.until(saying("absent"))
		})
	}
}
