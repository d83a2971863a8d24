package discord

import (
	"context"
	"sync"
	"time"
)

// presence is what the bot knows of when players could reach it.
type presence struct {
	mu sync.Mutex
	// seen is when the gateway was last found open, and stored is when the database was last told so.
	seen, stored time.Time
}

// RunDue applies what has fallen due. While the gateway is closed nobody can give an order, so no deadline passes.
func (b *Bot) RunDue(ctx context.Context) error {
	reachable, err := b.checkPresence(ctx)
	if err != nil {
		return err
	}
	if !reachable {
		return b.Dispatcher.RunDueMonths(ctx)
	}
	return b.Dispatcher.RunDue(ctx, nil)
}

// watchPresence keeps the record of when the bot could be reached, until ctx ends.
func (b *Bot) watchPresence(ctx context.Context) {
	for sleep(ctx, b.Patience/4) {
		_, err := b.checkPresence(ctx)
		b.waitOut(ctx, err)
	}
	p := &b.presence
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.seen.After(p.stored) {
		_ = b.Dispatcher.Reachable(context.WithoutCancel(ctx), p.seen) // if it fails, a little more is given back
	}
}

// checkPresence reports whether players can reach the bot. If they could not for
// a while, as after a lost connection or on a machine that slept, it gives that time back.
func (b *Bot) checkPresence(ctx context.Context) (reachable bool, err error) {
	// A gateway that resumes at once replays what was missed, so a shorter gap costs nobody anything.
	const shortestGap, storeEvery = 3 * time.Second, 30 * time.Second
	p := &b.presence
	p.mu.Lock()
	defer p.mu.Unlock()
	if !b.Connected() {
		return false, nil
	}
	now := b.wallClock()
	switch {
	case now.Sub(p.seen) > shortestGap:
		err = b.giveBackSince(ctx, p.seen)
		p.stored = now
	case now.Sub(p.stored) > storeEvery:
		err = b.Dispatcher.Reachable(ctx, now)
		p.stored = now
	}
	if err != nil {
		return false, err
	}
	p.seen = b.wallClock() // giving time back to many battles takes some, which must not count as a new gap
	return true, nil
}

// giveBackSince takes the zero time for the last one that is stored.
func (b *Bot) giveBackSince(ctx context.Context, seen time.Time) error {
	if !seen.IsZero() {
		if err := b.Dispatcher.Reachable(ctx, seen); err != nil {
			return err
		}
	}
	b.presence.seen = time.Time{} // the database has it now, and a second try must not give it back again
	return b.Dispatcher.GiveBackDowntime(ctx)
}

// wallClock drops the monotonic reading, which stands still while the machine sleeps.
func (b *Bot) wallClock() time.Time { return b.Dispatcher.Now().Round(0) }
