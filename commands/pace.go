package commands

import (
	"sync"
	"time"

	"adjutant/rules"
)

// pace counts each user's commands a minute at a time, so that one user cannot crowd out the rest.
type pace struct {
	mu    sync.Mutex
	since time.Time
	given map[rules.UserID]int
}

func (p *pace) admit(user rules.UserID, now time.Time, perMinute int) error {
	if perMinute == 0 {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.since) >= time.Minute {
		p.since, p.given = now, map[rules.UserID]int{}
	}
	p.given[user]++
	if p.given[user] > perMinute {
		return rules.Refuse("That is past the limit of %s a minute. Wait a minute and try again.", rules.Count(perMinute, "order"))
	}
	return nil
}
