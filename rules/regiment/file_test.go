package regiment_test

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

const foxes = "- name: Foxes\n  rating: B\n  supply: AFFC\n"

func TestEveryRegimentSurvivesExportAndStorage(t *testing.T) {
	all := regiment.BuiltIn().All()
	read, err := regiment.Read(must(regiment.Write(all)))
	if diff := cmp.Diff(all, read); err != nil || diff != "" {
		t.Errorf("export: %v\n%s", err, diff)
	}
	var stored []regiment.Regiment
	check(json.Unmarshal(must(json.Marshal(all)), &stored))
	if diff := cmp.Diff(all, stored); diff != "" {
		t.Errorf("storage:\n%s", diff)
	}
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	want := must(regiment.Read([]byte(foxes + "  battle:\n    - may: {ability: off-map}\n")))
	for name, file := range map[string]string{
		"no dash":     "# ours\n\nname: Foxes\nrating: B\nsupply: AFFC\nbattle:\n- may: {ability: off-map}\n",
		"other cases": "- name: Foxes\n  rating: b\n  supply: \"affc\"\n  battle:\n    - may: {ability: Off Map}\n",
		"Windows":     "\ufeff---\r\nname: Foxes\r\nrating: B\r\nsupply: AFFC\r\nbattle:\r\n  - may: {ability: off-map}",
		"JSON":        `[{"name": "Foxes", "rating": "B", "supply": "AFFC", "battle": [{"may": {"ability": "off-map"}}]}]`,
	} {
		if got, err := regiment.Read([]byte(file)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestARulingMayRunOverSeveralLines(t *testing.T) {
	read, err := regiment.Read([]byte(foxes + "  battle:\n    - gamemaster: >\n        never\n        retreats\n"))
	if err != nil || read[0].Battle[0].Gamemaster != "never retreats" {
		t.Errorf("got %+v, %v", read, err)
	}
}

func TestFaultyFilesAreRefusedWithPlaceAndCause(t *testing.T) {
	battle := func(clause string) string { return foxes + "  battle:\n    - " + clause + "\n" }
	for _, c := range []struct{ file, want string }{
		{"", "The file is empty"},
		{"[]", "holds no regiment"},
		{"# only a comment", "is empty"},
		{"unit,pilot\nAtlas,Fox", "Line 1"},
		{foxes + "  colour: red\n", "Line 4"},
		{strings.Replace(foxes, "B", "E", 1), "Line 2: There is no rating “E”. Use A, B, C, D or F"},
		{"- rating: B\n", "Regiment 1 of the file: name is missing"},
		{"- name: Foxes\n  rating: B\n", "Foxes: supply is missing"},
		{foxes + strings.Replace(foxes, "Foxes", "FOXES", 1), "in the file twice"},
		{foxes + "---\n" + strings.Replace(foxes, "Foxes", "Wolves", 1), "Line 4"},
		{strings.Replace(foxes, "Foxes", "B\xe4ren", 1), "Save the file as UTF-8"},
		{strings.Repeat(foxes, 201), "the limit is 200"},
		{strings.Repeat("#", regiment.LargestFile+1), "at most 128 KB"},
		{battle("may: {ability: fly}"), "Line 5: There is no ability “fly”"},
		{battle("when: {if: [rain]}\n      woods-mp: 1"), "Line 5: There is no fact “rain”"},
		{battle("when: {if: [night]}"), "Foxes, battle clause 1: give exactly one of initiative"},
		{battle("woods-mp: 1\n      breakdown: 2"), "give exactly one"},
		{battle("initiative: {modifier: 99}"), "modifier must be from -10 to 10"},
		{battle("may: {ability: overrun, one-in: 2}"), "overrun is not counted"},
		{battle("detachment: Scouts\n      woods-mp: 1"), "“Scouts” is not listed under detachments"},
		{battle("when: {roll: {dice: 2, from: 1, to: 3}}\n      woods-mp: 1"), "from must be from 2 to 12"},
		{battle("breakdown: 1\n    - breakdown: 2"), "battle clause 2: a regiment can have only one"},
		{foxes + "  force: {share: {one-in: 0, table: Clan Wolf}}\n", "Foxes, force: one-in must be from 1 to 36"},
		{foxes + "  character:\n    - trait: {name: Brave, points: 1, gained: after-service}\n", "months goes with"},
		{foxes + "  cup:\n    - roll: {from: 3, to: 7}\n", "cup clause 1: to must be from 3 to 6"},
	} {
		_, err := regiment.Read([]byte(c.file))
		if _, refused := errors.AsType[rules.Refusal](err); !refused || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.90q gives %v, want %q", c.file, err, c.want)
		}
	}
}

func TestTheManualsExampleLoads(t *testing.T) {
	block := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(must(os.ReadFile("../../docs/house-regiments.md")))
	if read, err := regiment.Read(block[1]); err != nil || len(read[0].Describe()) != 8 {
		t.Errorf("got %+v, %v; want a regiment of 8 clauses", read, err)
	}
}

// Whatever loads must also export, describe itself and get through a battle.
func FuzzRead(f *testing.F) {
	for _, r := range regiment.BuiltIn().All() {
		f.Add(must(regiment.Write([]regiment.Regiment{r})))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		read, err := regiment.Read(file)
		if err != nil {
			if _, refused := errors.AsType[rules.Refusal](err); !refused {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		again, err := regiment.Read(must(regiment.Write(read)))
		if err != nil || string(must(json.Marshal(again))) != string(must(json.Marshal(read))) {
			t.Fatalf("the export reads back as %+v, %v; want %+v", again, err, read)
		}
		for _, r := range read {
			s := regiment.Situation{Turn: 1, Attacker: []regiment.Contingent{contingent(r, 40)}, Defender: []regiment.Contingent{contingent(r, 4)}}
			s.Attacker[0].Rolls = s.RollBeforeBattle(regiment.Attacker, 0, dicetest.Seeded(1))
			s.Initiative(regiment.Attacker)
			s.Briefing(regiment.Attacker)
			s.Questions()
			for _, d := range r.Describe() {
				if d.Text == "." {
					t.Fatalf("a clause of %+v has no description", r)
				}
			}
		}
	})
}
