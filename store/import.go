package store

import (
	"cmp"
	"iter"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// ExportReader gives an export's long lists an item at a time, and the rest of it as Head.
type ExportReader struct {
	Head    Export
	Sheets  iter.Seq2[ExportedSheet, error]
	Ledger  iter.Seq2[ExportedPosting, error]
	Journal iter.Seq2[ExportedEntry, error]
}

// Import fills a new, empty campaign from an export. The caller checks each sheet, in unpack.
func (c *Campaign) Import(from ExportReader, unpack func(ExportedSheet) (Sheet, error)) (err error) {
	x := from.Head
	x.Sheets = nil
	for in, err := range from.Sheets {
		if err != nil {
			return err
		}
		s, err := unpack(in)
		if err != nil {
			return err
		}
		if err := c.Put(s); err != nil {
			return err
		}
		c.changes = nil
		x.Sheets = append(x.Sheets, ExportedSheet{Kind: s.Kind, ID: s.ID})
		if s.Kind != PartsKind {
			x.LastSheet = max(x.LastSheet, s.ID)
		}
	}
	if !x.Whole {
		x.LastSheet += unseenSheets
		from.Ledger = withinAccounts(from.Ledger, x.Sheets)
	}
	x.Ledger, err = c.importLedger(from.Ledger)
	if err != nil {
		return err
	}
	if err := c.importBooks(x); err != nil {
		return err
	}
	err = cmp.Or(c.tx.exec(`UPDATE campaigns SET last_sheet = ? WHERE id = ?`, x.LastSheet, c.ID), c.importJournal(from))
	for _, p := range x.People {
		err = cmp.Or(err, c.Meet(p.User, p.Name))
	}
	if err != nil || x.Version > 1 {
		return err
	}
	return c.readSentences()
}

// unseenSheets is more ids than a campaign uses. A copy that is not whole does not say which was the last, and its log
// and seats can name sheets that it lacks, so new ones start this much further on.
const unseenSheets = 1_000_000

// withinAccounts makes the world the other side of each line whose own is not among the sheets.
func withinAccounts(lines iter.Seq2[ExportedPosting, error], sheets []ExportedSheet) iter.Seq2[ExportedPosting, error] {
	present := map[rules.SheetID]bool{}
	for _, sheet := range sheets {
		present[sheet.ID] = present[sheet.ID] || sheet.Kind.HasAccount()
	}
	return func(yield func(ExportedPosting, error) bool) {
		for line, err := range lines {
			if !present[line.Other] {
				line.Other = World
			}
			if !yield(line, err) {
				return
			}
		}
	}
}

// importLedger returns a line for each pair of accounts, with the sum of all theirs.
func (c *Campaign) importLedger(lines iter.Seq2[ExportedPosting, error]) (sums []ExportedPosting, err error) {
	places := map[ExportedPosting]int{}
	var waiting []Posting
	for line, err := range lines {
		if err != nil {
			return nil, err
		}
		pair := ExportedPosting{Book: line.Book, Account: line.Account, Other: line.Other}
		if _, known := places[pair]; !known {
			places[pair] = len(sums)
			sums = append(sums, pair)
		}
		sums[places[pair]].Amount += line.Amount

		// The two lines of an old transfer are known by their ids being next to each other.
		waiting = append(waiting, Posting(line))
		if len(waiting) == 1 && strings.HasPrefix(strings.TrimPrefix(line.Reason, "Undone: "), "Transfer to ") {
			continue
		}
		if err := c.postTogether(waiting); err != nil {
			return nil, err
		}
		waiting = waiting[:0]
	}
	err = c.postTogether(waiting)
	c.firstPosting = 0 // no entry here made these
	return sums, err
}

// postTogether lets no other campaign's line come between these.
func (c *Campaign) postTogether(lines []Posting) error {
	defer c.tx.keepTurn()()
	for _, line := range lines {
		if err := c.Post(line); err != nil {
			return err
		}
	}
	return nil
}

func (c *Campaign) importJournal(from ExportReader) error {
	ids, undone := map[string]int64{}, map[string]bool{}
	var e Entry
	for in, err := range from.Journal {
		if err != nil {
			return err
		}
		number, code, ok := parseRef(in.Ref)
		if !ok || number < e.Number || undone[in.Undoes] {
			return rules.Refuse("The export's log is out of order at entry “%s”. Export the campaign again.", rules.Excerpt(in.Ref, 20))
		}
		undone[in.Undoes] = in.Undoes != ""
		if in.Headline == nil {
			in.Headline = &rules.Event{Fact: rules.Verbatim{Text: in.Summary}}
		}
		if !from.Head.Whole {
			// The secret rolls' chain is made anew, of those that the copy has.
			in.SecretLink = e.Chains.Extend(in.Audience, in.Rolls).Secret
		}
		e = Entry{
			Number: number, Code: code, Kind: in.Kind, At: in.At, Date: in.Date, Actor: in.Actor, Audience: in.Audience,
			Headline: *in.Headline, Details: in.Details, Rolls: in.Rolls, Undoes: ids[in.Undoes],
			Chains: dice.Chains{Public: cmp.Or(in.PublicLink, e.Chains.Public), Secret: cmp.Or(in.SecretLink, e.Chains.Secret)},
		}
		ids[in.Ref], err = c.insertEntry(e)
		if err != nil {
			return err
		}
	}
	for _, k := range from.Head.Keys {
		if err := c.retire(RetiredKey{k.Secret, ids[k.Last], k.Fingerprint, k.Key}); err != nil {
			return err
		}
	}
	return nil
}
