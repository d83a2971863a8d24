package typed

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
)

// Digits reads a number that a pattern has already matched in Plain text, with any sign.
// No digits are 0, and too many are a number past every limit.
func Digits(digits string) int {
	n, _ := strconv.ParseInt(strings.ReplaceAll(digits, " ", ""), 10, 32)
	return int(n)
}

// UpTo reads a whole number from 0 to most.
func UpTo(text string, most int) (int, error) {
	n, err := Whole(text)
	if err != nil || n < 0 || n > most {
		return 0, rules.Refuse("The value must be a whole number from 0 to %d.", most)
	}
	return n, nil
}

const ofTotal = ` ?(?:/|(?i:out of|of)) ?`

var (
	outOf      = regexp.MustCompile(`^(\d+)` + ofTotal + `(\d+)$`)
	lastFigure = regexp.MustCompile(`^(.*?[^ :=])[ :=]+([+-]?\d[\d,.]*(?:` + ofTotal + `\d+)?)$`)
	numberRun  = regexp.MustCompile(`^(\d+)(?:-(\d+))?$`)
	through    = regexp.MustCompile(`(?i) ?(?:-|to|through|\.\.) ?`)
	either     = regexp.MustCompile(`(?i)\bor\b`)
)

// OutOf reads 7/12 or 7 of 12, and a plain 7 as out of 0.
func OutOf(text string) (n, total int, err error) {
	if parts := outOf.FindStringSubmatch(Plain(text)); parts != nil {
		return Digits(parts[1]), Digits(parts[2]), nil
	}
	n, err = Whole(text)
	return n, 0, err
}

// Left reads what is left of something whose full figure is known: 7, or 7/12 as a record sheet shows it.
func Left(text string, full int) (int, error) {
	n, total, _ := OutOf(text)
	if total == 0 {
		return UpTo(text, full)
	}
	if total != full || n > full {
		return 0, rules.Refuse("%s does not fit, since the full figure is %d. Give only what is left.", quote(text), full)
	}
	return n, nil
}

// CutFigure parts "left arm 4", "thrust: 6" or "powerplant 3 of 12" into a name and a figure, and otherwise gives false.
func CutFigure(text string) (name, figure string, ok bool) {
	parts := lastFigure.FindStringSubmatch(Plain(text))
	if parts == nil {
		return text, "", false
	}
	return parts[1], parts[2], true
}

// Numbers reads a list of numbers and ranges from 1 to most, such as "1, 3 and 5-7". It gives each once, in order.
func Numbers(text string, most int) ([]int, error) {
	text = strings.ReplaceAll(either.ReplaceAllString(Plain(text), ","), "#", "")
	var numbers []int
	for _, word := range Words(through.ReplaceAllString(text, "-")) {
		parts := numberRun.FindStringSubmatch(word)
		if parts == nil {
			return nil, rules.Refuse("%s is not a number or a range such as 5-7.", quote(word))
		}
		first, last := Digits(parts[1]), Digits(cmp.Or(parts[2], parts[1]))
		if first < 1 || last < first || last > most {
			return nil, rules.Refuse("%s is not within 1 to %d, with the lower number first.", quote(word), most)
		}
		for n := first; n <= last; n++ {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}

var (
	orMore = regexp.MustCompile(`(?i)^(\d+)(?: ?\+| (?:or|and) (?:more|higher|above|over|up)\b)|^(?:>=|≥) ?(\d+)`)
	orLess = regexp.MustCompile(`(?i)^(\d+) (?:or|and) (?:less|lower|below|under)\b|^(?:<=|≤) ?(\d+)`)
)

// IsOpenRange reports whether the text begins with rolls that have only one end, such as 7+ or "4 or less".
func IsOpenRange(text string) bool {
	return orMore.MatchString(Plain(text)) || orLess.MatchString(Plain(text))
}

// CloseRange rewrites 7+ as 7-12 and "4 or less" as 2-4, given the dice's lowest and highest rolls.
func CloseRange(text string, lowest, highest int) string {
	text = orMore.ReplaceAllString(Plain(text), "${1}${2}-"+strconv.Itoa(highest))
	return orLess.ReplaceAllString(text, strconv.Itoa(lowest)+"-${1}${2}")
}

var (
	countBefore = regexp.MustCompile(`^(\d+) ?[xX×*](?: (.+)|(\p{Lu}.*))$`) // 4x4 is no count
	countAfter  = regexp.MustCompile(`^(.+) \(?(?:[x×*] ?|X )(\d+)\)?$`)    // X2 would be a model
)

// CutCount parts "2x Atlas" or "Medkit x2" into a name and a count. The count is "" if there is none.
func CutCount(text string) (name, count string) {
	if parts := countBefore.FindStringSubmatch(text); parts != nil {
		return parts[2] + parts[3], parts[1]
	}
	if parts := countAfter.FindStringSubmatch(text); parts != nil {
		return parts[1], parts[2]
	}
	return text, ""
}

// YesNo reads yes, true or on, and no, false or off.
func YesNo(text string) (bool, error) {
	switch strings.ToLower(Plain(text)) {
	case "yes", "y", "true", "on":
		return true, nil
	case "no", "n", "false", "off":
		return false, nil
	}
	return false, rules.Refuse("%s is not yes or no.", quote(text))
}
