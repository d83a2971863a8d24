package mission

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

func TestEveryBuiltInMissionComesThroughItsFile(t *testing.T) {
	for _, m := range BuiltIn() {
		again, err := Read(rules.BuiltIn(Write(m)))
		if diff := cmp.Diff(m, again); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", m.Name, err, diff)
		}
		if m.Briefing == "" || m.Side(m.Players).Objectives[0].Pay == 0 {
			t.Errorf("%s lacks a briefing or pay", m.Name)
		}
	}
}

func TestTheManualsExampleIsAMission(t *testing.T) {
	_, example, _ := strings.Cut(string(rules.BuiltIn(os.ReadFile("../../docs/missions.md"))), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if m, err := Read([]byte(example)); err != nil || len(m.Objectives()) != 4 {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestAnyTextComesThroughAFile(t *testing.T) {
	texts := []string{"007", "yes", "- a: b #1", "“Quoted”", "? *x", "One: two\n# three\n---\n```go", "null", "a\\b \"c\"", "1e3"}
	for _, text := range texts {
		m := Mission{Name: text, Briefing: text, Attacker: Side{Objectives: []Objective{{Goal: Hold, Name: text, At: Places{"0808"}}}}}
		m = rules.BuiltIn(m.Checked())
		again, err := Read(rules.BuiltIn(Write(m)))
		if diff := cmp.Diff(m, again); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestAFileIsReadAsItWasMeant(t *testing.T) {
	got, err := Read([]byte(`Name: Ford
Kind: Defence
Players: Defender
Strength: 120 %
Map: River Crossing
Conditions: [night, heavy rain]
Attacker:
  Edge: the North edge
  Objectives:
    - {Goal: Occupy, At: 0808 0909 and the middle, Count: 2, Pay: 1.5M}
  Side objectives:
    - goal: kill
      unit: the commander
      pay: 50,000 C-bills
  Reinforcements:
    - {share: a third, turn: 3}
  Ambush: {share: half, near: [712, Far-Left]}
`))
	want := Mission{
		Name: "Ford", Kind: Defense, Players: regiment.Defender, Strength: 120, Scenario: regiment.StandUpFight,
		Map: "river-crossing", Conditions: "night, heavy rain",
		Attacker: Side{
			Edge:           "north",
			Objectives:     []Objective{{Goal: Hold, At: Places{"0808", "0909", "centre"}, Count: 2, Pay: 1_500_000}},
			SideObjectives: []Objective{{Goal: Destroy, Unit: Heaviest, Pay: 50_000}},
			Reinforcements: []Wave{{Share: 33, Turn: 3}},
			Ambush:         Ambush{Share: 50, Near: Places{"0712", "far left"}},
		},
		Defender: Side{Objectives: []Objective{{Goal: Prevent}}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestABadFileIsRefusedWithTheReason(t *testing.T) {
	objective := func(text string) string { return "name: X\nturns: 8\nattacker:\n  objectives:\n    - " + text }
	for file, want := range map[string]string{
		"briefing: Go.":                  "needs a name",
		"name: X\nmap: moon":             "There is no map called “moon”",
		"name: X\nplayers: us":           "There is no role “us”",
		"name: X\nconditions: frogs":     "frogs",
		"name: X\nstrength: 900":         "“strength” is 900, and must be from 10 to 400",
		"name: X\nturns: 0":              "cannot be 0",
		"name: X\nobjectives: []":        "Line 2: unknown field",
		"name: X\nterrain: [{at: 0101}]": "is not terrain",

		objective("{goal: dance}"):                           "Line 5: “dance” is no goal",
		objective("{pay: 5}"):                                "objective 1: it needs a goal",
		objective("{goal: hold}"):                            "say where",
		objective("{goal: escort}"):                          "say whom",
		objective("{goal: hold, at: there}"):                 "Line 5: “there” is not a place",
		objective("{goal: hold, at: 2020}"):                  "uses hex 2020, and its map is only 16 by 17",
		objective("{goal: hold, at: centre, turns: 9}"):      "“turns” is 9, and must be from 1 to 8",
		objective("{goal: hold, at: centre, count: 2}"):      "“count” is 2",
		objective("{goal: hold, at: centre, edge: north}"):   "“edge” has no meaning here",
		objective("{goal: destroy, share: 120}"):             "“share” is 120",
		objective("{goal: destroy, pay: -5}"):                "“pay” is -5",
		objective("{goal: reach, from: 6, by: 5}"):           "“from” is 6",
		objective("{goal: capture, at: [left, right]}"):      "one place",
		objective("{goal: prevent}"):                         "Give one of them something to do",
		"name: X\ndefender: {reinforcements: [{share: 50}]}": "needs a share and a turn",

		"name: X\ndefender: {reinforcements: [{share: 50, turn: 2}, {share: 50, turn: 3}]}": "Leave some to begin on the map",
		"name: X\nattacker: {edge: north}\ndefender: {edge: east}":                          "opposite",
		"name: X\nbriefing: " + strings.Repeat("a", LongestBriefing+1):                      "the limit is 1500",
		strings.Repeat("#", LargestFile+1):                                                  "at most 32 KB",
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", file, err, want)
		}
	}
}
