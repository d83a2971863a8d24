package discord_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/gorilla/websocket"

	"adjutant/bot/clock"
	"adjutant/bot/discord"
	"adjutant/commands"
	"adjutant/store"
)

const (
	patience = 250 * time.Millisecond
	// deferAfter is long, so that a slow machine does not make the bot defer.
	deferAfter = time.Minute
)

// fake is Discord on loopback, for real discordgo to talk to. It rejects what Discord would.
type fake struct {
	t      *testing.T
	server *httptest.Server
	store  *store.Store
	// bot is the one that was started last, and stop ends it.
	bot  *discord.Bot
	stop func()
	// ahead is how far the bot's clock has been moved on, as a time.Duration.
	ahead atomic.Int64
	// seen gets each message that a user would see.
	seen chan shown
	// connected gets a value for each identify or resume.
	connected chan string

	mu     sync.Mutex
	socket *websocket.Conn
	// events are the session's, for a resume to replay.
	events []string
	// heartbeat is in milliseconds. It is long, so that a busy machine is not taken for a dead connection.
	heartbeat int
	faults    []fault
	// lasting is a fault that is not used up.
	lasting fault
	// onCall, if set, is asked before each call whether Discord gets it.
	onCall func() bool
	// offline turns away every connection to the gateway.
	offline  bool
	answered map[string]bool
	nonces   map[string]bool
	// greet replaces the answer to the next identify or resume.
	greet  func(*websocket.Conn)
	silent bool
	script
	lastID int64
	log    bytes.Buffer
}

// fault answers the next call whose path has a part. If lost, the call is carried out first.
type fault struct {
	part         string
	status, code int
	lost         bool
}

type shown struct {
	method, path string
	Type         int
	wire
	files map[string]string
}

type wire struct {
	Content string
	Flags   int
	Nonce   string
	Embeds  []struct {
		Description string
		Footer      struct{ Text string }
		Fields      []struct{ Name, Value string }
	}
	Components []struct {
		Components []struct {
			ID string `json:"custom_id"`
		}
	}
	Mentions *struct{ Parse, Users []string } `json:"allowed_mentions"`
	Choices  []struct{ Value string }
}

func (w wire) private() bool { return w.Flags&64 != 0 }

func (w wire) embedText() string {
	var text strings.Builder
	for _, e := range w.Embeds {
		text.WriteString(e.Description + e.Footer.Text)
		for _, f := range e.Fields {
			text.WriteString(f.Name + f.Value)
		}
	}
	return text.String()
}

func (w wire) text() string { return w.Content + w.embedText() }

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func (w wire) fits() bool {
	ok := units(w.Content) <= 2000 && units(w.embedText()) <= 6000 && len(w.Components) <= 5 && len(w.Nonce) <= 25
	for _, e := range w.Embeds {
		ok = ok && units(e.Description) <= 4096 && len(e.Fields) <= 25
		for _, f := range e.Fields {
			ok = ok && f.Name != "" && f.Value != "" && units(f.Name) <= 256 && units(f.Value) <= 1024
		}
	}
	return ok && (w.text() == "" || w.Mentions != nil && w.Mentions.Parse != nil && len(w.Mentions.Parse) == 0)
}

func newFake(t *testing.T) *fake {
	t.Helper()
	t.Parallel()
	f := &fake{t: t, seen: make(chan shown, 256), connected: make(chan string, 64), answered: map[string]bool{}, nonces: map[string]bool{}}
	f.heartbeat = 10_000
	f.server = httptest.NewServer(f)
	t.Cleanup(f.server.Close)
	f.open("")
	return f
}

// open gives the next bot a database, and returns its path.
func (f *fake) open(path string) string {
	f.t.Helper()
	db, err := store.Open(f.t.Context(), path)
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { db.Close() })
	f.store = db
	return path
}

func (f *fake) now() time.Time { return time.Now().Add(time.Duration(f.ahead.Load())) }

func (f *fake) Write(line []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.log.Write(line)
}

func (f *fake) with(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fake) newBot(token string) (*discord.Bot, *commands.Dispatcher) {
	f.t.Helper()
	log := slog.New(slog.NewTextHandler(f, nil))
	d := commands.NewDispatcher(commands.World{Store: f.store, Now: f.now, Entropy: rand.Reader, NextMonth: clock.NextMonth, Log: log})
	bot, err := discord.New(discord.Config{Token: token, APIURL: f.server.URL + "/api/", Dispatcher: d, Log: log, Out: f, Patience: patience})
	if err != nil {
		f.t.Fatal(err)
	}
	bot.DeferAfter(deferAfter)
	return bot, d
}

