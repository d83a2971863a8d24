package referee

import (
	"errors"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/store"
)

// Umpire makes the changes that a gamemaster enters by hand. The command that calls it must be one for gamemasters.
type Umpire struct{ b *Battle }

// Umpire gives the gamemaster's operations.
func (b *Battle) Umpire() Umpire { return Umpire{b} }

// Rule has the rule set apply a ruling. Settled is set when the open window waited for nothing else.
func (u Umpire) Rule(ruling battle.Ruling) (outcome Outcome, settled bool, err error) {
	var report *battle.Report
	var ruled battle.Ruled
	err = u.b.byHand(func(b *battle.Battle) (err error) {
		report, ruled, err = b.Umpire().Rule(ruling, u.b.moment())
		return err
	})
	if err != nil {
		return outcome, false, err
	}
	outcome, err = u.b.commitReport(ruled.Headline, report)
	return outcome, ruled.Settled, errors.Join(err, u.b.ownOutcome(outcome))
}

// Results are what a gamemaster reports of one side's turn.
type Results struct {
	Side regiment.Role
	// Lost is a typed list of the units lost, and Unnamed a number of others.
	Lost    string
	Unnamed int
	// Fired, if set, says whether the side made any weapon attack.
	Fired *bool
}

// Report records a side's results.
func (u Umpire) Report(results Results) (Outcome, error) {
	whole, side := u.b.whole, results.Side
	var report *battle.Report
	err := u.b.byHand(func(b *battle.Battle) error {
		lost, err := b.FindUnitsAmong(b.InPlay(side), results.Lost, side)
		if err != nil {
			return err
		}
		report, err = b.Umpire().ReportLosses(side, lost, results.Unnamed, u.b.moment())
		return err
	})
	if err != nil {
		return Outcome{}, err
	}
	switch {
	case results.Fired == nil:
	case *results.Fired:
		whole.OpenFire(side)
	default:
		whole.HoldFire(side)
		report.Add(battle.FireHeld{})
	}
	if whole.Result == nil && whole.Step.Who == battle.Referee {
		whole.Desk.Hear(whole.Gamemaster, u.b.session.Now)
	}
	return u.b.commitReport(rules.Event{Fact: battle.ResultsReported{Side: whole.Side(side).Name}}, report)
}

// Correct puts a value right.
func (u Umpire) Correct(correction battle.Correction, reason string) (Outcome, error) {
	var report *battle.Report
	err := u.b.byHand(func(b *battle.Battle) (err error) {
		report, err = b.Umpire().Correct(correction, u.b.moment())
		return err
	})
	if err != nil {
		return Outcome{}, err
	}
	return u.b.commitReport(rules.Event{Fact: battle.Corrected{Reason: reason}}, report)
}

// Peek gives the asker a side's view, and journals for everyone that they looked.
func (u Umpire) Peek(side regiment.Role, reason string) (Outcome, *battle.Battle, error) {
	facts := []rules.Fact{battle.Peeked{Gamemaster: u.b.session.User.ID, Side: u.b.whole.Side(side).Name}}
	if reason != "" {
		facts = append(facts, battle.ReasonGiven{Reason: reason})
	}
	outcome, err := u.b.commit(store.RecordEntry, rules.Everyone(), facts...)
	return outcome, u.b.whole.SeenBy(side), errors.Join(err, u.b.witness(side))
}
