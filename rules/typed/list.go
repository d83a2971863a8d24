package typed

import (
	"regexp"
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
