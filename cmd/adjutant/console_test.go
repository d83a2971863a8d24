package main

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
)

// adjutant runs the program, and returns what it wrote to both outputs.
func adjutant(t *testing.T, input string, args ...string) (output string, status int) {
	t.Helper()
	var out bytes.Buffer
	status = run(&process{t.Context(), strings.NewReader(input), &out, &out}, args)
	return out.String(), status
}

func TestDemoPlaysWithoutARefusalAndGoesOn(t *testing.T) {
	out, status := adjutant(t, "/campaign show\n", "console", "--demo", "--seed", "1", "--files", t.TempDir())
	wanted := []string{"-panel.png", "Turn 2: orders", "-replay.gif", "Tour of Duty", "1 January 3063", "The campaign began on"}
	for _, want := range wanted {
		if status != 0 || !strings.Contains(out, want) {
			t.Fatalf("status %d, want %q in:\n%s", status, want, out)
		}
	}
	if strings.Contains(out, "stand-in") {
		t.Errorf("a unit of the demo fights under another's name:\n%s", out)
	}
}

func TestJSONLinesGoOnAfterARefusal(t *testing.T) {
	out, status := adjutant(t, "\ufeff# a comment\r\nas p1: /status\r\n!dice 4 3\r\nas p1 in 200: /roll\r\n", "console", "--json")
	want := `{"line":2,"user":"p1","channel":"100","private":true,"refused":true,"text":"There is no campaign in this channel. Start one with /campaign start.","files":[],"buttons":[],"menus":[]}
{"line":4,"user":"p1","channel":"200","private":false,"refused":false,"text":"p1 rolls 2d6: [4, 3] = 7","files":[],"buttons":[],"menus":[]}
`
	if status != 1 || out != want {
		t.Errorf("status %d:\n%s", status, out)
	}
}

func TestSameSeedAndInputGiveTheSameOutput(t *testing.T) {
	const input = "/campaign start name:Border\n/roll 20d20\n"
	first, _ := adjutant(t, input, "console", "--seed", "7")
	second, _ := adjutant(t, input, "console", "--seed", "7")
	other, _ := adjutant(t, input, "console", "--seed", "8")
	if first != second || first == other {
		t.Errorf("seed 7:\n%s\nagain:\n%s\nseed 8:\n%s", first, second, other)
	}
}

func TestMissedMonthsAreAppliedAtTheNextStart(t *testing.T) {
	at := func(now string) []string {
		return []string{"console", "--db", filepath.Join(t.TempDir(), "..", "a.db"), "--files", t.TempDir(), "--now", now}
	}
	adjutant(t, "/campaign start name:Border\n", at("2027-01-04T12:00:00Z")...)
	if out, status := adjutant(t, "/roll\n", at("2027-01-18T12:00:00Z")...); status != 0 || strings.Count(out, "Border: 1 ") != 2 || !strings.Contains(out, "rolls") {
		t.Errorf("status %d:\n%s", status, out)
	}
}

func TestServeWithoutATokenSaysSoInOneLine(t *testing.T) {
	t.Setenv("DISCORD_TOKEN", "")
	t.Setenv("DISCORD_API_URL", "http://127.0.0.1:1/api/")
	if out, status := adjutant(t, "", "serve"); status != 1 || strings.Count(out, "\n") != 1 || !strings.Contains(out, "DISCORD_TOKEN is not set") {
		t.Errorf("status %d: %s", status, out)
	}
}
