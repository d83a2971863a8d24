package campaign

import (
	"regexp"
	"strings"
	"time"

	"adjutant/rules"
	"adjutant/rules/typed"
)

var (
	ordinalSuffix = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	dateWords     = regexp.MustCompile(`\d+|\pL+|[^ ,./-]`)
)

// dateParts is a date as it was typed. A month that was not named is among the numbers, with the day.
type dateParts struct {
	year      int
	yearFirst bool
	month     time.Month
	numbers   []int
}

// ParseDate reads a date as people write it. A missing day or month is the first.
func ParseDate(text string) (Date, error) {
	const earliest, latest = 2000, 3999
	parts, ok := cutDate(text)
	text = rules.Excerpt(text, 60)
	switch {
	case !ok:
		return Date{}, rules.Refuse("“%s” is not a date. Write it like 3062-03-15 or 15 March 3062.", text)
	case parts.year == 0:
		return Date{}, rules.Refuse("“%s” is not a date without its year, in four digits. Write it like 15 March 3062.", text)
	case parts.year < earliest || parts.year > latest:
		return Date{}, rules.Refuse("The year must be from %d to %d.", earliest, latest)
	}
	readings := parts.readings()
	switch {
	case len(readings) == 0:
		return Date{}, rules.Refuse("“%s” is not a date: the calendar has no such day. Write it like 15 March 3062.", text)
	case readings[0] != readings[len(readings)-1]:
		return Date{}, rules.Refuse("“%s” could be %s or %s. Write the month as a word.", text, readings[0], readings[1])
	}
	return readings[0], nil
}

func cutDate(text string) (parts dateParts, ok bool) {
	plain := ordinalSuffix.ReplaceAllString(strings.ToLower(typed.Plain(text)), "$1")
	words := dateWords.FindAllString(plain, -1)
	for i, word := range words {
		n, notNumber := typed.Whole(word)
		month, isMonth := typed.Month(word)
		_, isWeekday := typed.Weekday(word)
		switch {
		case word == "the", word == "of", word == "ad", isWeekday:
		case isMonth && parts.month == 0:
			parts.month = month
		case notNumber == nil && len(word) == 4 && parts.year == 0:
			parts.year = n
			parts.yearFirst = i == 0
		case notNumber == nil && len(word) <= 2:
			parts.numbers = append(parts.numbers, n)
		default:
			return parts, false
		}
	}
	return parts, len(words) > 0
}

// readings lists the days that the parts could mean. Two numbers before a year may be in either order.
func (p dateParts) readings() []Date {
	var readings []Date
	add := func(month, day int) {
		date := NewDate(p.year, time.Month(month), day)
		if int(date.day.Month()) == month && date.day.Day() == day {
			readings = append(readings, date)
		}
	}
	n := p.numbers
	if p.month != 0 {
		n = append([]int{int(p.month)}, n...)
	}
	switch len(n) {
	case 0:
		add(1, 1)
	case 1:
		add(n[0], 1)
	case 2:
		if p.month == 0 && !p.yearFirst {
			add(n[1], n[0])
		}
		add(n[0], n[1])
	}
	return readings
}
