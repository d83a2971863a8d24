package lifepath

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

const sample = `name: Militia Summer
stage: 4
time: 6 months
dice: 2D6
minimums: {BOD: 3}
requires:
  without: [Timid]
gives:
  - skill Rifles +2
next: [Tour of Duty]
events:
  - roll: 2-6
    title: Rain
    text: It rains.
    gives: [trait Allergy]
  - roll: 7
    title: Mud
    text: It has rained.
    choices:
      - ask: Dig or wade?
        of:
          - skill Swimming +1
          - label: Dig
            gives: [threshold STR +1]
  - roll: 8-12
    title: Sun
    text: It stops.
cadres:
  - {regiment: Albion Training Cadres, detachment: First Cadre}
`

func read(file string) ([]Path, error) { return BuiltIn().Read([]byte(file), regiment.BuiltIn()) }

func mustRead(t *testing.T, file string) []Path {
	t.Helper()
	paths, err := read(file)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func wantRefusal(t *testing.T, err error, parts ...string) {
	t.Helper()
	if _, ok := errors.AsType[rules.Refusal](err); !ok {
		t.Fatalf("got %v, want a refusal with %q", err, parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the refusal %q lacks %q", err, part)
		}
	}
}

func TestFaultyFileIsRefusedWithLineAndCause(t *testing.T) {
	for _, c := range []struct{ name, old, new, line, cause string }{
		{"gap", "roll: 8-12", "roll: 10-12", "Line 25:", "no event has a roll of 8-9"},
		{"gap at the end", "roll: 8-12", "roll: 8-11", "Line 25:", "no event has a roll of 12"},
		{"overlap", "roll: 7", "roll: 5-7", "Line 16:", "“Rain” and “Mud” both have a roll of 5-6"},
		{"past the dice", "roll: 8-12", "roll: 8-20", "Line 25:", "from 2 to 12"},
		{"backwards roll", "roll: 2-6", "roll: 6-2", "Line 12:", "lower number first"},
		{"unknown trait", "trait Allergy", "trait Alergy", "Line 15:", "no trait called “Alergy”"},
		{"unknown trait in a rule", "[Timid]", "[Sheepish]", "Line 7:", "no trait called “Sheepish”"},
		{"trait too high", "trait Allergy", "trait Wealth +11", "Line 15:", "levels 1 to 10"},
		{"drawback with a minus", "trait Allergy", "trait Enemy -2", "Line 15:", "no minus sign"},
		{"unknown skill", "Rifles +2", "Juggling +2", "Line 9:", "no skill called “Juggling”"},
		{"unknown skill as an option", "Swimming +1", "Wading +1", "Line 22:", "no skill called “Wading”"},
		{"no points", "Rifles +2", "Rifles", "Line 9:", "must end in a number"},
		{"unknown attribute", "threshold STR", "threshold LRN", "Line 24:", "no attribute called “LRN”"},
		{"unknown minimum", "{BOD: 3}", "{LRN: 3}", "Line 5:", "no attribute called “LRN”"},
		{"unknown path", "[Tour of Duty]", "[Tour]", "Line 10:", "Did you mean Tour of Duty?"},
		{"opens an unknown path", "trait Allergy", "opens Zzyzx", "Line 15:", "no Life Path called “Zzyzx”"},
		{"unknown verb", "skill Rifles", "Rifles", "Line 9:", "is not an effect"},
		{"effect with a colon", "skill Rifles", "skill: Rifles", "Line 9:", "one line of text"},
		{"unknown key", "title: Sun", "titel: Sun", "Line 26:", "titel"},
		{"unknown key in an option", "label: Dig", "lable: Dig", "Line 23:", "lable"},
		{"no text", "    text: It stops.\n", "", "Line 25:", "“text” is missing"},
		{"stage", "stage: 4", "stage: 5", "Line 2:", "from 1 to 4"},
		{"dice", "2D6", "3D6", "Line 4:", "2D6 or 2D10"},
		{"time", "6 months", "6", "Line 3:", "like 2 years"},
		{"pick all", "        of:", "        pick: 2\n        of:", "Line 21:", "from 1 to 1"},
		{"time outside an event", "skill Rifles +2", "time +1 year", "Line 9:", "belongs in an event"},
		{"base that is no base", "stage: 4", "base: Tour of Duty", "Line 2:", "cannot be a base"},
		{"unknown cadre", "First Cadre", "Ninth Cadre", "Line 29:", "no detachment"},
		{"second path, read", "First Cadre}\n", "First Cadre}\n---\nname: B\ngives: [skill Zzz +1]\n", "Line 32:", "no skill called"},
		{"second path, checked", "First Cadre}\n", "First Cadre}\n---\nname: B\nstage: 9\n", "Line 32:", "from 1 to 4"},
		{"same name twice", "First Cadre}\n", "First Cadre}\n---\nname: militia summer\n", "Line 31:", "already has a path"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := read(strings.Replace(sample, c.old, c.new, 1))
			wantRefusal(t, err, c.line, c.cause)
		})
	}
}

