package store

import (
	"cmp"
	"errors"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Import fills a new, empty campaign from a whole export. The caller has checked its sheets, and supplies them.
func (c *Campaign) Import(x Export, sheets []Sheet) error {
	last := x.LastSheet
	for _, s := range sheets {
		if err := c.Put(s); err != nil {
			return err
		}
		c.changes = nil
		if s.Kind != PartsKind {
			last = max(last, s.ID)
		}
	}
	for _, line := range x.Ledger {
		if err := c.Post(Posting(line)); err != nil {
			return err
		}
	}
	c.firstPosting = 0 // no entry here made these
	if err := c.importBooks(x); err != nil {
		return err
	}
	err := errors.Join(c.tx.exec(`UPDATE campaigns SET last_sheet = ? WHERE id = ?`, last, c.ID), c.importJournal(x))
	for _, p := range x.People {
		err = cmp.Or(err, c.Meet(p.User, p.Name))
	}
	if err != nil || x.Version > 1 {
		return err
	}
	return c.readSentences()
}

func (c *Campaign) importJournal(x Export) error {
	ids, undone := map[string]int64{}, map[string]bool{}
	var e Entry
	for _, in := range x.Journal {
		number, code, ok := parseRef(in.Ref)
		if !ok || number < e.Number || undone[in.Undoes] {
			return rules.Refuse("The export's log is out of order at entry “%s”. Export the campaign again.", rules.Excerpt(in.Ref, 20))
		}
		undone[in.Undoes] = in.Undoes != ""
		if in.Headline == nil {
			in.Headline = &rules.Event{Fact: rules.Verbatim{Text: in.Summary}}
		}
		e = Entry{
			Number: number, Code: code, Kind: in.Kind, At: in.At, Date: in.Date, Actor: in.Actor, Audience: in.Audience,
			Headline: *in.Headline, Details: in.Details, Rolls: in.Rolls, Undoes: ids[in.Undoes],
			Chains: dice.Chains{Public: cmp.Or(in.PublicLink, e.Chains.Public), Secret: cmp.Or(in.SecretLink, e.Chains.Secret)},
		}
		var err error
		ids[in.Ref], err = c.insertEntry(e)
		if err != nil {
			return err
		}
	}
	for _, k := range x.Keys {
		if err := c.retire(RetiredKey{k.Secret, ids[k.Last], k.Fingerprint, k.Key}); err != nil {
			return err
		}
	}
	return nil
}
