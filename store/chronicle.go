package store

import (
	"math"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// WalkBackHeadlines visits the entries that still stand and that the viewer may see, newest first from a date, until visit
// returns false. To be quick, it reads no dice, and of a battle it reads only the orders' headlines.
func (c *Campaign) WalkBackHeadlines(viewer rules.Viewer, until campaign.Date, visit func(Entry) bool) error {
	columns := func(e *Entry) []any {
		return []any{&e.ID, &e.Number, asText{&e.Date}, asText{&e.Audience}, jsonOf(&e.Headline), jsonOf(&e.Details)}
	}
	for from := (Entry{ID: math.MaxInt64, Number: math.MaxInt32}); ; {
		found, err := rows(c.tx, columns,
			`SELECT id, number, date, audience, headline, iif(battle IS NULL, details, 'null') FROM journal
			WHERE campaign = ? AND number <= ? AND id < ? AND date <= ? AND (kind = 'order' OR kind = 'record' AND battle IS NULL)
			AND NOT EXISTS (SELECT 1 FROM journal later WHERE later.undoes = journal.id) ORDER BY number DESC, id DESC LIMIT 100`,
			c.ID, from.Number, from.ID, asText{&until})
		if len(found) == 0 {
			return err
		}
		for _, from = range found {
			if viewer.Sees(from.Audience) && !visit(from.seenBy(viewer)) {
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
