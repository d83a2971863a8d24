package game

import (
	"cmp"
	"errors"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/words"
	"adjutant/store"
)

// Every C-bill moves through this file: between two accounts, or between one and the world.

// Post books money in from the world, or out to it if the amount is negative, even into debt. Undoing the order refunds it.
func (a Account) Post(session *Session, amount rules.CBills, reason string) error {
	return a.write(session, store.Posting{Other: store.World, Amount: int64(amount), Reason: reason})
}

// Book posts a fact's sum under its reason.
func (a Account) Book(session *Session, fact economy.Booking) error {
	return a.Post(session, fact.Sum(), fact.Reason())
}

// Refund is Book for money that the world gives back, which starts no upkeep.
func (a Account) Refund(session *Session, fact economy.Booking) error {
	return a.write(session, store.Posting{Other: store.World, Amount: int64(fact.Sum()), Reason: fact.Reason(), Incidental: true})
}

// Spend pays the world, and refuses what the account cannot pay.
func (a Account) Spend(session *Session, cost rules.CBills, reason string) error {
	if err := a.afford(session, cost); err != nil {
		return err
	}
	return a.Post(session, -cost, reason)
}

// Transfer moves money that is there from one account to another. Only a gamemaster settles the account of one who is out of play.
func Transfer(session *Session, payer, payee Account, amount rules.CBills, purpose string) (economy.Transferred, error) {
	transfer := economy.Transferred{From: payer.Ref(), To: payee.Ref(), Amount: amount, For: purpose}
	mayPay, err := payer.answersToAsker(session)
	switch {
	case err != nil:
	case !mayPay:
		err = rules.Refuse("%s is not yours. Only its player or a gamemaster can pay out of its account.", payer.Name)
	case payer.ID == payee.ID:
		err = rules.Refuse("%s would be paying itself. Name two accounts.", payer.Name)
	case !session.viewer.Gamemaster:
		err = cmp.Or(payer.mayAct(session), payee.mayAct(session))
	}
	if err := cmp.Or(err, payer.afford(session, amount)); err != nil {
		return transfer, err
	}
	whyPaid, whyReceived := transfer.Reasons()
	return transfer, errors.Join(
		payer.write(session, store.Posting{Other: payee.ID, Amount: -int64(amount), Reason: whyPaid}),
		payee.write(session, store.Posting{Other: payer.ID, Amount: int64(amount), Reason: whyReceived}))
}

// afford is safe to act on: orders are written one at a time, so no other can spend between the look and the line.
func (a Account) afford(session *Session, cost rules.CBills) error {
	balance, err := a.Balance(session)
	if err == nil && cost > 0 && cost > balance {
		return rules.Refuse("%s cannot pay %s: it has %s, and is %s short. "+
			"Bring money in with /ledger transfer, or a gamemaster's /ledger add.",
			a.Name, cost, balance, cost-balance)
	}
	return err
}

// write fills in the account's side of a line. One that another player brings about is incidental, and so starts no upkeep.
func (a Account) write(session *Session, line store.Posting) error {
	if line.Amount == 0 {
		return nil
	}
	asked, err := a.answersToAsker(session)
	if err != nil {
		return err
	}
	line.Book = store.CBills
	line.Account = a.ID
	line.Date = session.Today()
	line.Audience = cmp.Or(session.audience, a.Audience)
	line.Incidental = line.Incidental || !asked
	return session.stored.Post(line)
}

// answersToAsker is true for the account's own player, a gamemaster and the clock.
func (a Account) answersToAsker(session *Session) (bool, error) {
	if session.User.ID == "" || session.Campaign.Members.IsGamemaster(session.User.ID) {
		return true, nil
	}
	keeper, err := a.Keeper(session)
	return keeper == session.User.ID, err
}

// mayAct refuses the account of a character who is dead or retired.
func (a Account) mayAct(session *Session) error {
	s, err := characters().load(session, a.ID)
	if s == nil {
		return err
	}
	return s.Value.MayAct()
}

// closing is what closing the account would book. A player cannot be rid of a debt that way.
func (a Account) closing(session *Session) (economy.AccountClosed, error) {
	balance, err := a.Balance(session)
	if balance < 0 && !session.viewer.Gamemaster {
		err = rules.Refuse("%s is %s in debt. Pay that off first, or ask a gamemaster to use /%s.", a.Name, -balance, session.Command)
	}
	return economy.AccountClosed{Account: a.Ref(), Balance: balance}, err
}

// Closing tells whoever is about to delete the account's force or character where its balance will go, if it has one.
func (a Account) Closing(session *Session) ([]words.Text, error) {
	closed, err := a.closing(session)
	if closed.Balance == 0 || !session.Campaign.Settings.Economy {
		return nil, err
	}
	fate := "the money leaves the campaign"
	if closed.Balance < 0 {
		fate = "the debt is written off"
	}
	warning := a.Standing(session).Plain(" That account closes too and %s, unless you settle it first with ", fate)
	return []words.Text{warning.Code("/ledger transfer").Plain(".")}, err
}

// Close hands the account's balance to the world, as its force or character is deleted. It gives the fact to report, if there is one.
func (a Account) Close(session *Session) ([]rules.Fact, error) {
	closed, err := a.closing(session)
	if err != nil || closed.Balance == 0 {
		return nil, err
	}
	return []rules.Fact{closed}, a.Refund(session, closed)
}

// checkBooks refuses a journal entry that would leave C-bills, or a debt, in a closed account, where nobody would see them.
func checkBooks(session *Session) error {
	for _, earlier := range session.stored.RemovedSheets() {
		if err := checkEmpty(session, earlier); err != nil {
			return err
		}
	}
	closed, err := session.stored.PostedToClosed()
	for _, id := range closed {
		balance, err := session.stored.Balance(store.CBills, id)
		if balance != 0 || err != nil {
			return cmp.Or(err, rules.Refuse("That would move C-bills in or out of the account of a force or character that has been deleted. "+
				"Undo the deletion first, or book a correction with /ledger add."))
		}
	}
	return err
}

func checkEmpty(session *Session, earlier store.Sheet) error {
	if !earlier.Kind.HasAccount() {
		return nil
	}
	balance, err := session.stored.Balance(store.CBills, earlier.ID)
	if balance == 0 {
		return err
	}
	return rules.Refuse("That would leave %s in the account of %s, which would be gone. Undo its payments first, or use /%s delete.",
		rules.CBills(balance), earlier.Name, earlier.Kind)
}
