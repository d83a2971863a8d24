package almanac

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

// payCharacters is a step of the month.
func payCharacters(month *game.Month) error {
	session := month.Session
	if !session.Campaign.Settings.Economy {
		return nil
	}
	all, err := unlock(session).CharactersOf(month)
	if err != nil {
		return err
	}
	roll := unlock(session).Payroll(all)
	var payday economy.Payday
	for _, s := range all {
		account := game.CharacterAccount(s.ID, s.Value.Name)
		if paid := roll[s.ID]; paid.Amount > 0 {
			if err := account.Book(session, paid); err != nil {
				return err
			}
			month.Routine(accountEvent(account, paid))
			payday.Total += paid.Amount
			payday.Characters++
		}
	}
	if payday.Characters > 0 {
		month.News(rules.Event{Fact: payday})
		month.RestsOn(house.Pay)
	}
	return nil
}

// maintainForces is a step of the month: repairs, pilots' healing, refits, loans, requisitions and upkeep.
// A force is slow to read, with all its designs, so one that is idle and owes no upkeep is passed over.
func maintainForces(month *game.Month) error {
	session := month.Session
	if !session.Campaign.Settings.Economy {
		return nil
	}
	titles, err := unlock(session).Stored().Titles(game.Forces().Kind)
	if len(titles) == 0 {
		return err
	}
	busy, err := unlock(session).Stored().Busy(game.Forces().Kind)
	if err != nil {
		return err
	}
	supply := economy.NewSupplyDice(month.Dice().For("supply"))
	for _, title := range titles {
		owesUpkeep, err := game.Account{ID: title.ID}.OwesUpkeep(session)
		if err == nil && (owesUpkeep || slices.Contains(busy, title.ID)) {
			err = maintainForce(month, title.ID, owesUpkeep, supply)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// forceMonth is one force's part of a month.
type forceMonth struct {
	month   *game.Month
	force   *force.Force
	account game.Account
	// told is who hears of its repairs and its pilots.
	told    rules.Audience
	changed bool
}

func maintainForce(month *game.Month, id rules.SheetID, owesUpkeep bool, supply economy.SupplyDice) error {
	s, err := game.Forces().Load(unlock(month.Session), id)
	if err != nil {
		return err
	}
	told, err := liaison.ToldOf(month.Session, s)
	if err != nil {
		return err
	}
	m := forceMonth{month: month, force: &s.Value, account: game.ForceAccount(s), told: told}
	if err := m.doChores(); err != nil {
		return err
	}
	if err := m.mend(); err != nil {
		return err
	}
	if err := m.clearBay(); err != nil {
		return err
	}
	if err := m.rollRequisitions(supply); err != nil {
		return err
	}
	if owesUpkeep {
		if err := m.payUpkeep(); err != nil {
			return err
		}
	}
	if !m.changed {
		return nil
	}
	return game.Forces().Put(month.Session, s)
}

// reportChange tells of something that has changed the force.
func (m *forceMonth) reportChange(fact rules.Fact) {
	m.changed = true
	m.month.News(m.event(fact))
}

func (m *forceMonth) event(fact rules.Fact) rules.Event {
	event := accountEvent(m.account, fact)
	event.Audience = m.told
	return event
}

// restsOn credits the house figures, unless that would tell of a secret force.
func (m *forceMonth) restsOn(group house.Group) {
	if !m.account.Audience.Secret() {
		m.month.RestsOn(group)
	}
}

// mend finishes the repairs that are due and heals the pilots. Both wait for a unit that is in a battle.
func (m *forceMonth) mend() error {
	session := m.month.Session
	if !economy.NeedsMending(m.force.Units(), session.Today()) {
		return nil
	}
	engaged, err := m.month.Whereabouts()
	if err != nil {
		return err
	}
	units := engaged.Absence(m.account.ID, m.force.Units())
	if economy.NeedsMending(units.Away, session.Today()) {
		m.month.Routine(m.event(economy.MendingWaits{Battle: units.Battle}))
	}
	if !economy.NeedsMending(units.Home, session.Today()) {
		return nil
	}
	finished, someDue := economy.FinishRepairs(m.force, units.Home, session.Today())
	if someDue {
		m.reportChange(finished)
	}
	m.changed = true // a seat's copy of its character's hits is brought up to date
	if err := game.SeatCharacters(session, m.force); err != nil {
		return err
	}
	for _, healed := range economy.HealPilots(units.Home, session.Campaign.Settings.House) {
		m.reportChange(healed)
		m.restsOn(house.Healing)
	}
	return nil
}

// rollRequisitions gives a secret force dice of its own, since the open ones would show what it has ordered.
func (m *forceMonth) rollRequisitions(supply economy.SupplyDice) error {
	session := m.month.Session
	if m.account.Audience.Secret() {
		supply = economy.NewSupplyDice(m.month.Dice().For("force %d", m.account.ID).SeenBy(m.account.Audience))
	}
	for _, r := range economy.DueRequisitions(m.force, session.Today()) {
		m.restsOn(house.SupplyOdds)
		if m.month.Preview {
			m.month.News(accountEvent(m.account, economy.RequisitionDue{Goods: economy.Wanted(r), Target: r.Target}))
			continue
		}
		outcome := economy.RollFor(m.account.ID, m.force, r, session.Campaign.Calendar, supply)
		m.reportChange(outcome)
		if refund, refunded := outcome.(economy.Booking); refunded {
			if err := m.account.Refund(session, refund); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *forceMonth) payUpkeep() error {
	session := m.month.Session
	upkeep := economy.Upkeep(m.account.ID, m.force, session.Campaign.Settings.House)
	if upkeep.Amount == 0 {
		return nil
	}
	if err := m.account.Book(session, upkeep); err != nil {
		return err
	}
	reportMoney(m.month, m.account, upkeep)
	m.restsOn(house.Upkeep)
	balance, err := m.account.Balance(session)
	if balance < 0 {
		reportMoney(m.month, m.account, economy.InDebt{Account: m.account.Ref(), Balance: balance})
	}
	return err
}

// accountEvent makes a fact one about the account's force or character, and as secret.
func accountEvent(a game.Account, fact rules.Fact) rules.Event {
	return rules.Event{Fact: fact, Subject: a.Ref(), Audience: a.Audience}
}

// reportMoney tells of routine money. A secret force's is not worth a letter each month, and stays in the journal.
func reportMoney(month *game.Month, a game.Account, fact rules.Fact) {
	if a.Audience.Secret() {
		month.Routine(accountEvent(a, fact))
	} else {
		month.News(accountEvent(a, fact))
	}
}
