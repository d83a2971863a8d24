package store

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
)

// Book is what a ledger counts.
type Book string

// The ledgers of experience points and of money.
const (
	XP     Book = "xp"
	CBills Book = "c-bills"
)

// Posting is one line of a ledger.
type Posting struct {
	Book Book
	// Account is the sheet whose balance the line changes.
	Account rules.SheetID
	// Other is where C-bills came from or went to: the World, or an account that has the opposite line.
	Other rules.SheetID
	// Purse is a part of the account, such as the XP held for one skill. It may be empty.
	Purse    string
	Amount   int64
	Reason   string
	Date     campaign.Date
	Audience rules.Audience
	// Incidental marks a line that does not put its account in use: another player's doing, a refund, or either half of an undo.
	Incidental bool
}

const selectPostings = `SELECT book, account, purse, amount, reason, date, audience, other, incidental FROM ledger `

func postingColumns(p *Posting) []any {
	return []any{&p.Book, &p.Account, &p.Purse, &p.Amount, &p.Reason, asText{&p.Date}, asText{&p.Audience}, &p.Other, &p.Incidental}
}

// Post adds a line, which belongs to the next journal entry and is refunded if that is undone.
func (c *Campaign) Post(p Posting) error {
	id, err := c.tx.insert(`INSERT INTO ledger (campaign, book, account, purse, amount, reason, date, audience, other, incidental)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		c.ID, p.Book, p.Account, p.Purse, p.Amount, p.Reason, asText{&p.Date}, asText{&p.Audience}, p.Other, p.Incidental)
	if c.firstPosting == 0 {
		c.firstPosting = id
	}
	return err
}

// Ledger returns an account's lines, oldest first. A line kept from the viewer
// keeps its amount, so that the sum holds, and loses its reason.
func (c *Campaign) Ledger(viewer rules.Viewer, book Book, account rules.SheetID) ([]Posting, error) {
	lines, err := rows(c.tx, postingColumns, selectPostings+`WHERE campaign = ? AND book = ? AND account = ? ORDER BY id`,
		c.ID, book, account)
	for i, line := range lines {
		lines[i] = line.seenBy(viewer)
	}
	return lines, err
}

// Balance adds up an account's lines. It is stored nowhere else, so the two cannot differ.
func (c *Campaign) Balance(book Book, account rules.SheetID) (int64, error) {
	sum, _, err := row(c.tx, single[int64], `SELECT coalesce(sum(amount), 0) FROM ledger WHERE campaign = ? AND book = ? AND account = ?`,
		c.ID, book, account)
	return sum, err
}

// Opened reports whether an account has a line that is not incidental.
func (c *Campaign) Opened(book Book, account rules.SheetID) (bool, error) {
	_, found, err := row(c.tx, single[int],
		`SELECT 1 FROM ledger WHERE campaign = ? AND book = ? AND account = ? AND NOT incidental LIMIT 1`, c.ID, book, account)
	return found, err
}

func (p Posting) seenBy(viewer rules.Viewer) Posting {
	if !viewer.Sees(p.Audience) {
		p.Reason = "Private"
		p.Other = World
		p.Incidental = false
	}
	return p
}

// EarnersSince lists the characters who have had XP from any battle since this one began, unless that was undone.
func (c *Campaign) EarnersSince(battle rules.SheetID) ([]rules.SheetID, error) {
	return rows(c.tx, single[rules.SheetID], `SELECT DISTINCT account FROM journal JOIN ledger ON ledger.entry = journal.id
		WHERE journal.campaign = ?1 AND battle IS NOT NULL AND kind = 'order' AND book = 'xp' AND amount > 0
		AND journal.id > (SELECT min(id) FROM journal WHERE campaign = ?1 AND battle = ?2)
		AND NOT EXISTS (SELECT 1 FROM journal later WHERE later.undoes = journal.id)`, c.ID, battle)
}
