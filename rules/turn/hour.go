package turn

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"adjutant/rules/typed"
)

// fairNotice is the least time that a window lasts when its deadline is an hour of the day.
const fairNotice = 12 * time.Hour

// Hour is a time of day in a time zone. The zero value is none.
type Hour struct {
	Hour   int    `json:"hour"`
	Minute int    `json:"minute"`
	Zone   string `json:"zone"`
}

// String gives "20:00 Europe/Berlin".
func (h Hour) String() string { return fmt.Sprintf("%02d:%02d %s", h.Hour, h.Minute, h.Zone) }

// after is the first moment at that hour which is not before another.
func (h Hour) after(earliest time.Time) time.Time {
	zone, err := time.LoadLocation(h.Zone)
	if err != nil {
		zone = time.UTC // only an export that was edited names a zone that does not exist
	}
	year, month, day := earliest.In(zone).Date()
	at := time.Date(year, month, day, h.Hour, h.Minute, 0, 0, zone)
	if at.Before(earliest) {
		at = time.Date(year, month, day+1, h.Hour, h.Minute, 0, 0, zone)
	}
	return at.In(earliest.Location())
}

// Timing says when windows close: after a Span or, if there is an Hour, at the first such hour after it.
type Timing struct {
	Span Span
	Hour Hour
}

var (
	beforeHour = regexp.MustCompile(`^(?:(?:daily|every|each|day|at|by) +)+`)
	hourLike   = regexp.MustCompile(`\d:\d|\d *[ap]\.?m\b|noon|midnight`)
)

// ParseTiming reads a length of time, or an hour of the day in a zone: "36h", "20:00" or "daily at 8pm".
func ParseTiming(text, zone string) (Timing, error) {
	span, err := ParseSpan(text)
	plain := strings.ToLower(typed.Plain(text))
	if err == nil || !hourLike.MatchString(plain) && !beforeHour.MatchString(plain) {
		return Timing{Span: span}, err
	}
	clock, err := typed.TimeOfDay(beforeHour.ReplaceAllString(plain, ""))
	return Timing{Span: Span(fairNotice), Hour: Hour{Hour: clock.Hour, Minute: clock.Minute, Zone: zone}}, err
}

// Timing gives when the desk's windows close.
func (d *Desk) Timing() Timing { return Timing{Span: d.Span, Hour: d.Hour} }

// Retime changes when windows close, from the next one that is given its time.
func (d *Desk) Retime(timing Timing) {
	d.Span = timing.Span
	d.Hour = timing.Hour
}

// deadline is when a window closes that begins now.
func (t Timing) deadline(now time.Time) time.Time {
	earliest := now.Add(time.Duration(t.Span))
	if t.Hour == (Hour{}) {
		return earliest
	}
	return t.Hour.after(earliest)
}

// String gives "48 hours a window", or "windows close at 20:00 UTC, after at least 12 hours".
func (t Timing) String() string {
	if t.Hour == (Hour{}) {
		return t.Span.String() + " a window"
	}
	return fmt.Sprintf("windows close at %s, after at least %s", t.Hour, t.Span)
}
