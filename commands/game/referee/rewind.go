package referee

import (
	"errors"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// Rewind asks for a battle's last closed window to be opened again. It is the one way back, whichever command asks.
type Rewind struct {
	Reason string
	// Reopen lets the window's orders be changed.
	Reopen bool
	// Undoes is the entry that closed the window, if the gamemaster asked to undo that.
	Undoes *store.Entry
	// Confirmed is the Digest of the losses that the gamemaster has agreed to, or empty.
	Confirmed string
}

// Losses are the changes made by hand that a rewind would take with it. Orders are never among
// them, since those are kept: so the list tells a gamemaster who commands a side nothing new.
type Losses struct {
	Entries []store.Entry
	// Digest stands for this list, in this window.
	Digest string
}

// RollBack opens the last closed window again. If that would take back changes
// which the gamemaster has not agreed to lose, it does nothing and lists them.
func (u Umpire) RollBack(rewind Rewind) (Outcome, *Losses, error) {
	b := u.b
	past, err := b.history()
	if err != nil {
		return Outcome{}, nil, err
	}
	if rewind.Undoes != nil {
		if err := past.requireLastClose(*rewind.Undoes); err != nil {
			return Outcome{}, nil, err
		}
	}
	last, err := b.lastCheckpoint()
	if err != nil {
		return Outcome{}, nil, err
	}
	dropped := slices.DeleteFunc(past.sinceLastClose(), outlivesRollback)
	switch losses := b.lossesAmong(dropped); {
	case rewind.Confirmed != "" && rewind.Confirmed != losses.Digest:
		return Outcome{}, nil, rules.Refuse("The battle has changed since that list was made. Give the command afresh.")
	case rewind.Confirmed == "" && len(losses.Entries) > 0:
		return Outcome{}, &losses, nil
	}
	outcome, err := b.rewindTo(last, rewind, dropped)
	return outcome, nil, err
}

func (b *Battle) lossesAmong(dropped []store.Entry) Losses {
	var losses Losses
	stamps := []string{b.whole.WindowName()}
	for _, e := range dropped {
		if b.session.Viewer().Sees(e.Audience) {
			losses.Entries = append(losses.Entries, e)
			stamps = append(stamps, e.Ref())
		}
	}
	losses.Digest = digestOf(strings.Join(stamps, " "))
	return losses
}

func (b *Battle) rewindTo(last *game.Sheet[checkpoint], rewind Rewind, dropped []store.Entry) (Outcome, error) {
	var report battle.Report
	headline := battle.RolledBack{Window: last.Value.Battle.Heading()}
	if rewind.Undoes != nil {
		report.AddToLog(rules.Everyone(), headline)
	} else if rewind.Reason != "" {
		report.Add(battle.ReasonGiven{Reason: rewind.Reason})
	}
	for _, e := range dropped {
		audience := e.Audience
		if audience == b.sheet.Value.Room { // what is public in a private thread
			audience = rules.Everyone()
		}
		report.AddFor(audience, battle.ChangeDropped{Entry: e.Ref(), Change: rules.Event{Fact: e.Headline.Fact}})
	}
	b.whole.Umpire().RollBack(last.Value.Battle, last.Value.Closed, b.moment(), &report)
	if rewind.Reopen {
		if err := b.whole.Umpire().Reopen(); err != nil {
			return Outcome{}, err
		}
	}
	report.Add(battle.OrdersKept{Changeable: rewind.Reopen, PlayOut: b.whole.Finale().Repeats()})
	report.Add(battle.LaterOrdersKept{})
	if err := checkpoints().Remove(b.session, last.ID); err != nil {
		return Outcome{}, err
	}
	if rewind.Undoes == nil {
		return b.commitReport(rules.Event{Fact: headline}, &report)
	}
	outcome, err := b.saveReport(rules.Everyone(), &report)
	b.session.Detail(report.Log...)
	return outcome, errors.Join(err, unlock(b.session).RecordUndo(*rewind.Undoes, rewind.Reason, b.Ref()))
}

// Reopen lets players change the orders of the open window, which a rollback has locked.
func (u Umpire) Reopen(reason string) (Outcome, error) {
	if err := u.b.whole.Umpire().Reopen(); err != nil {
		return Outcome{}, err
	}
	facts := []rules.Fact{battle.Reopened{Window: u.b.whole.Heading()}}
	if reason != "" {
		facts = append(facts, battle.ReasonGiven{Reason: reason})
	}
	return u.b.commitPublic(append(facts, battle.OrdersKept{Changeable: true})...)
}

// ClosedBy opens the battle, if it is still on, in which an entry closed a window. For any other entry it gives nil.
func ClosedBy(session *game.Session, e store.Entry) (*Battle, error) {
	closes, err := closesWindow(session, e)
	if !closes || e.Undone {
		return nil, err
	}
	return BattleByID(session, e.Headline.Battle.ID)
}
