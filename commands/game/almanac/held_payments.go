package almanac

import (
	"cmp"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/event"
	"adjutant/store"
)

// HoldPayment is a transfer from a secret force to an account that anyone can read. The force pays the world now,
// and the sum is held like a secret award. The payee's player learns of it, but not who paid or why.
func HoldPayment(session *game.Session, payer, payee game.Account, amount rules.CBills, purpose string) (paid, held rules.Fact, err error) {
	transfer := economy.Transferred{From: payer.Ref(), To: payee.Ref(), Amount: amount, For: purpose}
	whyPaid, _ := transfer.Reasons()
	keeper, err := payee.Keeper(session)
	if err := cmp.Or(err, payer.Spend(session, amount, whyPaid)); err != nil {
		return nil, nil, err
	}
	sheet, err := paymentsHeld(session, event.Held{Text: "Payment to " + payee.Name, Audience: rules.Player(keeper), Since: session.Today()})
	if err != nil {
		return nil, nil, err
	}
	award := event.Award{CBills: amount}
	sheet.Value.Add(payee.ID, award)
	held = AwardHeld{Awarded: event.Awarded{Award: award, To: []rules.Ref{payee.Ref()}}}
	letter := store.Letter{Event: rules.Event{Fact: held, Audience: sheet.Value.Audience}}
	if err := unlock(session).Stored().Tell(session.User.ID, letter); err != nil {
		return nil, nil, err
	}
	return transfer, held, HeldAwards().Put(session, sheet)
}

// paymentsHeld gives the sheet that is called as the blank one is, or else a new one, so that no two share a name.
func paymentsHeld(session *game.Session, blank event.Held) (*game.Sheet[event.Held], error) {
	all, err := HeldAwards().Every(unlock(session))
	if err != nil {
		return nil, err
	}
	for _, sheet := range all {
		if sheet.Value.Event().Title() == blank.Event().Title() && sheet.Value.Audience == blank.Audience {
			return sheet, nil
		}
	}
	id, err := unlock(session).Stored().NewSheetID()
	return &game.Sheet[event.Held]{ID: id, Value: blank}, err
}
