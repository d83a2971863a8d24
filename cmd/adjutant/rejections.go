package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"
)

// A token that Discord has turned away this often within this time is not tried again until the time is up.
// That is under 300 tries a day, however fast a supervisor restarts the bot.
const (
	mostRejections  = 3
	rejectionMemory = 15 * time.Minute
)

// rejections remembers across restarts that Discord turned the bot away for a reason that waiting does not mend.
// Discord bans an address that keeps sending a bad token.
type rejections struct {
	path string
	// Of is a hash of the token and the API's address, so that a new token is tried at once.
	Of     string      `json:"of"`
	Times  []time.Time `json:"times"`
	Reason string      `json:"reason"`
}

// loadRejections reads the record beside the database. One that is missing, damaged or another token's counts as empty.
func loadRejections(database, token, apiURL string) *rejections {
	empty := rejections{path: database + "-rejections", Of: fmt.Sprintf("%x", sha256.Sum256([]byte(token+" "+apiURL)))}
	stored := rejections{path: empty.path}
	data, err := os.ReadFile(empty.path)
	if err != nil || json.Unmarshal(data, &stored) != nil || stored.Of != empty.Of {
		return &empty
	}
	return &stored
}

// holdBack repeats Discord's last answer, if it is too soon to ask again.
func (r *rejections) holdBack(now time.Time) error {
	if len(r.Times) < mostRejections {
		return nil
	}
	left := r.Times[0].Add(rejectionMemory).Sub(now)
	if left <= 0 || left > rejectionMemory { // more is left only if the clock was set back
		return nil
	}
	return fmt.Errorf("%s (Discord has said so %d times, and is not asked with this token for another %s)",
		r.Reason, mostRejections, left.Round(time.Second))
}

// note records why the bot's time on Discord ended, unless it was told to stop, and returns that cause.
func (r *rejections) note(cause error, now time.Time) error {
	if cause == nil || errors.Is(cause, context.Canceled) {
		return cause
	}
	r.Times = append(r.Times, now)
	r.Times, r.Reason = r.Times[max(0, len(r.Times)-mostRejections):], cause.Error()
	data, err := json.Marshal(r)
	if err != nil {
		return errors.Join(cause, err)
	}
	return errors.Join(cause, os.WriteFile(r.path, data, 0o600))
}