func TestFileAsPeopleTypeItReadsTheSame(t *testing.T) {
	want := mustRead(t, sample)
	for name, file := range map[string]string{
		"Windows":   "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"fenced":    "```yaml\n" + sample + "```\n",
		"markers":   "# ours\n---\n" + sample + "---\n\n",
		"spellings": strings.NewReplacer("2D6", "2d6", "2-6", "2 – 6", "8-12", "8 to 12", "skill Rifles +2", "Skill rifle 2", "BOD", "body", "Timid", "timid").Replace(sample),
	} {
		if diff := cmp.Diff(want, mustRead(t, file)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestImportCannotBreakAnotherPath(t *testing.T) {
	_, err := read(strings.Replace(sample, "name: Militia Summer", "name: Major Federated Suns Academy\ngeneric: true", 1))
	wantRefusal(t, err, "would break Albion Military Academy")
}

func TestOversizeFileIsRefused(t *testing.T) {
	_, err := read(sample + strings.Repeat("#\n", MaxFileSize/2))
	wantRefusal(t, err, "256 KB")
	_, err = read(sample + strings.Repeat("#\n", maxPathSize/2))
	wantRefusal(t, err, "Line 1:", "64 KB")
}

func roundTrip(t *testing.T, paths []Path) {
	t.Helper()
	file, err := Write(paths...)
	if err != nil {
		t.Fatal(err)
	}
	again, err := read(string(file))
	if diff := cmp.Diff(paths, again, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Fatalf("exported and imported: %v\n%s\n%s", err, diff, file)
	}
	if diff := cmp.Diff(paths, stored(t, paths), cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("stored and loaded: %s", diff)
	}
}

func stored[T any](t *testing.T, value T) (loaded T) {
	t.Helper()
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &loaded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// Reading also puts the built-in paths through every check that an upload gets.
func TestExportThenImportGivesTheSamePaths(t *testing.T) { roundTrip(t, BuiltIn().written) }

func TestGuideExamplesImport(t *testing.T) {
	blocks := strings.Split(string(rules.BuiltIn(os.ReadFile("../../docs/life-paths.md"))), "```yaml\n")[1:]
	equal(t, "examples", len(blocks), 2)
	for _, block := range blocks {
		example, _, _ := strings.Cut(block, "```")
		roundTrip(t, mustRead(t, example))
	}
}

func TestAwkwardTextSurvivesExport(t *testing.T) {
	for _, text := range []string{"---", "...", "null", "~", "12", "no", "a: b", "a #b", "- a", "? a", "*a", "&a", "!a", "[a", "a]", "'a", `"a`, `a\n`, "|", "%a", "@a", "a:", "<<", ".inf", "0x1"} {
		path := mustRead(t, sample)[0]
		path.Name, path.About, path.Events[1].Choices[0].Of[1].Label = "Militia "+text, text, text
		path.Gives = []Effect{{Verb: giveGear, Subject: text}}
		roundTrip(t, []Path{path})
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("name: Ours\nbase: Major Federated Suns Academy\nreplaces: [gives]\ngives: [trait Contact 2/Agent 9, gear 'a: b', xp -5]\n")
	f.Add(string(rules.BuiltIn(fs.ReadFile(files, "paths/3-named-academies.yaml")))[:700])
	f.Fuzz(func(t *testing.T, file string) {
		paths, err := read(file)
		if err != nil {
			wantRefusal(t, err)
			return
		}
		roundTrip(t, paths)
	})
}
