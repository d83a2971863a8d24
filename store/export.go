package store

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
)

// ExportVersion is the format that Export writes. Every later version reads it.
const ExportVersion = 4

// Export is a campaign apart from any database, as one viewer may see it.
type Export struct {
	Version int `json:"adjutant-export"`
	// Whole is false for a copy that leaves out what its asker may not see.
	Whole     bool              `json:"whole"`
	LastSheet rules.SheetID     `json:"last-sheet,omitempty"`
	Keys      []ExportedKey     `json:"keys"`
	People    []ExportedPerson  `json:"people"`
	Sheets    []ExportedSheet   `json:"sheets"`
	Ledger    []ExportedPosting `json:"ledger"`
	Journal   []ExportedEntry   `json:"journal"`
	// The chains' last links, which show if entries were cut from the end.
	PublicChain dice.Link `json:"public-chain"`
	SecretChain dice.Link `json:"secret-chain,omitzero"`
}

// ExportedKey is a dice key that some roll in the export used.
type ExportedKey struct {
	Secret      bool   `json:"secret,omitempty"`
	Fingerprint string `json:"fingerprint"`
	// Key is empty, and NeedsReveal set, until the key has been revealed.
	Key         string `json:"key,omitempty"`
	NeedsReveal bool   `json:"needs-reveal,omitempty"`
	// It made the open or the secret rolls of the entries from First to Last, which are Refs.
	First string `json:"first-entry"`
	Last  string `json:"last-entry"`
}

// ExportedPerson is what a user is called.
type ExportedPerson struct {
	User rules.UserID `json:"user"`
	Name string       `json:"name"`
}

// ExportedSheet is a sheet's JSON, from which the rest of a Sheet is worked out again.
type ExportedSheet struct {
	Kind Kind            `json:"kind"`
	ID   rules.SheetID   `json:"id"`
	JSON json.RawMessage `json:"sheet"`
}

// ExportedPosting is a Posting.
type ExportedPosting struct {
	Book       Book           `json:"book"`
	Account    rules.SheetID  `json:"account"`
	Other      rules.SheetID  `json:"other,omitempty"`
	Purse      string         `json:"purse,omitempty"`
	Amount     int64          `json:"amount"`
	Reason     string         `json:"reason"`
	Date       campaign.Date  `json:"date"`
	Audience   rules.Audience `json:"audience,omitzero"`
	Incidental bool           `json:"incidental,omitempty"`
}

// ExportedEntry is an Entry, without the earlier state that undo needs.
type ExportedEntry struct {
	Ref      string         `json:"entry"`
	Kind     EntryKind      `json:"kind"`
	At       time.Time      `json:"at"`
	Date     campaign.Date  `json:"date"`
	Actor    rules.UserID   `json:"by,omitempty"`
	Audience rules.Audience `json:"audience,omitzero"`
	// Summary is the headline in words, for whoever reads the file. Format 1 has nothing else.
	Summary  string        `json:"summary"`
	Headline *rules.Event  `json:"event,omitempty"`
	Undoes   string        `json:"undoes,omitempty"`
	Details  []rules.Event `json:"notes,omitempty"`
	Rolls    []dice.Roll   `json:"rolls,omitempty"`
	// Each link is given where the entry's rolls have changed it.
	PublicLink dice.Link `json:"public-link,omitzero"`
	SecretLink dice.Link `json:"secret-link,omitzero"`
}

