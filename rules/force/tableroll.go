package force

import (
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// throw is the lowest and highest roll of a table's dice. It is zero if the file does not name them.
type throw struct{ lowest, highest int }

var diceInHeading = regexp.MustCompile(`(?i)\b([12]?)d(\d{1,3})\b`)

// throwOf reads the dice in a heading such as "2D6" or "Roll (D10)".
func throwOf(heading string) throw {
	parts := diceInHeading.FindStringSubmatch(heading)
	if parts == nil {
		return throw{}
	}
	count := max(1, typed.Digits(parts[1]))
	return throw{count, count * typed.Digits(parts[2])}
}

// madeADate matches what a spreadsheet saves after it has taken 2-6 for a day: 02-Jun, Feb-06 or 2/6/2026.
var madeADate = regexp.MustCompile(`^(\d\d?[-. ]+\pL{3}|\pL{3}[-. ]+\d\d?|\d+[-/.]\d+[-/.]\d+)$`)

// rollsOf reads "7", "2-4", "2 to 4" or "1, 2", and "7+" or "4 or less" if the dice are known. On percentile dice, 00 is 100.
func rollsOf(r record, dice throw) (from, span int, err error) {
	cell := rules.Excerpt(r.cells["roll"], 40)
	if typed.IsOpenRange(cell) && dice == (throw{}) {
		return 0, 0, r.refuse("“%s” depends on the dice. Head the column with them, such as 2D6 or D6, or give both ends.", cell)
	}
	text := strings.Replace(typed.CloseRange(cell, dice.lowest, dice.highest), " to ", "-", 1)
	if madeADate.MatchString(text) {
		return 0, 0, r.refuse("the spreadsheet made a date, “%s”, of this range of rolls. Format the column as text, and type it again.", text)
	}
	const percentile = 100
	if rolls, err := typed.Numbers(text, percentile); err == nil && len(rolls) > 0 && rolls[len(rolls)-1]-rolls[0] == len(rolls)-1 {
		return rolls[0], len(rolls), nil
	}
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	bound := func(text string) (int, error) {
		if strings.TrimSpace(text) == "00" {
			return percentile, nil
		}
		return typed.UpTo(text, maxChance)
	}
	from, firstErr := bound(first)
	to, lastErr := bound(last)
	if firstErr != nil || lastErr != nil || from < 1 || to < from {
		return 0, 0, r.refuse("the roll must be a number such as 7 or a range such as 2-4, not “%s”.", cell)
	}
	return from, to - from + 1, nil
}

// diceFor gives the dice of a row that follows those of a column so far. Under a plain "Roll", a column that begins at 2 is 2D6.
func diceFor(r record, above []draftRow) throw {
	dice := throwOf(r.header.heading("roll"))
	if dice == (throw{}) && len(above) > 0 && above[0].from == 2 {
		return throw{2, 12}
	}
	return dice
}
