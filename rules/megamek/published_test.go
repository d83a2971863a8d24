//go:build library

package megamek_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"hash/crc32"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

// These tests need MegaMek's data, which is not part of the project. .ci/library runs them.
var archive = flag.String("archive", "", "a MegaMek library, as a tar.gz")

const lastYear = 3067

var publishedFile = sync.OnceValue(func() []byte { return rules.BuiltIn(os.ReadFile(*archive)) })

var published = sync.OnceValue(func() megamek.Library { return rules.BuiltIn(unpack(megamek.DefaultLimits(), publishedFile())) })

func publishedIndex() *megamek.Index {
	return megamek.NewIndex(megamek.ListingsOf(published().Designs), published().Renames)
}

func TestPublishedDesignsCoverTheBuiltInTables(t *testing.T) {
	index, designs := publishedIndex(), map[string]unit.Design{}
	for _, d := range published().Designs {
		designs[d.Name()] = d
	}
	units := force.TablesWith().Units()
	for _, u := range units {
		listing, found := index.Exact(u.Name)
		d := designs[listing.Name()]
		if !found || d.Tons != u.Tons {
			t.Errorf("%s [%d] resolves to %q [%d]", u.Name, u.Tons, listing.Name(), d.Tons)
		}
		for _, extra := range d.Unmodelled {
			if extra.Weapon {
				t.Errorf("%s: the %s is not recognised", u.Name, extra.Name)
			}
		}
		for i, m := range d.Weapons {
			if m.Weapon().Shots > 0 && len(d.Feeds(i)) == 0 {
				t.Errorf("%s: the %s has no ammunition", u.Name, m.Name)
			}
		}
	}
	t.Logf("%d units on the built-in tables", len(units))
	if len(units) == 0 {
		t.Fail()
	}
}

// The files that should load are picked out by patterns of the test's own, so that a fault in a reader cannot hide them.
func TestPublishedMechsAndVehiclesLoad(t *testing.T) {
	mech := regexp.MustCompile(`(?im)^config:\s*(biped|quad)\b`)
	vehicle := regexp.MustCompile(`(?i)<unittype>\s*(tank|vtol)\s`)
	motive := regexp.MustCompile(`(?i)<motion_type>\s*(tracked|wheeled|hover|vtol)\s`)
	dated := regexp.MustCompile(`(?im)^(?:era:|<year>)\s*(\d+)`)
	wanted, loaded := 0, 0
	files := tar.NewReader(rules.BuiltIn(gzip.NewReader(bytes.NewReader(publishedFile()))))
	for header, err := files.Next(); !errors.Is(err, io.EOF); header, err = files.Next() {
		name, file := rules.BuiltIn(header, err).Name, rules.BuiltIn(io.ReadAll(files))
		year := dated.FindSubmatch(file)
		if year == nil || rules.BuiltIn(strconv.Atoi(string(year[1]))) > lastYear || !mech.Match(file) && (!vehicle.Match(file) || !motive.Match(file)) {
			continue
		}
		wanted++
		if _, err := megamek.ReadDesign(file); err != nil {
			t.Logf("%s: %v", name, err)
		} else {
			loaded++
		}
	}
	t.Logf("%d of %d load", loaded, wanted)
	if wanted == 0 || 100*loaded < 99*wanted {
		t.Error("that is under 99%")
	}
}

func TestPublishedDesignsSurviveAForceList(t *testing.T) {
	for _, d := range published().Designs {
		list := entries(t, string(megamek.WriteMUL([]megamek.Entry{megamek.NewEntry(&d, unit.Damage{})})))
		if damage, misfits := list[0].Damage(&d); !damage.Fresh() || misfits != nil || list[0].Name() != d.Name() {
			t.Errorf("%s comes back as %s, %+v, %q", d.Name(), list[0].Name(), damage, misfits)
		}
	}
}

func TestPublishedRolesMostlyAgree(t *testing.T) {
	agree, total := map[string]int{}, map[string]int{}
	const heldOut = "'Mechs and vehicles, held out"
	for _, d := range published().Designs {
		if d.StatedRole == "" || d.Year > lastYear {
			continue
		}
		group := "'Mechs and vehicles, fitted on"
		if d.Kind.IsTroops() {
			group = "battle armor and infantry"
		} else if crc32.ChecksumIEEE([]byte(d.Chassis))%2 == 1 {
			group = heldOut
		}
		total[group]++
		if d.WorkedRole() == d.StatedRole {
			agree[group]++
		}
	}
	t.Logf("agree: %v\nof: %v", agree, total)
	if 100*agree[heldOut] <= 65*total[heldOut] {
		t.Error("the worked-out role agrees too seldom")
	}
}

func TestPublishedNamesCompleteQuickly(t *testing.T) {
	index := publishedIndex()
	for _, typed := range []string{"", "a", "timber wolf p", "AS7-D Atlas", "e a i o", "marauderr", "zzzzqqqqxxxxwwwwzzzzqqqq"} {
		times := make([]time.Duration, 21)
		for i := range times {
			start := time.Now()
			index.Suggest(typed, 25)
			times[i] = time.Since(start)
		}
		slices.Sort(times)
		t.Logf("%q: median %v", typed, times[10])
		if times[10] > 10*time.Millisecond {
			t.Error("that is over 10 ms")
		}
	}
}
