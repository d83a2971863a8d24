// Package event keeps the gamemaster's own events: notes, awards and rolls that the months bring.
package event

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// Event is something that happens as the calendar turns to a month. Happening
// changes nothing in it, so it never stands in the way of undoing that month.
type Event struct {
	Text string `json:"text"`
	Timing
	// Audience is who learns of it. A Surprise is kept to the gamemasters until it happens.
	Audience rules.Audience `json:"audience,omitzero"`
	Surprise bool           `json:"surprise,omitempty"`

	XP     int          `json:"xp,omitempty"`
	CBills rules.CBills `json:"c-bills,omitempty"`
	// To is the character or force that is awarded, or 0 for every character in play.
	To rules.SheetID `json:"to,omitempty"`

	Draw
}

// Timing says in which months an event happens.
type Timing struct {
	First campaign.Date `json:"first"`
	// Every is the months between happenings, and Times how many there are, or 0 for no end.
	Every int `json:"every"`
	Times int `json:"times,omitempty"`
}

// NewTiming refuses a first month that has begun. With neither every nor times, the event happens once.
func NewTiming(today, first campaign.Date, every, times int) (Timing, error) {
	if first.MonthsSince(today) < 1 {
		return Timing{}, rules.Refuse("It is already %s, and events come as a month begins. Give %s or later.",
			today.Month(), today.AddMonths(1).Month())
	}
	if every == 0 {
		every = 1
		times = max(times, 1)
	}
	return Timing{First: first, Every: every, Times: times}, nil
}

// past counts the happenings up to and including today's month.
func (t Timing) past(today campaign.Date) int {
	if months := today.MonthsSince(t.First); months >= 0 {
		return months/max(1, t.Every) + 1
	}
	return 0
}

// Due reports whether the event happens in today's month.
func (t Timing) Due(today campaign.Date) bool {
	before := today.AddMonths(-1)
	return t.past(today) > t.past(before) && !t.Over(before)
}

// Over reports whether the event has happened for the last time.
func (t Timing) Over(today campaign.Date) bool { return t.Times > 0 && t.past(today) >= t.Times }

// Next is when the event happens after today's month.
func (t Timing) Next(today campaign.Date) campaign.Date {
	return t.First.AddMonths(t.past(today) * t.Every)
}

// Describe says what is still to come: "March 3062, then every 3 months, 4 times in all".
func (t Timing) Describe(today campaign.Date) string {
	text := t.Next(today).Month()
	left := t.Times - t.past(today)
	switch {
	case left == 1:
		return text
	case t.Every == 1:
		text += ", then every month"
	default:
		text += fmt.Sprintf(", then every %d months", t.Every)
	}
	if t.Times > 0 {
		text += fmt.Sprintf(", %d times in all", left)
	}
	return text
}
