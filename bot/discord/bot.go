// Package discord puts the commands on Discord: it keeps the gateway open,
// registers the command tree, answers interactions and delivers the outbox.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"adjutant/commands"
)

// invitePermissions are View Channel, Send Messages, Embed Links, Attach Files,
// Read Message History, Create Public Threads, Send Messages in Threads and Pin Messages.
const invitePermissions = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<35 | 1<<38 | 1<<51

// stopGrace is how long the orders under way get to be answered at shutdown.
const stopGrace = 5 * time.Second

var errBadToken = errors.New("DISCORD_TOKEN was rejected: copy a new token from the Bot page of Discord's developer portal")

// Config is what a Bot needs.
type Config struct {
	Token string
	// APIURL, if set, takes the place of Discord's own. It ends in /api/.
	APIURL     string
	Dispatcher *commands.Dispatcher
	Log        *slog.Logger
	// Out gets the invite link.
	Out io.Writer
	// Patience scales the waits between retries and reconnections. Zero means a second.
	Patience time.Duration
}

// Bot is one connection to Discord.
type Bot struct {
	Config
	client *http.Client
	// lasting makes the calls that are not answers, so that it learns their rate limits.
	lasting   *discordgo.Session
	wake      chan struct{}
	connected atomic.Bool
	// deferAfter is how much of Discord's three seconds an order may take before its answer is deferred.
	deferAfter time.Duration
	// seen passes over an interaction that is delivered again, even one that was
	// refused or is still under way. The store does so for orders across restarts.
	seen    recent[struct{}]
	threads recent[threadKind]
	// channelChecks paces the questions about channels, which share Discord's 50 calls a second with the posts.
	channelChecks *rate.Limiter
	// slots bounds the orders being worked on at once, and the other two the replies whose pictures are being rendered.
	slots, smallRenders, largeRenders chan struct{}
	channelSlots                      channelSlots
	// working is held for reading by each interaction, and for good by shutdown.
	working sync.RWMutex
	// posting lets one goroutine at a time deliver a channel's posts.
	posting channelLocks
	// pace spaces all posts, and earlyTries those that someone's command prompts in a blocked channel.
	pace, earlyTries *rate.Limiter
	// copied remembers who has been shown which waiting post in private.
	copied   recent[struct{}]
	presence presence
	// pins remembers whether a message was last asked to be pinned or unpinned.
	pins recent[bool]
}

// New prepares a bot without contacting anything.
func New(config Config) (*Bot, error) {
	config.Patience = cmp.Or(config.Patience, time.Second)
	client, err := newClient(config.APIURL)
	if err != nil {
		return nil, err
	}
	b := &Bot{Config: config, client: client, wake: make(chan struct{}, 1), slots: make(chan struct{}, 64)}
	b.smallRenders, b.largeRenders = make(chan struct{}, 4), make(chan struct{}, 1)
	b.lasting = b.newSession()
	b.deferAfter = 2 * time.Second
	b.channelChecks = rate.NewLimiter(5, 5)
	b.pace, b.earlyTries = rate.NewLimiter(postsPerSecond, 1), rate.NewLimiter(earlyTriesPerSecond, 2*earlyTriesPerSecond)
	return b, nil
}

// Register checks the token, registers the commands and prints the invite link.
// It waits out an outage, and fails only on what waiting cannot mend.
func (b *Bot) Register(ctx context.Context) error {
	for wait := b.Patience; ; wait = min(2*wait, 120*b.Patience) {
		err := b.register(ctx)
		if err == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		switch f := classify(err); {
		case f.status == http.StatusUnauthorized:
			return errBadToken
		case !f.passing():
			return fmt.Errorf("the commands could not be registered: %s", f)
		default:
			b.Log.Warn("Discord cannot be reached yet", "error", f, "retry", wait)
			sleep(ctx, max(wait, f.retryAfter))
		}
	}
}

func (b *Bot) register(ctx context.Context) error {
	var app struct{ ID string }
	if err := b.call(ctx, b.lasting, request{method: http.MethodGet, url: discordgo.EndpointOAuth2Application("@me")}, &app); err != nil {
		return err
	}
	put := request{method: http.MethodPut, url: discordgo.EndpointApplicationGlobalCommands(app.ID), body: definitions(b.Dispatcher.Tree())}
	if err := b.call(ctx, b.lasting, put, nil); err != nil {
		return err
	}
	const invite = "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
	_, err := fmt.Fprintf(b.Out, "Invite the bot: "+invite+"\n", app.ID, int64(invitePermissions))
	return err
}

// Run serves until ctx ends, or until Discord says that reconnecting is of no use.
func (b *Bot) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	answering, stopAnswering := context.WithCancel(context.WithoutCancel(ctx))
	defer stopAnswering()
	if err := errors.Join(b.Dispatcher.PostHeldAnswers(ctx), b.Dispatcher.GiveBackDowntime(ctx)); err != nil {
		b.Log.Error("the database could not be brought up to date after the stop", "error", err)
	}
	var delivery sync.WaitGroup
	delivery.Go(func() { b.deliverOutbox(ctx) })
	delivery.Go(func() { b.watchPresence(ctx) })

	err := b.keepConnected(ctx, func(e *discordgo.Event) {
		if b.working.TryRLock() {
			defer b.working.RUnlock()
			b.onEvent(answering, e)
		}
	})
	stop()
	grace := time.AfterFunc(stopGrace, stopAnswering)
	defer grace.Stop()
	b.working.Lock()
	delivery.Wait()
	return err
}

// Connected reports whether the gateway is open.
func (b *Bot) Connected() bool { return b.connected.Load() }

// Wake has the outbox looked at now.
func (b *Bot) Wake() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
