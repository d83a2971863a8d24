package game

import (
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// Undid heads the entry that reverses another.
type Undid struct {
	// Entry is what people call the one that was reversed.
	Entry  string `json:"entry"`
	Reason string `json:"reason"`
}

// Kind implements rules.Fact.
func (Undid) Kind() rules.FactKind { return "campaign.undid" }

// Words implements rules.Fact.
func (u Undid) Words(rules.Names) words.Text { return words.Plain("Undid #%s: %s", u.Entry, u.Reason) }

// UndoHooks let a feature take part in an undo.
type UndoHooks struct {
	// Check must refuse an undo that would take back later changes which are kept from the asker.
	Check func(target store.Entry) error
	// Amend, if set, is called once all the sheets have been put back, for what must not go back with them.
	Amend func() error
	// Restored is called for each sheet that has been put back.
	Restored func(kind store.Kind, id rules.SheetID) error
}

// WalkUndoable visits the orders that still stand and that the asker may see, newest first, until visit returns false.
func WalkUndoable(session *Session, visit func(store.Entry) bool) error {
	return session.stored.WalkBackOrders(session.viewer, func(e store.Entry) bool { return e.Undone || visit(e) })
}

// Undo reverses an entry, by putting back the sheets that it changed.
func Undo(session *Session, target store.Entry, reason string, hooks UndoHooks) error {
	if err := checkUndo(session, target, hooks); err != nil {
		return err
	}
	if err := reverse(session, target, hooks); err != nil {
		return err
	}
	return Whole{session}.RecordUndo(target, reason, rules.Ref{})
}

// RecordUndo closes the entry that says that another has been taken back. It names a battle if it is part of that battle's log.
func (w Whole) RecordUndo(target store.Entry, reason string, battle rules.Ref) error {
	w.session.audience = target.Audience
	headline := rules.Event{Fact: Undid{Entry: target.Ref(), Reason: reason}, Battle: battle}
	return w.session.appendEntry(store.Entry{Kind: store.UndoEntry, Undoes: target.ID, Headline: headline})
}

// UndoTarget finds the entry of that reference or, given none, the last order that stands.
func UndoTarget(session *Session, ref string) (target store.Entry, err error) {
	if ref != "" {
		return FindEntry(session, ref)
	}
	err = WalkUndoable(session, func(e store.Entry) bool {
		target = e
		return false
	})
	if err == nil && target.ID == 0 {
		err = rules.Refuse("There is nothing to undo. Rolls stand, and /campaign delete takes back the start.")
	}
	return target, err
}

func checkUndo(session *Session, target store.Entry, hooks UndoHooks) error {
	switch {
	case target.Undone:
		return rules.Refuse("Entry #%s has been undone already. /log shows what still stands.", target.Ref())
	case target.Kind == store.UndoEntry:
		return rules.Refuse("Entry #%s is itself an undo. Give the first order again instead.", target.Ref())
	case target.Kind == store.RecordEntry:
		return rules.Refuse("Entry #%s is a matter of record, such as a roll, and stands. Name one that changed something.", target.Ref())
	}
	reversible, err := session.stored.Reversible(target)
	if err != nil {
		return err
	}
	if !reversible {
		return rules.Refuse("Entry #%s is from before the campaign was imported, and stands. Correct the sheet directly.", target.Ref())
	}
	if err := hooks.Check(target); err != nil {
		return err
	}
	later, blocked, err := session.stored.Obstacle(session.viewer, target)
	if !blocked {
		return err
	}
	return rules.Refuse("Entry #%s (%s) has changed the same sheet since #%s. Undo that first, or correct the sheet directly.",
		later.Ref(), later.Headline.InLine(session.Names()), target.Ref())
}

// reverse puts back the target's sheets and refunds its ledger lines. The next
// month stays due when it was, unless the schedule is among the sheets.
func reverse(session *Session, target store.Entry, hooks UndoHooks) error {
	restored, err := session.stored.Restore(target)
	if err != nil {
		return err
	}
	if err := checkNames(session); err != nil {
		return err
	}
	if err := session.stored.Refund(target, session.Today()); err != nil {
		return err
	}
	schedule := session.schedule
	if err := session.loadCampaign(); err != nil {
		return err
	}
	session.schedule = schedule
	if err := refitRestored(session, restored); err != nil {
		return err
	}
	if hooks.Amend != nil {
		if err := hooks.Amend(); err != nil {
			return err
		}
	}
	for _, sheet := range restored {
		if err := hooks.Restored(sheet.Kind, sheet.ID); err != nil {
			return err
		}
	}
	return nil
}
