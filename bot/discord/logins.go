package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// spareLogins are never planned for: a resume that is refused becomes a login, unasked.
const spareLogins = 20

// loginAllowance is Discord's count of a token's logins. Discord resets a token that uses them all, and only
// its count can be trusted to cover every crash, restart and other host.
type loginAllowance struct {
	Total     int `json:"total"`
	Remaining int `json:"remaining"`
	// ResetAfter is the milliseconds until Remaining is Total again.
	ResetAfter int64 `json:"reset_after"`
}

func (a loginAllowance) spent() bool { return a.Total > 0 && a.Remaining <= spareLogins }

// wait is how long to hold back. The first half of the logins are free, and the rest are spread over the time that is left.
func (a loginAllowance) wait(resuming bool) time.Duration {
	untilReset := time.Duration(a.ResetAfter) * time.Millisecond
	switch {
	case a.spent():
		return untilReset
	case resuming || a.Remaining >= a.Total/2:
		return 0
	}
	return untilReset / time.Duration(a.Remaining-spareLogins)
}

// awaitLogin returns when the gateway may be opened without risk to the token.
func (b *Bot) awaitLogin(ctx context.Context, resuming bool) error {
	for {
		allowance, err := b.askAllowance(ctx, resuming)
		if err != nil {
			return err
		}
		wait := allowance.wait(resuming)
		if allowance.spent() {
			wait = max(wait, b.Patience)
		}
		if wait > 0 {
			b.Log.Warn("waiting, to stay under Discord's daily limit on logins: does the bot keep restarting?",
				"left", allowance.Remaining, "wait", wait.Round(time.Second))
			sleep(ctx, wait)
		}
		if ctx.Err() != nil || !allowance.spent() {
			return ctx.Err()
		}
	}
}

func (b *Bot) askAllowance(ctx context.Context, resuming bool) (loginAllowance, error) {
	var answer struct {
		Allowance loginAllowance `json:"session_start_limit"`
	}
	ask := request{method: http.MethodGet, url: discordgo.EndpointGatewayBot}
	if !resuming {
		err := b.call(ctx, b.lasting, ask, &answer)
		return answer.Allowance, err
	}
	// A resume costs no login, and the commands that it replays have three seconds to live. It goes ahead unanswered.
	ctx, cancel := context.WithTimeout(ctx, b.Patience/2)
	defer cancel()
	_ = b.call(ctx, b.newSession(), ask, &answer)
	return answer.Allowance, nil
}
