package commands

import (
	"context"
	"time"

	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

// holdAnswerFor is longer than a direct answer can take, with all its retries.
const holdAnswerFor = 10 * time.Minute

// keepAnswer stores a public answer with its order, so that a crash cannot part the two.
//
// News, and whatever pings, is sent as a post: only a post can be repeated without
// showing twice, and notify people while it carries a file. The answer to any other
// change is given directly, and a copy is held in case that fails. An answer that
// changed nothing, such as a roll, is in the log and is not kept.
func keepAnswer(tx *store.Tx, call *slash.Call, reply slash.Reply) (result Result, err error) {
	result.Reply = reply
	if !call.Request.KeepAnswer || reply.Private {
		return result, nil
	}
	p := store.Post{Campaign: call.CampaignID(), Channel: call.Request.Channel, At: call.Now}
	used := words.Plain("%s used ", call.User.Name).Code("/%s", call.Request.Command)
	switch {
	case reply.News || len(reply.Ping) > 0:
		result.InOutbox = true
		_, err = slash.Enqueue(tx, p, slash.HeadedBy(used.Plain("."), reply))
	case call.Changed():
		p.Held = true
		p.Retry = call.Now.Add(holdAnswerFor)
		heading := used.Plain(". The answer was held up, and counts once even if it shows twice.")
		result.held, err = slash.Enqueue(tx, p, slash.HeadedBy(heading, reply))
	}
	return result, err
}

// Answered drops the copy, if one was held, of an answer that has been given directly.
func (d *Dispatcher) Answered(ctx context.Context, result Result) error {
	if result.held == 0 {
		return nil
	}
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.Delivered(store.Post{ID: result.held}, "") })
}

// PostInstead has the outbox send a public answer that could not be given directly.
func (d *Dispatcher) PostInstead(ctx context.Context, r slash.Request, result Result) error {
	if result.held == 0 {
		return d.Send(ctx, r, result.Reply)
	}
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.Release(result.held) })
}

// PostHeldAnswers has the outbox send the answers that were under way when the bot last stopped.
func (d *Dispatcher) PostHeldAnswers(ctx context.Context) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.ReleaseAll() })
}
