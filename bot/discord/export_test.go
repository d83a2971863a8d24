package discord

import "time"

// LoginWait is how long a login is held back, when Discord has so many of its 1,000 left.
func LoginWait(remaining int, untilReset time.Duration) time.Duration {
	return loginAllowance{Total: 1000, Remaining: remaining, ResetAfter: untilReset.Milliseconds()}.wait(false)
}

// DeferAfter changes how long an order may take before its answer is deferred.
func (b *Bot) DeferAfter(d time.Duration) { b.deferAfter = d }

// Idle reports whether no event is being handled. One that arrives during the call may be passed over.
func (b *Bot) Idle() bool {
	if !b.working.TryLock() {
		return false
	}
	b.working.Unlock()
	return true
}

// Posting reports whether any channel's posts are being delivered.
func (b *Bot) Posting() bool {
	for range b.posting.held.Range {
		return true
	}
	return false
}
