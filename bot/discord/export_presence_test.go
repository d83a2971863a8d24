package discord

import "context"

// PassTime lets a test move the clock without the bot taking the jump for downtime, and then runs what is due.
func (b *Bot) PassTime(ctx context.Context, moveClock func()) error {
	for reachable := false; !reachable; {
		var err error
		if reachable, err = b.checkPresence(ctx); err != nil {
			return err
		}
	}
	b.presence.mu.Lock()
	moveClock()
	b.presence.seen = b.wallClock()
	b.presence.mu.Unlock()
	defer b.Wake()
	return b.RunDue(ctx)
}
