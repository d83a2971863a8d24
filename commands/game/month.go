package game

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/house"
	"adjutant/store"
)

// Month is what a step of the month works with. The calendar has already turned.
type Month struct {
	Session *Session
	// Preview is set when the month will be taken back. Nothing may be rolled: a step says what would be.
	Preview bool
	// Last is set unless the same order turns another month after this one.
	Last bool

	// digest has the months before this one, and report has this one so far.
	digest Digest
	report MonthReport
	// engaged is read when first needed. No month begins or ends a battle.
	engaged *Whereabouts
	// inPlay is read when first needed in each month.
	inPlay []*CharacterSheet
}

// CharactersOf gives the characters in play, read once for all the steps that open a month. Those steps change these very sheets.
// A step that comes after one which loads a character for itself must read afresh.
func (w Whole) CharactersOf(m *Month) (_ []*CharacterSheet, err error) {
	if m.inPlay == nil {
		m.inPlay, err = charactersInPlay(w.session)
	}
	return m.inPlay, err
}

// Digest is what one or more months did, as far as its readers may know:
// everyone for months that happened, and the asker for a preview.
type Digest struct {
	// Months has a report for each month, oldest first.
	Months []MonthReport
	// Waiting lists the choices that wait for players. One that waits through several months is listed for each.
	Waiting []Choice
	// Figures and Groups are the house figures that the months rested on.
	Figures []house.Figure
	Groups  []house.Group
}

// MonthReport is what one month did.
type MonthReport struct {
	Date campaign.Date
	// Events has the news and the routine, in the order in which they happened.
	Events []rules.Event
	Rolls  []dice.Roll
	// Entry is what people call its entry in the log.
	Entry string
}

// Choice is a decision that waits for a player. A character that nobody plays has none.
type Choice struct {
	Player rules.UserID
	Event  rules.Event
}

// News reports what players will want to read. An event with no Subject is about the whole campaign.
// A secret goes to its audience's inboxes instead of the digest.
func (m *Month) News(events ...rules.Event) {
	for _, event := range events {
		event.News = true
		if event.Audience.Secret() && !m.Preview {
			m.send(event)
		} else {
			m.Routine(event)
		}
	}
}

// send leaves nobody out: the digest is public, so even the gamemaster who turned the month has not seen the secret.
// It pings nobody, since a ping would show that there is a secret, and whose it is.
func (m *Month) send(secret rules.Event) {
	m.Session.Detail(secret)
	err := m.Session.stored.Tell("", store.Letter{Event: secret, Month: new(m.Session.Today())})
	m.Session.fault = errors.Join(m.Session.fault, err)
}

// Routine reports bookkeeping, which goes in the journal and the digest's attached file but not in its message.
func (m *Month) Routine(events ...rules.Event) {
	m.Session.Detail(events...)
	for _, event := range events {
		if !event.Audience.Secret() || m.Preview && m.Session.viewer.Sees(event.Audience) {
			m.report.Events = append(m.report.Events, event)
		}
	}
}

// Awaits says in public that a choice waits for a player, who is pinged. The choice is not journalled.
func (m *Month) Awaits(player rules.UserID, choice rules.Event) {
	m.digest.Waiting = append(m.digest.Waiting, Choice{Player: player, Event: choice})
}

// Whereabouts says who is in a battle, and so is neither repaired nor healed.
func (m *Month) Whereabouts() (Whereabouts, error) {
	if m.engaged != nil {
		return *m.engaged, nil
	}
	engaged, err := locate(m.Session, rules.Viewer{})
	m.engaged = &engaged
	return engaged, err
}

// UsesFigures credits house figures in the digest's footer.
func (m *Month) UsesFigures(figures ...house.Figure) {
	m.digest.Figures = append(m.digest.Figures, figures...)
}

// RestsOn credits a whole group of house figures in the digest's footer.
func (m *Month) RestsOn(group house.Group) {
	if !slices.Contains(m.digest.Groups, group) {
		m.digest.Groups = append(m.digest.Groups, group)
	}
}

// Dice are labelled by the month, so one that is undone and turned again rolls the same.
func (m *Month) Dice() dice.Roller {
	return m.Session.DiceFor("month %d", m.Session.Campaign.Calendar.Months)
}
