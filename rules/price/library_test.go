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
		if prices[d.Name()] <= 0 {
			t.Errorf("%s has no price", d.Name())
		}
	}
	for name, want := range map[string]rules.CBills{
		"Atlas AS7-D":                            9_626_000,
		"IS Standard Battle Armor [Laser](Sqd4)": 2_345_000,
		"Elemental Battle Armor [Laser](Sqd5)":   3_499_150,
		"Foot Platoon (Rifle)":                   510_119,
		"Foot Platoon (Laser)":                   1_989_139,
		"Foot Platoon (MG)":                      872_975,
		"Foot Platoon (Flamer)":                  527_011,
		"Foot Platoon (SRM)":                     1_170_493,
		"Foot Platoon (LRM)":                     936_804,
		// Published breakdowns give these two's structure and weapons. A ton of ammunition and the factors are added here.
		"Badger Tracked Transport B": price.Round((462_500 + 120_000 + 27_000) * 1.3 * 1.25),
		"Bandit Hovercraft E":        price.Round((1_004_166.67 + 140_000 + 30_000) * 2 * 1.25),
	} {
		if prices[name] != want {
			t.Errorf("%s costs %s, not %s", name, prices[name], want)
		}
	}
}