// Export writes the campaign as JSON, and returns all of it but its sheets, ledger and journal.
// The caller supplies the sheets, since it alone knows what is secret inside them; the ledgers follow the sheets.
func (c *Campaign) Export(
	to io.Writer, viewer rules.Viewer, names rules.Names, whole bool, members campaign.Members, sheets iter.Seq2[ExportedSheet, error],
) (x Export, err error) {
	x = Export{Version: ExportVersion, Whole: whole}
	w := &objectWriter{to: to}
	w.member("adjutant-export", x.Version)
	w.member("whole", x.Whole)
	if whole {
		x.LastSheet, _, err = row(c.tx, single[rules.SheetID], `SELECT last_sheet FROM campaigns WHERE id = ?`, c.ID)
		if err != nil {
			return x, err
		}
		w.member("last-sheet", x.LastSheet)
	}
	x.People, err = rows(c.tx, func(p *ExportedPerson) []any { return []any{&p.User, &p.Name} },
		`SELECT user, name FROM people WHERE campaign = ? ORDER BY user`, c.ID)
	if err != nil {
		return x, err
	}
	if !whole {
		// Anyone else may be known only from a secret, as the one who is told of a secret award.
		x.People = slices.DeleteFunc(x.People, func(p ExportedPerson) bool { return !members.Has(p.User) })
	}
	w.member("people", x.People)
	shown := map[rules.SheetID]bool{}
	w.list("sheets", func() error {
		for s, err := range sheets {
			if err := cmp.Or(err, w.item(s)); err != nil {
				return err
			}
			shown[s.ID] = shown[s.ID] || s.Kind != PartsKind
		}
		return nil
	})
	w.list("ledger", func() error { return c.exportLedger(w, whole, viewer, shown) })
	w.list("journal", func() error { return c.exportJournal(w, &x, viewer, names) })
	w.member("keys", x.Keys)
	w.member("public-chain", x.PublicChain)
	if x.SecretChain != (dice.Link{}) {
		w.member("secret-chain", x.SecretChain)
	}
	return x, w.end()
}

func (c *Campaign) exportLedger(w *objectWriter, whole bool, viewer rules.Viewer, shown map[rules.SheetID]bool) error {
	// Sorting the ids alone keeps SQLite from holding every line while it sorts.
	const inOrder = `WHERE id IN (SELECT id FROM ledger WHERE campaign = ?) ORDER BY id`
	return eachRow(c.tx, postingColumns, func(line Posting) error {
		switch {
		case whole:
			return w.item(ExportedPosting(line))
		case shown[line.Account]:
			return w.item(ExportedPosting(line.seenBy(viewer)))
		}
		return nil
	}, selectPostings+inOrder, c.ID)
}

func (c *Campaign) exportJournal(w *objectWriter, x *Export, viewer rules.Viewer, names rules.Names) error {
	keys, err := c.retiredKeys()
	if err != nil {
		return err
	}
	const stillInUse = 1 << 62
	keys = append(keys, RetiredKey{false, stillInUse, c.Keys.Open.Fingerprint(), ""},
		RetiredKey{true, stillInUse, c.Keys.Secret.Fingerprint(), ""})
	refs := map[int64]string{}
	return eachRow(c.tx, entryColumns, func(e Entry) error {
		if !x.Whole && !viewer.Sees(e.Audience) {
			return nil
		}
		if !x.Whole {
			e = e.seenBy(viewer)
		}
		if e.Undone {
			refs[e.ID] = e.Ref()
		}
		out := ExportedEntry{
			Ref: e.Ref(), Kind: e.Kind, At: e.At, Date: e.Date, Actor: e.Actor, Audience: e.Audience, Undoes: refs[e.Undoes],
			Summary: e.Headline.WithBattle(names).String(), Headline: &e.Headline, Details: e.Details, Rolls: e.Rolls,
		}
		if e.Chains.Public != x.PublicChain {
			out.PublicLink, x.PublicChain = e.Chains.Public, e.Chains.Public
		}
		if x.Whole && e.Chains.Secret != x.SecretChain {
			out.SecretLink, x.SecretChain = e.Chains.Secret, e.Chains.Secret
		}
		for _, roll := range e.Rolls {
			rolledIt := func(k RetiredKey) bool { return k.Secret == roll.Audience.Secret() && k.LastEntry >= e.ID }
			x.noteUse(keys[slices.IndexFunc(keys, rolledIt)], e.Ref())
		}
		return w.item(out)
	}, selectEntries+`WHERE campaign = ? ORDER BY number, id`, c.ID)
}

func (x *Export) noteUse(k RetiredKey, ref string) {
	i := slices.IndexFunc(x.Keys, func(used ExportedKey) bool { return used.Fingerprint == k.Fingerprint })
	if i < 0 {
		i = len(x.Keys)
		x.Keys = append(x.Keys, ExportedKey{Secret: k.Secret, Fingerprint: k.Fingerprint, Key: k.Key, NeedsReveal: k.Key == "", First: ref})
	}
	x.Keys[i].Last = ref
}
