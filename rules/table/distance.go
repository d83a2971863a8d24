// Package table is a measured wargames table: places and headings, terrain with heights, sight, cover, routes and scatter.
//
// Every length is a whole number of hundredths of an inch. Geometry libraries work in floating point, whose last digit
// differs between processors, and a battle must replay alike on all of them.
package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Distance is a length on the table, in hundredths of an inch.
type Distance int

// Inch is the table's unit.
const Inch Distance = 100

// String reads "1 inch" or "7.5 inches".
func (d Distance) String() string {
	if d == Inch {
		return "1 inch"
	}
	return d.Number() + " inches"
}

// Number is the inches without their unit, such as "7.5".
func (d Distance) Number() string { return strconv.FormatFloat(float64(d)/float64(Inch), 'f', -1, 64) }

// In counts the steps of a length that cover the distance. A part of a step counts as a whole one.
func (d Distance) In(step Distance) int { return int((d + step - 1) / step) }

// Inches rounds up to whole inches.
func (d Distance) Inches() int { return d.In(Inch) }

// Tenths rounds up to a tenth of an inch, which is as finely as a player wants to be told a range.
func (d Distance) Tenths() Distance { return Distance(d.In(Inch/10)) * Inch / 10 }

// share is d × part ÷ whole, to the nearest hundredth. Halves round away from zero, so that mirror images agree.
func (d Distance) share(part, whole int64) Distance {
	product := int64(d) * part
	if product < 0 {
		return -Distance((-product + whole/2) / whole)
	}
	return Distance((product + whole/2) / whole)
}

// MeasurePattern is a regular expression for a typed length. It captures the number.
const MeasurePattern = `((?:\d{1,3} )?\d/\d|\d{0,3} ?[¼½¾]|\d{1,3}(?:[.,]\d{1,2})?|\.\d{1,2})\s*(?:` + inchMark + `)?`

const inchMark = `"|''|inches|inch|in\b`

var (
	wholeMeasure = regexp.MustCompile(`^` + MeasurePattern + `$`)
	inchMarks    = regexp.MustCompile(inchMark)
)

// ParseDistance reads inches, such as 12, 4.5, 4½ or 6". Nothing typed is 0.
func ParseDistance(text string) (Distance, error) {
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	notADistance := rules.Refuse("“%s” is not a distance. Give inches below 1000, such as 12 or 4.5.", rules.Excerpt(text, 30))
	found := wholeMeasure.FindStringSubmatch(strings.ToLower(typed.Plain(text)))
	if found == nil {
		return 0, notADistance
	}
	inches, err := typed.Decimal(found[1])
	if err != nil {
		return 0, notADistance
	}
	return Distance(math.Round(inches * float64(Inch))), nil
}

// ParseDistances reads a list of inches, between spaces or commas.
func ParseDistances(text string) (all []Distance, err error) {
	if strings.Contains(text, "/") {
		return nil, rules.Refuse("In a list, a fraction could be a distance of its own. Write 4 1/2 as 4.5.")
	}
	for _, word := range typed.Words(inchMarks.ReplaceAllString(strings.ToLower(typed.Plain(text)), " ")) {
		d, err := ParseDistance(word)
		if err != nil {
			return nil, err
		}
		all = append(all, d)
	}
	return all, nil
}
