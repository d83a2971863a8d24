package battles

import (
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// undoing refuses an undo that could betray a sealed order, and closes the status message of a battle that is called off.
func undoing(call *slash.Call, target store.Entry) error {
	calledOff, err := referee.CheckBattleUndo(call.Session, target)
	if calledOff == nil {
		return err
	}
	return replaceStatus(call, turns.Open(call, calledOff), words.Bold("Called off.").Plain(" Its start was undone."))
}

// replaceStatus leaves a last word where a battle is no longer fought.
func replaceStatus(call *slash.Call, b *turns.Battle, line words.Text) error {
	return call.KeepCurrent(b.Key, b.Handle.Channel(), slash.Reply{Title: b.StatusTitle(), Lines: []words.Text{line}})
}

// restored shows a battle as an undo has left it.
func restored(call *slash.Call, kind store.Kind, id rules.SheetID) error {
	reopened, err := referee.ReopenBattle(call.Session, kind, id)
	if reopened == nil || err != nil {
		return err
	}
	return turns.Open(call, reopened).PostStatus(call)
}
