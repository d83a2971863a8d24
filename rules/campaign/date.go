package campaign

import (
	"time"
)

// Date is a day on the game calendar, which has nothing to do with the wall clock.
type Date struct{ day time.Time }

// NewDate gives a day of the game calendar.
func NewDate(year int, month time.Month, day int) Date {
	return Date{time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

// DefaultStart is where a campaign begins unless its gamemaster says otherwise.
func DefaultStart() Date { return NewDate(3062, time.January, 1) }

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
	d.day, err = time.Parse(time.DateOnly, string(text))
	if err != nil {
		*d, err = ParseDate(string(text))
	}
	return err
}
