package almanac

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/names"
)

// RecurringEntries holds the ledger entries that the months repeat.
func RecurringEntries() game.Collection[economy.Recurring] {
	return game.Collection[economy.Recurring]{
		Kind: "recurring-entry", Noun: "recurring entry", Limit: 200,
		Describe: func(r economy.Recurring) game.Title { return game.Title{Name: r.Reason, Audience: r.Audience} },
		Clash: func(restored, other economy.Recurring) error {
			if restored.Account != other.Account {
				return nil
			}
			return rules.Refuse("That account has another entry for “%s” now. Use /ledger recurring stop first.", other.Reason)
		},
	}
}

// SetRecurring stores an entry, and reports whether it replaces one with the same account and reason.
func SetRecurring(session *game.Session, entry economy.Recurring) (replaces bool, err error) {
	all, err := RecurringEntries().Every(unlock(session))
	if err != nil {
		return false, err
	}
	for _, s := range all {
		if s.Value.Account == entry.Account && names.Same(s.Value.Reason, entry.Reason) {
			s.Value = entry
			return true, RecurringEntries().Put(session, s)
		}
	}
	if limit := RecurringEntries().Limit; len(all) >= limit {
		return false, rules.Refuse("A campaign holds at most %d recurring entries. End one with /ledger recurring stop.", limit)
	}
	id, err := unlock(session).Stored().NewSheetID()
	if err != nil {
		return false, err
	}
	return false, RecurringEntries().Put(session, &game.Sheet[economy.Recurring]{ID: id, Value: entry})
}

// bookRecurring is a step of the month. It posts the entries that fall due. One that has run out, or whose account is gone, ends.
// Nothing is booked to a character who is out of play.
func bookRecurring(month *game.Month) error {
	session := month.Session
	if !session.Campaign.Settings.Economy {
		return nil
	}
	now := session.Campaign.Calendar.Months
	all, err := RecurringEntries().Every(unlock(session))
	due := slices.DeleteFunc(all, func(s *game.Sheet[economy.Recurring]) bool { return !s.Value.Due(now) })
	if len(due) == 0 {
		return err
	}
	accounts, err := unlock(session).EveryAccount()
	if err != nil {
		return err
	}
	outOfPlay, err := charactersOutOfPlay(session, due)
	if err != nil {
		return err
	}
	for _, s := range due {
		entry := s.Value
		i := slices.IndexFunc(accounts, func(a game.Account) bool { return a.ID == entry.Account })
		if i >= 0 && !outOfPlay[entry.Account] {
			account := accounts[i]
			account.Audience = cmp.Or(entry.Audience, account.Audience)
			recurred := economy.Recurred{Account: account.Ref(), Amount: entry.Amount, For: entry.Reason}
			reportMoney(month, account, recurred)
			err = errors.Join(err, account.Book(session, recurred))
		}
		if i < 0 || entry.Over(now) {
			err = errors.Join(err, RecurringEntries().Remove(session, s.ID))
		}
	}
	return err
}

func charactersOutOfPlay(session *game.Session, entries []*game.Sheet[economy.Recurring]) (map[rules.SheetID]bool, error) {
	out := map[rules.SheetID]bool{}
	for _, entry := range entries {
		s, err := characters(session).Load(unlock(session), entry.Value.Account)
		if err != nil {
			return nil, err
		}
		out[entry.Value.Account] = s != nil && s.Value.Retired
	}
	return out, nil
}
