package property_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// follow makes a step of an example.
func (d *drawer) follow(line string) step {
	e := d.book.parse(line)
	s := step{who: cmp.Or(rules.UserID(d.expand(e.who)), d.who), where: cmp.Or(store.ChannelID(e.where), d.where), command: e.command}
	if e.command == nil {
		s.text = d.expand(e.text)
		return s
	}
	return d.fillIn(s, e.fields)
}

// improvise makes a step from a command's declaration, with its required options and one or two of the rest.
func (d *drawer) improvise(command *slash.Command) step {
	var fields []field
	options := command.Options()
	for _, o := range options {
		if o.Required || d.chance(150/(len(options)+1)) {
			fields = append(fields, field{o, blank})
		}
	}
	return d.fillIn(step{who: d.who, where: d.where, command: command}, fields)
}

func (d *drawer) fillIn(s step, fields []field) step {
	s.text = "/" + s.command.Path
	for _, f := range fields {
		if f.value == blank {
			f.value = d.drawValue(s, f.option)
		}
		value := d.expand(f.value)
		if strings.ContainsAny(value, ` :"`) {
			value = strconv.Quote(value)
		}
		if value != "" {
			s.text += " " + f.option.Name + ":" + value
		}
	}
	return s
}

// drawValue draws the next option of a step, whose text has the options so far. It is empty if there is nothing to type.
func (d *drawer) drawValue(s step, o *slash.Option) string {
	own := d.book.phrases[s.command.Path+" "+o.Name]
	switch {
	case len(o.Choices) > 0:
		return pick(d, o.Choices)
	case o.Type == slash.FlagOption:
		return "{true|true|false}"
	case o.Type == slash.PersonOption:
		return "@" + string(pick(d, people()))
	case o.Type == slash.NumberOption, o.Type == slash.AmountOption:
		return strconv.Itoa(d.drawNumber(o))
	case o.Completes() && (len(own) == 0 || d.chance(80)):
		if suggested := d.drawSuggestion(s, o); suggested != "" {
			return suggested
		}
	}
	for _, phrases := range [][]string{own, d.book.phrases[o.Name]} {
		if len(phrases) > 0 {
			return pick(d, phrases)
		}
	}
	if o.Required {
		return "{Alder|Birch|3}"
	}
	return ""
}

// drawNumber keeps to small numbers, since the largest make a campaign slow. The sweep in .ci/soak tries those.
func (d *drawer) drawNumber(o *slash.Option) int {
	n := d.rng.IntN(9) - 1
	if o.Type == slash.AmountOption {
		n *= 5000
	}
	return min(max(n, o.Min), o.Max)
}

// drawSuggestion types up to the option, and mostly takes a suggestion that is the person's own. The typing is a step like any other.
func (d *drawer) drawSuggestion(s step, o *slash.Option) string {
	a := d.play(step{who: s.who, where: s.where, text: fmt.Sprintf("!complete %s %s:", s.text, o.Name)})
	if len(a) == 0 || a[0].Text == "" {
		return ""
	}
	suggestions := strings.Split(a[0].Text, "\n")
	own := strings.Fields(d.expand("{force} {character} {mine}"))
	i := slices.IndexFunc(suggestions, func(suggestion string) bool { return slices.Contains(own, strings.Fields(suggestion)[0]) })
	if i >= 0 && d.chance(70) {
		return suggestions[i]
	}
	return pick(d, suggestions)
}

var innermostBraces = regexp.MustCompile(`\{[^{}]*\}`)

// expand fills in all that stands in braces.
func (d *drawer) expand(text string) string {
	for innermostBraces.MatchString(text) {
		text = innermostBraces.ReplaceAllStringFunc(text, func(braced string) string { return d.standFor(strings.Trim(braced, "{}")) })
	}
	return text
}

func (d *drawer) standFor(word string) string {
	hers := d.who == ann || d.who != bob && d.chance(50)
	either := func(anns, bobs string) string {
		if hers {
			return anns
		}
		return bobs
	}
	switch word {
	case "force":
		return either("Red", "Blue")
	case "character":
		return either("Fox", "Wolf")
	case "rules":
		return d.ruleSet
	case "mine":
		return string(d.mine)
	case "foe":
		return string(d.foe)
	case "hex":
		// There are few, all in the defender's half of testdata/field.board, so that guesses and moves meet secrets.
		return fmt.Sprintf("%02d%02d", 2+d.rng.IntN(3), 2+d.rng.IntN(2))
	}
	return pick(d, strings.Split(word, "|"))
}
