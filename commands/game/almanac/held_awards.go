package almanac

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/event"
	"adjutant/rules/words"
)

// HeldAwards holds the secret awards that have not been revealed. Each has its event's id, so that no count betrays it.
func HeldAwards() game.Collection[event.Held] {
	return game.Collection[event.Held]{Kind: "held-award", Noun: "secret award", Describe: func(h event.Held) game.Title {
		return game.Title{Name: h.Event().Title(), Audience: h.Audience}
	}}
}

// holdAward puts a secret event's award aside for some accounts that anyone can read.
func holdAward(m *game.Month, sheet *game.Sheet[event.Event], award event.Award, recipients []game.Account) error {
	session, e := m.Session, sheet.Value
	held, err := HeldAwards().Load(unlock(session), sheet.ID)
	if err != nil {
		return err
	}
	if held == nil {
		held = &game.Sheet[event.Held]{ID: sheet.ID, Value: event.Held{Text: e.Text, Audience: e.Audience, Since: session.Today()}}
	}
	awarded := event.Awarded{Award: award}
	for _, account := range recipients {
		held.Value.Add(account.ID, award)
		awarded.To = append(awarded.To, account.Ref())
	}
	m.News(rules.Event{Fact: AwardHeld{Awarded: awarded}, Audience: e.Audience})
	return HeldAwards().Put(session, held)
}

// RevealAward books a secret award that the asker knows of, in public. It gives who got what. The reason stays secret.
func RevealAward(session *game.Session, typed string) ([]rules.Fact, error) {
	held, err := HeldAwards().Find(session, typed)
	if err != nil {
		return nil, err
	}
	unlock(session).SetAudience(rules.Everyone())
	var given []rules.Fact
	for _, share := range held.Value.Shares {
		e := held.Value.Event()
		e.To = share.To
		recipients, err := eventRecipients(session, e)
		if err != nil {
			return nil, err
		}
		for _, account := range recipients {
			if err := giveAward(session, e, share.Award, account); err != nil {
				return nil, err
			}
			given = append(given, event.Awarded{Award: share.Award, To: []rules.Ref{account.Ref()}})
		}
	}
	return given, HeldAwards().Remove(session, held.ID)
}

// AwardsHeldFor lists the secret awards for a character or a force that the asker knows of.
func AwardsHeldFor(session *game.Session, id rules.SheetID) ([]*game.Sheet[event.Held], error) {
	known, err := HeldAwards().Visible(session)
	return slices.DeleteFunc(known, func(held *game.Sheet[event.Held]) bool { return held.Value.For(id) == event.Award{} }), err
}

// AwardHeld is a secret award that has been put aside.
type AwardHeld struct {
	Awarded event.Awarded `json:"awarded"`
}

// Kind implements rules.Fact.
func (AwardHeld) Kind() rules.FactKind { return "event.award-held" }

// Words implements rules.Fact.
func (f AwardHeld) Words(names rules.Names) words.Text {
	return f.Awarded.Words(names).Plain(" It is held in secret, and can be spent after ").Code("/campaign reveal").Plain(".")
}

// AwardRevealed heads the entry that books a secret award.
type AwardRevealed struct{}

// Kind implements rules.Fact.
func (AwardRevealed) Kind() rules.FactKind { return "event.award-revealed" }

// Words implements rules.Fact.
func (AwardRevealed) Words(rules.Names) words.Text { return words.Plain("A secret award is revealed.") }
