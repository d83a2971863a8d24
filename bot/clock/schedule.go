package clock

import (
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// NextMonth gives a schedule's first time after the one given.
//
// The cron line is read against the zone's clock face as if it never changed,
// and only then placed in real time. So 01:30 comes once on the night that has
// it twice, and once, an hour late, on the night that has none.
func NextMonth(s campaign.Schedule, after time.Time) (time.Time, error) {
	line, err := parse(s.Cron)
	if err != nil {
		return time.Time{}, err
	}
	if every, ok := line.(cron.ConstantDelaySchedule); ok {
		return every.Next(after), nil
	}
	zone, err := time.LoadLocation(s.Zone)
	if err != nil {
		return time.Time{}, err
	}
	for face := line.Next(onFace(after.In(zone), time.UTC)); !face.IsZero(); face = line.Next(face) {
		next := onFace(face, zone)
		if skipped := face.Sub(onFace(next, time.UTC)); skipped > 0 {
			next = next.Add(skipped)
		}
		if next.After(after) {
			return next.UTC(), nil
		}
	}
	return time.Time{}, rules.Refuse("The cron line “%s” never comes round. Check its day and month.", s.Cron)
}

// onFace gives the time in a zone at which its clocks read the same as t's.
func onFace(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}

func parse(text string) (cron.Schedule, error) {
	if strings.Contains(text, "TZ=") {
		return nil, rules.Refuse("Give the time zone with zone:, not in the cron line.")
	}
	line, err := cron.ParseStandard(text)
	if err != nil {
		return nil, rules.Refuse("“%s” is not a schedule. Use daily, weekly, monthly, manual, or a cron line of minute, "+
			"hour, day, month and weekday (0 to 6), such as 0 18 * * 1,4.", text)
	}
	if every, ok := line.(cron.ConstantDelaySchedule); ok && every.Delay < time.Minute {
		return nil, rules.Refuse("Months must be at least a minute apart.")
	}
	return line, nil
}
