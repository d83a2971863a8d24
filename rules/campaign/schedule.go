package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"adjutant/rules"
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
	pace := strings.ToLower(every)
	if !slices.Contains([]string{"daily", "weekly", "monthly"}, pace) {
		if at != "" {
			return s, rules.Refuse("at: goes with daily, weekly or monthly. A cron line has its own time.")
		}
		if s.Words = "only by hand"; pace != "manual" {
			s.Cron, s.Words = every, fmt.Sprintf("on the cron line “%s”, %s time", every, s.Zone)
		}
		return s, nil
	}
	weekday, named, clockText := cutWeekday(at)
	clock, err := parseTimeOfDay(cmp.Or(clockText, "12:00"))
	if err != nil {
		return s, err
	}
	if named && pace != "weekly" {
		return s, rules.Refuse("A weekday goes with every:weekly.")
	}
	if !named {
		weekday = now.Weekday()
		if now.Format("15:04") < clock.Format("15:04") {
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
	s.Cron = fmt.Sprintf("%d %d %s", clock.Minute(), clock.Hour(), days)
	s.Words = fmt.Sprintf("%s at %s %s", words, clock.Format("15:04"), s.Zone)
	return s, nil
}

func cutWeekday(at string) (day time.Weekday, named bool, rest string) {
	word, rest, _ := strings.Cut(strings.ToLower(at), " ")
	for day := range time.Weekday(7) {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(day.String())+"s", word) {
			return day, true, rest
		}
	}
	return 0, false, at
}

func parseTimeOfDay(typed string) (time.Time, error) {
	text := strings.NewReplacer(" ", "", ".", ":").Replace(strings.ToLower(typed))
	for _, layout := range []string{"15:04", "15", "1504", "3:04pm", "3pm"} {
		if clock, err := time.Parse(layout, text); err == nil {
			return clock, nil
		}
	}
	return time.Time{}, rules.Refuse("“%s” is not a time of day. Write it like 18:30, 6pm or Friday 18:30.", typed)
}
