package store

import (
	"context"
	"database/sql"
	"math"

	"github.com/pressly/goose/v3"

	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
)

// The first release journalled sentences. These are the ones that later code must be able to tell by their kind.
const (
	battleSeparator  = " · "
	subjectSeparator = ": "
	battleBegins     = "the battle begins"
	battleEnds       = " has ended"
	monthTurns       = "The month turns to "
	chainEnds        = "The chain over those rolls ends in: "
)

// sentenceReader gives the entries of the first release their battle, subject and kind, where
// the sentence tells them. It never changes how an entry reads. It must be given the entries newest first.
type sentenceReader struct {
	// battles are those whose start has not been read yet. An earlier entry under such a name is of a battle that was undone.
	battles map[string]rules.SheetID
	// subjects are the characters and forces.
	subjects map[string]rules.SheetID
}

// readSentences runs a sentenceReader over the whole journal.
// The migration to events calls it, so it must use no column that came later.
func (b *Campaign) readSentences() error {
	reader, err := b.sentenceReader()
	if err != nil {
		return err
	}
	columns := func(e *Entry) []any { return []any{&e.ID, &e.Kind, asText{&e.Date}, jsonOf(&e.Headline)} }
	for before := int64(math.MaxInt64); ; {
		page, err := rows(b.tx, columns, `SELECT id, kind, date, headline FROM journal INDEXED BY journal_numbers
			WHERE campaign = ?1 AND number <= coalesce((SELECT number FROM journal WHERE id = ?2), ?2) AND id < ?2
			ORDER BY number DESC, id DESC LIMIT 500`, b.ID, before)
		if len(page) == 0 {
			return err
		}
		for _, e := range page {
			if err := b.readSentence(reader, e); err != nil {
				return err
			}
			before = e.ID
		}
	}
}

func (b *Campaign) readSentence(reader sentenceReader, e Entry) error {
	headline, told := reader.readHeadline(e)
	if !told {
		return nil
	}
	err := b.tx.exec(`UPDATE journal SET headline = ?, battle = nullif(?, 0) WHERE id = ?`, jsonOf(&headline), headline.Battle.ID, e.ID)
	if _, isMonth := rules.FactOf[campaign.MonthTurned](headline); err != nil || !isMonth {
		return err
	}
	details, _, err := row(b.tx, func(d *[]rules.Event) []any { return []any{jsonOf(d)} }, `SELECT details FROM journal WHERE id = ?`, e.ID)
	if err != nil {
		return err
	}
	reader.readMonth(details)
	return b.tx.exec(`UPDATE journal SET details = ? WHERE id = ?`, jsonOf(&details), e.ID)
}

// sentencesMigration follows the one that stores each sentence as an event.
func sentencesMigration() *goose.Migration {
	const version = 7
	up := func(_ context.Context, sqlTx *sql.Tx) error {
		tx := &Tx{connection: newConnection(sqlTx), writable: true}
		ids, err := rows(tx, single[CampaignID], `SELECT id FROM campaigns`)
		if err != nil {
			return err
		}
		for _, id := range ids {
			stored := &Campaign{ID: id, tx: tx}
			if err := stored.readSentences(); err != nil {
				return err
			}
		}
		return nil
	}
	return goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil)
}

// sentenceReader looks up what the campaign's battles, characters and forces are called.
func (b *Campaign) sentenceReader() (sentenceReader, error) {
	battles, err := b.idsByName(`SELECT coalesce(body ->> '$.battle.name', ''), id FROM sheets
		WHERE campaign = ? AND kind IN ('battle', 'past-battle') ORDER BY id`)
	if err != nil {
		return sentenceReader{}, err
	}
	subjects, err := b.idsByName(`SELECT name, id FROM sheets WHERE campaign = ? AND kind IN ('character', 'force')
		GROUP BY name HAVING count(*) = 1`)
	return sentenceReader{battles: battles, subjects: subjects}, err
}

func (b *Campaign) idsByName(query string) (map[string]rules.SheetID, error) {
	refs, err := rows(b.tx, func(r *rules.Ref) []any { return []any{&r.Name, &r.ID} }, query, b.ID)
	ids := map[string]rules.SheetID{}
	for _, ref := range refs {
		ids[ref.Name] = ref.ID
	}
	return ids, err
}

// readHeadline reports whether the entry's sentence told anything.
func (r sentenceReader) readHeadline(e Entry) (rules.Event, bool) {
	sentence, ok := rules.FactOf[rules.Verbatim](e.Headline)
	if !ok {
		return e.Headline, false
	}
	if fought, rest := longestPrefix(r.battles, sentence.Text, battleSeparator); fought.ID != 0 {
		return rules.Event{Fact: r.battleFact(fought, rest), Battle: fought}, true
	}
	if e.Kind != OrderEntry {
		return e.Headline, false // a roll begins with its roller's name, which a character may have too
	}
	if sentence.Text == monthTurns+e.Date.Month() {
		return rules.Event{Fact: campaign.MonthTurned{To: e.Date}}, true
	}
	subject, _ := longestPrefix(r.subjects, sentence.Text, " ")
	return rules.Event{Fact: sentence, Subject: subject}, subject.ID != 0
}

func (r sentenceReader) battleFact(fought rules.Ref, sentence string) rules.Fact {
	switch sentence {
	case battleBegins:
		delete(r.battles, fought.Name)
		return battle.Began{}
	case fought.Name + battleEnds:
		return battle.Ended{Name: fought.Name}
	}
	return rules.Verbatim{Text: sentence}
}

// readMonth finds the subject of each piece of news, such as "Fox: gains 2 XP".
func (r sentenceReader) readMonth(details []rules.Event) {
	for i, detail := range details {
		sentence, _ := rules.FactOf[rules.Verbatim](detail)
		details[i].Subject, _ = longestPrefix(r.subjects, sentence.Text, subjectSeparator)
	}
}

// PublishedChain gives the link that a reveal posted in the channel, if the event is that part of a reveal.
func PublishedChain(detail rules.Event) (link dice.Link, ok bool) {
	if published, ok := rules.FactOf[dice.ChainPublished](detail); ok {
		return published.Link, true
	}
	sentence, _ := rules.FactOf[rules.Verbatim](detail)
	digits, ok := strings.CutPrefix(sentence.Text, chainEnds)
	if ok {
		_ = link.UnmarshalText([]byte(digits)) // a link that was mangled stays zero, and so matches no chain
	}
	return link, ok
}

// longestPrefix finds the longest name that a sentence begins with, followed by the separator. The name may hold the separator too.
func longestPrefix(ids map[string]rules.SheetID, sentence, separator string) (found rules.Ref, rest string) {
	for name := sentence; ; {
		at := strings.LastIndex(name, separator)
		if at < 0 {
			return rules.Ref{}, sentence
		}
		name = name[:at]
		if id, ok := ids[name]; ok {
			return rules.Ref{ID: id, Name: name}, sentence[at+len(separator):]
		}
	}
}
