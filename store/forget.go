package store

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
)

// Forget puts a pseudonym in place of a user's id and names, in every campaign
// that has met them. It returns how many those were.
func (tx *Tx) Forget(user rules.UserID, pseudonym Person) (int, error) {
	type known struct {
		campaign CampaignID
		name     string
		former   []string
	}
	met, err := rows(tx, func(k *known) []any { return []any{&k.campaign, &k.name, jsonOf(&k.former)} },
		`SELECT campaign, name, former FROM people WHERE user = ?`, user)
	for _, k := range met {
		f := forgetting{tx: tx, campaign: k.campaign, user: user, pseudonym: pseudonym, names: append(k.former, k.name)}
		slices.SortFunc(f.names, func(a, b string) int { return len(b) - len(a) })
		err = errors.Join(err, f.run())
	}
	return len(met), errors.Join(err,
		tx.exec(`DELETE FROM presses WHERE user = ?`, user),
		tx.exec(`DELETE FROM buttons WHERE instr(body, '"' || ? || '"')`, user))
}

type forgetting struct {
	tx        *Tx
	campaign  CampaignID
	user      rules.UserID
	names     []string
	pseudonym Person
}

func (f forgetting) run() error {
	// A roll's purpose is left as it is, since the hash chains cover it.
	for _, c := range []struct {
		table, column string
		change        func(string) string
	}{
		{"journal", "actor", f.id}, {"journal", "audience", f.id}, {"journal", "headline", f.inJSON},
		{"journal", "details", f.inJSON}, {"journal", "rolls", f.idInJSON},
		{"sheets", "audience", f.id}, {"sheets", "body", f.idInJSON}, {"changes", "audience", f.id},
		{"ledger", "audience", f.id}, {"ledger", "reason", f.name},
		{"inbox", "author", f.id}, {"inbox", "audience", f.id}, {"inbox", "event", f.inJSON}, {"outbox", "body", f.inJSON},
	} {
		if err := f.rewrite(c.table, c.column, c.change); err != nil {
			return err
		}
	}
	return errors.Join(f.rewriteEarlierSheets(), f.tx.exec(`UPDATE people SET user = ?, name = ?, former = '[]' WHERE campaign = ? AND user = ?`,
		f.pseudonym.User, f.pseudonym.Name, f.campaign, f.user))
}

func (f forgetting) rewrite(table, column string, change func(string) string) error {
	type cell struct {
		row  int64
		text string
	}
	cells, err := rows(f.tx, func(c *cell) []any { return []any{&c.row, &c.text} }, `SELECT rowid, `+column+` FROM `+table+` WHERE campaign = ?`, f.campaign)
	for _, c := range cells {
		if changed := change(c.text); changed != c.text && err == nil {
			err = f.tx.exec(`UPDATE `+table+` SET `+column+` = ? WHERE rowid = ?`, changed, c.row)
		}
	}
	return err
}

// rewriteEarlierSheets keeps an undo from bringing the user back.
func (f forgetting) rewriteEarlierSheets() error {
	ids, err := rows(f.tx, single[int64], `SELECT rowid FROM changes WHERE campaign = ? AND body IS NOT NULL`, f.campaign)
	if err != nil {
		return err
	}
	for _, id := range ids {
		kept, _, err := row(f.tx, func(p *packed) []any { return []any{&p.deflated, &p.body} }, `SELECT deflated, body FROM changes WHERE rowid = ?`, id)
		if err != nil {
			return err
		}
		text, err := kept.unpack()
		if changed := f.idInJSON(text); err == nil && changed != text {
			if kept, err = f.tx.pack(changed); err == nil {
				err = f.tx.exec(`UPDATE changes SET deflated = ?, body = ? WHERE rowid = ?`, kept.deflated, kept.body, id)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// id changes a value that is the user, or the user's audience.
func (f forgetting) id(value string) string {
	if prefix, ok := strings.CutSuffix(value, string(f.user)); ok && (prefix == "" || prefix == "player:") {
		return prefix + string(f.pseudonym.User)
	}
	return value
}

// name changes the user's names where they stand as whole words.
func (f forgetting) name(text string) string {
	for _, name := range f.names {
		var changed strings.Builder
		for name != "" {
			before, after, found := strings.Cut(text, name)
			if !found {
				break
			}
			changed.WriteString(before)
			if endsInWord.MatchString(before) || startsInWord.MatchString(after) {
				changed.WriteString(name)
			} else {
				changed.WriteString(f.pseudonym.Name)
			}
			text = after
		}
		text = changed.String() + text
	}
	return text
}

var (
	endsInWord   = regexp.MustCompile(`[\pL\pN]$`)
	startsInWord = regexp.MustCompile(`^[\pL\pN]`)
	jsonString   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	jsonProse    = regexp.MustCompile(`"(?:text|title|name|label)":"(?:[^"\\]|\\.)*"`)
)

func (f forgetting) idInJSON(text string) string {
	if !strings.Contains(text, string(f.user)) {
		return text
	}
	return jsonString.ReplaceAllStringFunc(text, func(literal string) string { return `"` + f.id(literal[1:len(literal)-1]) + `"` })
}

func (f forgetting) inJSON(text string) string {
	return f.idInJSON(jsonProse.ReplaceAllStringFunc(text, func(field string) string {
		key, literal, _ := strings.Cut(field, ":")
		var prose string
		if json.Unmarshal([]byte(literal), &prose) != nil {
			return field
		}
		changed, _ := json.Marshal(f.name(prose)) // a string always can be
		return key + ":" + string(changed)
	}))
}
