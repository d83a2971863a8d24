package commands_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"adjutant/bot/console"
	"adjutant/rules/dice/dicetest"
)

// TestScenariosAsLongOrders plays scenarios with turns so short that every order is a long one.
func TestScenariosAsLongOrders(t *testing.T) {
	paths := []string{"testdata/scenarios/campaign-export.txt", "testdata/scenarios/campaign-clock.txt"}
	if dicetest.Soaking {
		paths, _ = filepath.Glob("testdata/scenarios/*.txt")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			tb := tableWith(t, 1, filepath.Join(t.TempDir(), "turns.db"), console.Config{Turn: time.Nanosecond})
			tb.playScenario(path)
		})
	}
}

func TestACampaignThatAnUndoTookPastALimitIsImportedAgain(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border")
	for n := range 500 {
		tb.play(fmt.Sprintf("/character create name:Fox%03d", n))
	}
	tb.play("/character delete character:Fox000")
	tb.play("!click Delete Fox000")
	tb.play("/character create name:Heir")
	tb.play("/undo entry:502 reason:Mistake")
	tb.play("as gm in 200: /campaign import file:" + tb.try("/campaign export")[0].Files[0])
	for _, name := range []string{"Fox000", "Fox499", "Heir"} {
		if sheet := tb.play("as gm in 200: /character show character:" + name); !strings.Contains(sheet, name) {
			t.Error(sheet)
		}
	}
}

func TestAnExportsPartsAreImportedInAnyOrder(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border")
	export := tb.export("/campaign export")
	tb.upload("Border.json.gz.1of2", export[:100])
	tb.upload("Border.json.gz.2of2", export[100:])
	out := tb.try("as gm in 200: /campaign import file:Border.json.gz.1of2")
	if !refused(out) || !strings.Contains(textOf(out), "every part") {
		t.Error(textOf(out))
	}
	tb.play("as gm in 200: /campaign import file:Border.json.gz.2of2 part-2:Border.json.gz.1of2")
}
