package event

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/typed"
)

// Results is a table that a gamemaster has typed. It runs from 1 for one die, or from 2 to 12 for 2D6.
type Results []Result

// Result is one row, and the rolls that lead to it.
type Result struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// mostRolls is the highest roll that a row can name.
const mostRolls = 999

// numbered matches a row that begins with its rolls. A comma before three digits, as in "1,500 C-bills", is no list of rolls.
var numbered = regexp.MustCompile(`^(\d{1,3}(?: ?(?:[\p{Pd}−]|to) ?\d{1,3}|(?: ?[,&] ?|,? (?:and|or) )(?:\d{1,2}|100))*)` +
	`(?: ?[:=]|[.),]? (?:\p{Pd} )?) *(\S.*)$`)

// ParseResults reads "1-4 Quiet; 5 Storms; 6 Raid" or "1,2 Clear; 3,4 Fog". Rows with no numbers are equally likely.
func ParseResults(text string) (Results, error) {
	const example = "such as: 1-4 Quiet; 5 Storms; 6 Raid"
	var even, ranged Results
	unnumbered := 0
	open := ""
	for _, row := range typed.Rows(text) {
		even = append(even, Result{From: len(even) + 1, To: len(even) + 1, Text: row})
		if typed.IsOpenRange(row) {
			open = row
			continue
		}
		parts := numbered.FindStringSubmatch(row)
		if parts == nil {
			unnumbered++
			continue
		}
		rolls, err := typed.Numbers(parts[1], mostRolls)
		if err != nil {
			return nil, err
		}
		ranged = append(ranged, runs(rolls, parts[2])...)
	}
	switch {
	case len(even) < 2:
		return nil, rules.Refuse("Give two or more results with semicolons between them, %s.", example)
	case len(ranged) == 0:
		return even, nil
	case open != "":
		return nil, rules.Refuse("“%s” needs both ends of its rolls, so that the dice are known, %s.", rules.Excerpt(open, 40), example)
	case unnumbered > 0:
		return nil, rules.Refuse("Some results begin with a number and some do not. Give each its rolls, %s.", example)
	}
	slices.SortStableFunc(ranged, func(a, b Result) int { return a.From - b.From })
	next := ranged.dice()
	for _, r := range ranged {
		if r.From != next {
			return nil, rules.Refuse("“%s” should begin at %d. The rolls run without a gap from 1, or from 2 to 12 for 2D6.",
				rules.Excerpt(r.Text, 40), next)
		}
		next = r.To + 1
	}
	return ranged, nil
}

// runs makes a row of each unbroken run of rolls.
func runs(rolls []int, text string) (rows Results) {
	for _, roll := range rolls {
		if last := len(rows) - 1; last >= 0 && rows[last].To == roll-1 {
			rows[last].To = roll
		} else {
			rows = append(rows, Result{From: roll, To: roll, Text: text})
		}
	}
	return rows
}

// dice is how many are rolled.
func (rs Results) dice() int {
	if rs[0].From == 2 && rs[len(rs)-1].To == 12 {
		return 2
	}
	return 1
}

func (rs Results) sides() int { return rs[len(rs)-1].To / rs.dice() }

// Dice names what is rolled: "2D6".
func (rs Results) Dice() string { return fmt.Sprintf("%dD%d", rs.dice(), rs.sides()) }

// Roll gives the total and its row.
func (rs Results) Roll(r dice.Roller, purpose string) (total int, text string) {
	total = r.Roll(rs.dice(), rs.sides(), purpose).Total()
	for _, row := range rs {
		if row.From <= total {
			text = row.Text
		}
	}
	return total, text
}

// String writes the table as it can be typed.
func (rs Results) String() string {
	rows := make([]string, len(rs))
	for i, r := range rs {
		rows[i] = fmt.Sprintf("%d-%d: %s", r.From, r.To, r.Text)
		if r.From == r.To {
			rows[i] = fmt.Sprintf("%d: %s", r.From, r.Text)
		}
	}
	return strings.Join(rows, "; ")
}
