package property_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/economy"
	"adjutant/store"
)

// worldlyDealings are the facts by which C-bills enter or leave the campaign. Every other step only moves them about.
func worldlyDealings() []rules.FactKind {
	return append(purchases(), "economy.booked", "economy.account-closed", "campaign.month-turned", "event.award-revealed",
		"market.bought", "market.sold", "market.hired", "mission.paid", "downtime.settled", "character.gear-bought",
		"contract.mission-fought", "contract.compensated", "contract.ended", "contract.prisoner-judged")
}

// purchases are the facts by which a force pays for work or goods, or is paid back.
func purchases() []rules.FactKind {
	return []rules.FactKind{
		"economy.repairs-ordered", "economy.repairs-cancelled", "economy.requisitioned", "economy.requisition-withdrawn", "refit.ordered",
	}
}

// treasury follows the money from step to step.
type treasury struct {
	// gains is what each entry did to the sum of all balances, and so what its undo must take back.
	gains map[string]int64
	// spent is what each account has paid for purchases, and so the most that it can be paid back.
	spent map[rules.SheetID]int64
}

func newTreasury() treasury {
	return treasury{gains: map[string]int64{}, spent: map[rules.SheetID]int64{}}
}

func (t treasury) check(c change) error {
	sameSum := func(a, b store.ExportedPosting) bool { return a.Account == b.Account && a.Amount == b.Amount }
	n := len(c.before.Ledger)
	if len(c.after.Ledger) < n || !slices.EqualFunc(c.before.Ledger, c.after.Ledger[:n], sameSum) {
		return errors.New("a line of the ledger was changed or removed")
	}
	booked := slices.DeleteFunc(slices.Clone(c.after.Ledger[n:]), func(line store.ExportedPosting) bool { return line.Book != store.CBills })
	balances := c.after.balances()
	for account, balance := range balances {
		if c.after.forces[account] == nil && c.after.characters[account] == nil && balance != 0 {
			return fmt.Errorf("%d C-bills lie in account %d, which is nobody's", balance, account)
		}
	}
	return cmp.Or(checkDoubleEntry(booked), t.checkGain(c, booked), t.checkRefunds(c, booked), checkStatements(c, balances))
}

// checkDoubleEntry holds that whatever one account has had from another in a step, the other has paid.
func checkDoubleEntry(booked []store.ExportedPosting) error {
	had := map[[2]rules.SheetID]int64{}
	for _, line := range booked {
		if line.Other != store.World {
			had[[2]rules.SheetID{min(line.Account, line.Other), max(line.Account, line.Other)}] += line.Amount
		}
	}
	for accounts, amount := range had {
		if amount != 0 {
			return fmt.Errorf("the lines between accounts %d are %d C-bills out", accounts, amount)
		}
	}
	return nil
}

func (t treasury) checkGain(c change, booked []store.ExportedPosting) error {
	var gain int64
	for _, line := range booked {
		gain += line.Amount
	}
	if len(c.entries) == 1 {
		t.gains[c.entries[0].Ref] = gain
	}
	undone, known := t.gains[c.undoes()]
	switch {
	case known && gain != -undone:
		return fmt.Errorf("entry %s brought in %d C-bills, and its undo %d", c.undoes(), undone, gain)
	case gain != 0 && c.undoes() == "" && !c.tells(worldlyDealings()...):
		return fmt.Errorf("the sum of all balances changed by %d, and the journal tells of no dealing with the world", gain)
	}
	return nil
}

func (t treasury) checkRefunds(c change, booked []store.ExportedPosting) error {
	undoesPurchase := func(e entry) bool { return e.Ref == c.undoes() && slices.Contains(purchases(), e.Headline.Kind) }
	if !c.tells(purchases()...) && !slices.ContainsFunc(c.before.Journal, undoesPurchase) {
		return nil
	}
	for _, line := range booked {
		if line.Amount > 0 && c.tells("campaign.month-turned") {
			continue // a month that orders repairs also brings pay, which is no refund
		}
		t.spent[line.Account] -= line.Amount
		if t.spent[line.Account] < 0 {
			return fmt.Errorf("account %d has been paid back %d C-bills more than it paid", line.Account, -t.spent[line.Account])
		}
	}
	return nil
}

// checkStatements holds that the last balance which a step announced for an account is the sum of that account's lines.
func checkStatements(c change, balances map[rules.SheetID]int64) error {
	stated := map[rules.SheetID]economy.Balance{}
	for _, e := range c.events {
		var statement economy.Balance
		if e.Kind == statement.Kind() && json.Unmarshal(e.Fields, &statement) == nil {
			stated[statement.Account.ID] = statement
		}
	}
	for account, statement := range stated {
		if int64(statement.Amount) != balances[account] {
			return fmt.Errorf("%s is said to have %s, and its lines add up to %d", statement.Account, statement.Amount, balances[account])
		}
	}
	return nil
}

func (s *state) balances() map[rules.SheetID]int64 {
	balances := map[rules.SheetID]int64{}
	for _, line := range s.Ledger {
		if line.Book == store.CBills {
			balances[line.Account] += line.Amount
		}
	}
	return balances
}

// checkXP holds that each character's ledger adds up to the XP on the sheet: free, held for each skill, and waiting.
func checkXP(s *state) error {
	for id, sheet := range s.characters {
		unexplained := map[character.Account]int64{character.Free: int64(sheet.XP)}
		for _, skill := range sheet.Skills {
			unexplained[character.Account(skill.Name)] += int64(skill.Held)
		}
		for _, choice := range sheet.Waiting {
			unexplained[character.Undecided] += int64(choice.XP)
		}
		for _, line := range s.Ledger {
			if line.Book == store.XP && line.Account == id {
				unexplained[character.Account(line.Purse)] -= line.Amount
			}
		}
		maps.DeleteFunc(unexplained, func(_ character.Account, xp int64) bool { return xp == 0 })
		if len(unexplained) > 0 {
			return fmt.Errorf("%s has this much more XP on the sheet than in the ledger: %v", sheet.Name, unexplained)
		}
	}
	return nil
}
