package spreadsheet

import (
	"strings"
	"testing"
)

// guarded gives texts, and how each is written.
func guarded() map[string]string {
	return map[string]string{
		"Atlas AS7-D":      "Atlas AS7-D",
		"O'Neil; May":      "O'Neil; May",
		"=SUM(A1)":         "'=SUM(A1)",
		"+A1":              "'+A1",
		"-5":               "'-5",
		"@A1":              "'@A1",
		"＝A1":              "'＝A1",
		" =A1":             "' =A1",
		"'Mech":            "''Mech",
		"x;=HYPERLINK(A1)": "x;'=HYPERLINK(A1)",
		"x; +A1;@B1":       "x;' +A1;'@B1",
		`x;"=A1"`:          `x;'"=A1"`,
		"x\t=A1\n-B1":      "x\t'=A1\n'-B1",
		"007":              "'007",
		"'007":             "''007",
		"3/4":              "'3/4",
		"May 5":            "'May 5",
		"1E5":              "'1E5",
		"True":             "'True",
		"1;-2":             "'1;'-2",
	}
}

func TestTextStaysText(t *testing.T) {
	for text, want := range guarded() {
		if got := Text(text).written; got != want {
			t.Errorf("%q is written %q, want %q", text, got, want)
		}
	}
}

func TestNumbersStayNumbers(t *testing.T) {
	got := string(CSV([]string{"amount", "reason"}, [][]Cell{{Number(-5), Text("-5, twice")}}))
	if want := "\uFEFFamount,reason\n-5,\"'-5, twice\"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzGuard(f *testing.F) {
	for text := range guarded() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		written := Text(text).written
		if back := Unguard(written); back != text {
			t.Errorf("%q is written %q and read as %q", text, written, back)
		}
		for _, cell := range strings.FieldsFunc(written, func(r rune) bool { return strings.ContainsRune(";\t\r\n", r) }) {
			if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@") == 0 {
				t.Errorf("%q is written %q, where %q is a formula", text, written, cell)
			}
		}
	})
}
