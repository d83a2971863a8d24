package commands

import (
	"context"
	"errors"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

func (d *Dispatcher) lookUp(ctx context.Context, c *slash.Command, r slash.Request) (Result, error) {
	var reply slash.Reply
	var taps slash.StoredTaps
	err := d.world.Store.Read(ctx, func(tx *store.Tx) error {
		call, err := d.admit(tx, c, r)
		if err != nil {
			return err
		}
		reply, err = c.Handle(call)
		if err != nil {
			return err
		}
		reply.Private = !call.Shared
		taps, err = call.NameTaps(&reply)
		return errors.Join(err, call.Err())
	})
	if err == nil && !taps.Empty() {
		if err := d.world.Store.Write(ctx, taps.Keep); err != nil {
			d.world.Log.Warn("a look-up is answered without its buttons", "error", err)
			reply.Buttons, reply.Menus = nil, nil
		}
	}
	return Result{Reply: reply}, err
}

// Complete suggests values for the option that is being typed. It never fails,
// and suggests nothing to someone who may not use the command.
func (d *Dispatcher) Complete(ctx context.Context, r slash.Request, focused string) []string {
	c := d.app.Tree.Find(r.Command)
	if c == nil {
		return nil
	}
	// Discord waits three seconds, which a long order in the campaign may outlast.
	ctx, giveUp := context.WithTimeout(ctx, 1500*time.Millisecond)
	defer giveUp()
	var suggestions []string
	for _, option := range c.Declared {
		if option.Name != focused || option.Completer == nil {
			continue
		}
		err := game.Guarded(func() error {
			return d.world.Store.Read(ctx, func(tx *store.Tx) error {
				call, err := d.admit(tx, c, r)
				if err == nil {
					suggestions, err = option.Completer(call, game.Tidy(r.Options[focused].Text))
				}
				return err
			})
		})
		if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused && ctx.Err() == nil {
			d.world.Log.Error("autocomplete failed", "command", r.Command, "error", err)
		}
	}
	return suggestions[:min(len(suggestions), slash.MaxSuggestions)]
}

// underLookUp puts an order's answer under the look-up that it names. The order stands even if that fails.
func (d *Dispatcher) underLookUp(ctx context.Context, r slash.Request, answer slash.Reply) slash.Reply {
	r.Command, r.Options = answer.Under.Action.Command, answer.Under.Action.Options
	var shown Result
	err := game.Guarded(func() (err error) {
		shown, err = d.lookUp(ctx, d.app.Find(r.Command), r)
		return err
	})
	if err != nil {
		d.world.Log.Error("the look-up after an order failed", "command", r.Command, "error", err)
		return slash.HeadedBy(words.Plain("That is done, but the rest could not be shown. ").Code("/status").Plain(" leads on."), answer)
	}
	shown.Reply.Add(answer.Lines...)
	return shown.Reply
}
