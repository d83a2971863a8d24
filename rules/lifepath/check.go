package lifepath

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// The limits of a path, which keep a question within one message and its buttons.
const (
	longestName  = 60
	longestLabel = 80
	longestAsk   = 200
	longestText  = 1500
	mostOptions  = 20
	mostChoices  = 10
	mostListed   = 40
)

// respell gives the names in a path their proper spelling, and finds any that is unknown.
func (p *Path) respell(regiments regiment.Catalogue) *fault {
	for _, list := range []struct {
		key    string
		traits []character.TraitName
	}{{"with", p.Requires.With}, {"without", p.Requires.Without}, {"lowest", p.Requires.Lowest}} {
		for i, typed := range list.traits {
			trait, err := character.ParseTrait(string(typed))
			if err == nil && trait.Level > 1 {
				err = rules.Refuse("An entry rule names a trait without a level.")
			}
			if err != nil {
				return faultAt(fmt.Sprintf(".requires.%s[%d]", list.key, i), "%s", err)
			}
			list.traits[i] = trait.Name
		}
	}
	for i, typed := range p.Replaces {
		var err error
		p.Replaces[i], err = names.Among("section", sections()).Find(string(typed))
		if err != nil {
			return faultAt(fmt.Sprintf(".replaces[%d]", i), "%s", err)
		}
	}
	return cmp.Or(p.Minimums.respell(), respellCadres(p.Cadres, regiments), p.respellTexts())
}

func (m Minimums) respell() *fault {
	for _, typed := range slices.Sorted(maps.Keys(m)) {
		least := m[typed]
		attribute, err := character.ParseAttribute(string(typed))
		if err == nil && (least < character.MinAttribute || least > character.MaxAttribute) {
			err = rules.Refuse("The minimum of %s must be from %d to %d.", attribute, character.MinAttribute, character.MaxAttribute)
		}
		if err != nil {
			return faultAt(".minimums."+string(typed), "%s", err)
		}
		delete(m, typed)
		m[attribute] = max(least, m[attribute])
	}
	return nil
}

func respellCadres(cadres []Cadre, regiments regiment.Catalogue) *fault {
	if len(cadres) > mostChoices {
		return faultAt(".cadres", "A path can have at most %d cadres.", mostChoices)
	}
	for i, cadre := range cadres {
		found, err := regiments.Find(cadre.Regiment)
		if err == nil {
			cadres[i].Regiment = found.Name
			cadres[i].Detachment, err = found.FindDetachment(cadre.Detachment)
		}
		if err != nil {
			return faultAt(fmt.Sprintf(".cadres[%d]", i), "%s", err)
		}
	}
	return nil
}

// respellTexts puts each text on one line, however the file wrapped it, and bounds it.
func (p *Path) respellTexts() (problem *fault) {
	text := func(at string, text *string, needed bool, longest int) {
		*text = tidy(*text)
		key := at[strings.LastIndex(at, ".")+1:]
		switch {
		case problem != nil:
		case needed && *text == "":
			problem = faultAt(at, "“%s” is missing.", key)
		case utf8.RuneCountInString(*text) > longest:
			problem = faultAt(at, "“%s” can be at most %d characters.", key, longest)
		case strings.ContainsFunc(*text, unicode.IsControl), strings.ContainsRune(*text, utf8.RuneError):
			problem = faultAt(at, "“%s” has a character that cannot be read. Save the file as UTF-8.", key)
		}
	}
	choices := func(at string, choices []Choice) {
		for i := range choices {
			at := fmt.Sprintf("%s.choices[%d]", at, i)
			text(at+".ask", &choices[i].Ask, true, longestAsk)
			for n := range choices[i].Of {
				text(fmt.Sprintf("%s.of[%d].label", at, n), &choices[i].Of[n].Label, len(choices[i].Of[n].Gives) != 1, longestLabel)
				text(fmt.Sprintf("%s.of[%d].text", at, n), &choices[i].Of[n].Text, false, longestText)
			}
		}
	}
	text(".name", &p.Name, true, longestName)
	text(".source", &p.Source, false, longestAsk)
	text(".about", &p.About, false, longestText)
	choices("", p.Choices)
	for i := range p.Events {
		at := fmt.Sprintf(".events[%d]", i)
		text(at+".title", &p.Events[i].Title, true, longestName)
		text(at+".text", &p.Events[i].Text, true, longestText)
		choices(at, p.Events[i].Choices)
	}
	return problem
}

// check finds the first fault of a path as it is written.
func (c Catalogue) check(p Path) *fault {
	if problem := cmp.Or(c.checkBase(p), checkHeading(c.onBase(p))); problem != nil {
		return problem
	}
	problems := []*fault{
		c.checkPaths(".requires.after", p.Requires.After), c.checkPaths(".next", p.Next),
		c.checkEffects(".gives", p.Gives, false), c.checkEffects(".graduation", p.Graduation, false),
		c.checkChoices("", p.Choices, false), checkTable(p, c.onBase(p)),
	}
	for i, a := range p.Requires.Affiliations {
		if a.Name == "" || utf8.RuneCountInString(a.Name) > longestName {
			problems = append(problems, faultAt(fmt.Sprintf(".requires.affiliations[%d]", i),
				"An affiliation needs a name of at most %d characters.", longestName))
		}
	}
	for i, event := range p.Events {
		at := fmt.Sprintf(".events[%d]", i)
		problems = append(problems, c.checkEffects(at+".gives", event.Gives, true), c.checkChoices(at, event.Choices, true))
	}
	return cmp.Or(problems...)
}

