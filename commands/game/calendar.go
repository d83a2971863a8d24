package game

import (
	"errors"
	"fmt"
	"time"

	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/store"
)

// MostMonthsAtOnce bounds how far one order can turn the calendar.
const MostMonthsAtOnce = 120

// TurnMonths applies whole months, with a journal entry for each.
func TurnMonths(session *Session, months int) (Digest, error) {
	return turnMonths(&Month{Session: session}, months)
}

// PreviewMonths gives what TurnMonths would do, as far as that needs no dice, and changes nothing.
func PreviewMonths(session *Session, months int) (digest Digest, err error) {
	err = session.rehearse(func(rehearsal *Session) error {
		digest, err = turnMonths(&Month{Session: rehearsal, Preview: true}, months)
		return err
	})
	return digest, err
}

func turnMonths(m *Month, months int) (Digest, error) {
	const year = 12
	if months > year {
		if err := m.Session.MayTakeLong(); err != nil {
			return Digest{}, err
		}
	}
	m.UsesFigures(house.MonthlyXP)
	for i := range months {
		m.Last = i == months-1
		if err := turnMonth(m); err != nil {
			return Digest{}, err
		}
	}
	return m.digest, nil
}

func turnMonth(m *Month) error {
	session := m.Session
	if err := session.Campaign.Calendar.Turn(); err != nil {
		return err
	}
	m.report = MonthReport{Date: session.Today()}
	m.inPlay = nil
	for _, step := range session.host.MonthSteps {
		if err := step(m); err != nil {
			return err
		}
	}
	if m.Preview && len(session.Rolls()) > 0 {
		return errors.New("a preview rolled dice")
	}
	everyone := session.Everyone()
	for _, roll := range session.Rolls() {
		if everyone.Sees(roll.Audience) {
			m.report.Rolls = append(m.report.Rolls, roll)
		}
	}
	err := session.Record(campaign.MonthTurned{To: session.Today()})
	m.report.Entry = session.LastEntry()
	m.digest.Months = append(m.digest.Months, m.report)
	return err
}

// MonthClock says when the next month is due, and whether it has failed.
func MonthClock(session *Session) store.Clock { return session.stored.Clock }

// MonthsAreHeld reports whether the months that fall due now are skipped for a battle.
func MonthsAreHeld(session *Session) (bool, error) {
	if !session.Campaign.Settings.HoldMonths {
		return false, nil
	}
	return anyBattle(session)
}

// DueMonth is what came of a month's falling due. It is zero if the month was skipped, or is no longer due.
type DueMonth struct {
	// Digest is set if the month was turned.
	Digest *Digest
	// Next is when the month after it is due. It is zero while missed months are being caught up.
	Next time.Time
	// Missed is set if the campaign was paused instead, having caught up all that it may.
	// It counts the months that are still due, up to MostMonthsAtOnce.
	Missed int
}

// TurnDueMonth applies one month and moves the due time on in the same transaction,
// which is what makes it happen exactly once.
func TurnDueMonth(session *Session) (DueMonth, error) {
	clock := session.stored.Clock
	if clock.Due.IsZero() || clock.Due.After(session.Now) {
		return DueMonth{}, nil // an order got in first
	}
	held, err := MonthsAreHeld(session)
	if err != nil {
		return DueMonth{}, err
	}
	if held {
		return DueMonth{}, session.ResetClock()
	}
	if clock.CaughtUp >= campaign.MaxCatchUp {
		return stopCatchingUp(session)
	}
	next, err := session.NextMonth(session.Campaign.Schedule, clock.Due)
	if err != nil {
		return DueMonth{}, err
	}
	session.ID = store.RequestID(fmt.Sprint("month due ", clock.Due.Unix()))
	digest, err := TurnMonths(session, 1)
	if err != nil {
		return DueMonth{}, err
	}
	if next.After(session.Now) {
		return DueMonth{Digest: &digest, Next: next}, session.stored.SetClock(store.Clock{Due: next})
	}
	return DueMonth{Digest: &digest}, session.stored.SetClock(store.Clock{Due: next, CaughtUp: clock.CaughtUp + 1})
}

func stopCatchingUp(session *Session) (DueMonth, error) {
	missed := 0
	for due := session.stored.Clock.Due; !due.After(session.Now) && missed < MostMonthsAtOnce; missed++ {
		var err error
		due, err = session.NextMonth(session.Campaign.Schedule, due)
		if err != nil {
			return DueMonth{}, err
		}
	}
	session.Campaign.Schedule.Paused = true
	return DueMonth{Missed: missed}, session.Record(campaign.CaughtUp{Months: campaign.MaxCatchUp})
}
