// Package rules holds the vocabulary that every rule package shares: who is
// asking, who may see a thing, and how an order is refused.
//
// Everything below this folder is pure. State, orders and dice go in; new state
// and events come out.
package rules

import "fmt"

// Refusal is an error in the player's words. Any other error is the bot's own
// fault, and goes to the log instead of the player.
type Refusal struct{ reason string }

// Refuse builds a Refusal. Its sentences say what is wrong and what would work.
func Refuse(format string, args ...any) error {
	return Refusal{reason: fmt.Sprintf(format, args...)}
}

func (r Refusal) Error() string { return r.reason }
