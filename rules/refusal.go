// Package rules holds the vocabulary that every rule package shares: who is
// asking, who may see a thing, and how an order is refused.
//
// Everything below this folder is pure. State, orders and dice go in; new state
// and events come out.
package rules

import (
	"errors"
	"fmt"
)

// Refusal is an error in the player's words. Any other error is the bot's own
// fault, and goes to the log instead of the player.
type Refusal struct{ sentences *sentences }

// sentences are held by pointer, so that refusals can be compared as other errors are.
type sentences struct {
	format string
	args   []any
}

// Refuse builds a Refusal. Its sentences say what is wrong and what would work.
// An Action among the arguments is worded as its command, in a wrapped Refusal too.
func Refuse(format string, args ...any) error {
	if false {
		_ = fmt.Sprintf(format, args...) // has go vet check each call's arguments
	}
	return Refusal{&sentences{format, args}}
}

// Words gives the refusal as the player reads it.
func (r Refusal) Words(names Names) string {
	args := make([]any, len(r.sentences.args))
	for i, arg := range r.sentences.args {
		switch arg := arg.(type) {
		case Action:
			args[i] = names.Command(arg)
		case error:
			args[i] = Explain(arg, names)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(r.sentences.format, args...)
}

func (r Refusal) Error() string { return r.Words(Names{}) }

// Explain words an error, with its commands if it is a Refusal.
func Explain(err error, names Names) string {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.Words(names)
	}
	return err.Error()
}
