package game

import (
	"errors"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/store"
)

// TemporaryWhole is the one way to a whole battle from outside. It goes once starting and ending are operations here.
type TemporaryWhole struct {
	Sheet  *Sheet[BattleSheet]
	Handle *Battle
}

func (b *Battle) TemporaryWhole() TemporaryWhole { return TemporaryWhole{b.sheet, b} }

// TemporaryNewBattle takes up a battle that battle.New has just made.
func TemporaryNewBattle(session *Session, sheet *Sheet[BattleSheet]) (*Battle, error) {
	b := &Battle{session: session, sheet: sheet, whole: sheet.Value.Battle}
	return b, errors.Join(b.learnWhoIsAway(), b.learnIfBlocked())
}

func (w TemporaryWhole) Moment() battle.Moment  { return w.Handle.moment() }
func (w TemporaryWhole) DropCheckpoints() error { return w.Handle.dropCheckpoints(0) }

func (w TemporaryWhole) Commit(headline rules.Fact, report *battle.Report) (BattleOutcome, error) {
	return w.Handle.commitReport(rules.Event{Fact: headline}, report)
}

func (w TemporaryWhole) PublicEntries() ([]store.Entry, error) {
	return w.Handle.session.Stored.BattleEntries(w.Handle.session.Everyone(), w.Sheet.ID)
}
