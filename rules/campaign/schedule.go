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
	// Words says the same for whoever reads an export.
	Words  string `json:"words"`
	Paused bool   `json:"paused,omitempty"`
}

// Running reports whether months turn by themselves.
func (s Schedule) Running() bool { return s.Cron != "" && !s.Paused }

// Fact is the schedule as it is reported.
func (s Schedule) Fact() Scheduled { return Scheduled{Cron: s.Cron, Zone: s.Zone} }

// String words the schedule: "every Friday at 12:00 UTC".
func (s Schedule) String() string {
	if s.Cron == "" {
		return "only by hand"
	}
	var at typed.Clock
	if _, err := fmt.Sscanf(s.Cron, "%d %d", &at.Minute, &at.Hour); err == nil {
		for days, wording := range plainDays() {
			if s.Cron == cronLine(at, days) {
				return fmt.Sprintf("%s at %s %s", wording, at, s.Zone)
			}
		}
	}
	return fmt.Sprintf("on the cron line “%s”, %s time", s.Cron, s.Zone)
}

// The last three fields of a cron line say on which days it runs.
const (
	everyDay     = "* * *"
	firstOfMonth = "1 * *"
)

func everyWeek(day time.Weekday) string { return fmt.Sprintf("* * %d", day) }

func cronLine(at typed.Clock, days string) string {
	return fmt.Sprintf("%d %d %s", at.Minute, at.Hour, days)
}

// plainDays words the days of a daily, weekly or monthly schedule.
func plainDays() map[string]string {
	wording := map[string]string{everyDay: "every day", firstOfMonth: "on the 1st of every month"}
	for day := time.Sunday; day <= time.Saturday; day++ {
		wording[everyWeek(day)] = "every " + day.String()
	}
	return wording
}

// NewSchedule reads daily, weekly, monthly, manual or a cron line. The time may
// name a weekday for a weekly schedule; without one, the first month falls due
// as late as it can within a week of now, which is given in the schedule's zone.
func NewSchedule(every, at string, now time.Time) (Schedule, error) {
	cron, err := readCron(every, at, now)
	s := Schedule{Cron: cron, Zone: now.Location().String()}
	s.Words = s.String()
	return s, err
}

func readCron(every, at string, now time.Time) (string, error) {
	pace := paceCalled(every)
	if _, named, rest := cutWeekday(every); named && !strings.Contains(rest, "*") { // every:Friday, and not a cron line
		pace, at = "weekly", every+" "+at
	}
	switch {
	case (pace == "" || pace == "manual") && at != "":
		return "", rules.Refuse("at: goes with daily, weekly or monthly, or with a weekday. Any other pace needs a cron line, which has its own time.")
	case pace == "manual":
		return "", nil
	case pace == "":
		return typed.Plain(every), nil
	}
	weekday, named, clockText := cutWeekday(at)
	clock, err := typed.TimeOfDay(cmp.Or(clockText, "12:00"))
	switch {
	case err != nil:
		return "", err
	case named && pace != "weekly":
		return "", rules.Refuse("A weekday goes with every:weekly.")
	case pace == "daily":
		return cronLine(clock, everyDay), nil
	case pace == "monthly":
		return cronLine(clock, firstOfMonth), nil
	}
	if !named {
		weekday = now.Weekday()
		if now.Format("15:04") < clock.String() {
			weekday = (weekday + 6) % 7
		}
	}
	return cronLine(clock, everyWeek(weekday)), nil
}

// paceCalled reads "Weekly", "week" or "once a week" as weekly, and so on. Anything else may be a cron line.
func paceCalled(every string) string {
	plain := strings.ToLower(typed.Plain(every))
	for _, opening := range []string{"once ", "every ", "each ", "a ", "1 "} {
		plain = strings.TrimPrefix(plain, opening)
	}
	return map[string]string{
		"daily": "daily", "day": "daily", "weekly": "weekly", "week": "weekly", "monthly": "monthly", "month": "monthly",
		"7 days": "weekly", "24 hours": "daily", "manual": "manual", "manually": "manual",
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
