package commands_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"adjutant/bot/console"
)

// startLater stops the console and starts it again, and returns what it prints first.
func (tb *table) startLater(by time.Duration) string {
	tb.t.Helper()
	tb.config.Now = tb.console.Now().Add(by)
	var err error
	tb.console, err = console.New(tb.t.Context(), tb.config)
	tb.must(err)
	outputs, err := tb.console.CatchUp(tb.t.Context())
	tb.must(err)
	return textOf(outputs)
}

func TestConsoleGivesBackTheTimeBetweenItsRuns(t *testing.T) {
	t.Parallel()
	tb := newTable(t, 1)
	tb.play("/campaign start name:B", "/force roll name:Red size:unit player:@ann", "/force roll name:Blue size:unit player:@bob",
		"/battle start attacker:Red defender:Blue map:foothills pace:sealed", "/battle next", "!clock +10h")
	// The window opened on 4 January at 12:00, for 48 hours.
	if said := tb.startLater(72 * time.Hour); !strings.Contains(said, "Deadline: Sat 9 Jan 2027 12:00") || strings.Contains(said, "Now open") {
		t.Errorf("three days later:\n%s", said)
	}
	if said := tb.startLater(0) + tb.play("!clock +25h"); said != "" {
		t.Errorf("with 35 hours run:\n%s", said)
	}
	if said := tb.play("!clock +1h"); !strings.Contains(said, "Reminder") {
		t.Errorf("with 36 hours run:\n%s", said)
	}
	if said := tb.play("!clock +12h"); !strings.Contains(said, "absent") {
		t.Errorf("with 48 hours run:\n%s", said)
	}
}

func TestDowntimeDoesNotStandInTheWayOfAnUndo(t *testing.T) {
	t.Parallel()
	tb := newTable(t, 1)
	tb.play("/campaign start name:B", "/force roll name:Red size:unit", "/force roll name:Blue size:unit",
		"/battle start attacker:Red defender:Blue map:none", "/battle extend")
	tb.startLater(time.Hour)
	if said := tb.play("/undo reason:slip"); !strings.Contains(said, "now closes") {
		t.Error(said)
	}
}

func TestFirstStartAfterAnUpgradeClosesNoWindow(t *testing.T) {
	t.Parallel()
	released, path := "testdata/released/1", filepath.Join(t.TempDir(), "campaign.db")
	database, err := os.ReadFile(filepath.Join(released, "campaign.db"))
	if err != nil {
		t.Fatal(err)
	}
	export, err := os.ReadFile(filepath.Join(released, "export.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, database, 0o600); err != nil {
		t.Fatal(err)
	}
	tb := tableOn(t, 2, path, lastEntryIn(t, export).AddDate(0, 0, 5))
	if said := tb.startLater(0); !strings.Contains(said, "Status: Ridge") || strings.Contains(said, "Now open") {
		t.Error(said)
	}
}
