package battletech

import (
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// An Ensign is 50 tons and moves 5/8/5. A Provost is 70 tons and moves 4/6. All pilots are 4/5.

func TestTheMovePreview(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0914 0 water:1", "0912 0 woods:1"}})
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "Ends in 0913 N (clear): 5 MP, heat +1.", "+1 on its own attacks, +0 on attacks at it",
		"Piloting roll in 0914, entering water: 4 (piloting 5, entering water -1), 92%.")
	tb.says(tb.order("A1", TypedMove{Path: "jump 0912 SE"}), "Ends in 0912 SE (light woods): 3 MP, heat +3.", "+3 on its own attacks, +2 on attacks at it")
	tb.says(tb.try("A1", TypedMove{Path: "sprint F1"}), "refused", "Only a regiment with that ability")
	tb.says(tb.try("A1", TypedMove{Path: "masc F1"}), "refused", "no MASC")
	tb.says(tb.try("A1", Fire{Target: "B1"}), "As things stand it has no shot from 0912 SE.")
	tb.says(tb.close(), "A1 jumps to 0912 SE.")
}

func TestAFailedRollEndsTheMove(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0914 0 rubble:1"}})
	tb.order("A1", TypedMove{Path: "F3"})
	// 4 fails the roll; 2 turns it one hexside right; the pilot holds on; 5 damage lands on the right torso.
	tb.says(tb.close(2, 2, 2, 6, 6, 3, 4), "A1 falls and takes 5 damage")
	tb.stands("A1", "0914 NE, prone")
}

func TestASkidCarriesHalfTheHexesMoved(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0911 0 pavement:1"}})
	tb.order("A1", TypedMove{Path: "run F4 R1 F1"})
	tb.says(tb.close(1, 2, 1, 6, 6, 3, 4), "A1 skids in 0911")
	tb.stands("A1", "0909 NE, prone")
}

func TestAFriendFollowsIntoAVacatedHex(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N", "Provost 0913 N"}, blue: []string{"Provost 0101 S"}})
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "Unless it moves, A1 will stop short")
	tb.order("A2", TypedMove{Path: "F2"})
	tb.says(tb.try("A1", TypedMove{Path: "F4"}), "refused", "no room to stop in 0911")
	tb.close()
	tb.stands("A1", "0913 N")
	tb.stands("A2", "0911 N")
}

func TestInitiativeSettlesSealedConflicts(t *testing.T) {
	for _, c := range []struct {
		initiative []int
		red, blue  string
	}{{[]int{6, 6, 1, 1}, "0909 N", "0908 S"}, {[]int{1, 1, 6, 6}, "0910 N", "0909 S"}} {
		tb := newTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Provost 0906 S"}, pace: battle.Sealed})
		tb.begin(c.initiative...)
		tb.order("A1", TypedMove{Path: "F3"})
		tb.order("B1", TypedMove{Path: "F3"})
		tb.says(tb.close(), "stopped short by")
		tb.stands("A1", c.red)
		tb.stands("B1", c.blue)
	}
}

func TestStacking(t *testing.T) {
	tb := movingTable(t, setting{
		red:  []string{"Ensign 0912 N", "Drover 0811 NE", "Cavalier 1011 N", "Cadre Rifle 0910 N"},
		blue: []string{"Provost 1010 S"},
	})
	tb.order("A1", TypedMove{Path: "0911"})
	tb.order("A2", TypedMove{Path: "0911"})
	tb.says(tb.try("A4", TypedMove{Path: "0911"}), "refused", "two units of a side")
	tb.says(tb.try("A1", TypedMove{Path: "1010"}), "refused", "no room")
	tb.order("A3", TypedMove{Path: "1010"})
	tb.close()
	tb.stands("A3", "1010 N")
}

func TestMASC(t *testing.T) {
	for roll, want := range map[int]string{2: "0903 N", 1: "0915 N"} {
		tb := movingTable(t, setting{red: []string{"Terrier+MASC 0915 N"}, blue: []string{"Provost 0101 S"}})
		tb.says(tb.try("A1", TypedMove{Path: "F12"}), "refused", "9 to run")
		tb.says(tb.order("A1", TypedMove{Path: "masc F12"}), "MASC roll: 3, 97%")
		tb.close(1, roll)
		if tb.piece("A1").At != at(want[:4]) {
			t.Errorf("after a roll of %d it is in %s, want %s", 1+roll, tb.piece("A1").At, want)
		}
	}
}

