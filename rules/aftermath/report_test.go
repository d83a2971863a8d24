package aftermath_test

import (
	"testing"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

func reportOfLosing(t *testing.T, lost turn.Tag) aftermath.Report {
	t.Helper()
	b, sheets := skirmish(t)
	b.Remove(b.Unit(lost), battle.Destroyed, "")
	rules.BuiltIn(0, aftermath.Ruling{}.Close(b))
	return rules.BuiltIn(aftermath.Settle(b, sheets, aftermath.Terms{}))
}

func TestADigestTellsOneAftermathFromAnother(t *testing.T) {
	digest := func(lost turn.Tag) string { return rules.BuiltIn(reportOfLosing(t, lost).Digest()) }
	proposed := digest("B1")
	if digest("B1") != proposed {
		t.Error("the same loss gives another digest")
	}
	if digest("B2") == proposed {
		t.Error("another loss gives the same digest")
	}
}

func TestAReportHidesAllThatTellsOfAnUnseenUnit(t *testing.T) {
	report := reportOfLosing(t, "B1")
	report.Homecoming = []aftermath.Line{{Units: []turn.Tag{"B2", "B1"}}, {Units: []turn.Tag{"B3"}}}
	shown := report.Hiding([]turn.Tag{"B1"})
	if len(shown.Defender.Units) != 0 || len(shown.Homecoming) != 1 || shown.Homecoming[0].Units[0] != "B3" {
		t.Errorf("it shows %+v and %+v, want only the line on B3", shown.Defender.Units, shown.Homecoming)
	}
	if len(report.Defender.Units) != 1 || len(report.Homecoming) != 2 {
		t.Error("the whole report has lost lines")
	}
}
