package game

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// CheckBattleUndo refuses an undo that could betray a sealed order. If the entry began a battle, it gives the one that is called off.
func CheckBattleUndo(session *Session, target store.Entry) (calledOff *Battle, err error) {
	ids, err := session.Stored.Changed(target, BattleKind)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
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
		if !b.whole.Umpire().MayUndoPlay(session.Viewer) {
			return nil, rules.Refuse("You command a side in %s, so you cannot undo #%s: the enemy's sealed orders would go with it. "+
				"Use /battle correct, rollback or end.", b.whole.Name, target.Ref())
		}
	}
	return nil, nil
}

// ReopenBattle follows an undo that has put a sheet back. If that brings back a battle, it gives
// the battle, whose window gets its full time if the deadline has passed meanwhile.
func ReopenBattle(session *Session, restored store.Sheet) (*Battle, error) {
	if restored.Kind != BattleKind {
		return nil, nil
	}
	b, err := BattleByID(session, restored.ID)
	if b == nil {
		return nil, err
	}
	if b.whole.Desk.Overdue(session.Now) {
		b.whole.Desk.Resume(session.Now)
	}
	return b, b.save()
}
