package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// Undo is game.Undo for any entry but a window's close, which is a Rewind. Whatever
// it puts back, a window that was revealed stays locked, and dice that were seen stay the same.
func Undo(session *game.Session, target store.Entry, reason string, hooks game.UndoHooks) error {
	changed, err := battlesChangedBy(session, target)
	if err != nil {
		return err
	}
	hooks.Amend = func() (err error) {
		for _, before := range changed {
			err = errors.Join(err, before.amendUndo(target))
		}
		return err
	}
	return game.Undo(session, target, reason, hooks)
}

// battlesChangedBy opens those that an entry changed, and that are on.
func battlesChangedBy(session *game.Session, target store.Entry) (changed []*Battle, err error) {
	whole, wholeErr := unlock(session).Stored().Changed(target, game.BattleKind)
	inParts, partsErr := unlock(session).Stored().Changed(target, attendances().Kind)
	if err := errors.Join(wholeErr, partsErr); err != nil {
		return nil, err
	}
	ids := slices.Concat(whole, inParts)
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		b, err := BattleByID(session, id)
		if err != nil {
			return nil, err
		}
		if b != nil {
			changed = append(changed, b)
		}
	}
	return changed, nil
}

// CheckBattleUndo refuses an undo that could betray a sealed order, or change one that has been revealed.
// If the entry began a battle, it gives the one that is called off.
func CheckBattleUndo(session *game.Session, target store.Entry) (calledOff *Battle, err error) {
	changed, err := battlesChangedBy(session, target)
	if err != nil {
		return nil, err
	}
	for _, b := range changed {
		if _, began := rules.FactOf[battle.Began](target.Headline); began {
			return b, nil
		}
		if !b.whole.Umpire().MayUndoPlay(session.Viewer()) {
			return nil, rules.Refuse("You command a side in %s, so you cannot undo #%s: the enemy's sealed orders would go with it. "+
				"Use /battle correct, rollback or end.", b.whole.Name, target.Ref())
		}
		past, err := b.history()
		if err != nil {
			return nil, err
		}
		if !past.allowsUndo(target) {
			return nil, rules.Refuse("%s has been rolled back since #%s, which can no longer be undone. "+
				"Use /battle correct, reopen or rollback.", b.whole.Name, target.Ref())
		}
	}
	return nil, nil
}

// amendUndo is called on the battle as it was before an undo, once its sheets have been put back.
func (b *Battle) amendUndo(target store.Entry) error {
	restored, err := BattleByID(b.session, b.sheet.ID)
	if err != nil {
		return err
	}
	if restored == nil {
		return errors.Join(b.noteFalseStart(), b.dropCheckpoints(0))
	}
	past, err := b.history()
	if err != nil || past.lastUndoneClose < target.ID {
		return err
	}
	var report battle.Report
	restored.whole.Umpire().KeepOrdersOf(b.whole, &report)
	_, err = restored.saveReport(rules.Everyone(), &report)
	return err
}

// ReopenBattle follows an undo that has put a sheet back. If that brings back a battle, it gives
// the battle, whose window gets its full time if the deadline has passed meanwhile.
func ReopenBattle(session *game.Session, kind store.Kind, id rules.SheetID) (*Battle, error) {
	if kind != game.BattleKind && kind != attendances().Kind {
		return nil, nil
	}
	b, err := BattleByID(session, id)
	if err != nil {
		return nil, err
	}
	if b == nil {
		// A start can be undone past orders that were sealed out of the asker's sight.
		return nil, battleParts{session, id}.removeIntake()
	}
	// An entry may have changed both kinds. Of a battle in parts, it always changed the attendance.
	if b.sheet.Value.InParts != (kind == attendances().Kind) {
		return nil, nil
	}
	if b.whole.Desk.Overdue(session.Now) {
		b.whole.Desk.Resume(session.Now)
	}
	// A whole battle stays whole, so that the next order changes its sheet and stands in the way of an earlier entry's undo.
	return b, errors.Join(b.shareSecrets(), b.timeAftermath(), b.parts().put(b.sheet))
}
