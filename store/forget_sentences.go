package store

import (
	"errors"
	"regexp"
	"slices"

	"adjutant/rules"
)

// inSentences takes the user's names out of entries from before events had kinds. A name may
// be any word or number, so it is changed only where the sentence is known to name this person.
func (f *campaignForgetting) inSentences() error {
	r, err := f.renamer()
	if err != nil {
		return err
	}
	ids, err := rows(f.tx, single[int64], `SELECT id FROM journal
		WHERE campaign = ? AND (instr(headline, '"text":') OR instr(details, '"text":'))`, f.campaign)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := f.inOldEntry(r, id); err != nil {
			return err
		}
	}
	return errors.Join(
		rewrite(f, "inbox", "event", `author = ?`, f.User, func(e *rules.Event) (bool, error) { return r.actor.apply(e), nil }),
		rewrite(f, "inbox", "event", `author = ?`, "", func(e *rules.Event) (bool, error) { return r.letters.apply(e), nil }))
}

func (f *campaignForgetting) inOldEntry(r renamer, id int64) error {
	e, _, err := row(f.tx, func(e *Entry) []any { return []any{&e.Actor, jsonOf(&e.Headline), jsonOf(&e.Details)} },
		`SELECT actor, headline, details FROM journal WHERE id = ?`, id)
	if err != nil {
		return err
	}
	changed := r.inEntry(&e)
	if !changed {
		return nil
	}
	return f.tx.exec(`UPDATE journal SET headline = ?, details = ? WHERE id = ?`, jsonOf(&e.Headline), jsonOf(&e.Details), id)
}

func (f *campaignForgetting) renamer() (renamer, error) {
	all, unshared, err := f.names()
	if err != nil {
		return renamer{}, err
	}
	titles, err := f.campaignTitles()
	return newRenamer(f.User, all, unshared, titles, f.Name), err
}

// names gives all that the user has been called, and those of them that can mean nobody else in other people's entries.
// Those entries never name a mere visitor, so a visitor has no such names, and shares none.
func (f *campaignForgetting) names() (all, unshared []string, err error) {
	type known struct {
		user     rules.UserID
		name     string
		former   []string
		tookPart bool
	}
	people, err := rows(f.tx, func(k *known) []any { return []any{&k.user, &k.name, jsonOf(&k.former), &k.tookPart} },
		`SELECT user, name, former, user IN (SELECT actor FROM journal WHERE campaign = ?1 AND kind != 'record')
			OR user IN (SELECT atom FROM sheets, json_tree(body) WHERE campaign = ?1 AND kind = 'campaign' AND key = 'user')
		FROM people WHERE campaign = ?1`, f.campaign)
	var others []string
	for _, person := range people {
		names := append(person.former, person.name)
		switch {
		case person.user == f.User && (person.tookPart || f.tookPart):
			all = names
			unshared = slices.Clone(names)
		case person.user == f.User:
			all = names
		case person.tookPart:
			others = append(others, names...)
		}
	}
	return all, slices.DeleteFunc(unshared, func(name string) bool { return slices.Contains(others, name) }), err
}

// campaignTitles gives every name that the sentences have had for the campaign.
func (f *campaignForgetting) campaignTitles() ([]string, error) {
	sentences, err := rows(f.tx, single[string], `SELECT headline ->> 'text' AS sentence FROM journal
		WHERE campaign = ? AND (sentence GLOB '* began' AND number = 1 OR sentence GLOB 'Settings of * changed')`, f.campaign)
	title := regexp.MustCompile(`^Settings of (.*) changed$|^(.*) began$`)
	var titles []string
	for _, sentence := range sentences {
		titles = append(titles, title.ReplaceAllString(sentence, "$1$2"))
	}
	return titles, err
}
