package minis

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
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

// measure matches a number of inches, and captures the number.
const measure = `(\d{1,3}(?:[.,]\d{1,2})?|\.\d{1,2})\s*(?:"|”|″|''|inches|inch|in\b)?`

var wholeMeasure = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + measure + `$`) })

// ParseDistance reads inches, such as 12, 4.5 or 6". Nothing typed is 0.
func ParseDistance(typed string) (Distance, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return 0, nil
	}
	found := wholeMeasure().FindStringSubmatch(strings.ToLower(typed))
	if found == nil {
		return 0, rules.Refuse("“%s” is not a distance. Give inches below 1000, such as 12 or 4.5.", rules.Excerpt(typed, 30))
	}
	inches, err := strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64)
	return Distance(math.Round(inches * float64(inch))), err
}

// ParseDistances reads a list of inches, between spaces or commas.
func ParseDistances(typed string) (all []Distance, err error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(typed, ",", " ")) {
		d, err := ParseDistance(word)
		if err != nil {
			return nil, err
		}
		all = append(all, d)
	}
	return all, nil
}

// items splits a list at its commas and semicolons.
func items(typed string) (list []string) {
	for item := range strings.SplitSeq(strings.ReplaceAll(typed, ";", ","), ",") {
		if item = strings.Join(strings.Fields(item), " "); item != "" {
			list = append(list, item)
		}
	}
	return list
}
