package battletech

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// onClearGround reads a mission that is to be fought on the table's own board.
func onClearGround(file string) *mission.Mission {
	m := rules.BuiltIn(mission.Read([]byte("name: Test\n" + file)))
	m.Map = ""
	return &m
}

// idle plays whole turns in which nobody moves or fires.
func (tb *table) idle(turns int) {
	for last := tb.b.Turn + turns; tb.b.Turn < last && tb.b.Result == nil; {
		tb.close()
	}
}

// In each case the units stand still until the battle is decided, which it is after turn 4 at the latest.
func TestWhatMeetsAnObjective(t *testing.T) {
	const late, met = "Blue (defender) wins: the time to get away has run out.", "Red (attacker) wins: it has met its objectives."
	const failed = "Blue (defender) wins: Red can no longer meet its objectives."
	far := []string{"Provost 1601 N"}
	pair := []string{"Ensign 0808 N", "Ensign 0810 N"}
	for _, c := range []struct {
		objective string
		red, blue []string
		turn      int
		want      string
	}{
		{"goal: hold, at: 0809, turns: 2", pair[:1], far, 2, met},
		{"goal: hold, at: 0809, turns: 2, from: 2", pair[:1], far, 3, met},
		{"goal: hold, at: 0809", pair[:1], []string{"Provost 0809 N"}, 4, late},
		{"goal: hold, at: 0809", pair, []string{"Provost 0809 N"}, 3, met},
		{"goal: hold, at: 0809", []string{"Midge 0808 N"}, far, 4, late},
		{"goal: hold, at: [0809, 0202]", pair, far, 4, late},
		{"goal: hold, at: [0809, 0202], count: 1", pair, far, 3, met},
		{"goal: scan, at: 0806", pair, far, 1, met},
		{"goal: scan, at: 0805, by: 2", pair, far, 2, failed},
		{"goal: scan, at: 0804", []string{"Ensign+Beagle Active Probe 0808 N"}, far, 1, met},
		{"goal: scan, unit: lightest, turns: 2", pair, []string{"Provost 1601 N", "Plover 0806 N"}, 2, met},
		{"goal: scan, unit: heaviest", pair, []string{"Provost 1601 N", "Plover 0806 N"}, 4, late},
		{"goal: capture, unit: heaviest", pair, []string{"Provost 0809 N", "Plover 0101 N"}, 1, met},
		{"goal: capture, unit: heaviest", pair[:1], []string{"Provost 0809 N"}, 4, late},
		{"goal: capture, unit: heaviest", pair, []string{"Provost 0809 N", "Plover 0909 N"}, 4, late},
		{"goal: reach, at: 0809, share: all, from: 3", pair, far, 3, "Red (attacker) wins: 2 units got away."},
		{"goal: reach, at: 0807, share: all", pair, far, 4, late},
		{"goal: escort, unit: slowest, at: 0807", []string{"Provost 0808 N", "Plover 0810 N"}, far, 1, met},
		{"goal: escort, unit: fastest, at: 0807", []string{"Provost 0808 N", "Plover 0810 N"}, far, 4, late},
		{"goal: survive, unit: lightest, turns: 2", pair, far, 2, met},
	} {
		m := onClearGround("turns: 4\nattacker: {objectives: [{" + c.objective + "}]}")
		tb := movingTable(t, setting{red: c.red, blue: c.blue, mission: m})
		tb.idle(9)
		if got := tb.b.Verdict().String(); got != c.want || tb.b.Turn != c.turn {
			t.Errorf("%s, by %v against %v: in turn %d, %s", c.objective, c.red, c.blue, tb.b.Turn, got)
		}
	}
}

func TestALossDecidesAnObjectiveThatMarksTheUnit(t *testing.T) {
	for _, c := range []struct {
		objective string
		lost      int
		state     battle.State
		winner    regiment.Role
	}{
		{"goal: destroy, unit: heaviest", 2, battle.Destroyed, regiment.Attacker},
		{"goal: destroy, unit: heaviest", 2, battle.Withdrawn, regiment.Attacker},
		{"goal: destroy, share: half", 3, battle.Destroyed, regiment.Attacker},
		{"goal: capture, unit: heaviest", 2, battle.Destroyed, regiment.Defender},
		{"goal: capture, unit: heaviest", 2, battle.Withdrawn, regiment.Attacker},
		{"goal: scan, unit: heaviest", 2, battle.Destroyed, regiment.Defender},
		{"goal: escort, unit: slowest", 0, battle.Withdrawn, regiment.Defender},
		{"goal: survive, share: all, turns: 5", 1, battle.Withdrawn, regiment.Defender},
	} {
		m := onClearGround("attacker: {objectives: [{" + c.objective + "}]}")
		tb := movingTable(t, setting{red: []string{"Dray", "Plover"}, blue: []string{"Provost", "Plover"}, mission: m})
		tb.b.Remove(tb.b.Units[c.lost], c.state, "")
		tb.deadline()
		if tb.b.Result == nil || tb.b.Result.Winner != c.winner {
			t.Errorf("%s, with %s %s: %+v", c.objective, tb.b.Units[c.lost].Tag, c.state, tb.b.Result)
		}
	}
}

