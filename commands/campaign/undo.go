package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

func undoCommand() *slash.Command {
	c := slash.NewOrder("undo", "Take back an entry. The log keeps both it and your reason", slash.Gamemasters).Public()
	reason := c.Text("reason", "Why, for the log", slash.ReasonLength).Required()
	entry := c.Text("entry", "Which entry (default: the last that changed something)", slash.SearchLength).CompletedBy(completeUndoable)
	confirmation := turns.DeclareRewindConfirmation(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		ref := entryRef(entry.Get(call))
		if entry.Given(call) && ref == "" {
			return slash.Reply{}, rules.Refuse("That names no entry. /log shows each entry's number.")
		}
		target, err := game.UndoTarget(call.Session, ref)
		if err != nil {
			return slash.Reply{}, err
		}
		undone := []words.Text{
			words.Bold("Undone:").Plain(" #%s %s", target.Ref(), target.Headline.InLine(call.Names())),
			words.Plain("Reason: %s", reason.Get(call)),
		}
		closedIn, err := referee.ClosedBy(call.Session, target)
		if err != nil {
			return slash.Reply{}, err
		}
		if closedIn == nil {
			return slash.Say(undone...), referee.Undo(call.Session, target, reason.Get(call), undoHooks(call))
		}
		b := turns.Open(call, closedIn)
		rewind := referee.Rewind{Reason: reason.Get(call), Undoes: &target}
		reply, err := b.RollBack(call, rewind, confirmation, call.Again("Roll back").With(entry.Name, target.Ref()))
		if err != nil || reply.Private {
			return reply, err
		}
		if b.Handle.Channel() != call.Channel {
			// The players are called where the battle is fought.
			return slash.Say(undone...), call.Post(b.Handle.Channel(), reply)
		}
		reply.Lines = append(undone, reply.Lines...)
		return reply, nil
	})
}

func completeUndoable(call *slash.Call, typed string) ([]string, error) {
	found := entrySearch{call: call, typed: typed}
	err := game.WalkUndoable(call.Session, found.consider)
	return found.labels, err
}

// undoHooks gathers the features' parts in an undo.
func undoHooks(call *slash.Call) game.UndoHooks {
	check := func(target store.Entry) error {
		for _, feature := range call.App.Features {
			if feature.Undoing == nil {
				continue
			}
			if err := feature.Undoing(call, target); err != nil {
				return err
			}
		}
		return nil
	}
	restored := func(kind store.Kind, id rules.SheetID) error {
		for _, feature := range call.App.Features {
			if feature.Restored == nil {
				continue
			}
			if err := feature.Restored(call, kind, id); err != nil {
				return err
			}
		}
		return nil
	}
	return game.UndoHooks{Check: check, Restored: restored}
}
