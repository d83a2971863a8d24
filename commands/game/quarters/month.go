package quarters

import (
	"cmp"
	"sync"

	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/downtime"
	"adjutant/rules/economy"
)

// Month is a step of the month: each character's activity, and their people's events. It follows healing, which rest adds to,
// and comes before repairs and contracts. Nothing is read for a character who has no diary and no people.
func Month(month *game.Month) error {
	session := month.Session
	all, err := unlock(session).CharactersOf(month)
	if len(all) == 0 {
		return err
	}
	stored, err := diaries().Every(unlock(session))
	if err != nil {
		return err
	}
	kept := map[rules.SheetID]*downtime.Diary{}
	for _, s := range stored {
		kept[s.ID] = &s.Value
	}
	shared := &roster{
		month:   month,
		payroll: sync.OnceValue(func() map[rules.SheetID]economy.Paid { return unlock(session).Payroll(all) }),
		done:    map[errand]bool{},
	}
	for _, whole := range all {
		if whole.Value.Creating || kept[whole.ID] == nil && downtime.People(whole.ID, &whole.Value) == nil {
			continue
		}
		u, err := unlock(session).EditCharacter(whole)
		if err != nil {
			return err
		}
		m := characterMonth{roster: shared, own: downtime.OffDuty{Sheet: u, Diary: cmp.Or(kept[whole.ID], &downtime.Diary{})}}
		if err := m.pass(); err != nil {
			return err
		}
	}
	return nil
}

// roster is what the characters share in one month.
type roster struct {
	month   *game.Month
	payroll func() map[rules.SheetID]economy.Paid
	// forces are read when first needed.
	forces []*game.ForceSheet
	done   map[errand]bool
}

// errand is work for a force, which a player does once a month however many characters they have.
type errand struct {
	player   rules.UserID
	activity downtime.Activity
}

// characterMonth is one character's part of a month.
type characterMonth struct {
	*roster
	own downtime.OffDuty
}

// pass does nothing for a character who is in a battle or a prisoner, whose plan and events keep until they are back.
func (m characterMonth) pass() error {
	engaged, err := m.month.Whereabouts()
	if err != nil {
		return err
	}
	activity := m.own.Diary.Next()
	if _, fighting := engaged.Characters[m.own.Sheet.ID]; fighting || m.own.Sheet.Prisoner > 0 {
		if activity != downtime.Duty {
			m.tell(downtime.Missed{})
		}
		return nil
	}
	m.own.Diary.Once = ""
	if m.own.Sheet.Unconscious() && activity != downtime.Duty {
		activity = downtime.Rest
	}
	obstacle, err := m.spend(activity)
	if err != nil {
		return err
	}
	if obstacle != "" {
		m.tell(m.own.Train(obstacle))
	}
	for _, secrecy := range downtime.Secrecies() {
		if err := m.hearFromPeople(secrecy); err != nil {
			return err
		}
	}
	m.month.UsesFigures(m.own.Sheet.House...)
	return save(m.month.Session, m.own)
}

func (m characterMonth) tell(facts ...rules.Fact) { m.tellUnder(character.Open, facts...) }

func (m characterMonth) tellUnder(secrecy character.Secrecy, facts ...rules.Fact) {
	for _, fact := range facts {
		m.month.News(rules.Event{Fact: fact, Subject: m.own.Sheet.Ref(), Audience: m.own.Sheet.Audience(secrecy)})
	}
	if secrecy == character.Open {
		m.month.RestsOn(downtime.House)
	}
}

func (m characterMonth) onPayroll() bool {
	_, draws := m.payroll()[m.own.Sheet.ID]
	return draws
}

// spend carries out an activity, or says what stood in its way.
func (m characterMonth) spend(activity downtime.Activity) (downtime.Obstacle, error) {
	if activity.NeedsEconomy() && !m.month.Session.Campaign.Settings.Economy {
		return downtime.NoEconomy, nil
	}
	switch activity {
	case downtime.Train:
		m.tell(m.own.Train(""))
	case downtime.Work:
		return m.work()
	case downtime.Rest:
		return m.rest(), nil
	case downtime.Bay:
		return m.runErrand(activity, m.helpInBay, downtime.NoRepair)
	case downtime.Scout:
		return m.runErrand(activity, m.scout, downtime.NoEnemy)
	case downtime.Call:
		return m.callOnContact(), nil
	case downtime.Duty:
	}
	return "", nil
}

