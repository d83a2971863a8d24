package clock_test

import (
	"slices"
	"testing"
	"time"

	"adjutant/bot/clock"
	"adjutant/rules/campaign"
)

func TestDailyRunsOnceOnTheNightsTheClocksChange(t *testing.T) {
	for _, c := range []struct {
		name, zone, cron, after string
		want                    []string // in UTC
	}{
		{"New York has 01:30 twice", "America/New_York", "30 1 * * *", "2027-11-06T00:00:00Z", []string{"11-06 05:30", "11-07 05:30", "11-08 06:30"}},
		{"New York has no 02:30", "America/New_York", "30 2 * * *", "2027-03-13T00:00:00Z", []string{"03-13 07:30", "03-14 07:30", "03-15 06:30"}},
		{"London has no 01:30", "Europe/London", "30 1 * * *", "2027-03-27T00:00:00Z", []string{"03-27 01:30", "03-28 01:30", "03-29 00:30"}},
		{"London has 01:30 twice", "Europe/London", "30 1 * * *", "2027-10-30T00:00:00Z", []string{"10-30 00:30", "10-31 01:30", "11-01 01:30"}},
	} {
		due, err := time.Parse(time.RFC3339, c.after)
		var got []string
		for range c.want {
			if err != nil {
				t.Fatal(err)
			}
			due, err = clock.NextMonth(campaign.Schedule{Cron: c.cron, Zone: c.zone}, due)
			got = append(got, due.Format("01-02 15:04"))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestImpossibleSchedulesAreRefused(t *testing.T) {
	for _, line := range []string{"0 0 30 2 *", "0 0 , * *", "TZ=x", "CRON_TZ=UTC", "@every -5s", "@every 1s", "* * *", "0 0 * * 7", "sometimes"} {
		if due, err := clock.NextMonth(campaign.Schedule{Cron: line, Zone: "UTC"}, time.Now()); err == nil {
			t.Errorf("%q is next due %s", line, due)
		}
	}
}
