package rules

import (
	"fmt"
	"strings"
	"unicode"
)

// mostNamed bounds one line of a report. It is a whole force, so only a file of something else reaches it.
const mostNamed = 200

// Unused gathers what an import did not use, or had to supply, so that the reply can name all of it.
// The zero value is empty.
type Unused struct {
	causes []string // in the order first met
	items  map[string][]string
	seen   map[[2]string]bool
}

// Add files an item under a cause, which is the start of a sentence: "Columns not used". A repeat is passed over.
func (u *Unused) Add(cause, item string) {
	words := strings.FieldsFunc(item, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	item = Excerpt(strings.Join(words, " "), 120)
	if u.seen == nil {
		u.seen, u.items = map[[2]string]bool{}, map[string][]string{}
	}
	if u.seen[[2]string{cause, item}] {
		return
	}
	u.seen[[2]string{cause, item}] = true
	if u.items[cause] == nil {
		u.causes = append(u.causes, cause)
	}
	u.items[cause] = append(u.items[cause], item)
}

// Lines gives a sentence for each cause: "Columns not used: BV and cost."
func (u *Unused) Lines() []string {
	var lines []string
	for _, cause := range u.causes {
		items := u.items[cause]
		if more := len(items) - mostNamed; more > 0 {
			items = append(items[:mostNamed:mostNamed], Count(more, "other"))
		}
		list := AllOf(items)
		if strings.Count(list, ",") > max(0, len(items)-2) { // the items have commas of their own
			list = strings.Join(items, "; ")
		}
		lines = append(lines, fmt.Sprintf("%s: %s.", cause, list))
	}
	return lines
}
