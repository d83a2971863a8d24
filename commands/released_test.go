package commands_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"adjutant/commands/campaign"
)

// releasedSeed is not the one that made the data, whose keys an import would then make again.
const releasedSeed = 2

func releasedFile(t *testing.T, format, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata/released", format, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// releasedTable plays on a copy of a released database.
func releasedTable(t *testing.T, format string) *table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "campaign.db")
	if err := os.WriteFile(path, releasedFile(t, format, "campaign.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	return tableOn(t, releasedSeed, path, lastEntryIn(t, releasedFile(t, format, "export.json")))
}

// TestReleasedDataOpens holds every later version to the database and the export in each
// folder of testdata/released. Those two files are never made again: a new format gets a new folder.
func TestReleasedDataOpens(t *testing.T) {
	folders, err := os.ReadDir("testdata/released")
	if err != nil || len(folders) == 0 {
		t.Fatalf("no released data: %v", err)
	}
	for _, folder := range folders {
		format := folder.Name()
		t.Run(format+"/database", func(t *testing.T) {
			t.Parallel()
			releasedTable(t, format).playOn(format)
		})
		t.Run(format+"/export", func(t *testing.T) {
			t.Parallel()
			export := releasedFile(t, format, "export.json")
			if verdict, err := campaign.Verify(export, nil); err != nil || len(verdict.Faults) > 0 || verdict.Recomputed == 0 {
				t.Errorf("verify: %+v, %v", verdict, err)
			}
			tb := tableOn(t, releasedSeed, "", lastEntryIn(t, export))
			tb.upload("export.json", export)
			tb.play("/campaign import file:export.json")
			tb.playOn(format)
		})
	}
}

func (tb *table) playOn(format string) {
	tb.t.Helper()
	tb.checkHoldsAll(releasedFile(tb.t, format, "export.json"))
	for _, s := range stepsOf(format+"/play-on.txt", string(releasedFile(tb.t, format, "play-on.txt"))) {
		tb.playStep(s)
	}
	tb.checkExportTravels()
	tb.checkPeopleCanBeForgotten()
}

func lastEntryIn(t *testing.T, export []byte) time.Time {
	t.Helper()
	var x struct{ Journal []struct{ At time.Time } }
	if err := json.Unmarshal(export, &x); err != nil {
		t.Fatal(err)
	}
	return x.Journal[len(x.Journal)-1].At
}

// checkHoldsAll holds that the campaign's export has every value of an earlier one, in the same place.
func (tb *table) checkHoldsAll(earlier []byte) {
	tb.t.Helper()
	var want, got any
	tb.must(json.Unmarshal(earlier, &want))
	tb.must(json.Unmarshal(tb.export("/campaign export"), &got))
	kept := leaves("", got, map[string]any{})
	for place, value := range withRocketsArmed(leaves("", want, map[string]any{})) {
		if kept[place] != value && place != ".adjutant-export" {
			tb.t.Fatalf("%s was %v, and is now %v", place, value, kept[place])
		}
	}
}

// withRocketsArmed moves the one item that the released data lists as not automated and that now has rules.
// The tank's rocket launcher must come back as its second weapon, in the same location.
func withRocketsArmed(values map[string]any) map[string]any {
	for place, value := range maps.Clone(values) {
		design, listed := strings.CutSuffix(place, ".unmodelled[0].name")
		if !listed || value != "Rocket Launcher 10" {
			continue
		}
		for was, is := range map[string]string{"name": "name", "at": "at", "weapon": "one_shot"} {
			values[design+".weapons[1]."+is] = values[design+".unmodelled[0]."+was]
			delete(values, design+".unmodelled[0]."+was)
		}
	}
	return values
}

func leaves(place string, node any, into map[string]any) map[string]any {
	switch node := node.(type) {
	case map[string]any:
		for key, child := range node {
			leaves(place+"."+key, child, into)
		}
	case []any:
		for i, child := range node {
			leaves(fmt.Sprintf("%s[%d]", place, i), child, into)
		}
	default:
		into[place] = node
	}
	return into
}

func TestChronicleLeavesOutTheFirstReleasesMoneyWhereTheEconomyIsOff(t *testing.T) {
	t.Parallel()
	tb := releasedTable(t, "1")
	money := regexp.MustCompile(`(receives|Payday:) [\d,]+ C-bills`)
	timeline := func() string { return money.FindString(tb.attachedTo(tb.try("/campaign chronicle"))) }
	if timeline() == "" {
		t.Fatal("the chronicle tells of no money to begin with")
	}
	tb.play("/campaign settings economy:false")
	if left := timeline(); left != "" {
		t.Errorf("the chronicle still tells:\n%s", left)
	}
}
