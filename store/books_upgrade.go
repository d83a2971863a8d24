package store

import (
	"context"
	"database/sql"

	"github.com/pressly/goose/v3"

	"adjutant/rules"
)

// booksUpgrade brings one campaign, ?1, to double entry, and gives its characters the pilot hits that their seats used to keep.
// Migration 9 runs it, and so does the import of an export in format 1 or 2. So it must use no column that came later.
func booksUpgrade() []string {
	return []string{
		// A transfer was two lines in a row, which only their reasons tied together.
		`UPDATE ledger SET other = payee.account FROM ledger payee
		WHERE ledger.campaign = ?1 AND ledger.book = 'c-bills'
			AND payee.id = ledger.id + 1 AND payee.campaign = ?1 AND payee.book = 'c-bills' AND payee.entry IS ledger.entry
			AND payee.amount = -ledger.amount AND payee.account != ledger.account
			AND (ledger.reason GLOB 'Transfer to *' AND payee.reason GLOB 'Transfer from *'
				OR ledger.reason GLOB 'Undone: Transfer to *' AND payee.reason GLOB 'Undone: Transfer from *')`,
		`UPDATE ledger SET other = payer.account FROM ledger payer
		WHERE ledger.campaign = ?1 AND payer.id = ledger.id - 1 AND payer.campaign = ?1 AND payer.other != 0`,

		// Lines that undos have cancelled put no account in use. An import has only the reasons to tell them by.
		`UPDATE ledger SET incidental = 1 WHERE campaign = ?1 AND book = 'c-bills' AND (reason GLOB 'Undone: *' OR (account, reason) IN (
			SELECT account, iif(reason GLOB 'Undone: *', substr(reason, 9), reason) AS original FROM ledger
			WHERE campaign = ?1 AND book = 'c-bills'
			GROUP BY account, original HAVING 2 * sum(reason GLOB 'Undone: *') = count(*)))`,

		// What a deleted force or character held goes to the world, in the entry that deleted it, so that an undo brings it back.
		`INSERT INTO ledger (campaign, entry, book, account, purse, amount, reason, date, audience, incidental)
		SELECT ?1, (SELECT max(entry) FROM changes WHERE campaign = ?1 AND kind IN ('force', 'character') AND sheet = ledger.account),
			book, account, '', -sum(amount), 'Account closed', max(date), audience, 1
		FROM ledger WHERE campaign = ?1 AND book = 'c-bills' AND ` + accountIsClosed + `
		GROUP BY account, audience HAVING sum(amount) != 0`,

		`UPDATE sheets SET body = json_set(body, '$."pilot-hits"', seats.hits) FROM (
			SELECT unit.value ->> '$.pilot.character' AS character, max(unit.value ->> '$.pilot.hits') AS hits
			FROM sheets force, json_each(force.body, '$.lances') lance, json_each(lance.value, '$.units') unit
			WHERE force.campaign = ?1 AND force.kind = 'force' AND json_valid(force.body) GROUP BY character) seats
		WHERE campaign = ?1 AND kind = 'character' AND sheets.id = seats.character AND seats.hits > 0`,
	}
}

func booksMigration() *goose.Migration {
	return goose.NewGoMigration(9, &goose.GoFunc{RunTx: migrateBooks}, nil)
}

func migrateBooks(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `
		ALTER TABLE ledger ADD COLUMN other INTEGER NOT NULL DEFAULT 0;
		ALTER TABLE ledger ADD COLUMN incidental INTEGER NOT NULL DEFAULT 0`)
	if err != nil {
		return err
	}
	var campaigns []CampaignID
	if err := tx.QueryRowContext(ctx, `SELECT json_group_array(id) FROM campaigns`).Scan(jsonOf(&campaigns)); err != nil {
		return err
	}
	for _, id := range campaigns {
		for _, statement := range booksUpgrade() {
			if _, err := tx.ExecContext(ctx, statement, id); err != nil {
				return err
			}
		}
	}
	return nil
}

// importBooks upgrades the books of an old export, and refuses a new one whose books do not balance.
func (c *Campaign) importBooks(x Export) error {
	const firstInDoubleEntry = 3
	if x.Version >= firstInDoubleEntry {
		if err := x.CheckBooks(); err != nil {
			return rules.Refuse("The export is damaged: %v. Export the campaign again.", err)
		}
		return nil
	}
	for _, statement := range booksUpgrade() {
		if err := c.tx.exec(statement, c.ID); err != nil {
			return err
		}
	}
	return nil
}
