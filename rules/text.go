package rules

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text turns a file's bytes into text: UTF-8, or UTF-16 with its byte order mark.
// Bytes that are neither become U+FFFD, which Legible refuses where it matters.
func Text(file []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file) // bad bytes are replaced, never an error
	return string(text)
}

var codeFence = regexp.MustCompile("(?m)^```.*$")

// TypedText is Text for a file that a person wrote, with one kind of line end and of space. Discord
// turns a long pasted message into a file, so a code fence is blanked too. Lines keep their numbers.
func TypedText(file []byte) string {
	return codeFence.ReplaceAllString(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(Text(file)), "")
}

// Legible refuses the first of the names that was not valid text in its file, at that line (0 if it is not known).
// Every reader calls it on what it keeps. A bad byte in a comment, or in a part that is not read, does no harm.
func Legible(line int, names ...string) error {
	const cause = "“%s” has a character that cannot be read. Save the file as UTF-8 (from a spreadsheet, as CSV UTF-8)."
	for _, name := range names {
		if !strings.ContainsRune(name, utf8.RuneError) {
			continue
		}
		shown := Excerpt(strings.ReplaceAll(strings.TrimSpace(name), string(utf8.RuneError), "?"), 40)
		if line == 0 {
			return Refuse(cause, shown)
		}
		return Refuse("Line %d: "+cause, line, shown)
	}
	return nil
}
