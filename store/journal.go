package store

import (
	"math"
	"strconv"
	"strings"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
)

// EntryKind says how undo treats an entry.
type EntryKind string

// The kinds of entry.
const (
	// OrderEntry changed the campaign. A bare undo takes the last of these.
	OrderEntry EntryKind = "order"
	// SealedEntry is a sealed order, undone only when named.
	SealedEntry EntryKind = "sealed"
	// RecordEntry cannot be undone: a bare roll, a peek, the campaign's start.
	RecordEntry EntryKind = "record"
	// UndoEntry reverses another.
	UndoEntry EntryKind = "undo"
)

// Entry is one line of a campaign's append-only journal.
type Entry struct {
	// ID orders entries. It counts secret ones too, so it is never shown.
	ID     int64
	Number int
	// Code sets a secret entry apart from the public one whose Number it shares.
	Code string
	Kind EntryKind
	At   time.Time
	Date campaign.Date
	// Actor is empty for the clock.
	Actor    rules.UserID
	Audience rules.Audience
	// Headline says what was done, and in which battle. Details are what came of it.
	Headline rules.Event
	Details  []rules.Event
	Rolls    []dice.Roll
	// Chains sum up every roll of the campaign so far, this entry's included.
	Chains dice.Chains
	// Undoes is the ID of the entry that this one reverses.
	Undoes int64
	Undone bool
}

// Ref is what people call the entry: "12", or "12-kxpq" for a secret one.
func (e Entry) Ref() string { return strings.TrimSuffix(strconv.Itoa(e.Number)+"-"+e.Code, "-") }

func parseRef(ref string) (number int, code string, ok bool) {
	digits, code, _ := strings.Cut(ref, "-")
	number, err := strconv.Atoi(digits)
	return number, code, err == nil && number < math.MaxInt32
}

const selectEntries = `SELECT id, number, code, kind, at, date, actor, audience, headline, details, rolls, chains, coalesce(undoes, 0),
	EXISTS (SELECT 1 FROM journal later WHERE later.undoes = journal.id) FROM journal `

func entryColumns(e *Entry) []any {
	return []any{
		&e.ID, &e.Number, &e.Code, &e.Kind, unixTime{&e.At}, asText{&e.Date}, &e.Actor, asText{&e.Audience},
		jsonOf(&e.Headline), jsonOf(&e.Details), jsonOf(&e.Rolls), asChains{&e.Chains}, &e.Undoes, &e.Undone,
	}
}

// Unjournalled reports whether a sheet or a ledger has changed since the last entry.
func (c *Campaign) Unjournalled() bool { return len(c.changes) > 0 || c.firstPosting != 0 }

// Append numbers an entry and writes it, with the earlier state of all that
// has changed since the last one. Only a secret entry keeps its Code.
func (c *Campaign) Append(e Entry) (Entry, error) {
	last, err := c.Latest()
	if err != nil {
		return e, err
	}
	e.Number, e.Chains = last.Number, last.Chains.Extend(e.Audience, e.Rolls)
	if !e.Audience.Secret() {
		e.Number, e.Code = e.Number+1, ""
	}
	e.ID, err = c.insertEntry(e)
	if err != nil {
		return e, err
	}
	for _, before := range c.changes {
		if err := c.keepEarlier(e.ID, before); err != nil {
			return e, err
		}
	}
	if c.firstPosting != 0 {
		err = c.tx.exec(`UPDATE ledger SET entry = ? WHERE id >= ? AND +campaign = ?`, e.ID, c.firstPosting, c.ID)
	}
	if err == nil && c.firstPosting != 0 && e.Audience.IsThread() {
		// The reason for a payment or an award stays in the thread where it was given.
		err = c.tx.exec(`UPDATE ledger SET audience = ? WHERE entry = ? AND audience = ''`, asText{&e.Audience}, e.ID)
	}
	c.changes, c.removed, c.firstPosting = nil, nil, 0
	return e, err
}