func TestRegimentsOnTheMove(t *testing.T) {
	far := []string{"Provost 0101 S"}
	tb := movingTable(t, setting{red: []string{"Provost 0915 N"}, blue: far, redRegiment: "Davion Assault Guards"})
	tb.says(tb.order("A1", TypedMove{Path: "sprint F8"}), "heat +3", "cannot attack this turn, and attacks at it are at +2")

	woods := []string{"0915 0 woods:1", "0914 0 woods:2", "0913 0 woods:1"}
	tb = movingTable(t, setting{red: []string{"Provost 0915 N"}, blue: far, hexes: woods, redRegiment: "5th Davion Guards"})
	tb.says(tb.order("A1", TypedMove{Path: "walk F2"}), "5 MP")

	town := []string{"0913 0 pavement:1", "1012 0 building:1"}
	tb = movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: far, hexes: town, redRegiment: "2nd Robinson Rangers"})
	tb.says(tb.order("A1", TypedMove{Path: "run F2 L1 F1"}), "turning at speed on pavement: 2 (piloting 5, turning at speed on pavement -1, 2nd Robinson Rangers")
	tb.says(tb.order("A1", TypedMove{Path: "walk F2 R1 F1"}), "entering a building: 4 (piloting 5, speed +1, 2nd Robinson Rangers")
}

func TestEdgeRepeatsAFailedRoll(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0914 0 rubble:1"}})
	tb.b.Unit("A1").Edge = 1
	tb.order("A1", TypedMove{Path: "F3"})
	tb.says(tb.close(1, 1, 6, 6), "A1 spends Edge")
	tb.stands("A1", "0912 N")
	if tb.b.Unit("A1").Edge != 0 {
		t.Error("the point of Edge is not spent")
	}
}

func TestOverrunMovesAndFiresFirst(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Provost 0912 N", "Ensign 0515 N"}, blue: []string{"Provost 0905 S"}, redRegiment: "Warren"})
	tb.begin(4, 4, 3, 3)
	tb.order("A1", TypedMove{Path: "F1"})
	tb.says(tb.try("A2", TypedMove{Path: "F1"}), "refused", "Only 1 unit may act")
	tb.close()
	tb.order("A1", with("PPC", Fire{Target: "B1"}))
	tb.says(tb.close(6, 6, 3, 4), "A1 fires at B1: 1 of 1 hit, 10 damage")
	tb.close()
	tb.says(tb.try("A1", TypedMove{Path: "F1"}), "refused", "nothing to order")
	tb.close()
	tb.says(tb.try("A1", Fire{Target: "B1"}), "refused")
}

func TestOffMapReentryDrawsPointBlankFire(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0210 NW", "Provost 0917 N"}, blue: []string{"Provost 0202 NW"}, redRegiment: "10th Deneb"})
	// Seven rows are 7 half hexes, which take one turn at 8 MP.
	tb.must(tb.b.Trips().WriteTrip(tb.b.Unit("A1"), battle.Trip{Exit: "0110", Entry: "0103"}))
	tb.says(tb.order("A1", TypedMove{Path: "F1"}), "leaves the map there")
	log := tb.close()
	tb.says(log, "leaves the map at 0110")
	for tb.b.Turn < 3 {
		log = tb.close()
	}
	tb.says(log, "Turn 2: End Phase", "A1 enters at 0103", "B1 takes a point-blank shot at A1")
	tb.close()
	tb.order("B1", with("medium laser", Fire{Target: "A1"}))
}

