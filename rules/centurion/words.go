package centurion

import (
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

var unitOfCount = regexp.MustCompile(`(?i)(\d) ?(?:"|in|inch|inches|box|boxes)$`)

// counted splits "thrust 6" or "front: 80" into its name and number. It reports whether there was a number.
func counted(item string) (name string, n int, ok bool) {
	name, figure, _ := typed.CutFigure(unitOfCount.ReplaceAllString(item, "$1"))
	n, err := typed.Whole(figure)
	if err != nil || n < 0 {
		return item, 0, false
	}
	return name, n, true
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

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
