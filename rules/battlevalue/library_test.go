package battlevalue_test

import (
	"bufio"
	"os"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

// MegaMek's designs and its values for them are not part of the project. The test runs where they lie beside the checkout.
const (
	answersFile = "../../../shared/oracle/battle-values.tsv"
	libraryFile = "../../../shared/samples/megamek/library-2025.tar.gz"
)

func TestPublishedDesignsAgreeWithMegaMek(t *testing.T) {
	answers, err := os.ReadFile(answersFile)
	if err != nil {
		t.Skip("MegaMek's values are not here")
	}
	archive := rules.BuiltIn(os.Open(libraryFile))
	defer archive.Close()
	library := rules.BuiltIn((&megamek.Collector{Limits: megamek.DefaultLimits()}).Stream(bufio.NewReader(archive)))
	values := map[string]battlevalue.Points{}
	for i := range library.Designs {
		values[library.Designs[i].Name()] = battlevalue.Of(&library.Designs[i])
	}
	for name, want := range map[string]battlevalue.Points{"Atlas AS7-D": 1897, "Locust LCT-1V": 432, "Vedette Medium Tank": 475} {
		if values[name] != want {
			t.Errorf("%s has %s, not %s", name, values[name], want)
		}
	}

	rows := strings.Split(strings.TrimSpace(string(answers)), "\n")[1:]
	all, near, agreed := map[unit.Kind]int{}, map[unit.Kind]int{}, 0
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		name, kind, want := cells[0], unit.Kind(cells[1]), battlevalue.Points(rules.BuiltIn(strconv.Atoi(cells[4])))
		all[kind]++
		if got := values[name]; got < want-1 || got > want+1 {
			t.Logf("%s has %s, not %s", name, got, want)
			continue
		}
		near[kind]++
		agreed++
	}
	t.Logf("%d of %d within 1: %v of %v", agreed, len(rows), near, all)
	if agreed == 0 || 100*agreed < 97*len(rows) {
		t.Errorf("only %d of %d designs are within 1", agreed, len(rows))
	}
}