// start runs a bot until the test ends, and returns what Run comes to return.
func (f *fake) start() (*commands.Dispatcher, <-chan error) {
	f.t.Helper()
	bot, d := f.newBot("secret-token")
	if err := bot.Register(f.t.Context()); err != nil {
		f.t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	var running sync.WaitGroup
	running.Go(func() { ended <- bot.Run(ctx) })
	f.bot, f.stop = bot, func() {
		stop()
		running.Wait()
	}
	f.t.Cleanup(func() {
		stop()
		running.Wait()
		f.with(func() {
			if strings.Contains(f.log.String(), "secret-token") {
				f.t.Errorf("a token reached the log:\n%s", &f.log)
			}
		})
	})
	f.awaitGateway()
	return d, ended
}

// awaitGateway waits for an identify or a resume to be complete at both ends, and says which it was.
func (f *fake) awaitGateway() string {
	f.t.Helper()
	how := receive(f.t, f.connected)
	f.eventually("the gateway opened", func(*store.Tx) (bool, error) { return f.bot.Connected(), nil })
	return how
}

func receive[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(30 * time.Second):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	path := strings.TrimPrefix(r.URL.Path, "/api/v9")
	switch {
	case strings.HasPrefix(path, "/socket"):
		f.with(func() { f.dialled = append(f.dialled, r.Host+r.URL.RequestURI()) })
		f.serveGateway(w, r)
	case strings.HasPrefix(path, "/files/") && r.Header.Get("Authorization") == "":
		fmt.Fprint(w, r.URL.Query().Get("text"))
	case r.Header.Get("Authorization") != "Bot secret-token":
		http.Error(w, `{"message":"401: Unauthorized","code":0}`, http.StatusUnauthorized)
	case r.Method == http.MethodGet && f.answerFromScript(w, path):
	case path == "/gateway":
		fmt.Fprintf(w, `{"url":"ws%s/socket"}`, strings.TrimPrefix(f.server.URL, "http"))
	default:
		f.with(func() { f.serveREST(w, r, path) })
	}
}

func (f *fake) serveREST(w http.ResponseWriter, r *http.Request, path string) {
	problem := fault{}
	if i := slices.IndexFunc(f.faults, func(x fault) bool { return strings.Contains(r.Method+" "+path, x.part) }); i >= 0 {
		problem = f.faults[i]
		f.faults = slices.Delete(f.faults, i, i+1)
	}
	if f.lasting.status != 0 && strings.Contains(r.Method+" "+path, f.lasting.part) {
		problem = f.lasting
	}
	if f.onCall != nil && !f.onCall() {
		problem = fault{status: http.StatusNotFound, code: 10015}
	}
	if (problem.status == 0 || problem.lost) && r.Method != http.MethodGet && r.Method != http.MethodPut {
		if code := f.accept(r, path); code != 0 {
			problem = fault{status: http.StatusBadRequest, code: code}
		}
	}
	if problem.status != 0 {
		http.Error(w, fmt.Sprintf(`{"code":%d,"retry_after":0.05}`, problem.code), problem.status)
		return
	}
	fmt.Fprint(w, `{"id":"800"}`)
}

// accept takes a message, or gives Discord's error code.
func (f *fake) accept(r *http.Request, path string) int {
	s := shown{method: r.Method, path: path, files: map[string]string{}}
	var body []byte
	if r.ParseMultipartForm(1<<24) == nil {
		body = []byte(r.FormValue("payload_json"))
		for _, headers := range r.MultipartForm.File {
			file, _ := headers[0].Open()
			data, _ := io.ReadAll(file)
			s.files[headers[0].Filename] = string(data)
		}
	} else {
		body, _ = io.ReadAll(r.Body)
	}
	if r.Method == http.MethodDelete {
		body = []byte("{}")
	}
	callback := strings.HasSuffix(path, "/callback")
	envelope := struct {
		Type *int
		Data *wire
	}{&s.Type, &s.wire}
	err := json.Unmarshal(body, &s.wire)
	if callback {
		err = json.Unmarshal(body, &envelope)
	}
	switch {
	case err != nil || !s.fits():
		f.t.Errorf("Discord would refuse %s: %.500s", path, body)
		return 50035
	case callback && len(s.files) > 0:
		f.t.Errorf("a file rides on the first response, which a slow uplink would make late: %.200s", body)
	case callback && f.answered[path]:
		return 40060
	case s.Nonce != "" && f.nonces[s.Nonce]:
		return 0
	}
	f.answered[path], f.nonces[s.Nonce] = true, true
	f.seen <- s
	return 0
}

func (f *fake) serveGateway(w http.ResponseWriter, r *http.Request) {
	var offline bool
	f.with(func() { offline = f.offline })
	if offline {
		http.Error(w, "offline", http.StatusServiceUnavailable)
		return
	}
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	f.with(func() { write(socket, fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, f.heartbeat)) })
	for {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		if socket.ReadJSON(&frame) != nil {
			return
		}
		f.with(func() { f.onFrame(socket, frame.Op, frame.D) })
	}
}

