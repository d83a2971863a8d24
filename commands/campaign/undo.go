package campaign

import (
	"cmp"
	"errors"
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

func undoCommand() *slash.Command {
	c := slash.NewOrder("undo", "Take back an entry. The log keeps both it and your reason", slash.Gamemasters).Public()
	reason := c.Text("reason", "Why, for the log", slash.ReasonLength).Required()
	entry := c.Text("entry", "Which entry (default: the last that changed something)", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		found := entrySearch{call: call, typed: typed}
		err := call.Stored.WalkBackOrders(call.Viewer, func(e store.Entry) bool { return e.Undone || found.consider(e) })
		return found.labels, err
	})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		target, err := undoTarget(call, entry.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := checkUndo(call, target); err != nil {
			return slash.Reply{}, err
		}
		if err := reverse(call, target); err != nil {
			return slash.Reply{}, err
		}
		call.Audience = target.Audience
		summary := cards.Headline(call, target)
		reply := slash.Say(words.Bold("Undone:").Plain(" #%s %s", target.Ref(), summary), words.Plain("Reason: %s", reason.Get(call)))
		return reply, call.Append(store.Entry{Kind: store.UndoEntry, Undoes: target.ID, Headline: rules.Note{Text: fmt.Sprintf("Undid #%s: %s", target.Ref(), reason.Get(call))}.Event()})
	})
}

func undoTarget(call *slash.Call, typed string) (target store.Entry, err error) {
	if typed != "" {
		return findEntry(call, typed)
	}
	err = call.Stored.WalkBackOrders(call.Viewer, func(e store.Entry) bool {
		if !e.Undone {
			target = e
		}
		return e.Undone
	})
	if err == nil && target.ID == 0 {
		err = rules.Refuse("There is nothing to undo. Rolls stand, and /campaign delete takes back the start.")
	}
	return target, err
}

func checkUndo(call *slash.Call, target store.Entry) error {
	switch {
	case target.Undone:
		return rules.Refuse("Entry #%s has been undone already. /log shows what still stands.", target.Ref())
	case target.Kind == store.UndoEntry:
		return rules.Refuse("Entry #%s is itself an undo. Give the first order again instead.", target.Ref())
	case target.Kind == store.RecordEntry:
		return rules.Refuse("Entry #%s is a matter of record, such as a roll, and stands. Name one that changed something.", target.Ref())
	}
	if reversible, err := call.Stored.Reversible(target); !reversible {
		return cmp.Or(err, rules.Refuse("Entry #%s is from before the campaign was imported, and stands. Correct the sheet directly.", target.Ref()))
	}
	for _, t := range call.App.Features {
		if t.Undoing == nil {
			continue
		}
		if err := t.Undoing(call, target); err != nil {
			return err
		}
	}
	later, blocked, err := call.Stored.Obstacle(call.Viewer, target)
	if !blocked {
		return err
	}
	return rules.Refuse("Entry #%s (%s) has changed the same sheet since #%s. Undo that first, or correct the sheet directly.",
		later.Ref(), cards.Headline(call, later), target.Ref())
}

// reverse puts back the target's sheets and refunds its ledger lines. The due
// time stays as it is, unless the schedule is among the sheets.
func reverse(call *slash.Call, target store.Entry) error {
	restored, err := call.Stored.Restore(target)
	if err != nil {
		return err
	}
	schedule := call.Schedule
	if err := errors.Join(call.Stored.Refund(target, call.Today()), call.LoadCampaign()); err != nil {
		return err
	}
	call.Schedule = schedule
	for _, t := range call.App.Features {
		for _, s := range restored {
			if t.Restored == nil {
				break
			}
			if err := t.Restored(call, s); err != nil {
				return err
			}
		}
	}
	return nil
}
