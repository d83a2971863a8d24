package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// MaxCatchUp is how many missed months are applied before the gamemaster is asked.
const MaxCatchUp = 12

// Schedule says when the wall clock turns a game month.
type Schedule struct {
	// Cron is a five-field cron line in Zone. It is empty when months turn only by hand.
	Cron string `json:"cron,omitempty"`
	Zone string `json:"zone"`
	// Words says the same for people: "every Friday at 12:00 UTC".
	Words  string `json:"words"`
	Paused bool   `json:"paused,omitempty"`
}

// Running reports whether months turn by themselves.
func (s Schedule) Running() bool { return s.Cron != "" && !s.Paused }

// NewSchedule reads daily, weekly, monthly, manual or a cron line. The time may
// name a weekday for a weekly schedule; without one, the first month falls due
// as late as it can within a week of now, which is given in the schedule's zone.
func NewSchedule(every, at string, now time.Time) (Schedule, error) {
	s := Schedule{Zone: now.Location().String()}
	pace := paceCalled(every)
	if !slices.Contains([]string{"daily", "weekly", "monthly"}, pace) {
		if at != "" {
			return s, rules.Refuse("at: goes with daily, weekly or monthly. A cron line has its own time.")
		}
		s.Words = "only by hand"
		if pace != "manual" {
			s.Cron = typed.Plain(every)
			s.Words = fmt.Sprintf("on the cron line “%s”, %s time", s.Cron, s.Zone)
		}
		return s, nil
	}
	weekday, named, clockText := cutWeekday(at)
	clock, err := typed.TimeOfDay(cmp.Or(clockText, "12:00"))
	if err != nil {
		return s, err
	}
	if named && pace != "weekly" {
		return s, rules.Refuse("A weekday goes with every:weekly.")
	}
	if !named {
		weekday = now.Weekday()
		if now.Format("15:04") < clock.String() {
			weekday = (weekday + 6) % 7
		}
	}
	days, words := "* * *", "every day"
	switch pace {
	case "weekly":
		days, words = fmt.Sprintf("* * %d", weekday), "every "+weekday.String()
	case "monthly":
		days, words = "1 * *", "on the 1st of every month"
	}
	s.Cron = fmt.Sprintf("%d %d %s", clock.Minute, clock.Hour, days)
	s.Words = fmt.Sprintf("%s at %s %s", words, clock, s.Zone)
	return s, nil
}

// paceCalled reads "Weekly", "week" or "once a week" as weekly, and so on. Anything else may be a cron line.
func paceCalled(every string) string {
	plain := strings.ToLower(typed.Plain(every))
	for _, opening := range []string{"once ", "every ", "each ", "a ", "1 "} {
		plain = strings.TrimPrefix(plain, opening)
	}
	return map[string]string{
		"daily": "daily", "day": "daily", "weekly": "weekly", "week": "weekly", "monthly": "monthly", "month": "monthly",
		"manual": "manual", "manually": "manual",
	}[plain]
}

// cutWeekday takes the day out of "Fridays at 6pm" or "18:30 on Fri".
func cutWeekday(at string) (day time.Weekday, named bool, rest string) {
	var others []string
	for _, word := range typed.Words(strings.ToLower(at)) {
		if weekday, ok := typed.Weekday(word); ok && !named {
			day, named = weekday, true
		} else if !slices.Contains([]string{"at", "on", "every", "@"}, word) {
			others = append(others, word)
		}
	}
	return day, named, strings.Join(others, " ")
}
