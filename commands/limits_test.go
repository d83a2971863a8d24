package commands

import (
	"regexp"
	"testing"
	"unicode/utf8"

	"adjutant/commands/slash"
)

// TestTreeFitsDiscord holds the whole tree to the limits in Discord's documentation of application commands.
func TestTreeFitsDiscord(t *testing.T) {
	tree := NewDispatcher(World{}).Tree()
	if len(tree.Subcommands) > 100 {
		t.Errorf("%d top-level commands, over 100", len(tree.Subcommands))
	}
	for _, top := range tree.Subcommands {
		if size := checkNode(t, top, 1); size > 8000 {
			t.Errorf("/%s has %d characters, over 8000", top.Path, size)
		}
	}
}

func checkNode(t *testing.T, c *slash.Command, depth int) int {
	t.Helper()
	size := checkWords(t, c.Path, c.Name, c.Summary)
	if entries := len(c.Subcommands) + len(c.Options()); entries > 25 || depth > 3 {
		t.Errorf("/%s has %d entries at depth %d, over 25 or 3", c.Path, entries, depth)
	}
	if (c.Handle == nil) == (len(c.Subcommands) == 0) {
		t.Errorf("/%s must either run or have subcommands", c.Path)
	}
	for _, sub := range c.Subcommands {
		size += checkNode(t, sub, depth+1)
	}
	declared := map[string]bool{}
	for _, o := range c.Options() {
		size += checkWords(t, c.Path+" "+o.Name+":", o.Name, o.Summary)
		if declared[o.Name] || len(o.Choices) > 25 || o.Completes() && (len(o.Choices) > 0 || o.Type != slash.TextOption) || o.Type == slash.TextOption && o.Max > 6000 {
			t.Errorf("/%s %s: is repeated, too long, has over 25 choices, or cannot have suggestions", c.Path, o.Name)
		}
		declared[o.Name] = true
		for _, choice := range o.Choices {
			size += 2 * utf8.RuneCountInString(choice)
		}
	}
	return size
}

func checkWords(t *testing.T, where, name, summary string) int {
	t.Helper()
	length := utf8.RuneCountInString(summary)
	if !regexp.MustCompile(`^[a-z0-9-]{1,32}$`).MatchString(name) || length < 1 || length > 100 {
		t.Errorf("/%s has a bad name, or a summary of %d characters where 1 to 100 fit", where, length)
	}
	return len(name) + length
}
