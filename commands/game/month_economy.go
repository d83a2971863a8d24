package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

// payAndHeal is a step of the month. It pays the characters and eases their wounds.
func payAndHeal(month *Month) error {
	session := month.Session
	if !session.Campaign.Settings.Economy {
		return nil
	}
	all, err := charactersInPlay(session)
	if err != nil {
		return err
	}
	roll := payroll(session, all)
	var payday economy.Payday
	for _, s := range all {
		account := CharacterAccount(s.ID, s.Value.Name)
		if paid := roll[s.ID]; paid.Amount > 0 {
			if err := account.Book(session, paid); err != nil {
				return err
			}
			month.routine(account.event(paid))
			payday.Total += paid.Amount
			payday.Characters++
		}
		if err := heal(month, s); err != nil {
			return err
		}
	}
	if payday.Characters > 0 {
		month.news(rules.Event{Fact: payday})
		month.restsOn(house.Pay)
	}
	return nil
}

// heal eases a character's wounds and pilot hits. Both wait while the character is in a battle.
func heal(month *Month, s *CharacterSheet) error {
	c, figures := &s.Value, month.Session.Campaign.Settings.House
	if len(c.Wounds) == 0 && c.PilotHits == 0 {
		return nil
	}
	engaged, err := month.whereabouts()
	if err != nil {
		return err
	}
	account := CharacterAccount(s.ID, c.Name)
	if fought, fighting := engaged.Characters[s.ID]; fighting {
		month.routine(account.event(economy.MendingWaits{Battle: fought}))
		return nil
	}
	if eased, wounded := economy.HealWounds(c, figures); wounded {
		month.news(account.event(eased))
		month.restsOn(house.Healing)
	}
	if eased, hurt := economy.HealHits(c, figures); hurt {
		month.news(account.event(eased))
		month.restsOn(house.Healing)
	}
	return characters().Put(month.Session, s)
}

// maintainForces is a step of the month: repairs, pilots' healing, requisitions and upkeep.
// A force is slow to read, with all its designs, so one that is idle and owes no upkeep is passed over.
func maintainForces(month *Month) error {
	session := month.Session
	if !session.Campaign.Settings.Economy {
		return nil
	}
	titles, err := session.stored.Titles(Forces().Kind)
	if len(titles) == 0 {
		return err
	}
	busy, err := session.stored.Busy(Forces().Kind)
	if err != nil {
		return err
	}
	for _, title := range titles {
		owesUpkeep, err := Account{ID: title.ID}.owesUpkeep(session)
		if err == nil && (owesUpkeep || slices.Contains(busy, title.ID)) {
			err = maintainForce(month, title.ID, owesUpkeep)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// forceMonth is one force's part of a month.
type forceMonth struct {
	month   *Month
	force   *force.Force
	account Account
	changed bool
}

func maintainForce(month *Month, id rules.SheetID, owesUpkeep bool) error {
	s, err := Forces().load(month.Session, id)
	if err != nil {
		return err
	}
	m := forceMonth{month: month, force: &s.Value, account: ForceAccount(s)}
	if err := m.mend(); err != nil {
		return err
	}
	if err := m.rollRequisitions(); err != nil {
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
	return Forces().Put(month.Session, s)
}

// reportChange tells of something that has changed the force.
func (m *forceMonth) reportChange(fact rules.Fact) {
	m.changed = true
	m.month.news(m.account.event(fact))
}

// restsOn credits the house figures, unless that would tell of a secret force.
func (m *forceMonth) restsOn(group house.Group) {
	if !m.account.Audience.Secret() {
		m.month.restsOn(group)
	}
}

// mend finishes the repairs that are due and heals the pilots. Both wait for a unit that is in a battle.
func (m *forceMonth) mend() error {
	session := m.month.Session
	if !economy.NeedsMending(m.force.Units(), session.Today()) {
		return nil
	}
	engaged, err := m.month.whereabouts()
	if err != nil {
		return err
	}
	units := engaged.absence(m.account.ID, m.force.Units())
	if economy.NeedsMending(units.Away, session.Today()) {
		m.month.routine(m.account.event(economy.MendingWaits{Battle: units.Battle}))
	}
	if !economy.NeedsMending(units.Home, session.Today()) {
		return nil
	}
	finished, someDue := economy.FinishRepairs(m.force, units.Home, session.Today())
	if someDue {
		m.reportChange(finished)
	}
	m.changed = true // a seat's copy of its character's hits is brought up to date
	if err := SeatCharacters(session, m.force); err != nil {
		return err
	}
	for _, healed := range economy.HealPilots(units.Home, session.Campaign.Settings.House) {
		m.reportChange(healed)
		m.restsOn(house.Healing)
	}
	return nil
}

func (m *forceMonth) rollRequisitions() error {
	session := m.month.Session
	supply := economy.NewSupplyDice(session.monthDice().For("force %d", m.account.ID).SeenBy(m.account.Audience))
	for _, r := range economy.DueRequisitions(m.force, session.Today()) {
		m.restsOn(house.SupplyOdds)
		if m.month.Preview {
			m.month.news(m.account.event(economy.RequisitionDue{Goods: economy.Wanted(r), Target: r.Target}))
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
	m.account.reportMoney(m.month, upkeep)
	m.restsOn(house.Upkeep)
	balance, err := m.account.Balance(session)
	if balance < 0 {
		m.account.reportMoney(m.month, economy.InDebt{Account: m.account.Ref(), Balance: balance})
	}
	return err
}

// event makes a fact one about the account's force or character, and as secret.
func (a Account) event(fact rules.Fact) rules.Event {
	return rules.Event{Fact: fact, Subject: a.Ref(), Audience: a.Audience}
}

// reportMoney tells of routine money. A secret force's is not worth a letter each month, and stays in the journal.
func (a Account) reportMoney(month *Month, fact rules.Fact) {
	if a.Audience.Secret() {
		month.routine(a.event(fact))
	} else {
		month.news(a.event(fact))
	}
}
