// Package typed reads numbers, lists, times of day and lengths of time as
// people type them on a phone or leave them in a file. Every option and file
// uses these readers, so what works in one place works in all. Text that could
// mean two things is refused, with both readings.
package typed

import (
	"strings"
	"unicode"

	"adjutant/rules"
)

// Plain undoes what a phone's keyboard does to text: any dash or minus becomes
// a hyphen, curly quotes become straight, spaces become single plain ones, and
// a closing full stop goes. It is for text that will be parsed, not for prose.
func Plain(text string) string {
	text = strings.Join(strings.Fields(strings.Map(plainRune, text)), " ")
	return strings.TrimRight(text, ". ")
}

func plainRune(r rune) rune {
	const fullWidthOffset = '！' - '!'
	switch {
	case r < unicode.MaxASCII:
		return r
	case r == '−', unicode.Is(unicode.Pd, r):
		return '-'
	case strings.ContainsRune("‘’‚′ʼ´", r):
		return '\''
	case strings.ContainsRune("“”„″«»", r):
		return '"'
	case r >= '！' && r <= '～':
		return r - fullWidthOffset
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// quote is typed text, short enough to repeat in a refusal.
func quote(text string) string { return "“" + rules.Excerpt(strings.TrimSpace(text), 40) + "”" }
