package almanac

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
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

// announceMarket tells a force that has players and money that there is something new to spend it on.
func (m *forceMonth) announceMarket(balance rules.CBills) {
	if balance > 0 && !m.force.Secret && len(m.force.Players()) > 0 {
		m.month.News(accountEvent(m.account, market.Renewed{}))
	}
}
