package commands

import (
	"cmp"
	"errors"
	"fmt"

	"adjutant/rules"
	"adjutant/store"
)

func undoCommand() *Command {
	c := newOrder("undo", "Take back an entry. The log keeps both it and your reason", gamemasters)
	reason := c.text("reason", "Why, for the log", reasonLength).required()
	entry := c.text("entry", "Which entry (default: the last that changed something)", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		found := entrySearch{order: o, typed: typed}
		err := o.books.WalkBackOrders(o.viewer, func(e store.Entry) bool { return e.Undone || found.consider(e) })
		return found.labels, err
	})
	return c.does(func(o *order) (Reply, error) {
		target, err := undoTarget(o, entry.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := checkUndo(o, target); err != nil {
			return Reply{}, err
		}
		if err := reverse(o, target); err != nil {
			return Reply{}, err
		}
		o.audience = target.Audience
		summary := headline(o, target)
		reply := say(bold("Undone:").plain(" #%s %s", target.Ref(), summary), plain("Reason: %s", reason.get(o)))
		return reply, o.append(store.Entry{Kind: store.UndoEntry, Undoes: target.ID, Headline: rules.Note{Text: fmt.Sprintf("Undid #%s: %s", target.Ref(), reason.get(o))}.Event()})
	})
}

func undoTarget(o *order, typed string) (target store.Entry, err error) {
	if typed != "" {
		return findEntry(o, typed)
	}
	err = o.books.WalkBackOrders(o.viewer, func(e store.Entry) bool {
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

func checkUndo(o *order, target store.Entry) error {
	switch {
	case target.Undone:
		return rules.Refuse("Entry #%s has been undone already. /log shows what still stands.", target.Ref())
	case target.Kind == store.UndoEntry:
		return rules.Refuse("Entry #%s is itself an undo. Give the first order again instead.", target.Ref())
	case target.Kind == store.RecordEntry:
		return rules.Refuse("Entry #%s is a matter of record, such as a roll, and stands. Name one that changed something.", target.Ref())
	}
	if reversible, err := o.books.Reversible(target); !reversible {
		return cmp.Or(err, rules.Refuse("Entry #%s is from before the campaign was imported, and stands. Correct the sheet directly.", target.Ref()))
	}
	for _, t := range o.dispatcher.topics {
		if t.undoing == nil {
			continue
		}
		if err := t.undoing(o, target); err != nil {
			return err
		}
	}
	later, blocked, err := o.books.Obstacle(o.viewer, target)
	if !blocked {
		return err
	}
	return rules.Refuse("Entry #%s (%s) has changed the same sheet since #%s. Undo that first, or correct the sheet directly.",
		later.Ref(), headline(o, later), target.Ref())
}

// reverse puts back the target's sheets and refunds its ledger lines. The due
// time stays as it is, unless the schedule is among the sheets.
func reverse(o *order, target store.Entry) error {
	restored, err := o.books.Restore(target)
	if err != nil {
		return err
	}
	schedule := o.schedule
	if err := errors.Join(o.books.Refund(target, o.today()), o.loadCampaign()); err != nil {
		return err
	}
	o.schedule = schedule
	for _, t := range o.dispatcher.topics {
		for _, s := range restored {
			if t.restored == nil {
				break
			}
			if err := t.restored(o, s); err != nil {
				return err
			}
		}
	}
	return nil
}
