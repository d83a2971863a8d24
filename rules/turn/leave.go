package turn

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"adjutant/rules"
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

// ParseSpan reads "36h", "2 days", "1d 12h" or "90 minutes". A bare number is hours.
func ParseSpan(typed string) (Span, error) {
	part := regexp.MustCompile(`^(\d{1,6}(?:[.,]\d+)?) *([a-z]*)(?:[ ,]|and)*`)
	units := map[string]time.Duration{"minutes": time.Minute, "mins": time.Minute, "hours": time.Hour, "hrs": time.Hour, "days": day, "weeks": 7 * day}
	var total float64
	for rest := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "+"); rest != ""; {
		found := part.FindStringSubmatch(rest)
		var unit time.Duration
		for name, length := range units {
			if found != nil && strings.HasPrefix(name, found[2]) && (found[2] != "" || length == time.Hour) {
				unit = length
			}
		}
		if unit == 0 {
			return 0, rules.Refuse("“%s” is not a length of time. Write it like 36h, 3 days or 1 week.", rules.Excerpt(typed, 50))
		}
		number, _ := strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64) // the pattern admits only numbers
		total += number * float64(unit)
		rest = rest[len(found[0]):]
	}
	if total < float64(shortestSpan) || total > float64(longestSpan) {
		return 0, rules.Refuse("The time must be from %s to %s.", Span(shortestSpan), Span(longestSpan))
	}
	return Span(time.Duration(total).Round(time.Minute)), nil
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
