package centurion

import (
	"regexp"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

// items splits a typed list at its commas and semicolons.
func items(typed string) []string {
	var found []string
	for item := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		if item = strings.TrimSpace(item); item != "" {
			found = append(found, item)
		}
	}
	return found
}

// counted splits "thrust 6" or "front: 80" into its name and number. It reports whether there was a number.
func counted(item string) (name string, n int, ok bool) {
	found := regexp.MustCompile(`^(.*?\S)[ :=]+(\d{1,6}) ?(?:["”]|in|inch|inches|box|boxes)?$`).FindStringSubmatch(item)
	if found == nil {
		return item, 0, false
	}
	n, _ = strconv.Atoi(found[2]) // the pattern admits only numbers
	return strings.TrimRight(found[1], ":="), n, true
}

func pick[T ~string](noun string, among []T, typed string) (T, error) {
	return names.Among(noun, among).Find(typed)
}

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return rules.Refuse("%s takes a number from %d to %d.", what, least, most)
	}
	return nil
}

func joined[T ~string](words []T) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, ", ")
}

// phrase joins the parts of an order's text that are not empty.
func phrase(parts ...string) string {
	return joined(where(parts, func(part string) bool { return part != "" }))
}

func only(holds bool, text string) string { return either(holds, text, "") }
