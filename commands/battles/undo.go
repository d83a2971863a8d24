package battles

import (
	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
	"adjutant/store"
)

// battleUndoing keeps a gamemaster who commands a side from undoing anything in
// that battle but its start. The enemy may have sealed an order since, and a
// refusal that came only then would give it away.
func battleUndoing(call *slash.Call, target store.Entry) error {
	ids, err := call.Stored.Changed(target, game.Battles().Kind)
	if err != nil {
		return err
	}
	for _, id := range ids {
		s, err := game.Battles().Get(call.Session, id)
		if err != nil {
			return err
		}
		if s == nil {
			continue
		}
		switch f := (&turns.Battle{Battle: s.Value.Battle}); {
		case cards.Headline(call, target) == f.LogPrefix()+options.BattleBegins:
			return call.KeepCurrent(f.Key, s.Value.Channel, slash.Reply{Title: f.StatusTitle(), Lines: []words.Text{words.Bold("Called off.").Plain(" Its start was undone.")}})
		case len(f.SidesOf(call.Viewer)) < len(battle.Roles()):
			return rules.Refuse("You command a side in %s, so you cannot undo #%s: the enemy's sealed orders would go with it. Use /battle correct, rollback or end.",
				f.Name, target.Ref())
		}
	}
	return nil
}

// battleRestored gives a window that an undo has opened again its full time.
func battleRestored(call *slash.Call, restored store.Sheet) error {
	if restored.Kind != game.Battles().Kind {
		return nil
	}
	s, err := game.Battles().Get(call.Session, restored.ID)
	if s == nil {
		return err
	}
	f, err := turns.Open(call, s)
	if err != nil {
		return err
	}
	if f.Shown = ""; f.Desk.Overdue(call.Now) {
		f.Desk.Resume(call.Now)
	}
	return f.Save(call)
}
