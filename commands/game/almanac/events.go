package almanac

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/event"
)

// Events holds the gamemaster's events that are still to come.
func Events() game.Collection[event.Event] {
	return game.Collection[event.Event]{Kind: "event", Noun: "event", Limit: 100, Describe: func(e event.Event) game.Title {
		return game.Title{Name: e.Title(), Audience: e.ForeseenBy()}
	}}
}

// EventTerms says what an event will give and roll, and whom it will tell.
func EventTerms(session *game.Session, e event.Event) (event.Terms, error) {
	people, err := unlock(session).Stored().People()
	if err != nil {
		return event.Terms{}, err
	}
	terms := e.Terms(session.Campaign.Settings)
	for _, person := range people {
		if e.Audience == rules.Player(person.User) {
			terms.For = person.User
		}
	}
	if e.To == 0 {
		return terms, nil
	}
	recipients, err := eventRecipients(session, e)
	if len(recipients) == 0 {
		terms.Award = event.Award{}
	} else {
		terms.To = recipients[0].Ref()
	}
	return terms, err
}

// bringEvents brings about the events that fall due, and removes those that are over.
func bringEvents(m *game.Month) error {
	session := m.Session
	all, err := Events().Every(unlock(session))
	if err != nil {
		return err
	}
	for _, sheet := range all {
		if sheet.Value.Due(session.Today()) {
			if err := bringEvent(m, sheet); err != nil {
				return err
			}
		}
		if sheet.Value.Over(session.Today()) {
			if err := Events().Remove(session, sheet.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func bringEvent(m *game.Month, sheet *game.Sheet[event.Event]) error {
	e := sheet.Value
	happened, err := rollEvent(m, sheet)
	if err != nil {
		return err
	}
	m.News(rules.Event{Fact: happened, Audience: e.Audience})
	award := e.Award(m.Session.Campaign.Settings)
	if award == (event.Award{}) {
		return nil
	}
	recipients, err := eventRecipients(m.Session, e)
	if err != nil {
		return err
	}
	if e.To != 0 || award.CBills <= 0 {
		return awardAll(m, sheet, award, recipients)
	}
	// Like pay, money for the whole party reaches a player once.
	roll, err := unlock(m.Session).ReadPayroll()
	if err != nil {
		return err
	}
	var paid, unpaid []game.Account
	for _, account := range recipients {
		if _, draws := roll[account.ID]; draws {
			paid = append(paid, account)
		} else {
			unpaid = append(unpaid, account)
		}
	}
	return errors.Join(awardAll(m, sheet, award, paid), awardAll(m, sheet, event.Award{XP: award.XP}, unpaid))
}

func awardAll(m *game.Month, sheet *game.Sheet[event.Event], award event.Award, recipients []game.Account) error {
	if len(recipients) == 0 || award == (event.Award{}) {
		return nil
	}
	e := sheet.Value
	// Only an award to one account can be to a secret one, whose books can take it at once.
	if e.Audience.Secret() && !recipients[0].Audience.Secret() {
		return holdAward(m, sheet, award, recipients)
	}
	awarded := event.Awarded{Award: award}
	for _, account := range recipients {
		if err := giveAward(m.Session, e, award, account); err != nil {
			return err
		}
		awarded.To = append(awarded.To, account.Ref())
	}
	m.News(rules.Event{Fact: awarded, Audience: e.Audience})
	return nil
}

func rollEvent(m *game.Month, sheet *game.Sheet[event.Event]) (rules.Fact, error) {
	e := sheet.Value
	if m.Preview {
		return e.Foresee(), nil
	}
	roller := m.Dice().For("event %d", sheet.ID).SeenBy(e.Audience)
	if e.Table == "" {
		return e.Happen(roller), nil
	}
	generator, err := game.ForceGenerator(m.Session)
	if err != nil {
		return nil, err
	}
	generator.Dice = roller
	return e.RollOnTable(generator)
}

// eventRecipients lists who gets an event's award today. Nobody does in place of one who is deleted or retired.
func eventRecipients(session *game.Session, e event.Event) ([]game.Account, error) {
	accounts, err := unlock(session).EveryAccount()
	if err != nil {
		return nil, err
	}
	accounts = slices.DeleteFunc(accounts, func(a game.Account) bool { return !e.Awards(a.ID, a.OfForce()) })
	var recipients []game.Account
	for _, account := range accounts {
		sheet, err := characters(session).Load(unlock(session), account.ID)
		if err != nil {
			return nil, err
		}
		if sheet == nil || !sheet.Value.Retired {
			recipients = append(recipients, account)
		}
	}
	return recipients, nil
}

// giveAward keeps a secret event's text out of the ledgers that others can read.
func giveAward(session *game.Session, e event.Event, award event.Award, to game.Account) error {
	to.Audience = cmp.Or(to.Audience, e.Audience)
	if err := to.Post(session, award.CBills, e.Reason()); err != nil {
		return err
	}
	sheet, err := characters(session).Load(unlock(session), to.ID)
	if sheet == nil {
		return err
	}
	update, err := unlock(session).EditCharacter(sheet)
	if err != nil {
		return err
	}
	if e.Audience.Secret() {
		update.Secrecy = character.GamemasterOnly
	}
	update.Experience().Award(award.XP, e.Reason())
	return unlock(session).SaveCharacter(update)
}
