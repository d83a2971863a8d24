package campaign

import (
	"regexp"
	"strings"
	"time"

	"adjutant/rules"
)

// Date is a day on the game calendar, which has nothing to do with the wall clock.
type Date struct{ day time.Time }

// NewDate gives a day of the game calendar.
func NewDate(year int, month time.Month, day int) Date {
	return Date{time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

// DefaultStart is where a campaign begins unless its gamemaster says otherwise.
func DefaultStart() Date { return NewDate(3062, time.January, 1) }

var ordinalSuffix = regexp.MustCompile(`(?i)(\d)(st|nd|rd|th)\b`)

// ParseDate reads a date as people write it. A missing day or month is the first.
func ParseDate(typed string) (Date, error) {
	text := strings.Join(strings.FieldsFunc(ordinalSuffix.ReplaceAllString(typed, "$1"), func(r rune) bool {
		return strings.ContainsRune(" ,./-", r)
	}), " ")
	var readings []Date
	for _, layout := range []string{
		"2006 1 2", "2006 1", "2006", "1 2006", "2 1 2006", "1 2 2006",
		"2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "January 2006", "Jan 2006",
	} {
		if day, err := time.Parse(layout, text); err == nil {
			readings = append(readings, Date{day})
		}
	}
	const earliest, latest = 2000, 3999
	switch {
	case len(readings) == 0:
		return Date{}, rules.Refuse("“%s” is not a date. Write it like 3062-03-15 or 15 March 3062.", typed)
	case readings[0] != readings[len(readings)-1]:
		return Date{}, rules.Refuse("“%s” could be %s or %s. Write the month as a word.", typed, readings[0], readings[1])
	case readings[0].Year() < earliest || readings[0].Year() > latest:
		return Date{}, rules.Refuse("The year must be from %d to %d.", earliest, latest)
	}
	return readings[0], nil
}

// AddMonths moves by whole months. A day that the new month lacks becomes its last.
func (d Date) AddMonths(months int) Date {
	year, month, day := d.day.Date()
	last := NewDate(year, month+time.Month(months)+1, 0).day
	return NewDate(last.Year(), last.Month(), min(day, last.Day()))
}

// MonthsSince counts the turns of the month from an earlier date to this one.
func (d Date) MonthsSince(earlier Date) int {
	return 12*(d.Year()-earlier.Year()) + int(d.day.Month()-earlier.day.Month())
}

// Before reports whether d is the earlier day.
func (d Date) Before(other Date) bool { return d.day.Before(other.day) }

// IsZero reports whether the date was never set.
func (d Date) IsZero() bool { return d.day.IsZero() }

// Year returns the game year.
func (d Date) Year() int { return d.day.Year() }

// String writes "1 January 3062".
func (d Date) String() string { return d.day.Format("2 January 2006") }

// Month writes "January 3062".
func (d Date) Month() string { return d.day.Format("January 2006") }

// MarshalText writes "3062-01-01".
func (d Date) MarshalText() ([]byte, error) { return d.day.AppendFormat(nil, time.DateOnly), nil }

// UnmarshalText reads the stored form, or any that ParseDate takes.
func (d *Date) UnmarshalText(text []byte) (err error) {
	if d.day, err = time.Parse(time.DateOnly, string(text)); err != nil {
		*d, err = ParseDate(string(text))
	}
	return err
}