func (c Catalogue) checkBase(p Path) *fault {
	base, known := c.Written(p.Base)
	switch {
	case p.Base == "" && len(p.Replaces) > 0:
		return faultAt(".replaces", "“replaces” needs a “base” whose sections it replaces.")
	case p.Base == "":
		return nil
	case !known:
		return c.checkPath(".base", p.Base)
	case !base.Generic:
		return faultAt(".base", "%s cannot be a base, since it does not say “generic: true”.", base.Name)
	case p.Generic:
		return faultAt(".base", "A generic path cannot have a base of its own.")
	}
	return nil
}

func checkHeading(p Path) *fault {
	switch {
	case p.Stage < EarlyChildhood || p.Stage > RealLife:
		return faultAt(".stage", "A path needs a “stage” from 1 to 4.")
	case p.Time == Span{}:
		return faultAt(".time", "A path needs a “time”, like 2 years.")
	case p.Dice == "":
		return faultAt(".dice", "A path needs “dice” for its events: 2D6 or 2D10.")
	case p.Repeatable && p.Stage != RealLife:
		return faultAt(".repeatable", "Only a stage 4 path can be repeated.")
	}
	return nil
}

// checkTable wants exactly one event for each total of the dice.
func checkTable(written, played Path) *fault {
	span := played.Dice.Range()
	for i, event := range written.Events {
		at := fmt.Sprintf(".events[%d].roll", i)
		if !span.has(event.Roll.From) || !span.has(event.Roll.To) {
			return faultAt(at, "“%s” needs a “roll” from %d to %d, which is what %s can give.",
				event.Title, span.From, span.To, played.Dice)
		}
		for _, earlier := range written.Events[:i] {
			if both := (Rolls{max(event.Roll.From, earlier.Roll.From), min(event.Roll.To, earlier.Roll.To)}); both.From <= both.To {
				return faultAt(at, "The table overlaps: “%s” and “%s” both have a roll of %s.", earlier.Title, event.Title, both)
			}
		}
	}
	for total := span.From; total <= span.To; total++ {
		if _, ok := played.Event(total); ok {
			continue
		}
		gap, at := Rolls{total, span.To}, fmt.Sprintf(".events[%d].roll", max(len(written.Events)-1, 0))
		for _, event := range played.Events {
			if event.Roll.From > total {
				gap.To = min(gap.To, event.Roll.From-1)
			}
		}
		if i := slices.IndexFunc(written.Events, func(e Event) bool { return e.Roll.From == gap.To+1 }); i >= 0 {
			at = fmt.Sprintf(".events[%d].roll", i)
		}
		return faultAt(at, "The table has a gap: no event has a roll of %s.", gap)
	}
	if slices.ContainsFunc(played.Events, func(e Event) bool { return !span.has(e.Roll.To) }) {
		return faultAt(".dice", "The base's table does not fit %s. Add “replaces: [events]” and give a whole table.", played.Dice)
	}
	return nil
}

func (c Catalogue) checkChoices(at string, choices []Choice, inEvent bool) *fault {
	if len(choices) > mostChoices {
		return faultAt(at+".choices", "There can be at most %d choices in one place.", mostChoices)
	}
	for i, choice := range choices {
		at := fmt.Sprintf("%s.choices[%d]", at, i)
		if n := len(choice.Of); n < 2 || n > mostOptions {
			return faultAt(at+".of", "A choice needs 2 to %d options under “of”.", mostOptions)
		} else if choice.Pick < 0 || choice.Pick >= n {
			return faultAt(at+".pick", "“pick” must be from 1 to %d, since there are %d options.", n-1, n)
		}
		var labels []string
		for n, option := range choice.Of {
			at := fmt.Sprintf("%s.of[%d]", at, n)
			if listed(labels, option.Name()) {
				return faultAt(at, "Two options are both called “%s”.", option.Name())
			}
			if problem := c.checkEffects(at+".gives", option.Gives, inEvent); problem != nil {
				return problem
			}
			labels = append(labels, option.Name())
		}
	}
	return nil
}

func (c Catalogue) checkEffects(at string, effects []Effect, inEvent bool) *fault {
	if len(effects) > mostListed {
		return faultAt(at, "A list can have at most %d effects.", mostListed)
	}
	for i, e := range effects {
		at := fmt.Sprintf("%s[%d]", at, i)
		switch e.Verb {
		case "":
			return faultAt(at, "An effect is empty.")
		case opens, bars:
			if problem := c.checkPath(at, e.Subject); problem != nil {
				return problem
			}
		case addTime, expelled, moreEvents:
			if !inEvent {
				return faultAt(at, "“%s” belongs in an event, since the path is over by the time it gives this.", e.Verb)
			}
		}
	}
	return nil
}

func (c Catalogue) checkPaths(at string, paths []string) *fault {
	if len(paths) > MaxOwnPaths {
		return faultAt(at, "A list can name at most %d paths.", MaxOwnPaths)
	}
	for i, name := range paths {
		if problem := c.checkPath(fmt.Sprintf("%s[%d]", at, i), name); problem != nil {
			return problem
		}
	}
	return nil
}

// checkPath wants a whole name, since a part of one could come to mean another path after a later import.
func (c Catalogue) checkPath(at, name string) *fault {
	if _, ok := c.Written(name); ok {
		return nil
	}
	if near := c.Suggest(excerpt(name), 3); len(near) > 0 && name != "" {
		return faultAt(at, "There is no Life Path called “%s”. Did you mean %s?", excerpt(name), rules.OneOf(near))
	}
	return faultAt(at, "There is no Life Path called “%s”. Put it in the same file, or import it first.", excerpt(name))
}
