package commands_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manual gives the text of each page by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"../*.md", "../docs/*.md", "../docs/*/*.md"} {
		pages, err := filepath.Glob(pattern)
		if err != nil || len(pages) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		for _, page := range pages {
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			texts[page] = string(text)
		}
	}
	return texts
}

// TestDocsExamples types each page's console blocks, in order, into a fresh console. Each line of a reply
// block, or of a comment that begins "The bot must say:", must be in what the last console block brought.
func TestDocsExamples(t *testing.T) {
	block := regexp.MustCompile("(?s)```console\n(.*?)```|```reply\n(.*?)```|<!-- The bot must say:\n(.*?)-->")
	for page, text := range manual(t) {
		t.Run(strings.TrimPrefix(page, "../"), func(t *testing.T) {
			t.Parallel()
			blocks := block.FindAllStringSubmatch(text, -1)
			if len(blocks) == 0 {
				return
			}
			tb := newTable(t, 1)
			var said string
			for _, found := range blocks {
				typed, expected := found[1], found[2]+found[3]
				if typed != "" {
					said = ""
				}
				for line := range strings.Lines(typed) {
					said += tb.play(line) + "\n"
				}
				for line := range strings.Lines(expected) {
					if !strings.Contains(said, strings.TrimSpace(line)) {
						t.Errorf("the page has %q, but the bot says:\n%s", strings.TrimSpace(line), said)
					}
				}
			}
		})
	}
}

// TestDocsLinks holds that each link within the manual leads to a file, and to one of its headings if it names one.
func TestDocsLinks(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]`)
	heading, punctuation := regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\w -]`)
	for page, text := range manual(t) {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			path := filepath.Join(filepath.Dir(page), cmp.Or(found[1], filepath.Base(page)))
			target, err := os.ReadFile(path)
			anchored := slices.ContainsFunc(heading.FindAllStringSubmatch(string(target), -1), func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == found[2]
			})
			if err != nil || found[2] != "" && !anchored {
				t.Errorf("%s links to %s#%s, which is not there", page, path, found[2])
			}
		}
	}
}
