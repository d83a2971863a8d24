package referee

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// history is a battle's journal without the stretches that have been rolled back.
type history struct {
	// entries are the public and secret changes that stand, oldest first. Sealed orders are not among them.
	entries []store.Entry
	// closes indexes those that closed a window.
	closes []int
	// lastUndoneClose is the ID of the latest undo that rolled a window back, or 0.
	lastUndoneClose int64
}

func (b *Battle) history() (past history, err error) {
	bothSides := rules.Viewer{Gamemaster: true, Room: b.sheet.Value.Room}
	for _, role := range battle.Roles() {
		bothSides.Sides = append(bothSides.Sides, b.whole.SideID(role))
	}
	all, err := unlock(b.session).Stored().BattleEntries(bothSides, b.sheet.ID)
	if err != nil {
		return past, err
	}
	rewound := map[int64]bool{}
	for _, e := range all {
		if undoesClose(e) {
			rewound[e.Undoes] = true
		}
	}
	for _, e := range all {
		switch {
		case undoesClose(e):
			past.lastUndoneClose = e.ID
			past.dropLastClose()
		case e.Kind != store.OrderEntry, e.Undone && !rewound[e.ID]:
		case is[battle.RolledBack](e.Headline):
			past.dropLastClose()
		default:
			closes, err := closesWindow(b.session, e)
			if err != nil {
				return past, err
			}
			if closes {
				past.closes = append(past.closes, len(past.entries))
			}
			past.entries = append(past.entries, e)
		}
	}
	return past, nil
}

// closesWindow knows an entry of the first release, which has only a sentence, by the checkpoint that it kept.
func closesWindow(session *game.Session, e store.Entry) (bool, error) {
	if !is[rules.Verbatim](e.Headline) {
		return is[battle.WindowClosed](e.Headline), nil
	}
	kept, err := unlock(session).Stored().Created(e, checkpoints().Kind)
	return kept && e.Kind == store.OrderEntry, err
}

// undoesClose reports whether an entry is an undo that rolled a window back.
func undoesClose(e store.Entry) bool {
	return e.Kind == store.UndoEntry && slices.ContainsFunc(e.Details, is[battle.RolledBack])
}

func is[T rules.Fact](e rules.Event) bool {
	_, ok := rules.FactOf[T](e)
	return ok
}

func (h *history) dropLastClose() {
	if last := len(h.closes) - 1; last >= 0 {
		h.entries = h.entries[:h.closes[last]]
		h.closes = h.closes[:last]
	}
}

// sinceLastClose lists the changes made in the open window.
func (h *history) sinceLastClose() []store.Entry {
	if len(h.closes) == 0 {
		return slices.Clone(h.entries)
	}
	return slices.Clone(h.entries[h.closes[len(h.closes)-1]+1:])
}

// requireLastClose refuses to undo any close but the latest that stands.
func (h *history) requireLastClose(target store.Entry) error {
	i := slices.IndexFunc(h.closes, func(at int) bool { return h.entries[at].ID == target.ID })
	switch last := len(h.closes) - 1; {
	case i < 0:
		return rules.Refuse("The window that #%s closed has been rolled back already.", target.Ref())
	case i < last:
		return rules.Refuse("Entry #%s has closed another window since #%s. Undo that first.", h.entries[h.closes[last]].Ref(), target.Ref())
	}
	return nil
}

// allowsUndo reports whether an entry's sheets can be put back. An undone close leaves the battle other than it was
// before the close, so of the entries from before that, only a change made by hand in the open window can be undone.
func (h *history) allowsUndo(target store.Entry) bool {
	if target.ID > h.lastUndoneClose {
		return true
	}
	inOpenWindow := slices.ContainsFunc(h.sinceLastClose(), func(e store.Entry) bool { return e.ID == target.ID })
	return inOpenWindow && !is[battle.Reopened](target.Headline)
}

// outlivesRollback reports whether an entry changed only who plays, where and by when. Any other change is asked about.
func outlivesRollback(e store.Entry) bool {
	kept := []rules.Fact{
		battle.PlayerJoined{}, battle.PlayerLeft{}, battle.Brought{}, battle.Extended{},
		battle.Paused{}, battle.Resumed{}, battle.Reopened{},
	}
	return slices.ContainsFunc(kept, func(f rules.Fact) bool { return f.Kind() == e.Headline.Fact.Kind() })
}

// digestOf shortens a text to fit a button.
func digestOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// PublicLog gives what everyone was told as it happened, oldest first, without the stretches that have been rolled back.
func (b *Battle) PublicLog() (log []rules.Event, err error) {
	past, err := b.history()
	for _, entry := range past.entries {
		if b.session.Everyone().Sees(entry.Audience) {
			log = append(log, slices.DeleteFunc(entry.Details, func(e rules.Event) bool { return e.Audience.Secret() })...)
		}
	}
	return log, err
}
