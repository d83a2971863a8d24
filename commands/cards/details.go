package cards

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
	"adjutant/store"
)

// A page is what a phone shows with a little scrolling, and always fits one message.
const (
	pageLines      = 20
	pageCharacters = 1400
)

// Details makes the button that pages through the log's entries from first to last, as far as whoever taps it may see them.
func Details(first, last string) slash.Button {
	return slash.NewButton("Details", "details").With("first", first).With("last", last).InPlace()
}

// DetailLines gives all that came of an entry, and every die of it once.
func DetailLines(call *slash.Call, e store.Entry) (lines []words.Text) {
	rolls := game.RollLog(call.Viewer(), e.Rolls)
	for _, detail := range e.Details {
		lines = append(lines, detail.WithSubject(call.Names()))
		// A battle's report has each die in its place already.
		if detail.Fact.Kind() == (battle.Rolled{}).Kind() && len(rolls) > 0 {
			rolls = rolls[1:]
		}
	}
	return append(lines, words.Lines(rolls...)...)
}

// Pager shows many lines a page at a time, in one private message.
type Pager struct{ page slash.Input[int] }

// NewPager declares the option by which a command's own buttons turn its pages.
func NewPager(c *slash.Command) Pager { return Pager{c.Number("page", "", 1, math.MaxInt32).Hidden()} }

// Show gives the page that was asked for, with the ways to the others.
func (p Pager) Show(call *slash.Call, title string, lines []words.Text) slash.Reply {
	pages := paginate(lines)
	n := min(p.page.Or(call, 1), len(pages))
	reply := slash.Reply{Title: title, Lines: pages[n-1], Footer: fmt.Sprintf("Page %d of %d", n, len(pages))}
	turnTo := func(label string, page int) slash.Button {
		return call.Again(label).With(p.page.Name, strconv.Itoa(page)).InPlace()
	}
	if n > 1 {
		reply.Buttons = append(reply.Buttons, turnTo("Previous", n-1))
	}
	if n < len(pages) {
		reply.Buttons = append(reply.Buttons, turnTo("Next", n+1).Highlighted())
	}
	if len(pages) > 2 {
		entries := make([]slash.Entry, min(len(pages), slash.MaxEntries))
		for i := range entries {
			page := 1 + i*(len(pages)-1)/(len(entries)-1)
			entries[i] = turnTo(fmt.Sprint("Page ", page), page).Entry(rules.Excerpt(pages[page-1][0].String(), slash.NameLength))
		}
		reply.Menus = []slash.Menu{slash.NewMenu("Go to a page", entries...)}
	}
	return reply
}

// paginate gives at least one page. A line that is longer than a page goes on over the next.
func paginate(lines []words.Text) [][]words.Text {
	pages, used := [][]words.Text{nil}, 0
	add := func(line words.Text, length int) {
		if len(pages[len(pages)-1]) == pageLines || used+length > pageCharacters {
			pages, used = append(pages, nil), 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
		used += length
	}
	for _, line := range lines {
		text := line.String()
		if length := utf8.RuneCountInString(text); length <= pageCharacters {
			add(line, length)
			continue
		}
		for part := range slices.Chunk([]rune(text), pageCharacters) {
			add(words.Plain("%s", string(part)), len(part))
		}
	}
	return pages
}
