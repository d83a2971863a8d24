// Package spreadsheet writes CSV files in which users' text stays text.
//
// A spreadsheet runs a cell such as =A1, and turns one such as 3/4 into a date.
// An apostrophe in front stops both. Text puts it there, and Unguard takes it off.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
)

// Cell is one value of a row.
type Cell struct{ written string }

// Number is a cell to calculate with.
func Number[T ~int | ~int64](n T) Cell { return Cell{strconv.FormatInt(int64(n), 10)} }

// Date is a cell that a spreadsheet reads as a day.
func Date(day interface{ MarshalText() ([]byte, error) }) Cell {
	text, _ := day.MarshalText() // a date always has one
	return Cell{string(text)}
}

var (
	// part matches what would be a cell of its own in a spreadsheet that is set to another separator.
	part = regexp.MustCompile(`[^;\t\r\n]+`)
	// formula allows for the spaces and quotation marks that a spreadsheet may skip. Text that
	// begins with an apostrophe of its own counts too, so that Unguard leaves that one.
	formula = regexp.MustCompile(`^[\p{Z}"]*[=+\-@'＝＋－＠]`)
	// valueLike matches what may be a number, a date or a time, if it has a digit: no letters but a month's, AM, PM or an exponent's.
	valueLike = regexp.MustCompile(`(?i)^(\PL|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|` +
		`sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m|\de)+$`)
)

// Text is a cell that a spreadsheet shows as it is.
func Text[T ~string](text T) Cell {
	guarded := part.ReplaceAllStringFunc(string(text), func(part string) string {
		if formula.MatchString(part) {
			return "'" + part
		}
		return part
	})
	if readAsValue(guarded) {
		guarded = "'" + guarded
	}
	return Cell{guarded}
}

// Unguard gives back the text that a cell was made of.
func Unguard(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	if rest, marked := strings.CutPrefix(cell, "'"); marked && readAsValue(rest) {
		cell = rest
	}
	return part.ReplaceAllStringFunc(cell, func(part string) string {
		if rest, marked := strings.CutPrefix(part, "'"); marked && formula.MatchString(rest) {
			return rest
		}
		return part
	})
}

// readAsValue reports whether a spreadsheet would turn text that is no formula into a number, a date or a truth value.
func readAsValue(text string) bool {
	if formula.MatchString(text) {
		return false
	}
	if word := strings.TrimSpace(text); strings.EqualFold(word, "true") || strings.EqualFold(word, "false") {
		return true
	}
	return strings.ContainsAny(text, "0123456789") && valueLike.MatchString(text)
}

// CSV writes a file. It begins with a byte order mark, without which Excel does not read it as UTF-8.
func CSV(header []string, rows [][]Cell) []byte {
	records := [][]string{header}
	for _, row := range rows {
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = cell.written
		}
		records = append(records, record)
	}
	file := bytes.NewBufferString("\uFEFF")
	_ = csv.NewWriter(file).WriteAll(records) // a buffer never fails
	return file.Bytes()
}
