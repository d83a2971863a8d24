package price_test

import (
	"bufio"
	"os"
	"testing"

	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/price"
)

// MegaMek's designs are not part of the project. The test runs where they lie beside the checkout.
const libraryFile = "../../../shared/samples/megamek/library-2025.tar.gz"

func TestPublishedDesignsHaveTheirPublishedPrices(t *testing.T) {
	archive, err := os.Open(libraryFile)
	if err != nil {
		t.Skip("MegaMek's designs are not here")
	}
	defer archive.Close()
	library := rules.BuiltIn((&megamek.Collector{Limits: megamek.DefaultLimits()}).Stream(bufio.NewReader(archive)))
	prices := map[string]rules.CBills{}
	for i := range library.Designs {
		d := &library.Designs[i]
		prices[d.Name()] = price.Of(d)
		t.Logf("%s\t%d", d.Name(), price.Of(d))
		if prices[d.Name()] <= 0 {
			t.Errorf("%s has no price", d.Name())
		}
	}
	for name, want := range map[string]rules.CBills{
		"Atlas AS7-D": 9_626_000,
	} {
		if prices[name] != want {
			t.Errorf("%s costs %s, not %s", name, prices[name], want)
		}
	}
}
