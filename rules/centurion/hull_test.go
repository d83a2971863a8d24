package centurion_test

import (
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
)

func TestALightTankAtGroundZeroIsDestroyedWithAllAboard(t *testing.T) {
	tb := newTable(t, units{tank("", "")}, units{sheet("light grav tank", entry{Gear: "carries 8"}), squad("infantry", "", ""), tank("", "")})
	tb.give("B2", centurion.Deploy{Aboard: "B1"})
	tb.until(centurion.Plotting)
	nuke := centurion.Blast{Round: "nuclear", Points: 3000}
	tb.rule(centurion.BlastRuling{Blast: nuke, Caught: "B1 0"}, nil, []string{"B1 is destroyed", "B2 is wiped out", "!gamemaster"})
}

func TestOneRollPlacesAllOfAUnitsHits(t *testing.T) {
	thick := sheet("grav", entry{Armor: "100", Gear: "size A, thrust 10"})
	tb := newTableOn(t, battle.Terms{Pace: battle.ByTheBook}, units{tank("150mm, 3/6", ""), tank("100mm", "")}, units{thick})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B1", Range: 13})
	tb.give("A2", fire{Weapon: "100mm Gauss", Round: "Hammerhead", Target: "B1", Range: 13, Facing: "left"})
	// A2 hits, misses the turret on a 4, and takes column 2. A1 hits, finds the turret on a 3 and column 5, and hits again in column 10.
	tb.close(rolls(1, 4, 2, 1, 3, 5, 1, 10),
		"150mm APDS template on the turret, column 5: 15 boxes in rows of 1, 3, 3, 5 and 3. Armor left: turret 85",
		"8 damage to the turret, column 10. Armor left: turret 77",
		"100mm Hammerhead template on the left, column 2: 8 boxes in rows of 1, 1, 1, 1 and 4",
		"B1 loses 4 boxes of undercut armor on its left: 88 left")
}

func TestInternalBoxesAreRolledForAndTheLastRowKills(t *testing.T) {
	target := sheet("grav", entry{Armor: "60", Gear: "size A, thrust 10"})
	tb := newTable(t, units{tank("7.5/6", ""), tank("1.5/1", "")}, units{target, tank("", "")})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B1", Range: 13})
	tb.give("A2", fire{Target: "B1", Range: 13})
	// Ten boxes down column 5 are six of armor, ballistic protection, two of shield and the driver. Two more pass the last row.
	tb.close(rolls(1, 5, 8, 1, 5), "It loses 4 boxes inside", "Driver, 1 box: needs 7 or less, and rolls 8: unconscious", "B1 is destroyed")
}

func TestWithGunnerAndCommanderOutNothingFires(t *testing.T) {
	tb := newTable(t, units{tank("3/6", ""), tank("3/6", "")}, units{tank("", "")})
	tb.until(centurion.Combat)
	tb.hit("A1", "gunner 8, commander 1", rolls(1, 8), "is dead", "unconscious")
	tb.refuse("A1", fire{Target: "B1", Range: 13}, "Neither the gunner nor the commander")
	tb.hit("A1", "commander 7, driver 8", nil, "A1 has lost its whole crew")
}
