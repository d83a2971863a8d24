// Package names finds things by the names that people type on a phone: in any
// case, without accents or punctuation, shortened, or with ordinals spelled out.
package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what counts when comparing: "The First Bär's" becomes "the 1 bars".
func Fold(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == 'ʼ': // an apostrophe that Unicode counts as a letter
			return -1
		case unicode.IsLetter(r), unicode.IsNumber(r), unicode.Is(unicode.So, r):
			return unicode.ToLower(r)
		case r == '\'', r == '’', r == '‘', unicode.In(r, unicode.Mn, unicode.Cf):
			return -1
		default:
			return ' '
		}
	}, norm.NFKD.String(name))
	if folded := strings.Join(withNumbers(strings.Fields(plain)), " "); folded != "" {
		return folded
	}
	return strings.TrimSpace(name)
}

// Same reports whether two names would be taken for each other.
func Same(a, b string) bool { return Fold(a) == Fold(b) }

// withNumbers turns "22nd" and "twenty second" into "22".
func withNumbers(words []string) []string {
	ordinals := [...]string{
		"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth",
		"thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth", "twentieth",
	}
	tens := [...]string{"twenty", "thirty", "forty", "fifty"}
	var out []string
	for _, word := range words {
		if n := slices.Index(ordinals[:], word) + 1; n > 0 {
			if last := len(out) - 1; last >= 0 && n < 10 && slices.Contains(tens[:], out[last]) {
				n += 20 + 10*slices.Index(tens[:], out[last])
				out = out[:last]
			}
			word = strconv.Itoa(n)
		} else if suffix := strings.TrimLeft(word, digits); slices.Contains([]string{"st", "nd", "rd", "th"}, suffix) && suffix != word {
			word = strings.TrimSuffix(word, suffix)
		}
		out = append(out, word)
	}
	return out
}

const digits = "0123456789"