func TestLeavingCountsOnlyAfterTheObjectivesBeforeIt(t *testing.T) {
	m := onClearGround("attacker: {objectives: [{goal: scan, at: 0101}, {goal: reach, share: all, edge: home}]}")
	tb := movingTable(t, setting{red: []string{"Ensign 0817 S", "Ensign"}, blue: []string{"Provost"}, mission: m})
	tb.says(tb.order("A1", TypedMove{Path: "exit"}), "It withdraws")
	tb.says(tb.close(), "too few units are left to get away")
}

func TestTheBotBringsDownABuildingThatTheMissionPutsUp(t *testing.T) {
	m := onClearGround("turns: 6\nattacker: {objectives: [{goal: destroy, at: centre}]}")
	tb := newTable(t, setting{red: []string{"Provost"}, blue: []string{"Cadre Rifle 0101 N"}, mission: m, pace: battle.Post})
	tb.must(tb.b.Staff().HandToBot(regiment.Attacker))
	tb.begin()
	if marks := tb.survey().Marks; !slices.Contains(marks, Mark{at("0809"), "target"}) || !tb.game.Board.At(at("0809")).Built() {
		t.Fatalf("no building is marked in the middle of the map: %v", marks)
	}
	var log strings.Builder
	for tb.b.Result == nil {
		log.WriteString(tb.deadline())
	}
	tb.says(log.String(), "Red (attacker) wins: it has met its objectives.")
}

func TestTheMapToItselfGivesTheWinnerOnlyWhatNeedsNoEnemy(t *testing.T) {
	m := onClearGround("attacker: {side-objectives: [" +
		"{goal: scan, at: 0101}, {goal: capture, unit: heaviest}, {goal: scan, at: 0102, by: 1}]}")
	tb := movingTable(t, setting{red: []string{"Ensign"}, blue: []string{"Provost"}, mission: m})
	tb.idle(1)
	tb.b.Remove(tb.b.Unit("B1"), battle.Destroyed, "")
	tb.deadline()
	var got []mission.Status
	for _, score := range mission.Scores(tb.b) {
		got = append(got, score.Status)
	}
	if want := []mission.Status{mission.Met, mission.Met, mission.Failed, mission.Failed, mission.Failed}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheEnemyCannotTellAnAmbushFromReinforcements(t *testing.T) {
	seen := func(secret string) (views []string) {
		tb := newTable(t, setting{
			red: []string{"Ensign"}, blue: []string{"Provost", "Dray"}, mission: onClearGround("defender: {" + secret + "}"),
			hexes: []string{"0204 0 woods:1", "1404 0 woods:1"},
		})
		for range 2 {
			view := tb.b.SeenBy(regiment.Attacker)
			views = append(views, string(rules.BuiltIn(json.Marshal(view))))
			tb.lacks(views[len(views)-1], "ambush", "reinforcements", "wave")
			tb.close()
		}
		return views
	}
	ambush, late := seen("ambush: {share: half, near: 0204}"), seen("reinforcements: [{share: half, turn: 3, latest: 5}]")
	if diff := cmp.Diff(ambush, late); diff != "" {
		t.Error(diff)
	}
}

func TestAnAmbushNeedsNoRegimentAndNoOrder(t *testing.T) {
	tb := newTable(t, setting{
		red: []string{"Ensign"}, blue: []string{"Provost", "Dray", "Ensign", "Terrier"},
		hexes:   []string{"0211 0 woods:1", "0310 0 woods:1"},
		mission: onClearGround("defender: {ambush: {share: half, mines: 2, near: 0211}}"),
	})
	if tb.b.Setup().Hide(tb.b.Unit("B1"), "0211") == nil {
		t.Error("a unit that is no ambusher may hide")
	}
	tb.must(tb.b.Setup().Hide(tb.b.Unit("B3"), "0211"))
	tb.close()
	mines := tb.b.Defender.Places(regiment.Minefields)
	if tb.b.Unit("B3").Hidden != "0211" || tb.b.Unit("B4").Hidden != "0310" || len(mines) != 2 {
		t.Errorf("hidden in %q and %q, with mines in %v", tb.b.Unit("B3").Hidden, tb.b.Unit("B4").Hidden, mines)
	}
}

func TestReinforcementsComeOnTheirTurnByTheirEdge(t *testing.T) {
	m := onClearGround("defender: {reinforcements: [{share: 75%, turn: 3, edge: west}]}")
	tb := movingTable(t, setting{red: []string{"Ensign"}, blue: []string{"Provost", "Dray"}, mission: m})
	tb.idle(1)
	if tb.b.Unit("B1").State != battle.InPlay || tb.b.Unit("B2").State != battle.Reserve {
		t.Fatal("in turn 2, one unit should be on the map and the other still to come")
	}
	tb.idle(1)
	if p := tb.piece("B2"); !p.onMap() || p.At.Col != 1 {
		t.Errorf("in turn 3 B2 is %s, in %s", p.unit.State, p.At)
	}
}
