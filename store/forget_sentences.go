package store

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
)

// place is where the sentences of the first release had a person's name: between two patterns.
type place struct{ before, after string }

// actorPlaces name whoever gave the order.
func actorPlaces() []place {
	return []place{
		{`^`, ` (?:rolls|fires|attacks with|joins|leaves|peeked at|is ready|is back|is away)\b`},
		{`^It is .*, and `, ` is (?:the|a) gamemaster\.$`},
	}
}

// memberPlaces name someone who has a part in the campaign, whoever gave the order.
func memberPlaces() []place {
	const listSoFar, listGoesOn = `(?:.*(?:, | and | or ))?`, `(?:\.$|$|, | and | or | closes it\.$)`
	return []place{
		{`^`, ` (?:joins|leaves|is back|is away|is now a gamemaster|is a player again)\b`},
		{`^`, ` (?:is their deputy|gave no order|draws from this cup)\b`},
		{`(?:^ *Called: |^The window waits for |, which is now commanded by |, so /order ready from )` + listSoFar, listGoesOn},
		{`(?:, played by |, and played by |^Played by |^Commanded by )`, `(?:\.$|$| · |, )`},
		{` passes from (?:.* to )?`, `(?: to |\.$)`},
		{` \(as deputy for `, `\)$`},
		{`^ *(?:[A-Z]\d+ )?.* \(`, `\) \d/\d`},
		{`^ *[A-Z]\d+ .* \(`, `\)`},
		{`^· (?:.* · )?for `, `(?:$| · secret$)`},
		{`^`, ` for .*: `},
		{` is now `, `'s force\.$`},
		{` · `, `'s(?:$| · )`},
		{`^[A-Z]\d+ .* goes to `, `\.$`},
		{` shows it to `, ` alone\.$`},
	}
}

// inSentences takes the user's names out of entries from before events had kinds. A name may
// be any word or number, so it is changed only where the sentence is known to name this person.
func (f *campaignForgetting) inSentences() error {
	names, unshared, err := f.names()
	if err != nil {
		return err
	}
	own := newRenamer(actorPlaces(), names, f.Name)
	err = errors.Join(
		rewrite(f, "journal", "headline", `actor = ?`, f.User, own.inEvent),
		rewrite(f, "journal", "details", `actor = ?`, f.User, own.inEvents),
		rewrite(f, "inbox", "event", `author = ?`, f.User, own.inEvent))
	if err != nil || !f.tookPart || len(unshared) == 0 {
		return err
	}
	others := newRenamer(memberPlaces(), unshared, f.Name)
	return errors.Join(
		rewrite(f, "journal", "headline", `instr(headline, ?)`, `"text":`, others.inEvent),
		rewrite(f, "journal", "details", `instr(details, ?)`, `"text":`, others.inEvents),
		rewrite(f, "inbox", "event", `instr(event, ?)`, `"text":`, others.inEvent))
}

// names gives all that the user has been called, and those of them that nobody else in the campaign has had.
func (f *campaignForgetting) names() (all, unshared []string, err error) {
	type known struct {
		user   rules.UserID
		name   string
		former []string
	}
	people, err := rows(f.tx, func(k *known) []any { return []any{&k.user, &k.name, jsonOf(&k.former)} },
		`SELECT user, name, former FROM people WHERE campaign = ?`, f.campaign)
	var others []string
	for _, person := range people {
		if person.user == f.User {
			all = append(person.former, person.name)
		} else {
			others = append(append(others, person.former...), person.name)
		}
	}
	unshared = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(others, name) })
	return all, unshared, err
}

// renamer puts a pseudonym wherever one of some names stands in one of some places.
type renamer struct {
	patterns []*regexp.Regexp
	template string
}

func newRenamer(places []place, names []string, pseudonym string) renamer {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = regexp.QuoteMeta(name)
	}
	r := renamer{template: "${1}" + pseudonym + "${2}"}
	for _, p := range places {
		r.patterns = append(r.patterns, regexp.MustCompile(`(?m)(`+p.before+`)(?:`+strings.Join(quoted, "|")+`)(`+p.after+`)`))
	}
	return r
}

func (r renamer) inEvent(e *rules.Event) (changed bool, err error) {
	sentence, ok := rules.FactOf[rules.Verbatim](*e)
	if !ok {
		return false, nil
	}
	text := sentence.Text
	for _, pattern := range r.patterns {
		text = pattern.ReplaceAllString(text, r.template)
	}
	e.Fact = rules.Verbatim{Text: text}
	return text != sentence.Text, nil
}

func (r renamer) inEvents(events *[]rules.Event) (changed bool, err error) {
	for i := range *events {
		one, _ := r.inEvent(&(*events)[i]) // it never fails
		changed = changed || one
	}
	return changed, nil
}
