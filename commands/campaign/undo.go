package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

func undoCommand() *slash.Command {
	c := slash.NewOrder("undo", "Take back an entry. The log keeps both it and your reason", slash.Gamemasters).Public()
	reason := c.Text("reason", "Why, for the log", slash.ReasonLength).Required()
	entry := c.Text("entry", "Which entry (default: the last that changed something)", slash.SearchLength).CompletedBy(completeUndoable)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		ref := entryRef(entry.Get(call))
		if entry.Given(call) && ref == "" {
			return slash.Reply{}, rules.Refuse("That names no entry. /log shows each entry's number.")
		}
		target, err := game.Undo(call.Session, ref, reason.Get(call), undoHooks(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return slash.Say(
			words.Bold("Undone:").Plain(" #%s %s", target.Ref(), target.Headline.InLine(call.Names())),
			words.Plain("Reason: %s", reason.Get(call))), nil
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
