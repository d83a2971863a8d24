package battletech

import (
	"testing"

	"adjutant/rules/hex"
)

func (tb *table) ground(number, want string) {
	tb.Helper()
	if got := tb.game.Board.At(at(number)).String(); got != want {
		tb.Errorf("%s is %s, want %s", number, got, want)
	}
}

// lone gives a movement window for some of Red's units, with the enemy far away.
func lone(t *testing.T, red []string, hexes ...string) *table {
	t.Helper()
	return movingTable(t, setting{red: red, blue: []string{"Provost 0101 S"}, hexes: hexes})
}

func TestEnteringABuildingCostsBothATenth(t *testing.T) {
	tb := lone(t, []string{"Ensign 0915 N"}, "0912 0 building:2;bldg_elev:2")
	tb.says(tb.order("A1", TypedMove{Path: "F3"}), "entering a building: 7 (piloting 5, entering a building +1, speed +1), 58%. Failure costs it 4 damage.")
	tb.says(tb.close(3, 3), "A1 takes 4 damage from the wall.", "The building in 0912 takes 5 damage: CF 35 left.")
	tb.stands("A1", "0912 N")
	tb.reload()
	tb.ground("0912", "medium building, CF 35")
}

func TestABuildingTakesATenthOfItsCFOutOfEveryHit(t *testing.T) {
	s := setting{red: []string{"Provost"}, blue: []string{"Drover"}, hexes: []string{"0907 0 building:2"}}
	_, text := shoot(t, s, with("ppc, AC/10", Fire{}), 6, 6, 3, 4, 6, 6, 3, 4)
	tb := table{TB: t}
	tb.says(text, "in a building that takes 4 from each hit", "2 of 2 hit, 12 damage", "The building in 0907 takes 8 damage: CF 32 left.")
}

func TestAMissFromTheNextHexHitsTheBuilding(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0908 N"}, blue: []string{"Drover 0907 S"}, hexes: []string{"0907 0 building:2"}})
	tb.order("A1", with("AC/10", Fire{Target: "B1"}))
	tb.says(tb.close(1, 1), "takes 10 damage: CF 30 left")
}

func TestTroopsInABuildingAreShotThroughIt(t *testing.T) {
	// Half of the PPC's 10 reaches those in a medium building. A platoon loses a trooper for each 10 of that, or part.
	for troops, want := range map[string]string{"Cadre Rifle": "1 trooper from", "Cavalier": "5 damage from"} {
		s := setting{red: []string{"Provost"}, blue: []string{troops}, hexes: []string{"0907 0 building:2"}}
		tb, text := shoot(t, s, with("ppc", Fire{}), 1, 1)
		tb.says(text, "through its building, which passes on 50% of the damage", "target immobile -4", "CF 30 left", want)
		tb.ground("0907", "medium building, CF 30")
	}
	tb := firingTable(t, setting{red: []string{"Provost 0908 N"}, blue: []string{"Cavalier 0907 S"}, hexes: []string{"0907 0 building:2"}})
	tb.says(tb.try("A1", Physical{Blow: "kick", Target: "B1"}), "B1 is inside a building, out of the reach of A1")
	tb.says(tb.deadline(), "The building in 0907 takes") // with no order, it fires through the walls
}

func TestInsideOneBuildingWallsAndFloorsCount(t *testing.T) {
	hall := []string{"0909 0 building:3;bldg_elev:2", "0908 0 building:3;bldg_elev:2", "0907 0 building:3;bldg_elev:2"}
	tb := firingTable(t, setting{red: []string{"Provost 0909 N"}, blue: []string{"Cavalier 0907 S"}, hexes: hall})
	tb.piece("B1").Floor = 1
	tb.says(tb.order("A1", with("AC/10", Fire{Target: "B1"})), "walls and floors between +2, both in the building +1", "stops 50%")
	tb.says(tb.close(6, 6), "1 of 1 hit, 5 damage")
}

