package store

import (
	"math"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// WalkBackHeadlines visits the orders that still stand and that the viewer may see, newest first from
// a date, until visit returns false. Each has only its ID, Date, Audience and Headline, which are quick to read.
func (c *Campaign) WalkBackHeadlines(viewer rules.Viewer, until campaign.Date, visit func(Entry) bool) error {
	for from := int64(math.MaxInt64); ; {
		found, err := rows(c.tx, func(e *Entry) []any { return []any{&e.ID, asText{&e.Date}, asText{&e.Audience}, jsonOf(&e.Headline)} },
			`SELECT id, date, audience, headline FROM journal INDEXED BY journal_orders
			WHERE campaign = ? AND kind = 'order' AND id < ? AND date <= ?
			AND NOT EXISTS (SELECT 1 FROM journal later WHERE later.undoes = journal.id) ORDER BY id DESC LIMIT 500`,
			c.ID, from, asText{&until})
		if len(found) == 0 {
			return err
		}
		for _, e := range found {
			from = e.ID
			if viewer.Sees(e.Audience) && !visit(e) {
				return nil
			}
		}
	}
}

// Details reads those of a headline's details that the viewer may see.
func (c *Campaign) Details(viewer rules.Viewer, headline Entry) ([]rules.Event, error) {
	e, _, err := row(c.tx, func(e *Entry) []any { return []any{jsonOf(&e.Details)} }, `SELECT details FROM journal WHERE id = ?`,
		headline.ID)
	return e.seenBy(viewer).Details, err
}

// MonthlyChanges sums an account's lines for each month that has any, oldest first. Each has only an Amount and a Date.
func (c *Campaign) MonthlyChanges(book Book, account rules.SheetID) ([]Posting, error) {
	return rows(c.tx, func(p *Posting) []any { return []any{&p.Amount, asText{&p.Date}} },
		`SELECT sum(amount), date FROM ledger WHERE campaign = ? AND book = ? AND account = ? GROUP BY date ORDER BY date`,
		c.ID, book, account)
}
