package store

import (
	"encoding/json"
	"errors"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Forgetting says how one user is to be forgotten.
type Forgetting struct {
	rules.Pseudonym
	// Name is what the pseudonym is called.
	Name string
	// Sheet applies the pseudonym to a sheet's JSON, which only the caller can read. It gives the same text if the user is not in it.
	Sheet func(kind Kind, id rules.SheetID, body string) (string, error)
}

// Forget puts a pseudonym in place of a user, in every campaign that has met them, and returns how many those were.
// Events hold ids and no names, so only the user's own record changes in how it reads.
func (tx *Tx) Forget(f Forgetting) (int, error) {
	campaigns, err := tx.CampaignsThatMet(f.User)
	if err != nil {
		return 0, err
	}
	quoted, err := json.Marshal(f.User)
	if err != nil {
		return 0, err
	}
	for _, id := range campaigns {
		if _, err := tx.Campaign(id); err != nil { // no long order may be under way in it
			return 0, err
		}
		one := campaignForgetting{Forgetting: f, tx: tx, campaign: id, idInJSON: string(quoted[1:])}
		if err := one.run(); err != nil {
			return 0, err
		}
	}
	return len(campaigns), errors.Join(
		tx.exec(`DELETE FROM presses WHERE user = ?`, f.User),
		tx.exec(`DELETE FROM taps WHERE user = ? OR instr(body, ?)`, f.User, string(quoted)),
		tx.exec(`DELETE FROM buttons WHERE body ->> 'only' = ?1
			OR EXISTS (SELECT 1 FROM json_each(body, '$.options') WHERE value ->> '$.person.id' = ?1)`, f.User))
}

type campaignForgetting struct {
	Forgetting
	tx       *Tx
	campaign CampaignID
	// idInJSON is how the id ends in JSON, alone or in an audience. It only spares reading what cannot hold the id.
	idInJSON string
	// tookPart is set once a sheet has been found that holds the user, as none does of a mere visitor.
	tookPart bool
}

func (f *campaignForgetting) run() error {
	// The sentences come after the sheets, which tell whether the user took part, and before the columns, which tell what they did.
	steps := []func() error{f.inSheets, f.inEarlierSheets, f.inSentences, f.inJournal, f.inInbox, f.inColumns}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (f *campaignForgetting) inSheets() error {
	sheets, err := rows(f.tx, func(s *Sheet) []any { return []any{&s.Kind, &s.ID} },
		`SELECT kind, id FROM sheets WHERE campaign = ? AND instr(body, ?)`, f.campaign, f.idInJSON)
	if err != nil {
		return err
	}
	stored := &Campaign{ID: f.campaign, tx: f.tx}
	for _, title := range sheets {
		sheet, err := stored.Sheet(title.Kind, title.ID)
		if err != nil {
			return err
		}
		body, err := f.Sheet(sheet.Kind, sheet.ID, sheet.JSON)
		if err != nil {
			return err
		}
		f.tookPart = f.tookPart || body != sheet.JSON
		err = f.tx.exec(`UPDATE sheets SET body = ? WHERE campaign = ? AND kind = ? AND id = ?`, body, f.campaign, sheet.Kind, sheet.ID)
		if err != nil {
			return err
		}
	}
	return nil
}

// inEarlierSheets keeps an undo from bringing the user back.
func (f *campaignForgetting) inEarlierSheets() error {
	ids, err := rows(f.tx, single[int64], `SELECT rowid FROM changes WHERE campaign = ? AND body IS NOT NULL`, f.campaign)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := f.inEarlierSheet(id); err != nil {
			return err
		}
	}
	return nil
}

func (f *campaignForgetting) inEarlierSheet(rowID int64) error {
	type earlier struct {
		Sheet
		packed
	}
	kept, _, err := row(f.tx, func(e *earlier) []any { return []any{&e.Kind, &e.ID, &e.deflated, &e.body} },
		`SELECT kind, sheet, deflated, body FROM changes WHERE rowid = ?`, rowID)
	if err != nil {
		return err
	}
	before, err := kept.unpack()
	if err != nil || !strings.Contains(before, f.idInJSON) {
		return err
	}
	after, err := f.Sheet(kept.Kind, kept.ID, before)
	if err != nil || after == before {
		return err
	}
	f.tookPart = true
	repacked, err := f.tx.pack(after)
	if err != nil {
		return err
	}
	return f.tx.exec(`UPDATE changes SET deflated = ?, body = ? WHERE rowid = ?`, repacked.deflated, repacked.body, rowID)
}

func (f *campaignForgetting) inJournal() error {
	return errors.Join(
		forgetIn[rules.Event](f, "journal", "headline"),
		forgetIn[[]rules.Event](f, "journal", "details"),
		forgetIn[[]dice.Roll](f, "journal", "rolls"))
}

func (f *campaignForgetting) inInbox() error { return forgetIn[rules.Event](f, "inbox", "event") }

// forgetIn applies the pseudonym to a column that holds a T as JSON.
func forgetIn[T any](f *campaignForgetting, table, column string) error {
	return rewrite(f, table, column, `instr(`+column+`, ?)`, f.idInJSON, func(value *T) (bool, error) { return f.Apply(value) })
}

// rewrite changes a column that holds a T as JSON, in the campaign's rows that meet a condition with one parameter.
func rewrite[T any](f *campaignForgetting, table, column, condition string, parameter any, change func(*T) (bool, error)) error {
	ids, err := rows(f.tx, single[int64], `SELECT rowid FROM `+table+` WHERE campaign = ? AND `+condition, f.campaign, parameter)
	if err != nil {
		return err
	}
	for _, id := range ids {
		value, _, err := row(f.tx, func(v *T) []any { return []any{jsonOf(v)} }, `SELECT `+column+` FROM `+table+` WHERE rowid = ?`, id)
		if err != nil {
			return err
		}
		changed, err := change(&value)
		if changed && err == nil {
			err = f.tx.exec(`UPDATE `+table+` SET `+column+` = ? WHERE rowid = ?`, jsonOf(&value), id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *campaignForgetting) inColumns() error {
	var errs []error
	for _, audienceOf := range []func(rules.UserID) rules.Audience{rules.Player, rules.Commander} {
		audience, newAudience := audienceOf(f.User), audienceOf(f.As)
		for _, table := range []string{"journal", "sheets", "changes", "ledger", "inbox"} {
			errs = append(errs, f.tx.exec(`UPDATE `+table+` SET audience = ? WHERE campaign = ? AND audience = ?`,
				asText{&newAudience}, f.campaign, asText{&audience}))
		}
	}
	return errors.Join(append(errs,
		f.tx.exec(`UPDATE journal SET actor = ? WHERE campaign = ? AND actor = ?`, f.As, f.campaign, f.User),
		f.tx.exec(`UPDATE inbox SET author = ? WHERE campaign = ? AND author = ?`, f.As, f.campaign, f.User),
		// A post that waits has been worded already, like one that was sent. It only stops pinging them.
		f.tx.exec(`UPDATE outbox SET body = json_set(body, '$.ping',
			json((SELECT json_group_array(value) FROM json_each(body, '$.ping') WHERE value != ?2)))
			WHERE campaign = ?1 AND EXISTS (SELECT 1 FROM json_each(body, '$.ping') WHERE value = ?2)`, f.campaign, f.User),
		f.tx.exec(`UPDATE people SET user = ?, name = ?, former = '[]' WHERE campaign = ? AND user = ?`, f.As, f.Name, f.campaign, f.User),
	)...)
}
