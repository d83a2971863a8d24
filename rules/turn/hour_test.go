package turn_test

import (
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/turn"
)

func TestAWindowClosesAtTheFirstHourThatLeavesTwelve(t *testing.T) {
	// Berlin is an hour ahead of UTC until the last Sunday of March, the 31st in 2030, and then two.
	for opens, closes := range map[string]string{
		"2030-01-10 07:00": "2030-01-10 19:00",
		"2030-01-10 07:01": "2030-01-11 19:00",
		"2030-01-10 19:01": "2030-01-11 19:00",
		"2030-03-30 19:00": "2030-03-31 18:00",
	} {
		const layout = "2006-01-02 15:04"
		var d turn.Desk
		d.Retime(rules.BuiltIn(turn.ParseTiming("8pm", "Europe/Berlin")))
		now := rules.BuiltIn(time.Parse(layout, opens))
		d.Open(lance(), now)
		equal(t, "the deadline from "+opens, d.Window.Deadline.Format(layout), closes)
		equal(t, "the time left at the reminder", d.Window.Deadline.Sub(d.Window.Reminder), d.Window.Deadline.Sub(now)/4)
	}
}

func TestParseTiming(t *testing.T) {
	const evening = "windows close at 20:00 UTC, after at least 12 hours"
	for typed, want := range map[string]string{
		"36h": "36 hours a window", "20h": "20 hours a window", "20:00": evening, "8 PM": evening, "daily at 20:00": evening,
		"midnight": "windows close at 00:00 UTC, after at least 12 hours", "20": "", "25:00": "", "soon": "", "8pm CET": "",
	} {
		got := ""
		if timing, err := turn.ParseTiming(typed, "UTC"); err == nil {
			got = timing.String()
		}
		equal(t, typed, got, want)
	}
}
