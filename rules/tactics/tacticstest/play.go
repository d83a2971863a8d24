// Package tacticstest plays seeded battles of any game that has a planner, and checks what must hold in all of them.
package tacticstest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Gamemaster runs every battle.
const Gamemaster rules.UserID = "gm"

// mostWindows is far more than any battle needs.
const mostWindows = 1000

// Suite is one game's part in the test.
type Suite struct {
	// Empty gives the rule set with no state.
	Empty func() battle.RuleSet
	// Muster gives a battle on a map that has not begun, whose units have no owners. It should use Terms.
	Muster func(t *testing.T, seed int) *battle.Battle
	// Invariants checks the whole battle after a window, beside a copy from before it.
	Invariants func(before, after *battle.Battle) error
	// WindowsATurn is the most that a turn may open at the Post pace. It is 1 if left out.
	WindowsATurn int
}

// Terms go through every scenario, mostly at the usual pace.
func Terms(seed int) battle.Terms {
	terms := battle.Terms{Key: "battle 1", Gamemaster: Gamemaster, Scenario: regiment.Scenarios()[seed%len(regiment.Scenarios())]}
	if seed%5 == 4 {
		terms.Pace = battle.Paces()[seed/5%len(battle.Paces())]
	}
	return terms
}

// Run plays so many battles to their result. The bot plays both sides: in every other battle, as a player who always taps Suggest.
// Each is played twice, once as if the program were restarted after every window, and the two must agree.
func (s Suite) Run(t *testing.T, battles int) {
	t.Helper()
	results := map[string]int{}
	for seed := range battles {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			ended, log := s.play(t, seed, false)
			_, again := s.play(t, seed, true)
			for i, line := range log {
				if i >= len(again) || again[i] != line {
					t.Fatalf("the replay differs at line %d: %s", i, line)
				}
			}
			results[fmt.Sprint(ended.Scenario, ": ", ended.Result.Winner, " ", ended.Result.Why.Cause)]++
		})
	}
	t.Log("results:", results)
}

// play gives the decided battle, and its log with its last state.
func (s Suite) play(t *testing.T, seed int, restarts bool) (*battle.Battle, []string) {
	t.Helper()
	b := s.Muster(t, seed)
	moment := func() battle.Moment { return battle.Moment{Now: time.Unix(0, 0).UTC(), Dice: dicetest.Seeded(seed)} }
	must(t, b.Staff().HandToBot(regiment.Defender))
	if seed/6%2 == seed%2 {
		must(t, b.Staff().HandToBot(regiment.Attacker))
	}
	log := worded(t, b.Begin(moment()))
	windows := map[int]int{}
	for b.Result == nil {
		windows[b.Turn]++
		if b.Desk.Windows > mostWindows || b.Pace == battle.Post && windows[b.Turn] > max(1, s.WindowsATurn) {
			t.Fatalf("“%s” is window %d of the battle, and %d of its turn", b.Title(), b.Desk.Windows, windows[b.Turn])
		}
		for _, side := range b.HumanSides() {
			followSuggestions(t, b, side, moment())
		}
		before := s.stored(t, b)
		if restarts {
			b = s.stored(t, b)
		}
		report, err := b.Close(turn.ByGamemaster, moment())
		must(t, err)
		log = append(log, worded(t, report)...)
		if err := s.Invariants(before, b); err != nil {
			t.Fatalf("after “%s”: %v\n%s", before.Title(), err, strings.Join(log[max(0, len(log)-60):], "\n"))
		}
	}
	return b, append(log, string(rules.BuiltIn(json.Marshal(b))))
}

func followSuggestions(t *testing.T, b *battle.Battle, side regiment.Role, m battle.Moment) {
	t.Helper()
	if b.Step.Who == battle.Referee && !b.Step.Optional {
		t.Fatalf("“%s” waits for the gamemaster", b.Title())
	}
	viewer := rules.Viewer{User: Gamemaster, Gamemaster: true, Sides: []rules.SideID{b.SideID(side)}}
	for _, o := range b.Suggestions(side, battle.Tags(b.InPlay(side))) {
		if _, _, err := b.Orders().Give(viewer, o, m); err != nil {
			t.Fatalf("in “%s”, the suggestion “%s” is refused: %v", b.Title(), b.Field.Quote(o), err)
		}
	}
}

// worded gives a report's log, none of which may leave anything to the gamemaster.
func worded(t *testing.T, r *battle.Report) (lines []string) {
	t.Helper()
	for _, e := range r.Log {
		lines = append(lines, e.Words(rules.Names{People: func(rules.UserID) string { return "Ann" }}).String())
	}
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), "gamemaster") }); i >= 0 {
		t.Fatalf("a line is left for the gamemaster: %s", lines[i])
	}
	return lines
}

// stored gives the battle as it would be loaded again.
func (s Suite) stored(t *testing.T, b *battle.Battle) *battle.Battle {
	t.Helper()
	data, err := json.Marshal(b)
	must(t, err)
	var loaded battle.Battle
	must(t, json.Unmarshal(data, &loaded))
	must(t, loaded.Attach(s.Empty()))
	return &loaded
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
