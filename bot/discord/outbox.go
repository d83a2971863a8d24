package discord

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"adjutant/commands"
	"adjutant/store"
)

const (
	// postsPerSecond leaves room under Discord's 50 for retries and other calls.
	postsPerSecond = 35
	postsAtOnce    = 16
)

// deliverOutbox posts what waits, until ctx ends. A post leaves the outbox only once Discord has it.
func (b *Bot) deliverOutbox(ctx context.Context) {
	pace := rate.NewLimiter(postsPerSecond, 1)
	for {
		posts, err := b.Dispatcher.Outbox(ctx, postsAtOnce)
		errs := make([]error, len(posts), len(posts)+1)
		var batch sync.WaitGroup
		for n, p := range posts {
			batch.Go(func() { errs[n] = b.deliver(ctx, pace, p) })
		}
		batch.Wait()
		if ctx.Err() != nil {
			return
		}
		if errs = slices.DeleteFunc(append(errs, err), func(err error) bool { return err == nil }); len(errs) > 0 {
			b.Log.Error("the outbox cannot be kept up to date", "error", errs[0])
			sleep(ctx, 10*b.Patience)
		} else if len(posts) == 0 {
			select {
			case <-b.wake:
			case <-time.After(b.Patience):
			case <-ctx.Done():
			}
		}
	}
}

// deliver tries one post and records how it went. Its error is the store's.
func (b *Bot) deliver(ctx context.Context, pace *rate.Limiter, p commands.Post) error {
	var sent struct{ ID store.MessageID }
	err := b.withFallback(p.Reply, b.compose(p.Reply), func(m message) error {
		if err := pace.Wait(ctx); err != nil {
			return err
		}
		messages := discordgo.EndpointChannelMessages(string(p.Channel))
		if p.Replaces != "" {
			edit := request{method: http.MethodPatch, url: messages + "/" + string(p.Replaces), bucket: messages + "/", body: m.asEdit(), files: m.files}
			err := b.call(ctx, b.lasting, edit, &sent)
			if err == nil || !slices.Contains([]int{unknownMessage, threadArchived, tooManyEdits}, classify(err).code) {
				return err
			}
		}
		// With the same nonce, Discord drops the repeat of a post whose answer was lost.
		m.Nonce, m.EnforceNonce = strconv.FormatInt(p.At.Unix(), 36)+"-"+strconv.FormatInt(p.ID, 36), true
		return b.call(ctx, b.lasting, request{method: http.MethodPost, url: messages, body: m, files: m.files}, &sent)
	})
	if err == nil {
		return b.Dispatcher.Delivered(context.WithoutCancel(ctx), p, sent.ID)
	}
	if ctx.Err() != nil {
		return nil
	}
	return b.undelivered(ctx, p, classify(err))
}

func (b *Bot) undelivered(ctx context.Context, p commands.Post, f failure) error {
	// Far too slow to count toward the ban for repeated 403s. Any order in the campaign also retries.
	blockedWait := 3600 * b.Patience
	b.Log.Warn("a post was not delivered", "channel", p.Channel, "error", f)
	switch {
	case f.passing():
		return b.Dispatcher.Delay(ctx, p, max(f.retryAfter+time.Second, b.Patience<<min(p.Attempts+1, 8)), "")
	case f.code == unknownChannel || f.code == unknownServer:
		return b.Dispatcher.ChannelGone(ctx, p)
	case f.code == threadLocked:
		return b.Dispatcher.Delay(ctx, p, blockedWait, "A thread that I need to post in is locked.")
	case p.Campaign != 0 && (f.status == http.StatusForbidden || f.status == http.StatusUnauthorized):
		return b.Dispatcher.Delay(ctx, p, blockedWait, "I need permission to view this channel, send messages, embed links and attach files.")
	default: // blocked by AutoMod, say. /log still has it.
		return b.Dispatcher.Delivered(ctx, p, "")
	}
}
