package event_test

import (
	"slices"
	"testing"
	"time"

	"adjutant/rules/campaign"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/event"
)

func TestAnEventFallsDueInItsMonths(t *testing.T) {
	start, march := campaign.NewDate(3062, time.January, 31), campaign.NewDate(3062, time.March, 15)
	for _, c := range []struct {
		every, times int
		months       []int
	}{{0, 0, []int{2}}, {0, 3, []int{2, 3, 4}}, {5, 0, []int{2, 7, 12}}, {3, 2, []int{2, 5}}} {
		timing, err := event.NewTiming(start, march, c.every, c.times)
		var due []int
		for month := range 14 {
			if timing.Due(start.AddMonths(month)) {
				due = append(due, month)
			}
		}
		if err != nil || !slices.Equal(due, c.months) {
			t.Errorf("every %d, %d times: due in months %v, want %v (%v)", c.every, c.times, due, c.months, err)
		}
	}
}

func TestResultsAreReadAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"Quiet; Storms | Raid;":              "1D3 1: Quiet; 2: Storms; 3: Raid",
		"1 – 4: Quiet; 5. Storms; 6=3 Raids": "1D6 1-4: Quiet; 5: Storms; 6: 3 Raids",
		"2-7 Quiet; 8-12 Raid":               "2D6 2-7: Quiet; 8-12: Raid",
		"1-7 Quiet; 8-12 Raid":               "1D12 1-7: Quiet; 8-12: Raid",
		"3rd Guards; 5th Crucis":             "1D2 1: 3rd Guards; 2: 5th Crucis",
	} {
		if got, err := event.ParseResults(typed); err != nil || got.Dice()+" "+got.String() != want {
			t.Errorf("%q reads as %v (%v), want %s", typed, got, err, want)
		}
	}
	for _, typed := range []string{"Quiet", "1-3 Quiet; 5-6 Raid", "1-3 Quiet; 3-6 Raid", "2-5 Quiet; 6 Raid", "1-3 Quiet; Raid", "1 Quiet; 2-1 Raid"} {
		if got, err := event.ParseResults(typed); err == nil {
			t.Errorf("%q reads as %v, want a refusal", typed, got)
		}
	}
}

func FuzzParseResults(f *testing.F) {
	f.Add("2-7 Quiet; 8-12: Raid")
	f.Add("Quiet | Raid")
	f.Fuzz(func(t *testing.T, typed string) {
		results, err := event.ParseResults(typed)
		if err != nil {
			return
		}
		total, text := results.Roll(dicetest.Seeded(1), "test")
		if !slices.ContainsFunc(results, func(r event.Result) bool { return r.From <= total && total <= r.To && r.Text == text }) {
			t.Errorf("%d on %v gave %q", total, results, text)
		}
	})
}
