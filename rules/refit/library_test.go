package refit_test

import (
	"bufio"
	"encoding/json"
	"os"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/megamek"
	"adjutant/rules/refit"
	"adjutant/rules/unit"
)

// MegaMek's designs are not part of the project. The test runs where they lie beside the checkout.
const libraryFile = "../../../shared/samples/megamek/library-2025.tar.gz"

func stored(d unit.Design) (data string, read unit.Design) {
	bytes := rules.BuiltIn(json.Marshal(d))
	rules.BuiltIn(0, json.Unmarshal(bytes, &read))
	return string(bytes), read
}

func TestAFittedDesignIsReadBackAsItWasStored(t *testing.T) {
	archive, err := os.Open(libraryFile)
	if err != nil || !dicetest.Soaking {
		t.Skip("it is slow, and needs MegaMek's designs")
	}
	defer archive.Close()
	library := rules.BuiltIn((&megamek.Collector{Limits: megamek.DefaultLimits()}).Stream(bufio.NewReader(archive)))
	for _, d := range library.Designs {
		if d.Kind.IsTroops() || len(d.Unmodelled) == 0 && !d.Carries(unit.C3Master) {
			continue // reading changes no other design
		}
		_, d = stored(d) // as a force has it
		for _, fitting := range refit.Fittings() {
			u := machine(d)
			out, err := refit.MakeRoom(u, fitting)
			if err != nil {
				continue
			}
			before, read := stored(rules.BuiltIn(refit.Fit(u, fitting, out)).Design)
			if after, _ := stored(read); after != before {
				t.Errorf("%s was\n%s\nand is\n%s", read.Name(), before, after)
			}
		}
	}
}