func (c *Campaign) insertEntry(e Entry) (int64, error) {
	return c.tx.insert(`INSERT INTO journal
		(campaign, number, code, kind, at, date, actor, audience, battle, headline, details, rolls, chains, undoes)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, nullif(?, 0))`,
		c.ID, e.Number, e.Code, e.Kind, e.At.Unix(), asText{&e.Date}, e.Actor, asText{&e.Audience}, e.Headline.Battle.ID,
		jsonOf(&e.Headline), jsonOf(&e.Details), jsonOf(&e.Rolls), asChains{&e.Chains}, e.Undoes)
}

// Latest gives the ID, Number and Chains of the newest entry, and nothing that it says.
func (c *Campaign) Latest() (Entry, error) {
	last, _, err := row(c.tx, func(e *Entry) []any { return []any{&e.ID, &e.Number, asChains{&e.Chains}} },
		`SELECT id, number, chains FROM journal WHERE campaign = ? ORDER BY number DESC, id DESC LIMIT 1`, c.ID)
	return last, err
}

// Entry finds what a Ref names, among the entries that the viewer may see.
func (c *Campaign) Entry(viewer rules.Viewer, ref string) (Entry, bool, error) {
	number, code, ok := parseRef(ref)
	if !ok {
		return Entry{}, false, nil
	}
	found, err := rows(c.tx, entryColumns, selectEntries+`WHERE campaign = ? AND number = ? AND code = ? ORDER BY id DESC`,
		c.ID, number, code)
	for _, e := range found {
		if viewer.Sees(e.Audience) {
			return e.seenBy(viewer), true, nil
		}
	}
	return Entry{}, false, err
}

// WalkBack visits the entries that the viewer may see, newest first, until
// visit returns false. It starts just before from, or at the newest if from is zero.
func (c *Campaign) WalkBack(viewer rules.Viewer, from Entry, visit func(Entry) bool) error {
	if from.ID == 0 {
		from = Entry{ID: math.MaxInt64, Number: math.MaxInt32}
	}
	return c.walk(viewer, from, visit, `WHERE campaign = ?1 AND number <= ?2 AND id < ?3 ORDER BY number DESC, id DESC LIMIT 32`)
}

// WalkBackOrders is WalkBack over the entries of kind OrderEntry, from the newest.
func (c *Campaign) WalkBackOrders(viewer rules.Viewer, visit func(Entry) bool) error {
	return c.walk(viewer, Entry{ID: math.MaxInt64, Number: math.MaxInt32}, visit,
		`INDEXED BY journal_orders WHERE campaign = ?1 AND kind = 'order' AND number <= ?2 AND id < ?3 ORDER BY id DESC LIMIT 8`)
}

// BattleEntries returns the entries of one battle that the viewer may see, oldest first.
func (c *Campaign) BattleEntries(viewer rules.Viewer, battle rules.SheetID) ([]Entry, error) {
	all, err := rows(c.tx, entryColumns, selectEntries+`WHERE campaign = ? AND battle = ? ORDER BY id`, c.ID, battle)
	var seen []Entry
	for _, e := range all {
		if viewer.Sees(e.Audience) {
			seen = append(seen, e.seenBy(viewer))
		}
	}
	return seen, err
}

func (c *Campaign) walk(viewer rules.Viewer, from Entry, visit func(Entry) bool, page string) error {
	for {
		found, err := rows(c.tx, entryColumns, selectEntries+page, c.ID, from.Number, from.ID)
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

// seenBy leaves out the details and rolls that are kept from the viewer.
func (e Entry) seenBy(viewer rules.Viewer) Entry {
	details, rolls := e.Details, e.Rolls
	e.Details, e.Rolls = nil, nil
	for _, detail := range details {
		if viewer.Sees(detail.Audience) {
			e.Details = append(e.Details, detail)
		}
	}
	for _, roll := range rolls {
		if viewer.Sees(roll.Audience) {
			e.Rolls = append(e.Rolls, roll)
		}
	}
	return e
}
