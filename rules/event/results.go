package event

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Results is a table that a gamemaster has typed. It runs from 1 for one die, or from 2 to 12 for 2D6.
type Results []Result

// Result is one row, and the rolls that lead to it.
type Result struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

var numbered = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{1,3})(?: ?[-–] ?(\d{1,3}))?(?: ?[:=]|[.)]? ) *(\S.*)$`)
})

// ParseResults reads "1-4 Quiet; 5 Storms; 6 Raid". Rows with no numbers are equally likely.
func ParseResults(typed string) (Results, error) {
	const example = "such as: 1-4 Quiet; 5 Storms; 6 Raid"
	var even, ranged Results
	for row := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ';' || r == '|' }) {
		if row = strings.TrimSpace(row); row == "" {
			continue
		}
		even = append(even, Result{From: len(even) + 1, To: len(even) + 1, Text: row})
		if parts := numbered().FindStringSubmatch(row); parts != nil {
			from, _ := strconv.Atoi(parts[1])
			to, err := strconv.Atoi(parts[2])
			if err != nil {
				to = from
			}
			ranged = append(ranged, Result{From: from, To: to, Text: parts[3]})
		}
	}
	switch {
	case len(even) < 2:
		return nil, rules.Refuse("Give two or more results with semicolons between them, %s.", example)
	case len(ranged) == 0:
		return even, nil
	case len(ranged) < len(even):
		return nil, rules.Refuse("Some results begin with a number and some do not. Give each its rolls, %s.", example)
	}
	next := ranged.dice()
	for _, r := range ranged {
		if r.From != next || r.To < r.From {
			return nil, rules.Refuse("“%s” should begin at %d. The rolls run without a gap from 1, or from 2 to 12 for 2D6.", rules.Excerpt(r.Text, 40), next)
		}
		next = r.To + 1
	}
	return ranged, nil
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
		if rows[i] = fmt.Sprintf("%d-%d: %s", r.From, r.To, r.Text); r.From == r.To {
			rows[i] = fmt.Sprintf("%d: %s", r.From, r.Text)
		}
	}
	return strings.Join(rows, "; ")
}
