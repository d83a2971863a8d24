package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/dice/dicetest"

	"github.com/google/go-cmp/cmp"
)

func TestLifePathsDoNotDependOnHowTheMonthsAreTurned(t *testing.T) {
	const months = 40
	seeds := int64(dicetest.Share(2, 10))
	ways := map[string]func(*table){
		"one at a time, with restarts": func(tb *table) {
			for range months {
				tb.play("/campaign advance")
				tb.restart()
			}
		},
		"with a preview, and a month of events undone": func(tb *table) {
			tb.play("/campaign advance months:12", "/undo reason:again", "/campaign advance months:9 preview:true", fmt.Sprintf("/campaign advance months:%d", months-11))
		},
	}
	for seed := range seeds {
		want := livesAfter(t, seed, func(tb *table) { tb.play(fmt.Sprintf("/campaign advance months:%d", months)) })
		if !strings.Contains(want, "completed") {
			t.Fatalf("no path was completed:\n%s", want)
		}
		for name, turn := range ways {
			if diff := cmp.Diff(want, livesAfter(t, seed, turn)); diff != "" {
				t.Errorf("seed %d, %s:\n%s", seed, name, diff)
			}
		}
	}
}

func livesAfter(t *testing.T, seed int64, turn func(*table)) string {
	t.Helper()
	tb, paths := newTable(t, seed), []string{"Tour", "Trader", "Covert", "Filtvelt"}
	tb.play("/campaign start name:Border")
	for _, path := range paths {
		tb.play("/character create name:"+path, fmt.Sprintf("/lifepath begin character:%s path:%[1]s waive:true", path))
	}
	turn(tb)
	var sheets strings.Builder
	for _, name := range paths {
		sheets.WriteString(tb.play("/lifepath history character:"+name) + tb.play("/character show character:"+name))
	}
	return sheets.String()
}
