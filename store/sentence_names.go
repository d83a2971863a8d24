package store

import (
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// place is where a sentence of the first release had a person's name: between two patterns.
// Each says enough of its sentence to tell a person from a character, force or unit of the same name.
type place struct{ before, after string }

// A list of people reads "ann, bob and cy."
const (
	listSoFar  = `(?:.*(?:, | and | or ))?`
	listGoesOn = `(?:\.$|, | and | or | closes it\.$)`
)

// actorPlaces name whoever gave the order, at the head of an entry outside battles.
func actorPlaces() []place {
	return []place{{`^`, ` (?:rolls|fires|attacks with) `}}
}

// memberPlaces name whoever gave the order, or someone for whom a gamemaster gave it.
func memberPlaces(campaignTitles []string) []place {
	return []place{
		{`^`, ` (?:joins|leaves) ` + anyOf(campaignTitles) + `\.$`},
		{`^`, ` is (?:back\.$|away until |now a gamemaster of |a player again\.$)`},
	}
}

// ownerPlaces name the player of a character, force or cup.
func ownerPlaces() []place {
	return []place{
		{` (?:enters the campaign,|is loaded from a file, and) played by `, `\.$`},
		{`^[^:]+ passes from `, ` to .+\.$`},
		{`^[^:]+ passes from .+ to `, `\.$`},
		{` is now `, `'s force\.$`},
		{` /cup show shows it to `, ` alone\.$`},
	}
}

// detailPlaces name a player under the headline of an entry outside battles.
func detailPlaces() []place {
	return []place{
		{`^It is .+ came with it, and `, ` is a gamemaster\.$`},
		{`^Commanded by `, `$`},
		{`^`, ` draws from this cup\.$`},
		{`^.+ \(`, `\) \d+/\d+(?:$| · )`},   // a pilot: "Fox (ann) 4/5"
		{`^(?:\d|no units).* · `, `'s$`},    // a force's summary
		{`^· (?:.* · )?for `, ` · secret$`}, // an event
	}
}

// assignmentPlaces name whoever was given a unit, who may be a character instead.
func assignmentPlaces() []place {
	return []place{{`^[A-Z]+\d+ .+ of .+ goes to `, `\.$`}}
}

// seatedPlaces are where the character's name then stands: at the head of the pilot's line.
func seatedPlaces() []place {
	return []place{{`^`, `(?: “.*”)?(?: \(.+\))? \d+/\d+(?:$| · )`}}
}

// commanderPlaces begin the headline of a battle's entry.
func commanderPlaces() []place {
	return []place{
		{`^`, ` joins .+, the (?:attacker|defender)(?:, with .+)?\.$`},
		{`^`, ` leaves .+, which is now commanded by `},
		{`^`, ` (?:is ready\.$|peeked at the secrets of )`},
	}
}

// battlePlaces are anywhere in a battle's entry.
func battlePlaces() []place {
	return []place{
		{`^[^:]+ leaves .+, which is now commanded by ` + listSoFar, listGoesOn},
		{`^ *(?:Called: |The window waits for |It waits for nobody who is here, so /order ready from )` + listSoFar, listGoesOn},
		{`^Sealed: .* \(as deputy for `, `\)$`},
		{`^`, ` gave no order in time, `},
		{`^`, ` for (?:[^t]|t[^h]|th[^i]|thi[^s]).*: `}, // a revealed order, and not "Unavailable for this battle: "
	}
}

// letterPlaces are in what a battle told one side alone.
func letterPlaces() []place {
	return []place{{`^[^:]+ · `, ` for .+: `}}
}

// renamer puts one person's pseudonym in the sentences of the first release.
type renamer struct {
	user rules.UserID
	// These know all the person's names, and are for what that person did.
	actor, ownMember, ownCommander renaming
	// These know only the names that nobody shares.
	member, owner, detail, assignment, seated, commander, battle, letters renaming
}

func newRenamer(user rules.UserID, all, unshared, campaignTitles []string, pseudonym string) renamer {
	own := func(places []place) renaming { return newRenaming(places, all, pseudonym) }
	anyones := func(places []place) renaming { return newRenaming(places, unshared, pseudonym) }
	return renamer{
		user:         user,
		actor:        own(actorPlaces()),
		ownMember:    own(memberPlaces(campaignTitles)),
		ownCommander: own(commanderPlaces()),
		member:       anyones(memberPlaces(campaignTitles)),
		owner:        anyones(ownerPlaces()),
		detail:       anyones(detailPlaces()),
		assignment:   anyones(assignmentPlaces()),
		seated:       anyones(seatedPlaces()),
		commander:    anyones(commanderPlaces()),
		battle:       anyones(battlePlaces()),
		letters:      anyones(letterPlaces()),
	}
}

// inEntry reports whether it changed the entry.
func (r renamer) inEntry(e *Entry) bool {
	headline, details := r.renamingsOf(*e)
	changed := false
	// A secret roll, and a headline that was cut short, are repeated in full.
	if len(e.Details) > 0 && strings.HasPrefix(sentenceOf(e.Details[0]), strings.TrimSuffix(sentenceOf(e.Headline), "…")) {
		changed = headline.apply(&e.Details[0])
	}
	for i := range e.Details {
		changed = details.apply(&e.Details[i]) || changed
	}
	return headline.apply(&e.Headline) || changed
}

// sentenceOf is empty for an event that has a kind.
func sentenceOf(e rules.Event) string {
	sentence, _ := rules.FactOf[rules.Verbatim](e)
	return sentence.Text
}

// renamingsOf gives those that suit an entry's headline, and its details.
func (r renamer) renamingsOf(e Entry) (headline, details renaming) {
	_, isMonth := rules.FactOf[campaign.MonthTurned](e.Headline)
	inBattle := e.Headline.Battle.Name != ""
	own := e.Actor == r.user
	switch {
	case isMonth:
		return nil, nil // it names nobody, and quotes what gamemasters typed
	case inBattle && own:
		return slices.Concat(r.ownCommander, r.battle), r.battle
	case inBattle:
		return slices.Concat(r.commander, r.battle), r.battle
	case own:
		headline = slices.Concat(r.actor, r.ownMember, r.owner)
	default:
		headline = slices.Concat(r.member, r.owner)
	}
	if !slices.ContainsFunc(e.Details, r.seated.fits) {
		headline = append(headline, r.assignment...)
	}
	return headline, slices.Concat(r.owner, r.detail)
}

// renaming puts a pseudonym wherever one of some names stands in one of some places.
type renaming []replacement

type replacement struct {
	pattern  *regexp.Regexp
	template string
}

func newRenaming(places []place, names []string, pseudonym string) renaming {
	if len(names) == 0 {
		return nil
	}
	var r renaming
	for _, p := range places {
		pattern := regexp.MustCompile(`(` + p.before + `)` + anyOf(names) + `(` + p.after + `)`)
		r = append(r, replacement{pattern, "${1}" + pseudonym + "${2}"})
	}
	return r
}

// anyOf is a pattern for any of some texts, the longest first.
func anyOf(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = regexp.QuoteMeta(text)
	}
	slices.SortFunc(quoted, func(a, b string) int { return len(b) - len(a) })
	return `(?:` + strings.Join(quoted, "|") + `)`
}

// apply reports whether it changed the event, which it does only to a sentence.
func (r renaming) apply(e *rules.Event) bool {
	before := sentenceOf(*e)
	text := before
	for _, one := range r {
		text = one.pattern.ReplaceAllString(text, one.template)
	}
	if text == before {
		return false
	}
	e.Fact = rules.Verbatim{Text: text}
	return true
}

// fits reports whether apply would change the event.
func (r renaming) fits(e rules.Event) bool { return r.apply(&e) }
