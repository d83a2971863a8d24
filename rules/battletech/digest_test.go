package battletech

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/turn"
)

func TestTheShortReportTellsFireByItsTargets(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N", "Provost 0812 N", "Barbican 1010 N"}, blue: []string{"Provost 0907 S", "Ensign 1007 S"}})
	tb.order("A1", with("ppc", Fire{Target: "B1"}))
	tb.order("A2", with("2", Fire{Target: "B1"}))
	tb.order("A3", with("AC/20", Fire{Target: "B2"}))
	tb.order("B1", with("ppc", Fire{Target: "A1"}))
	tb.order("B2", Fire{})
	// A1 hits the right torso. A2's location of 2 is a critical hit, on the first slot. A3 hits the head, and B1 misses.
	report := rules.BuiltIn(tb.b.Close(turn.ByGamemaster, moment(6, 6, 3, 3, 6, 6, 1, 1, 4, 4, 1, 6, 6, 6, 6, 1, 1)))
	var lines []string
	for _, line := range report.Lines {
		lines = append(lines, line.Words(rules.Names{}).String())
	}
	if want := []string{
		"Turn 1: fire and physical attacks",
		"B2 Ensign is out of the battle: head destroyed. It takes 20 damage from A3.",
		"B1 Provost takes 15 damage from A1 (10) and A2 (5); 1 critical hit: engine. Worst hit: right torso.",
		"No hits: B1 at A1.",
		"Turn 2: initiative",
	}; !slices.Equal(lines[:len(want)], want) {
		t.Errorf("the report is:\n%s", strings.Join(lines, "\n"))
	}
	log := logOf(report)
	if result, nextDie := strings.Index(log, "A1 PPC at B1: needs"), strings.Index(log, "A2 Medium Laser to-hit: 2D6"); result < 0 || result > nextDie {
		t.Errorf("each shot should follow its own dice:\n%s", log)
	}
}
