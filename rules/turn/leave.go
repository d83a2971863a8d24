package turn

import (
	"time"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Leave is a declared absence.
type Leave struct {
	// Until is zero for leave that lasts until the player returns.
	Until  time.Time    `json:"until,omitzero"`
	Deputy rules.UserID `json:"deputy,omitempty"`
}

// Leaves holds who is away.
type Leaves map[rules.UserID]Leave

// At returns the leaves that have not run out.
func (l Leaves) At(now time.Time) Leaves {
	current := Leaves{}
	for user, leave := range l {
		if leave.Until.IsZero() || now.Before(leave.Until) {
			current[user] = leave
		}
	}
	return current
}

// NextHandBack is when the first deputy's term runs out, or zero.
func (l Leaves) NextHandBack() (first time.Time) {
	for _, leave := range l {
		if leave.Deputy != "" && !leave.Until.IsZero() && (first.IsZero() || leave.Until.Before(first)) {
			first = leave.Until
		}
	}
	return first
}

// standIn gives who answers for the user: themselves, their deputy, or nobody.
func (l Leaves) standIn(user rules.UserID) (rules.UserID, bool) {
	leave, away := l[user]
	if !away {
		return user, true
	}
	_, deputyAway := l[leave.Deputy]
	return leave.Deputy, leave.Deputy != "" && !deputyAway
}

// Span is a length of time, as people write it.
type Span time.Duration

const (
	day = 24 * time.Hour
	// DefaultSpan is how long a window lasts unless the gamemaster says otherwise.
	DefaultSpan = Span(2 * day)

	shortestSpan = 5 * time.Minute
	longestSpan  = 90 * day
)

// ParseSpan reads a length of time, and holds it to what a window or leave may last.
func ParseSpan(text string) (Span, error) {
	length, err := typed.Duration(text)
	if err != nil {
		return 0, err
	}
	if length < shortestSpan || length > longestSpan {
		return 0, rules.Refuse("The time must be from %s to %s.", Span(shortestSpan), Span(longestSpan))
	}
	return Span(length.Round(time.Minute)), nil
}

// String writes "48 hours", "3 days" or "90 minutes".
func (s Span) String() string {
	switch d := time.Duration(s); {
	case d > 2*day && d%day == 0:
		return rules.Count(int(d/day), "day")
	case d%time.Hour == 0:
		return rules.Count(int(d/time.Hour), "hour")
	default:
		return rules.Count(int(d/time.Minute), "minute")
	}
}

// MarshalText gives the stored form, which is the one shown.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the stored form.
func (s *Span) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSpan(string(text))
	return err
}
