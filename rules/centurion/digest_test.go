package centurion_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/turn"
)

func TestALongReportHasALineForEachUnitsFire(t *testing.T) {
	target := sheet("grav", entry{Armor: "10", Gear: "size B, thrust 10"})
	tb := newTable(t, units{tank("1.5/4, 1.5/1", "")}, units{target})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B1", Range: 13})
	// Five boxes down column 5 are one of armor and four inside, the last the driver's. The other laser misses.
	report := rules.BuiltIn(tb.b.Close(turn.ByGamemaster, moment(1, 5, 8, 10, 10))).Lines
	digest := func(events []rules.Event) string {
		var text strings.Builder
		for _, line := range centurion.Digest(events, rules.Names{}) {
			text.WriteString(line.String() + "\n")
		}
		return text.String()
	}
	tb.holds(digest(report), []string{"Laser 1.5/4 at 13 inches needs 9", "column 5"})
	summed := "A1 on B1 at 13 inches: 1 of 2 hit. Armor left: front 9. 4 boxes inside: driver out."
	tb.holds(digest(slices.Repeat(report, 4)), []string{summed, "!column", "wins the initiative"})
}

func TestALongReportSaysThatAHitWasFatal(t *testing.T) {
	target := sheet("grav", entry{Armor: "10", Gear: "size B, thrust 10"})
	tb := newTable(t, units{tank("7.5/6", "")}, units{target})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B1", Range: 13})
	// Ten boxes down one column pass a row of armor and every row under it.
	report := rules.BuiltIn(tb.b.Close(turn.ByGamemaster, moment(1, 5))).Lines
	tb.holds(fmt.Sprint(centurion.Digest(report, rules.Names{})), []string{"The hit is fatal."})
	tb.holds(fmt.Sprint(centurion.Digest(slices.Repeat(report, 9), rules.Names{})), []string{"inside: a fatal hit."})
}