func (m characterMonth) work() (downtime.Obstacle, error) {
	if !m.onPayroll() {
		return downtime.NotOnPayroll, nil
	}
	worked := m.own.Wage()
	m.tell(worked)
	return "", game.CharacterAccount(m.own.Sheet.ID, m.own.Sheet.Name).Book(m.month.Session, worked)
}

func (m characterMonth) rest() downtime.Obstacle {
	facts := m.own.Rest()
	if len(facts) == 0 {
		return downtime.Fit
	}
	m.tell(facts...)
	return ""
}

func (m characterMonth) callOnContact() downtime.Obstacle {
	contact, obstacle := m.own.Visit()
	switch {
	case obstacle != "":
	case m.month.Preview:
		m.tell(downtime.Called{Person: contact})
	default:
		m.tell(m.own.CallOn(contact, m.month.Dice().For("character %d calling", m.own.Sheet.ID)))
	}
	return obstacle
}

// runErrand does some work for the first of the character's forces that has a use for it.
func (m characterMonth) runErrand(
	activity downtime.Activity, work func(*game.ForceSheet) (bool, error), useless downtime.Obstacle,
) (_ downtime.Obstacle, err error) {
	session := m.month.Session
	task := errand{player: m.own.Sheet.Player, activity: activity}
	if m.done[task] && !session.Campaign.Members.IsGamemaster(task.player) {
		return downtime.PlayerBusy, nil
	}
	if m.forces == nil {
		if m.forces, err = game.Forces().Every(unlock(session)); err != nil {
			return "", err
		}
	}
	for _, s := range forcesOf(m.own.Sheet, m.forces) {
		if done, err := work(s); done || err != nil {
			m.done[task] = true
			return "", err
		}
	}
	return useless, nil
}

func (m characterMonth) helpInBay(s *game.ForceSheet) (bool, error) {
	session := m.month.Session
	engaged, err := m.month.Whereabouts()
	helped, found := m.own.Help(game.ForceRef(s), engaged.Absence(s.ID, s.Value.Units()).Home, session.Campaign)
	if !found || err != nil {
		return false, err
	}
	m.tell(helped)
	return true, cmp.Or(game.ForceAccount(s).Refund(session, helped), game.Forces().Put(session, s))
}

func (m characterMonth) scout(s *game.ForceSheet) (bool, error) {
	dossier, err := liaison.Open(m.month.Session, s)
	if err != nil {
		return false, err
	}
	if c := dossier.Career().Contract; c == nil || c.Enemy.Scouted {
		return false, nil
	}
	went := m.own.Scouting()
	found, err := dossier.Scout(went.Units.Total())
	m.tell(went, found)
	return true, err
}

// hearFromPeople takes the default of an event that has waited, or else rolls for a new one.
func (m characterMonth) hearFromPeople(secrecy character.Secrecy) error {
	u := m.own.Sheet
	if settled, waited := m.own.TakeDefault(secrecy); waited {
		m.tellUnder(secrecy, settled)
		return book(m.month.Session, settled)
	}
	if m.month.Preview || !m.own.HasPeople(secrecy) {
		return nil
	}
	life, err := game.ViewLife(m.month.Session, game.SheetOfUpdate(u))
	if err != nil || life.OnCalendar() != nil { // a Life Path brings events of its own
		return err
	}
	roller := m.month.Dice().For("people of character %d", u.ID).SeenBy(u.Audience(secrecy))
	arose, drawn := m.own.Draw(secrecy, m.month.Session.Campaign.Calendar.Months, m.onPayroll(), roller)
	if !drawn {
		return nil
	}
	m.tellUnder(secrecy, arose)
	// A ping would show that there is a secret, and an earlier month's event is settled before anyone reads of it.
	if secrecy == character.Open && m.month.Last {
		m.month.Awaits(u.Player, rules.Event{Fact: downtime.Awaited{Title: arose.Title}, Subject: u.Ref()})
	}
	return nil
}
