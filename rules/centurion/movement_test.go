package centurion_test

import (
	"testing"

	"adjutant/rules/centurion"
	"adjutant/rules/turn"
)

func TestTeamASplitsItsMoveAndCarriesItsTurningDistance(t *testing.T) {
	tb := newTable(t, units{tank("", "")}, units{tank("", "")})
	tb.give("A1", deploy(26))
	tb.give("B1", deploy(7))
	tb.until(centurion.FirstHalf)
	tb.refuse("A1", move("left"), "1 inch forward")
	tb.refuse("A1", move("1, left, 5, left"), "needs 6 inches between turns")
	tb.give("A1", move("5 l 6 r"), "moves 13 inches")
	tb.close(nil)
	tb.close(nil, "B1 moves 7 inches")
	tb.refuse("A1", move("3, left"), "must go 1 more")
	tb.give("A1", move("4, left"), "moves 13 inches")
}

func TestTerrainCostsAndLimits(t *testing.T) {
	car := sheet("wheeled", entry{Armor: "10", Gear: "size D, speed 12"})
	track := sheet("tracked", entry{Armor: "10", Gear: "size C, speed 12"})
	tb := newTable(t, units{tank("", "")}, units{tank("", ""), tank("", ""), car, track})
	for tag, velocity := range map[turn.Tag]int{"B1": 12, "B2": 14, "B3": 12, "B4": 12} {
		tb.give(tag, deploy(velocity))
	}
	tb.until(centurion.WholeMove)
	tb.give("B1", move("heavy woods"), "moves 4 inches")
	tb.give("B1", move("TTF, heavy woods"), "moves 12 inches")
	tb.give("B3", move("road"), "moves 24 inches")
	tb.give("B3", move("rough"), "moves 6 inches")
	tb.give("B4", move("road"), "moves 18 inches")
	tb.refuse("B4", move("1 water"), "cannot enter water")
	tb.refuse("B4", move("TTF"), "does not fly")
	tb.give("B2", move("LAF, heavy woods"), "moves 14 inches", "!grounds")
	tb.give("B2", move("3, 2 heavy woods"), "grounds for 70")
	tb.close(nil, "B2 grounds at velocity 14", "bottom 0", "It loses 20 boxes inside")
	tb.record("B2", "velocity 0")
}

func TestHullDownAndGroundingOnPurpose(t *testing.T) {
	tb := newTable(t, units{tank("3/6", "")}, units{tank("", "digging 1"), tank("", "digging 1")})
	tb.give("B2", deploy(18))
	tb.until(centurion.WholeMove)
	tb.refuse("B2", act{Deed: "dig"}, "at rest")
	tb.give("B1", act{Deed: "dig"})
	tb.give("B2", act{Deed: "ground"})
	tb.close(nil, "B2 grounds at velocity 8", "bottom 10")
	tb.until(centurion.Plotting)
	tb.give("B1", plot(6))
	tb.until(centurion.WholeMove)
	tb.refuse("B1", act{Deed: "dig"}, "no working digging cannon")
	tb.close(nil, "B1 moves 4 inches: velocity 6, NOE, clear")
}

func TestHelicopter(t *testing.T) {
	chopper := sheet("helicopter", entry{Armor: "10", Weapons: "HAFE rocket, 3/6", Gear: "size C, speed 32, payload 6"})
	tb := newTable(t, units{tank("3/6", "")}, units{chopper, chopper, chopper})
	tb.until(centurion.Plotting)
	tb.refuse("B1", plot(17), "0 to 16")
	tb.give("B1", plot(16))
	tb.until(centurion.WholeMove)
	tb.give("B1", move("left, left, left"), "moves 16 inches")
	tb.refuse("B2", move("9"), "has 8 of its movement")
	tb.give("B2", move("right, 8"), "velocity 0")
	tb.give("B3", act{Deed: "pop-up"})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B3", Range: 13}, "needs 5 or less")
	tb.close(rolls(6), "a miss")
	tb.give("B3", fire{Target: "A1", Range: 13}, "needs 7 or less")
	tb.refuse("B2", fire{Weapon: "HAFE rocket", Target: "A1", Range: 5}, "reaches 4 inches")
}

func TestMountingAndDismounting(t *testing.T) {
	truck := sheet("tracked", entry{Armor: "10", Gear: "size C, speed 12, carries 8"})
	foot, bounce := squad("infantry", "", ""), squad("bounce infantry", "medium mortar", "")
	tb := newTable(t, units{tank("", "")}, units{truck, foot, truck, foot, tank("", "carries 24"), foot, bounce, squad("grav infantry", "", ""), bounce})
	tb.give("B1", deploy(12))
	tb.give("B3", deploy(12))
	tb.give("B5", deploy(20, "TTF"))
	tb.give("B2", centurion.Deploy{Aboard: "B1"})
	tb.refuse("B4", centurion.Deploy{Aboard: "B1"}, "room for 0")
	for _, tag := range []turn.Tag{"B6", "B7", "B8"} {
		tb.give(tag, centurion.Deploy{Aboard: "B5"})
	}
	tb.until(centurion.WholeMove)
	tb.give("B1", move("12"))
	tb.give("B2", act{Deed: "dismount"}, "would now lapse")
	tb.give("B4", act{Deed: "mount", Target: "B3"})
	tb.refuse("B6", act{Deed: "dismount"}, "at rest")
	tb.give("B7", act{Deed: "dismount"})
	tb.give("B8", act{Deed: "dismount"})
	tb.refuse("B9", act{Deed: "ride", Target: "B5"}, "at rest")
	tb.refuse("B9", move("5"), "has 4 of its movement")
	tb.close(nil, "B1 moves 9 inches", "B3 moves 6 inches", "B5 moves 20 inches", "B7 dismounts")
}

func TestMergingReloadingAndLaunchers(t *testing.T) {
	tb := newTable(t, units{tank("", "")}, units{
		squad("infantry", "", "troopers 5"), squad("infantry", "", "troopers 2"), squad("infantry", "remote SMLM", "troopers 5"), tank("", "carries 8"),
	})
	tb.until(centurion.WholeMove)
	tb.give("B1", act{Deed: "merge", Target: "B2"})
	tb.refuse("B3", act{Deed: "reload", Target: "B4"}, "has fired missiles")
	tb.close(nil, "is 7 strong", "B2 is merged")
	tb.until(centurion.Combat)
	tb.give("B1", fire{Target: "A1", Range: 0, Facing: "turret"}, "IWF-7 needs 12")
	tb.refuse("B1", fire{Target: "A1", Range: 1, Facing: "turret"}, "close assault")
	tb.refuse("B3", fire{Weapon: "SMLM", Target: "A1", Range: 9}, "set up its launcher first")
	tb.until(centurion.WholeMove)
	tb.give("B3", act{Deed: "set up launcher"})
	tb.until(centurion.Plotting)
	tb.until(centurion.Combat)
	tb.give("B3", fire{Weapon: "SMLM", Count: 2, Target: "A1", Range: 9})
	tb.until(centurion.WholeMove)
	tb.record("B3", "SMLM x0")
	tb.give("B3", act{Deed: "reload", Target: "B4"}, "SMLM x2", "3 reloads")
	tb.until(centurion.Plotting)
	tb.until(centurion.WholeMove)
	tb.give("B3", move("1"))
	tb.until(centurion.Combat)
	tb.refuse("B3", fire{Weapon: "SMLM", Target: "A1", Range: 9}, "set up its launcher first")
}
