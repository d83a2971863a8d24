package minis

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

const (
	inch Distance = 100
	// hexWidth is what one hex or movement point of BattleTech comes to.
	hexWidth = 4 * inch
)

// String reads "1 inch" or "7.5 inches".
func (d Distance) String() string {
	if d == inch {
		return "1 inch"
	}
	return d.number() + " inches"
}

func (d Distance) number() string { return strconv.FormatFloat(float64(d)/float64(inch), 'f', -1, 64) }

// hexes counts a part of a hex as a whole one.
func (d Distance) hexes() int { return int((d + hexWidth - 1) / hexWidth) }

// measure matches a number of inches in plain text, and captures the number.
const measure = `((?:\d{1,3} )?\d/\d|\d{0,3} ?[¼½¾]|\d{1,3}(?:[.,]\d{1,2})?|\.\d{1,2})\s*(?:` + inchMark + `)?`

const inchMark = `"|''|inches|inch|in\b`

var (
	wholeMeasure = regexp.MustCompile(`^` + measure + `$`)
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
	return Distance(math.Round(inches * float64(inch))), nil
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
