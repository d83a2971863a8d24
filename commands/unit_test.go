package commands_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"adjutant/commands"
	"adjutant/commands/slash"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

func unitSample(tb *table, name string) []byte {
	file, err := os.ReadFile("../rules/megamek/testdata/" + name)
	tb.must(err)
	return file
}

func TestOldAndNewFilesImportAsTheSameDesign(t *testing.T) {
	var sheets [][]byte
	for _, name := range []string{"bear-old.mtf", "bear-new.mtf"} {
		tb := newTable(t, 1)
		tb.upload(name, unitSample(tb, name))
		if text := tb.play("/campaign start name:Test", "/unit import file:"+name); !strings.Contains(text, "70-ton heavy 'Mech") ||
			!strings.Contains(text, "Walk 3, run 5, jump 3 · Armor 201 · 11 double heat sinks") {
			t.Errorf("%s: %s", name, text)
		}
		sheet, err := tb.pictures[tb.try("/unit show unit:Bär")[0].Files[0]].PNG()
		tb.must(err)
		sheets = append(sheets, sheet)
	}
	if !bytes.Equal(sheets[0], sheets[1]) {
		t.Error("the record sheets, which show every slot, differ")
	}
}

// unitLibrary makes up designs of a year, five models to a chassis.
func unitLibrary(count, year int) megamek.Library {
	var library megamek.Library
	syllables := []string{"mar", "au", "der", "at", "las", "cen", "tur", "ion", "wol", "ver", "ine", "hawk"}
	for i := range count {
		d, n := unit.Training()[0], i/5
		d.Chassis = syllables[n%12] + syllables[n/12%12] + syllables[n/144%12] + " Heavy"
		d.Model, d.Year, d.Training = fmt.Sprintf("M%d-%c", n%97, 'A'+i%5), year, false
		library.Designs = append(library.Designs, d)
	}
	return library
}

func TestANewLibraryIsUsedAtOnceAndImportsComeFirst(t *testing.T) {
	tb := newTable(t, 1)
	says := func(want string, lines ...string) {
		t.Helper()
		if got := tb.play(lines...); !strings.Contains(got, want) {
			t.Errorf("%q: no %q in\n%s", lines, want, got)
		}
	}
	says("No design fits", "/campaign start name:Test", "/unit find name:heavy")
	tb.must(tb.config.Store.InstallLibrary(t.Context(), unitLibrary(20, 3025), func(int) {}))
	says("20 designs (1 to 15)", "/unit find name:heavy")
	says("20 designs (16 to 20)", "!click Next page")

	// An install is not seen until it is whole.
	tb.must(tb.config.Store.InstallLibrary(t.Context(), unitLibrary(5, 3050), func(int) { says("3025", `/unit show unit:"M0-A marmarmar Heavy"`) }))
	says("3050", `/unit show unit:"M0-A marmarmar Heavy"`)
	says("5 designs", "/unit find name:heavy")

	tb.upload("own.mtf", []byte(strings.NewReplacer("Bär", "marmarmar Heavy", "BR-1", "M0-A").Replace(string(unitSample(tb, "bear-new.mtf")))))
	says("70-ton", "/unit import file:own.mtf", `/unit show unit:"M0-A marmarmar Heavy"`)
	says("5 designs", "/unit find name:heavy")
}

// BenchmarkCompleteDesign goes from the request to the suggestions, over a library a little larger than MegaMek's.
func BenchmarkCompleteDesign(b *testing.B) {
	db, err := store.Open(b.Context(), "")
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	if err := db.InstallLibrary(b.Context(), unitLibrary(8000, 3025), func(int) {}); err != nil {
		b.Fatal(err)
	}
	dispatcher := commands.NewDispatcher(commands.World{Store: db, Now: time.Now})
	for _, typed := range []string{"m", "hawkine m9", "hawkmarr", "zzzzqqqqxxxxwwww"} {
		request := slash.Request{Command: "unit show", Options: map[string]slash.Value{"unit": {Text: typed}}}
		if found := dispatcher.Complete(b.Context(), request, "unit"); (len(found) == 0) != (typed[0] == 'z') {
			b.Fatalf("%q suggests %q", typed, found)
		}
		b.Run(typed, func(b *testing.B) {
			for b.Loop() {
				dispatcher.Complete(b.Context(), request, "unit")
			}
		})
	}
}
