package store

import (
	"context"
	"database/sql"
	"math"
	"regexp"
	"strings"
	"sync"

	"github.com/pressly/goose/v3"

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
	// battles are those whose start has not been read yet. One whose start was undone has no sheet, and so no id.
	battles map[string]rules.SheetID
	// calledOff are the names of battles whose start was undone. A later battle may have the same name.
	calledOff map[string]bool
	// subjects are the characters and forces.
	subjects map[string]rules.SheetID
}

// readSentences runs a sentenceReader over the whole journal.
// The migration to events calls it, so it must use no column that came later.
func (c *Campaign) readSentences() error {
	reader, err := c.sentenceReader()
	if err != nil {
		return err
	}
	columns := func(e *Entry) []any { return []any{&e.ID, &e.Kind, asText{&e.Date}, jsonOf(&e.Headline)} }
	for before := int64(math.MaxInt64); ; {
		page, err := rows(c.tx, columns, `SELECT id, kind, date, headline FROM journal INDEXED BY journal_numbers
			WHERE campaign = ?1 AND number <= coalesce((SELECT number FROM journal WHERE id = ?2), ?2) AND id < ?2
			ORDER BY number DESC, id DESC LIMIT 500`, c.ID, before)
		if len(page) == 0 {
			return err
		}
		for _, e := range page {
			if err := c.readSentence(reader, e); err != nil {
				return err
			}
			before = e.ID
		}
	}
}

func (c *Campaign) readSentence(reader sentenceReader, e Entry) error {
	headline, told := reader.readHeadline(e)
	if !told {
		return nil
	}
	err := c.tx.exec(`UPDATE journal SET headline = ?, battle = nullif(?, 0) WHERE id = ?`, jsonOf(&headline), headline.Battle.ID, e.ID)
	if _, isMonth := rules.FactOf[campaign.MonthTurned](headline); err != nil || !isMonth {
		return err
	}
	details, _, err := row(c.tx, func(d *[]rules.Event) []any { return []any{jsonOf(d)} }, `SELECT details FROM journal WHERE id = ?`, e.ID)
	if err != nil {
		return err
	}
	reader.readMonth(details)
	return c.tx.exec(`UPDATE journal SET details = ? WHERE id = ?`, jsonOf(&details), e.ID)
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
func (c *Campaign) sentenceReader() (sentenceReader, error) {
	battles, err := c.idsByName(`SELECT coalesce(body ->> '$.battle.name', ''), id FROM sheets
		WHERE campaign = ? AND kind IN ('battle', 'past-battle') ORDER BY id`)
	if err != nil {
		return sentenceReader{}, err
	}
	subjects, err := c.idsByName(`SELECT name, id FROM sheets WHERE campaign = ? AND kind IN ('character', 'force')
		GROUP BY name HAVING count(*) = 1`)
	if err != nil {
		return sentenceReader{}, err
	}
	undone, err := rows(c.tx, single[string], `SELECT coalesce(headline ->> 'text', '') FROM journal
		WHERE id IN (SELECT undoes FROM journal WHERE campaign = ?)`, c.ID)
	reader := sentenceReader{battles: battles, calledOff: map[string]bool{}, subjects: subjects}
	for _, sentence := range undone {
		name, isStart := strings.CutSuffix(sentence, battleSeparator+battleBegins)
		if !isStart {
			continue
		}
		reader.calledOff[name] = true
		if _, reused := battles[name]; !reused {
			battles[name] = 0
		}
	}
	return reader, err
}

func (c *Campaign) idsByName(query string) (map[string]rules.SheetID, error) {
	refs, err := rows(c.tx, func(r *rules.Ref) []any { return []any{&r.Name, &r.ID} }, query, c.ID)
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
	fought, rest := longestPrefix(r.battles, sentence.Text, battleSeparator)
	subject, _ := longestPrefix(r.subjects, sentence.Text, " ")
	// A force may be called "Kathil · North" beside a battle called "Kathil".
	if fought.Name != "" && len(fought.Name) >= len(subject.Name) {
		return rules.Event{Fact: r.battleFact(fought, rest), Battle: fought}, true
	}
	if e.Kind != OrderEntry {
		return e.Headline, false // a roll begins with its roller's name, which a character may have too
	}
	if sentence.Text == monthTurns+e.Date.Month() {
		return rules.Event{Fact: campaign.MonthTurned{To: e.Date}}, true
	}
	return rules.Event{Fact: sentence, Subject: subject}, subject.ID != 0
}

func (r sentenceReader) battleFact(fought rules.Ref, sentence string) rules.Fact {
	switch sentence {
	case battleBegins:
		r.battles[fought.Name] = 0
		if !r.calledOff[fought.Name] {
			delete(r.battles, fought.Name)
		}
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

// Undated takes the month off a sentence of secret news, which had it so as to serve as a letter too.
func Undated(news rules.Event, month campaign.Date) rules.Event {
	if sentence, ok := rules.FactOf[rules.Verbatim](news); ok && news.Audience.Secret() {
		news.Fact = rules.Verbatim{Text: strings.TrimPrefix(sentence.Text, month.Month()+", ")}
	}
	return news
}

// moneySentence matches what the economy wrote, and not a sum that someone merely typed.
var moneySentence = sync.OnceValue(func() *regexp.Regexp {
	const sum = `[+-]?\d{1,3}(?:,\d{3})* C-bills?`
	return regexp.MustCompile(strings.Join([]string{
		`^[^:]+ (?:receives|pays) ` + sum + `(?: to .+)?: `,
		`^[^:]+ (?:orders .+ for|and gets back) ` + sum + `\.?$`,
		`^(?:(?:New|Changed) recurring entry for|Stopped the recurring entry of) `,
		`^[a-z-]+ is [\d,]+: C-bills `,
		`^(?:Payday: |\+\d+ XP and )?` + sum + ` to .+\.$`,
		`: [+-][\d,]+ C-bills? · `,
		`: In debt, and can buy nothing until that is paid off$`,
	}, "|"))
})

// IsMoneySentence reports whether an event is a sentence of the first release that would now be a rules.Monetary.
func IsMoneySentence(e rules.Event) bool {
	sentence, ok := rules.FactOf[rules.Verbatim](e)
	return ok && moneySentence().MatchString(sentence.Text)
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
