package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// CheckBattleUndo refuses an undo that could betray a sealed order. If the entry began a battle, it gives the one that is called off.
func CheckBattleUndo(session *game.Session, target store.Entry) (calledOff *Battle, err error) {
	whole, wholeErr := unlock(session).Stored().Changed(target, game.BattleKind)
	inParts, partsErr := unlock(session).Stored().Changed(target, attendances().Kind)
	if err := errors.Join(wholeErr, partsErr); err != nil {
		return nil, err
	}
	for _, id := range slices.Concat(whole, inParts) {
		b, err := BattleByID(session, id)
		if err != nil {
			return nil, err
		}
		if b == nil {
			continue
		}
		if _, began := rules.FactOf[battle.Began](target.Headline); began {
			return b, nil
		}
		if !b.whole.Umpire().MayUndoPlay(session.Viewer()) {
			return nil, rules.Refuse("You command a side in %s, so you cannot undo #%s: the enemy's sealed orders would go with it. "+
				"Use /battle correct, rollback or end.", b.whole.Name, target.Ref())
		}
	}
	return nil, nil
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
	return b, errors.Join(b.shareSecrets(), b.parts().put(b.sheet))
}