func TestABuildingShotToNothingFallsOnThoseInside(t *testing.T) {
	// The CF of 15 and 3 floors make 5 damage, and three times that for a platoon.
	tb := firingTable(t, setting{
		red: []string{"Provost 0908 N"}, blue: []string{"Drover 0907 S", "Cadre Rifle 0907 S"}, hexes: []string{"0907 0 building:4;bldg_cf:15;bldg_elev:3"},
	})
	tb.says(tb.order("A1", with("AC/10, medium laser", Fire{Hex: at("0907")})), "AC/10: 2, 100%")
	tb.says(tb.close(), "CF 0 left", "The building in 0907 collapses.", "B1 takes 5 damage from a collapse", "15 troopers")
	tb.ground("0907", "rubble")
	if got := tb.game.Board.At(at("0907")).Ruin; got != hex.HardenedBuilding {
		t.Errorf("the rubble is of a %s building", got)
	}
}

func TestLosingOverHalfOfABuildingFellsTheRest(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0910 N"}, blue: []string{"Drover 0101 S"}, hexes: []string{
		"0909 0 building:1:9;bldg_cf:10", "0908 0 rubble:1:9", "0907 0 building:1:8", "0906 0 building:1:0",
	}})
	tb.order("A1", with("AC/10", Fire{Hex: at("0909")}))
	tb.close()
	tb.ground("0907", "rubble")
	tb.ground("0906", "light building")
}

func TestARoofBearsItsCFInTons(t *testing.T) {
	tb := lone(t, []string{"Ensign 0915 N", "Plover 0715 N"}, "0913 0 building:2;bldg_elev:2", "0713 0 building:2;bldg_elev:2")
	tb.says(tb.order("A1", TypedMove{Path: "jump 0913"}), "The building in 0913 bears 40 tons, and will collapse under its 50.")
	tb.lacks(tb.order("A2", TypedMove{Path: "jump 0713"}), "collapse")
	tb.says(tb.close(), "The building in 0913 collapses.", "A1 takes 4 damage from a collapse", "A1 falls 2 levels and takes 15 damage")
	tb.reload()
	tb.stands("A2", "0713 N, 2 floors up")
}

func TestABridgeGivesWayUnderTooMuchWeight(t *testing.T) {
	const bridge = "0914 0 water:2;bridge:2:9;bridge_cf:60"
	tb := lone(t, []string{"Provost 0915 N"}, bridge)
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "The bridge in 0914 bears 60 tons, and will collapse under its 70.")
	tb.says(tb.close(3, 4, 3, 4), "The bridge in 0914 collapses.", "A1 falls 2 levels and takes 10 damage")
	tb.ground("0914", "depth 2 water")

	tb = lone(t, []string{"Drover 0915 N", "Skiff 0914 N"}, bridge)
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "will collapse if another unit is on it too")
	tb.says(tb.close(3, 4, 3, 4), "collapses", "A1 is out of the battle: sunk")

	tb = lone(t, []string{"Drover 0915 N"}, bridge)
	tb.order("A1", TypedMove{Path: "F2"})
	tb.close()
	tb.stands("A1", "0913 N")
}

func TestArtilleryBattersABuildingAndThoseInItTakeLess(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Limber 0915 N"}, blue: []string{"Drover 0907 S"}, hexes: []string{"0907 0 building:4"}})
	tb.order("A1", Bombard{At: at("0907")})
	log := tb.close(6, 6)
	tb.says(log, "The building in 0907 takes")
	if health := tb.piece("B1").Damage.Health(tb.piece("B1").Design); health != 100 {
		t.Errorf("12 from each group of 5 leaves nothing, but it is at %d%%:\n%s", health, log)
	}
}

func TestLegWeaponsDoNotFireFromBehindCover(t *testing.T) {
	for hill, covered := range map[string]bool{"0911 1": true, "0910 1": false} {
		tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}, hexes: []string{hill}})
		p := tb.piece("A1")
		p.Design.Weapons = append(p.Design.Weapons[:0:0], p.Design.Weapons...)
		p.Design.Weapons[1].Location = "left leg"
		if preview := tb.order("A1", with("all", Fire{Target: "B1"})); covered {
			tb.says(preview, "is in a leg, behind cover")
		} else {
			tb.lacks(preview, "behind cover")
		}
	}
}
