package typed

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

var (
	conjunction  = regexp.MustCompile(`(?i)(?:^| )(?:and|&)(?: |$)`)
	afterNumber  = regexp.MustCompile(`(?i)(\d)(?: and | ?&)`)
	beforeNumber = regexp.MustCompile(`(?i) (?:and|&) (\d)`)
	leadingAnd   = regexp.MustCompile(`(?i)^(?:and|&) `)
	allBut       = regexp.MustCompile(`(?i)^(?:all|everything|everyone|everybody)` +
		`(?:,? (?:but|except|bar|without)(?: for)?:? (?:the )?(.+))?$`)
)

// List cuts text at commas, semicolons, line ends, "and" and "&". Its items are Plain, and none is empty.
func List(text string) []string {
	var items []string
	for _, phrase := range Phrases(text) {
		items = append(items, cut(conjunction.ReplaceAllString(phrase, ","), ",")...)
	}
	return items
}

// Phrases is List for items that may have "and" inside them, such as names that people chose.
// There "and" parts two items only after a comma or beside a number.
func Phrases(text string) []string {
	var items []string
	for _, item := range Items(text) {
		item = beforeNumber.ReplaceAllString(afterNumber.ReplaceAllString(item, "$1,"), ",$1")
		items = append(items, cut(item, ",")...)
	}
	return items
}

// Items is List for items that are never parted by "and" alone.
func Items(text string) []string {
	var items []string
	for _, item := range cut(text, ",;\n，；、") {
		item = leadingAnd.ReplaceAllString(Plain(item), "")
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Names is List for names that may hold a comma or an "and" of their own. The longer reading is tried first.
func Names(text string, isName func(string) bool) []string {
	if isName(text) {
		return []string{text}
	}
	var named []string
	for _, item := range Items(text) {
		if isName(item) {
			named = append(named, item)
		} else {
			named = append(named, List(item)...)
		}
	}
	return named
}

// Words is List for items of one word each, such as tags or numbers, where a space separates them too.
func Words(text string) []string {
	var words []string
	for _, item := range List(text) {
		words = append(words, strings.Fields(item)...)
	}
	return words
}

// Rows cuts prose, which may have commas, at semicolons, bars and line ends. The rows stay as they were typed.
func Rows(text string) []string { return cut(text, ";|\n；") }

// AllBut gives what follows "all but" or "everything except", nothing for a plain "all", and otherwise false.
func AllBut(text string) (exceptions string, ok bool) {
	parts := allBut.FindStringSubmatch(Plain(text))
	if parts == nil {
		return "", false
	}
	return parts[1], true
}

// tagRun matches A1-A4, A1 to A4 and A1-4. A dash between spaces parts a tag from its order, so it makes no range.
var tagRun = regexp.MustCompile(`(?i)\b([a-z]{1,2})(\d{1,3})(?:(?:[\p{Pd}−]| to | through )([a-z]{1,2})|[\p{Pd}−])(\d{1,3})\b`)

// SpellOutTags rewrites each range of tags, such as A1-A3, as "A1 and A2 and A3". A range stays within one letter, and
// passes over the tags that no unit has. One whose ends are not both tags is left as it is, since it may be a model's name.
func SpellOutTags(text string, isTag func(string) bool) string {
	return tagRun.ReplaceAllStringFunc(text, func(run string) string {
		parts := tagRun.FindStringSubmatch(strings.ToUpper(run))
		letter, first, last := parts[1], Digits(parts[2]), Digits(parts[4])
		tag := func(n int) string { return letter + strconv.Itoa(n) }
		if cmp.Or(parts[3], letter) != letter || last < first || !isTag(tag(first)) || !isTag(tag(last)) {
			return run
		}
		var tags []string
		for n := first; n <= last; n++ {
			if isTag(tag(n)) {
				tags = append(tags, tag(n))
			}
		}
		return strings.Join(tags, " and ")
	})
}

func cut(text, separators string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}
