package lifepath

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/typed"
)

const (
	year = 12
	// longestPath bounds a path's time, in months.
	longestPath = 50 * year
)

type patterns struct{ span, affiliation, amount *regexp.Regexp }

var notation = sync.OnceValue(func() patterns {
	return patterns{
		span:        regexp.MustCompile(`(?i)^\+?(\d?)d(\d{1,2}) ?([a-z]+)$`),
		affiliation: regexp.MustCompile(`(?i)^(.+) before (\d{4})$`),
		amount:      regexp.MustCompile(`^(.*?) ?((?:[+−\p{Pd}] ?|\b)(?:\d,\d{3}|\d+))\.?$`),
	}
})

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// number reads digits that a pattern has matched, with any sign.
func number(digits string) int { return typed.Digits(strings.ReplaceAll(typed.Plain(digits), ",", "")) }

// Span is a length of time: Count units, or Count dice of them.
type Span struct {
	Count, Sides int
	// Unit is in months.
	Unit int
}

// UnmarshalText reads "2 years", "18 months" or "1D6 years".
func (s *Span) UnmarshalText(text []byte) error {
	length := typed.Plain(string(text))
	rolled := notation().span.FindStringSubmatch(length)
	if rolled != nil {
		length = "1 " + rolled[3]
	}
	months, err := typed.Months(length)
	if err != nil {
		return rules.Refuse("“%s” is not a time. Write it like 2 years, 18 months or 1D6 years.", excerpt(text))
	}
	switch {
	case rolled != nil:
		*s = Span{Count: number(cmp.Or(rolled[1], "1")), Sides: number(rolled[2]), Unit: months}
	case months%year == 0 && !strings.Contains(strings.ToLower(length), "m"): // "24 months" stays as it was written
		*s = Span{Count: months / year, Unit: year}
	default:
		*s = Span{Count: months, Unit: 1}
	}
	if s.Count == 0 || rolled != nil && s.Sides < 2 || s.Count*max(s.Sides, 1)*s.Unit > longestPath {
		return rules.Refuse("A time must be from 1 month to %s, and its dice must have at least 2 sides.", Duration(longestPath))
	}
	return nil
}

// MarshalText writes what UnmarshalText reads.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s Span) String() string {
	unit := "month"
	if s.Unit == year {
		unit = "year"
	}
	if s.Sides == 0 {
		return rules.Count(s.Count, unit)
	}
	return fmt.Sprintf("%dD%d %ss", s.Count, s.Sides, unit)
}

func (s Span) months(roller dice.Roller, purpose string) int {
	if s.Sides == 0 {
		return s.Count * s.Unit
	}
	return roller.Roll(s.Count, s.Sides, purpose).Total() * s.Unit
}

// Duration writes months as "1 year and 6 months".
func Duration(months int) string {
	var parts []string
	if months >= year {
		parts = append(parts, rules.Count(months/year, "year"))
	}
	if months%year != 0 || months == 0 {
		parts = append(parts, rules.Count(months%year, "month"))
	}
	return rules.AllOf(parts)
}

// Dice are the two dice of an event table.
type Dice string

// UnmarshalText reads 2D6 or 2D10.
func (d *Dice) UnmarshalText(text []byte) error {
	*d = Dice(strings.ToUpper(tidy(string(text))))
	if *d != "2D6" && *d != "2D10" {
		return rules.Refuse("An event table is rolled on 2D6 or 2D10, not “%s”.", excerpt(text))
	}
	return nil
}

func (d Dice) sides() int { return number(strings.TrimPrefix(string(d), "2D")) }

// Range is the totals that the dice can give.
func (d Dice) Range() Rolls { return Rolls{2, 2 * d.sides()} }

// Rolls is a run of totals.
type Rolls struct{ From, To int }

// UnmarshalText reads "7", "4-5" or "4, 5".
func (r *Rolls) UnmarshalText(text []byte) error {
	const highest = 99
	totals, err := typed.Numbers(string(text), highest)
	if n := len(totals); err == nil && n > 0 && totals[n-1]-totals[0] == n-1 {
		*r = Rolls{totals[0], totals[n-1]}
		return nil
	}
	return rules.Refuse("“%s” is not a roll. Write it like 7, or 4-5 with the lower number first.", excerpt(text))
}

// MarshalText writes what UnmarshalText reads.
func (r Rolls) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

func (r Rolls) String() string {
	if r.From == r.To {
		return strconv.Itoa(r.From)
	}
	return fmt.Sprintf("%d-%d", r.From, r.To)
}

func (r Rolls) has(total int) bool { return r.From <= total && total <= r.To }

// Affiliation is a realm whose people a path admits, until the year Before if that is set.
type Affiliation struct {
	Name   string
	Before int
}

// UnmarshalText reads "Federated Suns" or "Lyran Alliance before 3057".
func (a *Affiliation) UnmarshalText(text []byte) error {
	*a = Affiliation{Name: tidy(string(text))}
	if m := notation().affiliation.FindStringSubmatch(a.Name); m != nil && number(m[2]) > 0 {
		*a = Affiliation{Name: m[1], Before: number(m[2])}
	}
	return nil
}

// MarshalText writes what UnmarshalText reads.
func (a Affiliation) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

func (a Affiliation) String() string {
	if a.Before == 0 {
		return a.Name
	}
	return fmt.Sprintf("%s before %04d", a.Name, a.Before)
}

func excerpt[T string | []byte](text T) string { return rules.Excerpt(tidy(string(text)), 40) }
