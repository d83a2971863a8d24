package almanac

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/refit"
)

// clearBay finishes the refits that are due, and sends back the loaners that are no longer needed. It follows the
// repairs, on which both wait. It passes over units that are in a battle.
func (m *forceMonth) clearBay() error {
	session := m.month.Session
	if !slices.ContainsFunc(m.force.Units(), func(u *force.Unit) bool { return u.Lent || refit.Due(u, session.Today()) }) {
		return nil
	}
	engaged, err := m.month.Whereabouts()
	if err != nil {
		return err
	}
	if err := game.SeatCharacters(session, m.force); err != nil {
		return err
	}
	home := engaged.Absence(m.account.ID, m.force.Units()).Home
	for _, u := range home {
		switch {
		case !refit.Due(u, session.Today()):
		case refit.Whole(u):
			m.reportChange(refit.Finish(m.force, u))
		default:
			m.month.News(accountEvent(m.account, refit.Waits{Unit: u.Mention()}))
		}
	}
	for _, returned := range economy.ReturnLoans(m.force, force.Tags(home)) {
		m.reportChange(returned)
	}
	return nil
}

// doChores takes the default for the repairs and the empty seats that a force under contract has left since last month.
// It comes before the month's repairs, which finish that work too.
func (m *forceMonth) doChores() error {
	session := m.month.Session
	if m.force.Terms == nil || m.force.Secret {
		return nil
	}
	engaged, err := m.month.Whereabouts()
	balance, failure := m.account.Balance(session)
	if err := errors.Join(err, failure); err != nil {
		return err
	}
	bay := market.Bay{Account: m.account.Ref(), Force: m.force, Campaign: session.Campaign, Balance: balance}
	bay.Home = engaged.Absence(m.account.ID, m.force.Units()).Home
	var chores []economy.Booking
	if !m.month.Preview { // a recruit's name is rolled
		chores = bay.Recruit(m.month.Dice().For("recruits of force %d", m.account.ID))
	}
	for _, chore := range append(chores, bay.Mend()...) {
		if err := m.account.Book(session, chore); err != nil {
			return err
		}
		m.reportChange(chore)
	}
	return nil
}
