package discord

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands/slash"
	"adjutant/store"
)

const (
	// postsPerSecond leaves room under Discord's 50 for retries and other calls.
	postsPerSecond = 35
	channelsAtOnce = 16
	// failingAfter is how many rounds of passing failures, about a minute of them, make a channel blocked.
	failingAfter = 5
	// suspectAfter is how many it takes, in a quarter of an hour or more, before the post itself is taken for the cause.
	suspectAfter = 12
)

// deliverOutbox posts what waits, until ctx ends. A post leaves the outbox only once Discord has it.
// Channels are served side by side, so one that is slow holds up no other.
func (b *Bot) deliverOutbox(ctx context.Context) {
	var workers sync.WaitGroup
	defer workers.Wait()
	busy := make(chan struct{}, channelsAtOnce)
	for ctx.Err() == nil {
		channels, err := b.Dispatcher.ReadyChannels(ctx, 2*channelsAtOnce)
		b.waitOut(ctx, err)
		for _, channel := range channels {
			unlock := b.posting.tryLock(channel)
			if unlock == nil {
				continue
			}
			busy <- struct{}{}
			workers.Go(func() {
				_, err := b.postWaiting(ctx, channel, false)
				b.waitOut(ctx, err)
				unlock()
				<-busy
				b.Wake()
			})
		}
		select {
		case <-b.wake:
		case <-time.After(b.Patience):
		case <-ctx.Done():
		}
	}
}

// waitOut gives the store time to recover from an error, if there was one.
func (b *Bot) waitOut(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		b.Log.Error("the outbox cannot be kept up to date", "error", err)
		sleep(ctx, 10*b.Patience)
	}
}

// postWaiting delivers a channel's posts in order, and reports whether none is left. With early,
// it tries a blocked channel before its time. The caller holds the channel's lock. Its error is the store's.
func (b *Bot) postWaiting(ctx context.Context, channel store.ChannelID, early bool) (emptied bool, err error) {
	for {
		p, err := b.Dispatcher.NextPost(ctx, channel)
		if p == nil {
			return err == nil, err
		}
		ready := !p.Retry.After(b.Dispatcher.Now()) || early && p.Blocked() && !p.Held && b.earlyTries.Allow()
		if !ready {
			return false, nil
		}
		message, err := b.deliver(ctx, *p)
		if err != nil && ctx.Err() != nil {
			return false, nil
		}
		if err != nil {
			return false, b.undelivered(ctx, *p, classify(err))
		}
		if err := b.Dispatcher.Delivered(context.WithoutCancel(ctx), *p, message); err != nil {
			return false, err
		}
	}
}

// deliver sends one post. A message that cannot be edited, for whatever reason, is posted anew.
func (b *Bot) deliver(ctx context.Context, p slash.Post) (store.MessageID, error) {
	var sent sentMessage
	messages := discordgo.EndpointChannelMessages(string(p.Channel))
	send := func(r request) error {
		if err := b.pace.Wait(ctx); err != nil {
			return err
		}
		return b.call(ctx, b.lasting, r, &sent)
	}
	atFault := func(f failure) bool { return f.rejected() || f.passing() && p.Attempts >= suspectAfter }
	err := b.withFallback(p.Reply, atFault, func(m message) error {
		// An edit needs no right to post, so it would not show that a block is cured.
		if p.Replaces != "" && !p.Blocked() {
			url := messages + "/" + string(p.Replaces)
			err := send(request{method: http.MethodPatch, url: url, bucket: messages + "/", body: m.asEdit(), files: m.files})
			if err == nil {
				return nil
			}
		}
		// With the same nonce, Discord drops the repeat of a post whose answer was lost.
		m.Nonce, m.EnforceNonce = strconv.FormatInt(p.At.Unix(), 36)+"-"+strconv.FormatInt(int64(p.ID), 36), true
		return send(request{method: http.MethodPost, url: messages, body: m, files: m.files})
	})
	if err == nil {
		b.keepPinned(ctx, p, sent)
	}
	return sent.ID, err
}

// undelivered records what is to become of a post that failed.
func (b *Bot) undelivered(ctx context.Context, p slash.Post, f failure) error {
	b.Log.Warn("a post was not delivered", "channel", p.Channel, "error", f)
	backOff := max(f.retryAfter+time.Second, b.Patience<<min(p.Attempts+1, 8))
	switch cause := f.blockCause(); {
	case f.code == unknownChannel || f.code == unknownServer:
		return b.Dispatcher.ChannelGone(ctx, p)
	case cause != "" && p.Campaign != 0:
		return b.Dispatcher.Block(ctx, p, cause, b.blockedWait(p))
	case !f.passing(), p.Campaign == 0 && p.Attempts > suspectAfter:
		return b.Dispatcher.Delivered(ctx, p, "") // it can never be posted. /log still has it
	case p.Attempts+1 >= failingAfter && !p.Blocked():
		return b.Dispatcher.Block(ctx, p, store.Failing, backOff)
	default:
		return b.Dispatcher.Delay(ctx, p, backOff)
	}
}

// blockedWait grows with the age of a block, up to an hour: far too slow to count toward Discord's ban for repeated 403s.
func (b *Bot) blockedWait(p slash.Post) time.Duration {
	wait := time.Second + 2*b.Patience
	if p.Blocked() {
		wait += b.Dispatcher.Now().Sub(p.BlockedSince) / 2
	}
	return min(wait, time.Hour)
}
