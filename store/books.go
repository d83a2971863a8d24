package store

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

// World is the other side of a line whose C-bills come from outside the campaign, or leave it. No force or character has this id.
const World rules.SheetID = 0

// The kinds of sheet that have an account.
const (
	ForceKind     Kind = "force"
	CharacterKind Kind = "character"
)

// HasAccount reports whether sheets of the kind hold C-bills.
func (k Kind) HasAccount() bool { return k == ForceKind || k == CharacterKind }

// accountIsClosed is a condition on a ledger line.
const accountIsClosed = `NOT EXISTS (SELECT 1 FROM sheets
	WHERE sheets.campaign = ledger.campaign AND sheets.kind IN ('force', 'character') AND sheets.id = ledger.account)`

// PostedToClosed lists the closed accounts that have had a line of C-bills since the last journal entry.
func (c *Campaign) PostedToClosed() ([]rules.SheetID, error) {
	if c.firstPosting == 0 {
		return nil, nil
	}
	return rows(c.tx, single[rules.SheetID],
		`SELECT DISTINCT account FROM ledger NOT INDEXED WHERE id >= ? AND campaign = ? AND book = 'c-bills' AND `+accountIsClosed,
		c.firstPosting, c.ID)
}

// Earlier gives the sheets that have changed since the last journal entry, as they were then. One that is new has no JSON.
func (c *Campaign) Earlier() []Sheet { return slices.Clip(c.changes) }

// RemovedSheets lists the sheets that have been removed since the last journal entry.
func (c *Campaign) RemovedSheets() []Sheet { return slices.Clip(c.removed) }

// CheckBooks says why the C-bills of a whole export do not add up, or gives nil if they do. What one account has had from another,
// that one must have paid, and a closed account must be empty. The open accounts then hold just what the world has put in.
func (x Export) CheckBooks() error {
	type pair struct{ account, other rules.SheetID }
	balances, between := map[rules.SheetID]int64{}, map[pair]int64{}
	for _, line := range x.Ledger {
		if line.Book == CBills {
			balances[line.Account] += line.Amount
			between[pair{line.Account, line.Other}] += line.Amount
		}
	}
	for _, sheet := range x.Sheets {
		if sheet.Kind.HasAccount() {
			delete(balances, sheet.ID)
		}
	}
	for _, line := range x.Ledger {
		got, gave := between[pair{line.Account, line.Other}], -between[pair{line.Other, line.Account}]
		switch {
		case line.Book != CBills:
		case line.Other != World && got != gave:
			return fmt.Errorf("account %d has had %d C-bills from account %d, which has paid it %d", line.Account, got, line.Other, gave)
		case balances[line.Account] != 0:
			return fmt.Errorf("account %d is closed, and holds %d C-bills", line.Account, balances[line.Account])
		}
	}
	return nil
}
