package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

const (
	// handshakeCheck is how often a handshake is looked at. It is stuck if so many checks in a row find it
	// idle. Checks are counted, and not time, so that a machine that stalls does not cost the session.
	handshakeCheck, stuckAfterChecks = 125 * time.Millisecond, 8
	handshakeLimit                   = 15 * time.Second
	// longestHeartbeat is in bytes, with room for TLS. A login is several times as long.
	longestHeartbeat = 128
)

var (
	errStuck        = errors.New("the gateway did not finish its handshake")
	errUnaskedLogin = errors.New("a login was tried on an open gateway")
)

// keepConnected supervises the gateway, because discordgo's own reconnection
// can deadlock for good, and retries close codes that forbid it.
func (b *Bot) keepConnected(ctx context.Context, onEvent func(*discordgo.Event)) error {
	// At this pace one process stays under Discord's limit on logins. awaitLogin covers the restarts.
	attempts := rate.NewLimiter(rate.Every(90*b.Patience), 30)
	link, failures := b.newLink(onEvent), 0
	for attempts.Wait(ctx) == nil {
		err := b.awaitLogin(ctx, link.resumeAt.Load() != nil)
		if err == nil {
			err = link.open(ctx)
		}
		if err == nil {
			b.Log.Info("connected to Discord")
			failures = 0
			b.connected.Store(true)
			select {
			case <-link.dropped:
				b.connected.Store(false)
				b.Log.Warn("the gateway dropped; reconnecting")
				continue
			case <-ctx.Done():
				link.close()
				return nil
			}
		}
		link.cut()
		if fatal := fatalClose(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		if _, closed := errors.AsType[*websocket.CloseError](err); closed || errors.Is(err, errStuck) {
			link = b.newLink(onEvent) // a stuck session is left behind, since even Close would wait on it
		}
		if failures > 0 {
			link.resumeAt.Store(nil) // that host may be gone for good, so the usual one gets its turn
		}
		wait := b.Patience / 2 << min(failures, 8)
		b.Log.Warn("cannot open the gateway", "error", classify(err), "retry", wait)
		failures++
		sleep(ctx, wait)
	}
	return nil
}

func fatalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	switch {
	case ok && closed.Code == 4004, classify(err).status == http.StatusUnauthorized:
		return errBadToken
	case ok && closed.Code >= 4010 && closed.Code <= 4014:
		return fmt.Errorf("the gateway closed with code %d, which forbids reconnecting: %s", closed.Code, closed.Text)
	}
	return nil
}

// link is one gateway session, which can be opened again to resume it.
type link struct {
	session *discordgo.Session
	dropped chan struct{}
	socket  atomic.Pointer[watchedConn]
	// resumeAt is where Discord wants the session resumed. It is nil until there is one.
	resumeAt atomic.Pointer[url.URL]
}

func (b *Bot) newLink(onEvent func(*discordgo.Event)) *link {
	l := &link{session: b.newSession(), dropped: make(chan struct{}, 1)}
	s := l.session
	s.ShouldReconnectOnError, s.StateEnabled = false, false
	s.Identify.Intents = discordgo.IntentsGuilds
	s.SyncEvents = true // so that the handler below sees events in their order. It must not block.
	s.Dialer = &websocket.Dialer{Proxy: l.route}
	s.Dialer.NetDialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		watched := &watchedConn{Conn: conn, silence: 100 * b.Patience} // over two of Discord's heartbeats
		l.socket.Store(watched)
		return watched, nil
	}
	news := &serverNews{latest: map[string]chan struct{}{}, workers: make(workers)}
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if e.Type == "READY" {
			l.resumeAt.Store(resumeAddress(e.RawData))
		}
		news.inTurn(e, b.Patience/2, onEvent)
	})
	s.AddHandler(func(*discordgo.Session, *discordgo.Connect) {
		if socket := l.socket.Load(); socket != nil {
			socket.open.Store(true)
		}
	})
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case l.dropped <- struct{}{}:
		default:
		}
	})
	return l
}

// resumeAddress reads what discordgo leaves out of READY. It gives nil if there is no such address.
func resumeAddress(ready json.RawMessage) *url.URL {
	var fields struct {
		URL string `json:"resume_gateway_url"`
	}
	if json.Unmarshal(ready, &fields) != nil {
		return nil
	}
	address, err := url.Parse(fields.URL)
	if err != nil || address.Host == "" {
		return nil
	}
	return address
}

// route points a resuming connection at the session's own address, and then picks its proxy. discordgo
// always dials the first address, and the dialer's proxy hook is the only place where that can be changed.
func (l *link) route(handshake *http.Request) (*url.URL, error) {
	if to := l.resumeAt.Load(); to != nil {
		handshake.Host, handshake.URL.Host, handshake.URL.Path = to.Host, to.Host, to.Path
	}
	return http.ProxyFromEnvironment(handshake)
}

// open connects or resumes. Told to reconnect in mid-handshake, discordgo
// deadlocks, which shows as a handshake that has stopped reading.
func (l *link) open(ctx context.Context) error {
	l.socket.Store(nil)
	done := make(chan error, 1)
	go func() { done <- l.session.Open() }()
	check, limit := time.NewTicker(handshakeCheck), time.After(handshakeLimit)
	defer check.Stop()
	for idleChecks := 0; idleChecks < stuckAfterChecks; {
		select {
		case err := <-done:
			if errors.Is(err, discordgo.ErrWSAlreadyOpen) {
				return nil // one drop can be reported twice
			}
			return err
		case <-check.C:
			idleChecks++
			if socket := l.socket.Load(); socket == nil || socket.reading.Load() {
				idleChecks = 0
			}
		case <-limit:
			return errStuck
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return errStuck
}

// close says goodbye, but does not wait long on a session that is stuck.
func (l *link) close() {
	done := make(chan struct{})
	go func() {
		_ = l.session.Close() // the socket is cut below, whatever comes of this
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(2 * time.Second):
	}
	l.cut()
}

func (l *link) cut() {
	if socket := l.socket.Load(); socket != nil {
		_ = socket.Close() // it may be closed already
	}
}

// watchedConn cuts a connection that has gone silent. discordgo would wait
// five heartbeats, and then close it in the way that forfeits the session.
type watchedConn struct {
	net.Conn
	silence time.Duration
	reading atomic.Bool
	// open is set once the handshake is over.
	open atomic.Bool
}

func (c *watchedConn) Read(buffer []byte) (int, error) {
	watchdog := time.AfterFunc(c.silence, func() { _ = c.Close() })
	defer watchdog.Stop()
	c.reading.Store(true)
	defer c.reading.Store(false)
	return c.Conn.Read(buffer)
}

// Write cuts the connection in place of a login that awaitLogin has not allowed. discordgo answers every
// Invalid Session with one, at once and with no hook, and it is the only long frame sent after the handshake.
func (c *watchedConn) Write(frame []byte) (int, error) {
	if c.open.Load() && len(frame) > longestHeartbeat {
		return 0, errors.Join(errUnaskedLogin, c.Close())
	}
	return c.Conn.Write(frame)
}
