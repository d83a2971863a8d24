package rules

import "strings"

// formulaStarts are the characters that make a spreadsheet run a cell, and the apostrophe that stops it.
const formulaStarts = "=+-@'"

// GuardFormula keeps a spreadsheet from running a cell of users' text.
func GuardFormula(cell string) string {
	if strings.IndexAny(cell, formulaStarts) == 0 {
		return "'" + cell
	}
	return cell
}

// UnguardFormula gives back the text that GuardFormula was given.
func UnguardFormula(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && strings.IndexAny(rest, formulaStarts) == 0 {
		return rest
	}
	return cell
}
