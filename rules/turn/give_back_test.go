package turn_test

import (
	"testing"
	"time"

	"adjutant/rules/turn"
)

func TestLostTimeIsGivenBackOnlyAsFarAsTheWindowRan(t *testing.T) {
	for name, c := range map[string]struct{ since, until, given int }{
		"within the window":  {20, 92, 72},
		"from before it":     {0, 92, 82},
		"over before it ran": {0, 5, 0},
	} {
		d := turn.Desk{Span: turn.DefaultSpan}
		d.Open(turn.Call{}, hour(10))
		equal(t, name+": given", d.GiveBack(hour(c.since), hour(c.until)), time.Duration(c.given)*time.Hour)
		equal(t, name+": reminder", d.Due(), hour(10+36+c.given))
		equal(t, name+": deadline", d.Window.Deadline, hour(10+48+c.given))
	}
}

func TestPausedWindowGetsNoDeadlineFromLostTime(t *testing.T) {
	d := turn.Desk{Span: turn.DefaultSpan}
	d.Open(turn.Call{}, hour(0))
	d.Pause()
	d.GiveBack(hour(1), hour(9))
	equal(t, "due", d.Due(), time.Time{})
}
