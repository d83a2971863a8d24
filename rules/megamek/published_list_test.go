//go:build library

package megamek_test

import (
	"compress/gzip"
	"flag"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

var savedList = flag.String("force-list", "", "a large .mul that MegaMek saved, gzipped")

// The list is cut up, and its platoons counted, by patterns of the test's own, so that a fault in the reader cannot hide one.
func TestPublishedForceListKeepsItsPlatoons(t *testing.T) {
	if *savedList == "" {
		t.Skip("no -force-list was given")
	}
	file := rules.BuiltIn(os.Open(*savedList))
	defer file.Close()
	text := string(rules.BuiltIn(io.ReadAll(rules.BuiltIn(gzip.NewReader(file)))))
	entities := regexp.MustCompile(`(?s)<entity .*?</entity>`).FindAllString(text, -1)
	troopers := regexp.MustCompile(`<location index="0"> Men\s*<armor points="(\w+)" type="Internal"`)

	index, designs := publishedIndex(), map[string]unit.Design{}
	for _, d := range published().Designs {
		designs[d.Name()] = d
	}
	for name, library := range map[string]force.Library{
		"real designs": func(name string) (unit.Design, bool, error) {
			listing, found := index.Exact(name)
			return designs[listing.Name()], found, nil
		},
		"stand-ins": func(string) (unit.Design, bool, error) { return unit.Design{}, false, nil },
	} {
		platoons, unhurt := 0, 0
		for part := range slices.Chunk(entities, force.MaxUnits) {
			list := rules.BuiltIn(megamek.ReadForce([]byte("<unit>" + strings.Join(part, "\n") + "</unit>")))
			g := force.Generator{Depot: force.NewDepot(force.TablesWith(), library), Dice: dicetest.Seeded(1)}
			f := rules.BuiltIn(g.Assemble(list))
			if len(f.Units()) != len(part) {
				t.Fatalf("%s: %d units of %d", name, len(f.Units()), len(part))
			}
			for i, u := range f.Units() {
				if !strings.Contains(part[i], "> Field Guns") {
					continue
				}
				platoons++
				want := unit.Damage{}.TroopersLeft(&u.Design)
				if left := troopers.FindStringSubmatch(part[i]); left != nil {
					n, _ := strconv.Atoi(left[1]) // "Destroyed" is none
					want = min(want, n)
				} else {
					unhurt++
				}
				if got := u.Damage.TroopersLeft(&u.Design); got != want || u.Design.Kind != unit.Infantry {
					t.Errorf("%s: %s is %s with %d troopers, want %d", name, u.Name, u.Design.Kind, got, want)
				}
			}
		}
		t.Logf("%s: %d units, %d platoons, %d unhurt", name, len(entities), platoons, unhurt)
		if unhurt == 0 {
			t.Error("the list has no unhurt platoon to check")
		}
	}
}
