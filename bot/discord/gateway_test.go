package discord_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"adjutant/bot/discord"
	"adjutant/store"
)

const invalidSession = `{"op":9,"d":false}`

// script is what a test has the fake say about the gateway and the channels, and what it was asked.
type script struct {
	resumeURL string
	// answers holds the bodies for the next GETs of a path. One with an error code is sent as a 404.
	answers map[string][]string
	dialled []string
}

func (f *fake) answerFromScript(w http.ResponseWriter, path string) (answered bool) {
	f.with(func() {
		answered = len(f.answers[path]) > 0
		if !answered {
			return
		}
		body := f.answers[path][0]
		f.answers[path] = f.answers[path][1:]
		if strings.Contains(body, `"code"`) {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprint(w, body)
	})
	return answered
}

func TestCommandsAreRegisteredForServerInstallAlone(t *testing.T) {
	f := newFake(t)
	var registered []struct {
		Name             string
		Contexts         []int
		IntegrationTypes []int `json:"integration_types"`
		DMPermission     *bool `json:"dm_permission"`
	}
	f.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			body, _ := io.ReadAll(r.Body)
			f.with(func() { _ = json.Unmarshal(body, &registered) }) // checked by what it leaves
		}
		f.ServeHTTP(w, r)
	}))
	defer f.server.Close()
	bot, _ := f.newBot("secret-token")
	if err := bot.Register(t.Context()); err != nil {
		t.Fatal(err)
	}
	contexts := map[string][]int{}
	for _, c := range registered {
		contexts[c.Name] = c.Contexts
		if !slices.Equal(c.IntegrationTypes, []int{0}) || c.DMPermission != nil || slices.Contains(c.Contexts, 2) {
			t.Errorf("registered as %+v", c)
		}
	}
	for name, want := range map[string][]int{"roll": {0, 1}, "help": {0, 1}, "forget-me": {0, 1}, "campaign": {0, 1}, "ledger": {0}} {
		if !slices.Equal(contexts[name], want) {
			t.Errorf("/%s has the contexts %v, want %v", name, contexts[name], want)
		}
	}
}

func TestSessionResumesAtItsOwnAddressOrElseTheUsualOne(t *testing.T) {
	f := newFake(t)
	var ownIsDown atomic.Bool
	own := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ownIsDown.Load() {
			http.NotFound(w, r)
			return
		}
		f.ServeHTTP(w, r)
	}))
	defer own.Close()
	ownHost, usualHost := own.Listener.Addr().String(), f.server.Listener.Addr().String()
	f.resumeURL = "ws://" + ownHost + "/socket-of-the-session"
	f.start()
	wantResume := func(address string) {
		t.Helper()
		f.with(func() { f.socket.Close() })
		how := f.awaitGateway()
		f.with(func() {
			if got := f.dialled[len(f.dialled)-1]; how != "resume" || got != address+"?v=9&encoding=json" {
				t.Errorf("came back by %s at %s, want a resume at %s", how, got, address)
			}
		})
	}
	wantResume(ownHost + "/socket-of-the-session")
	ownIsDown.Store(true)
	wantResume(usualHost + "/socket/")
}

func allowanceJSON(remaining int) string {
	return fmt.Sprintf(`{"session_start_limit":{"total":1000,"remaining":%d,"reset_after":1}}`, remaining)
}

func TestNoLoginUntilDiscordHasSomeToGive(t *testing.T) {
	f := newFake(t)
	f.answers = map[string][]string{"/gateway/bot": {allowanceJSON(0), allowanceJSON(5), allowanceJSON(1000)}}
	f.start()
	f.with(func() {
		if left := f.answers["/gateway/bot"]; len(left) > 0 || !strings.Contains(f.log.String(), "daily limit on logins") {
			t.Errorf("logged in before hearing %v:\n%s", left, &f.log)
		}
	})
}

func TestInvalidSessionsSpendNoLoginUnasked(t *testing.T) {
	f := newFake(t)
	f.start()
	// Discord ends the session and turns down every login, until the bot has heard that there are more to give.
	const allowance = "/gateway/bot"
	var turnDown func(*websocket.Conn)
	turnedDown := 0
	turnDown = func(socket *websocket.Conn) {
		turnedDown++
		f.greet = turnDown
		write(socket, invalidSession)
	}
	f.with(func() {
		f.answers = map[string][]string{allowance: slices.Repeat([]string{allowanceJSON(0)}, 1000)}
		f.greet = turnDown
		write(f.socket, invalidSession)
	})
	f.eventually("the bot held back", func(*store.Tx) (held bool, _ error) {
		f.with(func() { held = strings.Contains(f.log.String(), "daily limit on logins") })
		return held, nil
	})
	f.with(func() {
		// A resume goes ahead if Discord is slow to give the count, and is then followed by one login.
		if resumes := len(f.dialled) - 1; turnedDown > 2*resumes {
			t.Errorf("%d tries on %d new connections", turnedDown, resumes)
		}
		f.answers, f.greet = nil, nil
	})
	f.awaitGateway()
	wantText(t, f.command("1", "100", invocation("roll")), "rolls")
}

// A bot that crashes as soon as it has logged in, and is started again at once, all day.
func TestCrashLoopStaysUnderTheLimitOnLogins(t *testing.T) {
	const day, restart = 24 * time.Hour, 100 * time.Millisecond
	remaining, unslowed := 1000, 0
	for clock := restart; clock < day; clock += restart {
		wait := discord.LoginWait(remaining, day-clock)
		if wait == 0 {
			unslowed++
		} else if wait > 5*time.Minute && clock+wait < day {
			t.Fatalf("a mended bot would wait %s with %d logins left", wait, remaining)
		}
		clock += wait
		if clock < day {
			remaining--
		}
	}
	if remaining < 10 || unslowed < 500 {
		t.Errorf("%d logins were left, and %d restarts were not slowed", remaining, unslowed)
	}
}
