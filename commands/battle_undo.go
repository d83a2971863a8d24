package commands

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// battleUndoing keeps a gamemaster who commands a side from undoing anything in
// that battle but its start. The enemy may have sealed an order since, and a
// refusal that came only then would give it away.
func battleUndoing(o *order, target store.Entry) error {
	ids, err := o.books.Changed(target, battles().kind)
	if err != nil {
		return err
	}
	for _, id := range ids {
		s, err := battles().get(o, id)
		if err != nil {
			return err
		}
		if s == nil {
			continue
		}
		switch f := (&fight{Battle: s.value.Battle}); {
		case headline(o, target) == f.logPrefix()+battleBegins:
			return o.keepCurrent(f.Key, s.value.Channel, Reply{Title: f.statusTitle(), Lines: []Text{bold("Called off.").plain(" Its start was undone.")}})
		case len(f.SidesOf(o.viewer)) < len(battle.Roles()):
			return rules.Refuse("You command a side in %s, so you cannot undo #%s: the enemy's sealed orders would go with it. Use /battle correct, rollback or end.",
				f.Name, target.Ref())
		}
	}
	return nil
}

// battleRestored gives a window that an undo has opened again its full time.
func battleRestored(o *order, restored store.Sheet) error {
	if restored.Kind != battles().kind {
		return nil
	}
	s, err := battles().get(o, restored.ID)
	if s == nil {
		return err
	}
	f, err := takeUp(o, s)
	if err != nil {
		return err
	}
	if f.shown = ""; f.Desk.Overdue(o.now) {
		f.Desk.Resume(o.now)
	}
	return f.save(o)
}
