package cup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

const (
	mostCommands = 60
	longestName  = 40
)

// Command is one counter in a cup.
type Command struct {
	Name string `json:"name"`
	// Special commands sit out a turn after they are drawn.
	Special bool `json:"special,omitempty"`
}

// List is the commands that a cup is filled with, one entry for each counter.
type List []Command

// HouseList is the project's own mix of the commands that the Field Manual
// names. BattleForce 2's printed list is not in the sources.
func HouseList() List {
	const sample = "Alpha Strike! x2; Stand and Shoot x2; Jam Transmission; Luck of the Fox; Hello, HQ? (special); No Command x3"
	return rules.BuiltIn(ParseList(sample))
}

var (
	specialMark = regexp.MustCompile(`(?i)\(\s*special\s*\)\.?`)
	countAfter  = regexp.MustCompile(`(?i)\s+[x×*]\s*(\d+)\.?$`)
	countBefore = regexp.MustCompile(`(?i)^(\d+)\s*[x×]?\s+`)
)

// ParseList reads "Alpha Strike! x2; Hello, HQ? (special)". Semicolons part
// the entries because a command's name may hold a comma.
func ParseList(text string) (List, error) {
	var list List
	for _, entry := range typed.Rows(text) {
		command, count, err := parseEntry(entry)
		if err != nil {
			return nil, err
		}
		if count > mostCommands-len(list) {
			return nil, rules.Refuse("A cup holds at most %d commands.", mostCommands)
		}
		if i := slices.IndexFunc(list, func(c Command) bool { return names.Same(c.Name, command.Name) }); i >= 0 {
			command.Name = list[i].Name
		}
		list = append(list, slices.Repeat(List{command}, count)...)
	}
	if len(list) == 0 {
		return nil, rules.Refuse("Name the commands with semicolons between them, such as “Alpha Strike! x2; Hello, HQ? (special)”.")
	}
	return list, nil
}

func parseEntry(entry string) (command Command, count int, err error) {
	name := strings.Join(strings.Fields(specialMark.ReplaceAllString(entry, " ")), " ")
	count = 1
	for _, pattern := range []*regexp.Regexp{countAfter, countBefore} {
		if match := pattern.FindStringSubmatch(name); match != nil {
			count = typed.Digits(match[1])
			name = pattern.ReplaceAllString(name, "")
			break
		}
	}
	if name == "" || count == 0 || utf8.RuneCountInString(name) > longestName || strings.Count(name, ",") > 1 {
		return command, 0, rules.Refuse("“%s” is not one command. Give each a name of up to %d characters "+
			"and a count of 1 or more, with semicolons between them.",
			rules.Excerpt(strings.TrimSpace(entry), 60), longestName)
	}
	return Command{Name: name, Special: specialMark.MatchString(entry)}, count, nil
}

// Entries gives a line for each kind of command, as ParseList reads it.
func (l List) Entries() []string {
	var entries []string
	for i, command := range l {
		if slices.Contains(l[:i], command) {
			continue
		}
		entry := command.Name
		if n := len(slices.DeleteFunc(slices.Clone(l), func(c Command) bool { return c != command })); n > 1 {
			entry += fmt.Sprintf(" x%d", n)
		}
		if command.Special {
			entry += " (special)"
		}
		entries = append(entries, entry)
	}
	return entries
}

// String gives the whole list on one line, as ParseList reads it.
func (l List) String() string { return strings.Join(l.Entries(), "; ") }

// Names lists each command's name once.
func (l List) Names() []string {
	var all []string
	for _, command := range l {
		if !slices.Contains(all, command.Name) {
			all = append(all, command.Name)
		}
	}
	return all
}
