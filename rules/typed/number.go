package typed

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
)

// longestNumber bounds the text of a number, in bytes, so that a file cannot make the arithmetic slow.
const longestNumber = 60

const currency = `(?:c[- ]?bills?|cbs?|\$)`

var (
	signed = regexp.MustCompile(`^([+-]?) ?(.*)$`)
	// Digits come in threes between commas, spaces or apostrophes, with perhaps a decimal point after them.
	withPoint = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ ']\d{3})+)(?:\.(\d+))?$`)
	// Much of Europe writes points between the threes, and a decimal comma.
	withComma = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ ']\d{3})+)(?:,(\d+))?$`)
	// onePoint is a thousand in Berlin and one in Boston.
	onePoint = regexp.MustCompile(`^[+-]? ?[1-9]\d{0,2}\.\d{3}$`)
	fraction = regexp.MustCompile(`^(?:(\d{1,6}) )?([1-7])/([248])$`)
	// scientific is how a spreadsheet saves a cell that has that format.
	scientific = regexp.MustCompile(`^[+-]?\d(?:\.\d+)?[Ee][+-]\d\d$`)
	amount     = regexp.MustCompile(`^(.*\d) ?(k|thousand|grand|m|mil|mill|mio|million|b|bn|billion)?s? ?` + currency + `?$`)
	// currencyFirst keeps the sign of -$500.
	currencyFirst = regexp.MustCompile(`^([+-]?) ?` + currency + ` ?`)
	countInWords  = regexp.MustCompile(`^([+-]?) ?([a-z -]+?) (?:a )?(thousand|grand|million|billion)`)
)

// Whole reads a whole number: 12, +3, –1, 027, 1,000, 1 000 or 4.0.
func Whole(text string) (int, error) {
	n, err := whole(text, Plain(text), 1, "a whole number")
	if err == nil && (n > math.MaxInt32 || n < -math.MaxInt32) {
		return 0, rules.Refuse("%s is too large a number.", quote(text))
	}
	return int(n), err
}

// Amount reads a sum of money: whatever Whole does, and 50k, 1.5M, 2 million or 50,000 C-bills.
func Amount(text string) (rules.CBills, error) {
	const what = "an amount. Write it like 50,000, 50k or 1.5M"
	parts := amount.FindStringSubmatch(amountInDigits(text))
	if parts == nil {
		return 0, rules.Refuse("%s is not %s.", quote(text), what)
	}
	scale := int64(1)
	switch unit := parts[2]; {
	case unit == "k", unit == "thousand", unit == "grand":
		scale = 1e3
	case strings.HasPrefix(unit, "m"):
		scale = 1e6
	case strings.HasPrefix(unit, "b"):
		scale = 1e9
	}
	n, err := whole(text, parts[1], scale, what)
	return rules.CBills(n), err
}

// amountInDigits rewrites "minus half a million" as "-0.5 million", and takes off a currency that stands first.
func amountInDigits(text string) string {
	plain := strings.Replace(strings.ToLower(Plain(text)), "minus ", "-", 1)
	plain = currencyFirst.ReplaceAllString(plain, "$1")
	parts := countInWords.FindStringSubmatch(plain)
	if parts == nil {
		return plain
	}
	count, ok := spelled(parts[2])
	if !ok {
		return plain
	}
	return fmt.Sprintf("%s%g %s%s", parts[1], count, parts[3], plain[len(parts[0]):])
}

// spelled reads a count in words, as dictation writes it: a, half, six or twenty-four.
func spelled(words string) (float64, bool) {
	small := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
		"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	first, second, paired := strings.Cut(strings.ReplaceAll(words, "-", " "), " ")
	tens := slices.Index(strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety"), first) + 2
	units := slices.Index(small[:10], second)
	switch {
	case words == "a":
		return 1, true
	case words == "half":
		return 0.5, true
	case slices.Contains(small, words):
		return float64(slices.Index(small, words)), true
	case tens >= 2 && !paired:
		return float64(10 * tens), true
	case tens >= 2 && units > 0:
		return float64(10*tens + units), true
	}
	return 0, false
}

// Decimal reads a number that may have a fraction: 2.5, 2,5, .5, 1,000.5, 2½ or 2 1/2.
func Decimal(text string) (float64, error) {
	plain := Plain(strings.NewReplacer("¼", " 1/4", "½", " 1/2", "¾", " 3/4").Replace(text))
	if parts := fraction.FindStringSubmatch(plain); parts != nil && parts[2] < parts[3] {
		return float64(Digits(parts[1])) + float64(Digits(parts[2]))/float64(Digits(parts[3])), nil
	}
	n, ok := exact(plain)
	if !ok {
		return 0, rules.Refuse("%s is not a number.", quote(text))
	}
	value, _ := n.Float64()
	return value, nil
}

// whole multiplies the digits by the scale. Its refusals quote the text, and say what it should have been.
func whole(text, digits string, scale int64, what string) (int64, error) {
	n, ok := exact(digits)
	if !ok {
		return 0, rules.Refuse("%s is not %s.", quote(text), what)
	}
	if scale == 1 && onePoint.MatchString(digits) {
		small := strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
		large := strings.Replace(digits, ".", "", 1)
		return 0, rules.Refuse("%s could be %s or %s. Write it without the point.", quote(text), small, large)
	}
	n.Mul(n, big.NewRat(scale, 1))
	if !n.IsInt() {
		return 0, rules.Refuse("%s is not a whole number.", quote(text))
	}
	if !n.Num().IsInt64() {
		return 0, rules.Refuse("%s is too large a number.", quote(text))
	}
	return n.Num().Int64(), nil
}

// exact reads plain text as a fraction, so that 1.1M is not a C-bill short.
func exact(plain string) (*big.Rat, bool) {
	if len(plain) > longestNumber {
		return nil, false
	}
	if scientific.MatchString(plain) {
		return new(big.Rat).SetString(plain)
	}
	sign := signed.FindStringSubmatch(plain)
	parts := withPoint.FindStringSubmatch(sign[2])
	if parts == nil {
		parts = withComma.FindStringSubmatch(sign[2])
	}
	if parts == nil || parts[0] == "" {
		return nil, false
	}
	units := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, parts[1])
	return new(big.Rat).SetString(sign[1] + "0" + units + "." + parts[2] + "0")
}