func (f *fake) onFrame(socket *websocket.Conn, op int, data json.RawMessage) {
	const heartbeat, identify = 1, 2
	switch {
	case op == heartbeat:
		if !f.silent {
			write(socket, `{"op":11}`)
		}
	case f.greet != nil:
		greet := f.greet
		f.greet = nil
		greet(socket)
	case op == identify:
		if !strings.Contains(string(data), `"intents":1}`) {
			f.t.Errorf("asked for more than the Guilds intent: %s", data)
		}
		f.socket, f.silent, f.events = socket, false, nil
		f.dispatch("READY", fmt.Sprintf(`{"session_id":"s","resume_gateway_url":%q,"user":{"id":"800"},
			"guilds":[{"id":"900","unavailable":true}]}`, f.resumeURL))
		f.connected <- "identify"
	default:
		f.socket, f.silent = socket, false
		var resume struct{ Seq int }
		if err := json.Unmarshal(data, &resume); err != nil {
			f.t.Error(err)
		}
		for _, missed := range f.events[min(resume.Seq, len(f.events)):] {
			write(socket, missed)
		}
		f.dispatch("RESUMED", `{}`)
		f.connected <- "resume"
	}
}

func write(socket *websocket.Conn, frame string) {
	_ = socket.WriteMessage(websocket.TextMessage, []byte(frame)) // the bot may have hung up
}

func (f *fake) dispatch(event, data string) {
	frame := fmt.Sprintf(`{"op":0,"s":%d,"t":%q,"d":%s}`, len(f.events)+1, event, data)
	f.events = append(f.events, frame)
	write(f.socket, frame)
}

// interaction builds the event for a member's action, sent at a time.
func (f *fake) interaction(at time.Time, kind int, user, channel, data string) string {
	f.with(func() { f.lastID++ })
	id := strconv.FormatInt((at.UnixMilli()-1420070400000)<<22+f.lastID, 10)
	return fmt.Sprintf(`{"id":%q,"application_id":"800","type":%d,"token":"secret-token-%[1]s","guild_id":"900","app_permissions":"274878024704",
		"channel_id":%[3]q,"channel":%[4]s,"member":{"nick":"Nick %[5]s","permissions":"0","user":{"id":%[5]q,"username":"u"}},"data":%[6]s}`,
		id, kind, channel, channelJSON(channel), user, data)
}

// channelJSON makes 101 a thread of 100 and 112 a private one, and puts the others in category 100.
func channelJSON(id string) string {
	return fmt.Sprintf(`{"type":%d,"parent_id":"100"}`, map[string]int{"101": 11, "112": 12}[id])
}

// invocation builds a command's data from its path and its text options, as name, value pairs.
func invocation(path string, pairs ...string) string {
	var options []string
	for pair := range slices.Chunk(pairs, 2) {
		options = append(options, fmt.Sprintf(`{"name":%q,"type":3,"value":%q}`, pair[0], pair[1]))
	}
	list := strings.Join(options, ",")
	top, sub, nested := strings.Cut(path, " ")
	if nested {
		list = fmt.Sprintf(`{"name":%q,"type":1,"options":[%s]}`, sub, list)
	}
	return fmt.Sprintf(`{"name":%q,"options":[%s]}`, top, list)
}

func (f *fake) send(event string) { f.with(func() { f.dispatch("INTERACTION_CREATE", event) }) }

// command sends a slash command and returns the first thing shown.
func (f *fake) command(user, channel, data string) shown {
	f.t.Helper()
	f.send(f.interaction(time.Now(), 2, user, channel, data))
	return receive(f.t, f.seen)
}