func TestScenarios(t *testing.T) {
	pair := []string{"Ensign 0502 N", "Ensign 0816 S"}
	for _, c := range []struct {
		scenario regiment.Scenario
		unit     turn.Tag
		want     string
	}{
		{regiment.Breakthrough, "A1", "Red (attacker) wins: 1 unit got away."},
		{regiment.Breakthrough, "A2", "A2 withdraws from the battle."},
		{regiment.Chase, "A2", "Red (attacker) wins: 1 unit got away."},
		{regiment.Chase, "A1", "A1 withdraws from the battle."},
		{regiment.StandUpFight, "A1", "A1 withdraws from the battle."},
	} {
		tb := movingTable(t, setting{red: pair, blue: []string{"Provost 1609 S"}, scenario: c.scenario})
		tb.order(c.unit, TypedMove{Path: "F1 exit"})
		tb.says(tb.close(), c.want)
	}
	for scenario, want := range map[regiment.Scenario]string{
		regiment.HoldTheLine:  "Blue (defender) wins: the line has held for 10 turns.",
		regiment.Breakthrough: "Blue (defender) wins: the time to get away has run out.",
		regiment.StandUpFight: "Neither side wins: time is up",
	} {
		tb := movingTable(t, setting{red: pair, blue: []string{"Provost 1609 S"}, scenario: scenario})
		for tb.b.Result == nil {
			tb.close()
		}
		tb.says(tb.b.Verdict().String(), want)
	}
}

func TestExtraction(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Plover 0805 N"}, blue: []string{"Provost 1601 N"}, scenario: regiment.Extraction})
	tb.order("A1", TypedMove{Path: "0804 S"})
	tb.says(tb.close()+tb.close(), "A1 takes up the objective")
	tb.order("A1", TypedMove{Path: "F11"})
	tb.close()
	tb.close()
	tb.order("A1", TypedMove{Path: "F2 exit"})
	tb.says(tb.close(), "Red (attacker) wins: the objective is carried off.")
}

func TestDeployment(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign", "Provost", "Drover"}, blue: []string{"Provost"}, hexes: []string{"0516 0 woods:2"}})
	tb.says(tb.try("A1", TypedDeploy{Place: "0914"}), "refused", "deploys in rows 15 to 17")
	tb.says(tb.try("A1", TypedMove{Path: "F3"}), "refused", "During set-up, give a hex")
	tb.says(tb.try("A3", TypedDeploy{Place: "0516"}), "refused", "cannot stand in 0516, which is heavy woods")
	tb.order("A1", TypedMove{Path: "0516 NE"})
	tb.says(tb.try("A2", TypedDeploy{Place: "0516"}), "refused", "A1 is already placed")
	tb.begin()
	tb.stands("A1", "0516 NE")
	if tb.piece("A2").At.Row != 15 || tb.piece("B1").At.Row != 3 {
		t.Errorf("by default a unit stands at the front of its zone: %s, %s", tb.piece("A2").At, tb.piece("B1").At)
	}
}

func TestAHovercraftSideslipsByTheMargin(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Skiff 0915 N"}, blue: []string{"Provost 0101 S"}})
	tb.order("A1", TypedMove{Path: "flank F4 R1 F1"})
	// A 3 fails by 2.
	tb.says(tb.close(1, 2), "A1 sideslips in 0911")
	tb.stands("A1", "0909 NE")
}

func TestAWreckKeepsNoTrail(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N", "Ensign"}, blue: []string{"Provost 0101 S"}})
	tb.order("A1", TypedMove{Path: "F2"})
	tb.close()
	tb.b.Remove(tb.b.Unit("A1"), battle.Destroyed, "")
	tb.deadline()
	tb.close()
	if tb.piece("A1").Trail != nil {
		t.Error("the last turn's move is still drawn")
	}
}

func TestWhoHoldsTheField(t *testing.T) {
	for scenario, want := range map[regiment.Scenario][2]regiment.Role{
		regiment.Breakthrough: {regiment.Attacker, regiment.Defender},
		regiment.StandUpFight: {regiment.Defender, regiment.Defender},
	} {
		tb := movingTable(t, setting{red: []string{"Ensign 0502 N"}, blue: []string{"Provost 1609 S"}, scenario: scenario})
		tb.order("A1", TypedMove{Path: "F1 exit"})
		tb.close()
		if [2]regiment.Role{tb.b.Result.Winner, tb.b.Result.HoldsField()} != want {
			t.Errorf("%s: %+v, want winner and holder %v", scenario, tb.b.Result, want)
		}
	}
}

func TestAMoveThatIsNoLongerPossibleLapses(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S"}})
	tb.order("A1", TypedMove{Path: "F3 R1"})
	tb.game.Board.Edit(at("0914")).Impassable = true
	tb.says(tb.close(), "A1 holds, since its order (walk F3 R1) is no longer possible.")
}
