package campaign_test

import (
	"strings"
	"testing"
	"time"

	"adjutant/rules/campaign"
)

func TestParseDate(t *testing.T) {
	for typed, want := range map[string]string{
		"3062-03-15":       "15 March 3062",
		"15th march 3062":  "15 March 3062",
		"Sat, 15 Mar 3062": "15 March 3062",
		"Mar 15, 3062":     "15 March 3062",
		"15.03.3062":       "15 March 3062",
		"3/15/3062":        "15 March 3062",
		"03/03/3062":       "3 March 3062",
		"March 3062":       "1 March 3062",
		"3067":             "1 January 3067",
		"01/02/3062":       "could be 1 February 3062 or 2 January 3062",
		"30 February 3062": "is not a date",
		"0062-01-01":       "from 2000 to 3999",
	} {
		date, err := campaign.ParseDate(typed)
		if err == nil && date.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %q", typed, date, err, want)
		}
	}
}

func TestCalendarReturnsToItsDayAfterAShortMonth(t *testing.T) {
	for months, want := range map[int]string{1: "28 February 3062", 2: "31 March 3062", 25: "29 February 3064"} {
		if got := (campaign.Calendar{Start: campaign.NewDate(3062, time.January, 31), Months: months}).Today().String(); got != want {
			t.Errorf("after %d months: got %s, want %s", months, got, want)
		}
	}
}
