package centurion_test

import (
	"testing"

	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func TestMissilesAndSeparateTargets(t *testing.T) {
	tb := newTable(t, units{tank("150mm, 3/6, TVLG x6, SMLM x2", ""), squad("infantry", "TVLGs", "troopers 2"), squad("infantry", "mortars", "")}, units{tank("", ""), tank("", "")})
	tb.until(centurion.PaintPhase)
	tb.give("A1", centurion.Paint{Target: "B2", Range: 5})
	tb.close(rolls(1))
	tb.until(centurion.Combat)
	tb.give("A1", fire{Weapon: "150mm Gauss", Target: "B1", Range: 5})
	tb.refuse("A1", fire{Weapon: "Laser 3/6", Target: "B2", Range: 5}, "one target")
	tb.refuse("A1", fire{Weapon: "TVLG", Count: 3, Target: "B2", Range: 5}, "two TVLGs")
	tb.refuse("A1", fire{Weapon: "SMLM", Count: 2, Target: "B2", Range: 5}, "one SMLM")
	tb.refuse("A1", fire{Weapon: "SMLM", Target: "B1", Range: 5, With: with{"indirect"}}, "painted target")
	tb.give("A1", fire{Weapon: "TVLG", Count: 2, Target: "B2", Range: 5, With: with{"indirect"}})
	tb.refuse("A2", fire{Weapon: "TVLG", Count: 3, Target: "B1", Range: 5}, "can fire 2 TVLGs")
	tb.refuse("A2", fire{Weapon: "TVLG", Target: "B2", Range: 5, With: with{"indirect"}}, "Infantry cannot")
	tb.give("A3", fire{Weapon: "Mortar", Target: "B2", Range: 40, With: with{"indirect"}}, "2 × Mortar needs 7")
	tb.close(rolls(1, 1, 1, 7, 8), "the IWF 7 template on the front")
	tb.record("A1", "TVLG x4")
}

func TestSaggerWatchSpotsAndFiresBack(t *testing.T) {
	tb := newTable(t, units{tank("3/6", "")}, units{tank("", ""), tank("5/6", "")})
	tb.give("A1", deploy(0, "hidden", "heavy woods"))
	tb.until(centurion.Plotting)
	tb.give("B2", centurion.Plot{Watch: "sagger"})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B1", Range: 20})
	// Size B under cover at 20 inches is 7, less 2 for its fire. The answer is 9, less 2 for woods and 4 for the watch.
	tb.close(rolls(10, 6, 3), "needs more than 5", "revealed", "B2 on A1: Laser 5/6 at 20 inches needs 3 or less", "A1 takes 9 damage")
	if tb.b.Step.Name == centurion.Combat {
		t.Error("a watch that has fired back is called to fire again")
	}
}

func TestOpportunityFirePaintsOnlyForItself(t *testing.T) {
	shielded := sheet("grav", entry{Armor: "90", Shields: "5", Gear: "size B, thrust 10"})
	tb := newTable(t, units{shielded}, units{tank("3/6", ""), tank("3/6", ""), squad("infantry", "medium mortar", "")})
	tb.give("A1", deploy(10))
	tb.until(centurion.WholeMove)
	tb.refuse("B3", fire{Weapon: "Medium mortar", Target: "A1", Range: 13}, "no opportunity fire")
	tb.give("B1", fire{Target: "A1", Range: 13, With: with{"paint"}})
	tb.close(rolls(4, 9), "painted", "needs 9 or less", "front 82")
	tb.until(centurion.Combat)
	tb.refuse("B1", fire{Target: "A1", Range: 13}, "nothing to order")
	tb.give("B2", fire{Target: "A1", Range: 13}, "needs 4 or less")
}

func TestMovingInASpottersArcNeedsNoRoll(t *testing.T) {
	tb := newTable(t, units{tank("", ""), tank("", "")}, units{tank("", ""), tank("", "")})
	tb.give("A1", deploy(4, "hidden"))
	tb.give("A2", deploy(0, "hidden"))
	tb.until(centurion.FirstHalf)
	tb.close(nil, "!A1")
	tb.give("B1", centurion.Spot{Target: "A1", Range: 50, With: with{"moved in my arc"}})
	tb.give("B2", centurion.Spot{Target: "A2", Range: 50, With: with{"moved in my arc"}})
	tb.close(rolls(8), "A1 Grav is revealed", "looks for A2, and sees nothing")
}

func TestSmokeAndAerosolsLastOneTurn(t *testing.T) {
	tb := newTable(t, units{tank("3/6", "")}, units{tank("", "smoke 1, aerosols 1"), sheet("tracked", entry{Armor: "10", Gear: "size C, speed 8, generator"})})
	tb.give("B2", deploy(8))
	tb.until(centurion.EndPhase)
	tb.give("B1", act{Deed: "smoke grenade", Facing: "left"})
	tb.give("B1", act{Deed: "aerosol"})
	tb.until(centurion.WholeMove)
	tb.give("B2", act{Deed: "smoke generator"})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B2", Range: 13}, "needs 7 or less")
	tb.give("A1", fire{Target: "B1", Range: 13, Facing: "left"}, "needs 3 or less")
	tb.give("A1", fire{Target: "B1", Range: 13}, "needs 9 or less")
	tb.close(rolls(1), "B1 takes 6 damage to the front")
	tb.until(centurion.Plotting)
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B1", Range: 13, Facing: "left"}, "needs 9 or less")
}

func TestHomingMissileRunsItsTargetDown(t *testing.T) {
	tb := newTable(t, units{tank("HM-3", "")}, units{tank("", ""), tank("", "")})
	tb.until(centurion.Combat)
	tb.give("A1", fire{Weapon: "HM-3", Target: "B1", Range: 20})
	tb.close(rolls(8), "no lock")
	tb.until(centurion.SecondHalf)
	tb.close(rolls(7), "locked on", "velocity 5, 15 inches from B1")
	tb.until(centurion.SecondHalf)
	tb.give("A1", act{Deed: "track missile", Target: "B1", Range: new(10)})
	// A 700-point warhead is Pilot-2 at 1 inch, and Pilot+3 at 2.
	tb.close(rolls(3), "It reaches B1", "needs 3 or less", "700 damage to every facing", "B1 is destroyed")
	tb.measure("B2 2", rolls(9), "needs 8 or less", "B2 grounds")
}

func TestArtilleryLandsNextTurn(t *testing.T) {
	guns := sheet("artillery", entry{})
	shielded := sheet("grav", entry{Armor: "120", Shields: "5", Gear: "size A, thrust 10, minefields 1"})
	tb := newTable(t, units{tank("3/6", ""), guns, guns, guns, guns, guns, sheet("light artillery", entry{Gear: "rounds 2"})},
		units{shielded, squad("infantry", "", ""), tank("", "")})
	tb.give("B1", deploy(4))
	tb.give("B1", act{Deed: "lay TVLG mines", At: "the bridge"})
	tb.give("B3", deploy(0, "heavy woods"))
	tb.until(centurion.Requests)
	for _, call := range []struct {
		battery turn.Tag
		round   centurion.Round
	}{{"A2", "HELL"}, {"A3", "HAFE-I"}, {"A4", "AMA"}, {"A5", "ADM"}, {"A6", "GLAD"}} {
		tb.give(call.battery, centurion.Request{Round: call.round, At: "the hill"})
	}
	tb.refuse("A7", centurion.Request{Round: "HELL", At: "the hill"}, "L-GLAD")
	tb.refuse("A7", centurion.Request{Round: "smoke", Count: 3, At: "the hill"}, "2 rounds")
	tb.give("A7", centurion.Request{Round: "smoke", At: "the hill", Unseen: true})
	tb.close(nil, "!hill")
	tb.until(centurion.PaintPhase)
	tb.give("A1", centurion.Paint{Target: "B3", Range: 2})
	tb.close(rolls(1))
	tb.until(centurion.Combat, regiment.Defender)
	tb.close(rolls(9, 9, 9, 9, 9, 7), "Mines fall", "smoke scattered from the hill")
	tb.measure("B1 1, B2 1", nil, "front 25, left 25, right 25, stern 25, turret 25", "B1 grounds at velocity 4", "bottom 100", "B2 is wiped out")
	tb.measure("B3 2, B1 3", nil, "front 40", "rubble", "!B1")
	tb.measure("bridge 2", nil, "are disabled")
	tb.measure("B1 0, B3 3", rolls(9, 4), "B3 takes the 150mm HEAP template on the stern", "!B1")
	tb.measure("B3 1", nil, "B3 is in the smoke")
	tb.cross("A1", "the bridge", nil, "no mines attack")
	tb.cross("A1", "the hill", nil, "no mines attack")
	tb.cross("B1", "the hill", rolls(7), "the TVLG template on the bottom")
	tb.until(centurion.Combat)
	tb.give("A1", fire{Target: "B3", Range: 13}, "needs 3 or less")
	tb.enter("A1", centurion.Finding{Destroyed: true}, nil, "Blue (defender) wins")
}

func TestAirRunThroughAirDefence(t *testing.T) {
	jet := sheet("aircraft", entry{Weapons: "SMLM x2", Gear: "attack 8, combat 5, ECM 4, payload 4"})
	tb := newTable(t, units{tank("", "jammer 3"), jet}, units{tank("SAM x4, MDC 8", "radar 3"), tank("MDC 8", "")})
	tb.give("B2", deploy(0, "hidden"))
	tb.until(centurion.Plotting)
	tb.give("A1", act{Deed: "jam", Target: "B1"})
	tb.give("B1", centurion.Plot{Watch: "air-defence"})
	tb.give("B2", centurion.Plot{Watch: "air-defence"})
	tb.close(rolls(7), "jamming 4")
	tb.until(centurion.AirRuns)
	tb.refuse("A2", fire{Weapon: "SMLM", Target: "B1", Range: 8}, "7 inches off the flight path")
	tb.give("A2", fire{Weapon: "SMLM", Target: "B1", Range: 7})
	tb.refuse("A2", centurion.Spot{Target: "B2", Range: 3}, "same run")
	tb.close(rolls(7), "needs more than 7", "no lock", "!SMLM")
	tb.refuse("B1", fire{Weapon: "SAM", Target: "A2", Range: 7, With: with{"clear view"}}, "No radar has a lock")
	tb.give("B2", fire{Target: "A2", Range: 70, With: with{"clear view"}})
	tb.close(rolls(10, 6, 6), "B2 Grav is revealed", "Damage track 4", "needs 6 or less", "SMLM template")
	tb.until(centurion.Plotting)
	tb.until(centurion.PaintPhase, regiment.Defender)
	tb.close(nil)
	if tb.b.Step.Name == centurion.AirRuns {
		t.Error("an aircraft is called for a run in the turn after its last")
	}
	tb.until(centurion.Plotting)
	tb.give("B1", centurion.Plot{Watch: "air-defence"})
	tb.until(centurion.AirRuns)
	tb.give("A2", fire{Weapon: "SMLM", Target: "B1", Range: 7})
	tb.close(rolls(4), "locked")
	tb.give("B1", fire{Weapon: "SAM", Count: 2, Target: "A2", Range: 7})
	tb.close(rolls(6, 4, 6, 5), "Damage track 5", "Damage track 9", "A2 aborts its mission", "!SMLM")
}

func TestFastVehicleNeedsARadarLock(t *testing.T) {
	tb := newTable(t, units{tank("3/6", "radar 2"), tank("3/6", "")}, units{tank("", "jammer 5"), tank("", "")})
	tb.give("B1", deploy(41, "LAF"))
	tb.until(centurion.Plotting)
	tb.give("A1", centurion.Plot{Watch: "air-defence"})
	tb.until(centurion.PaintPhase)
	tb.refuse("A2", centurion.Paint{Target: "B1", Range: 5}, "too fast")
	tb.until(centurion.PaintPhase, regiment.Defender)
	tb.close(rolls(7, 5), "passive, rolls 7: jamming 2", "needs more than 4", "locked")
	tb.refuse("A2", fire{Target: "B1", Range: 30}, "only the air defence net")
	tb.refuse("A1", fire{Target: "B2", Range: 30}, "has its weapons")
	tb.give("A1", fire{Target: "B1", Range: 30}, "needs 8 or less")
	tb.record("B1", "painted")
}

func TestStandingOrdersPlotPaintAndFire(t *testing.T) {
	tb := newTable(t, units{tank("", "")}, units{tank("3/6, TVLG x2", "")})
	tb.stand(regiment.Defender, centurion.Standing{Team: "B", Velocity: new(30), Fire: "all"})
	tb.until(centurion.Plotting)
	tb.close(nil, "B1 accelerates to velocity 10")
	tb.until(centurion.PaintPhase)
	tb.give("A1", centurion.Paint{Target: "B1", Range: 11})
	tb.close(nil)
	tb.close(nil, "B1 on A1: Painting at 11 inches")
	tb.close(nil, "TVLG at 11 inches", "Laser 3/6 at 11 inches")
}

func TestSquadsSplitPaintingAndFire(t *testing.T) {
	tb := newTable(t, units{squad("infantry", "", ""), squad("infantry", "mortars", ""), squad("infantry", "APMs", ""), tank("", "")},
		units{tank("", ""), tank("", ""), squad("infantry", "", "")})
	tb.until(centurion.PaintPhase)
	tb.give("A1", centurion.Paint{Target: "B1", Range: 5, Troopers: 5}, "needs 5 or less")
	tb.refuse("A1", centurion.Paint{Target: "B2", Range: 5, Troopers: 4}, "3 troopers free")
	tb.give("A1", centurion.Paint{Target: "B2", Range: 5, Troopers: 3}, "needs 3 or less")
	tb.refuse("A4", centurion.Paint{Target: "B2", Range: 5, Troopers: 3}, "Only a squad")
	tb.close(rolls(5, 4), "rolls 5: painted", "rolls 4: a miss")
	tb.until(centurion.Combat)
	tb.refuse("A1", fire{Target: "B1", Range: 5}, "nothing to order")
	tb.give("A2", fire{Weapon: "Mortar", Count: 1, Target: "B1", Range: 30})
	tb.give("A2", fire{Weapon: "Mortar", Count: 1, Target: "B2", Range: 40})
	tb.refuse("A2", fire{Weapon: "Mortar", Count: 1, Target: "B3", Range: 5}, "2 mortars in a turn")
	tb.give("A2", fire{Target: "B3", Range: 5}, "IWF-9 needs 11", "!Mortar")
	tb.give("A3", fire{Weapon: "APM", Target: "B1", Range: 10})
	tb.close(rolls(9, 8, 9, 1, 5), "A2 on B1: Mortar at 30 inches needs 8", "A2 on B2: Mortar at 40 inches needs 7", "B1 takes 10 damage to every facing but the bottom")
}

func TestFastHelicopterIsLeftToAirDefence(t *testing.T) {
	tb := newTable(t, units{tank("3/6", "")}, units{sheet("helicopter", entry{Armor: "10", Gear: "size C, speed 60"})})
	tb.give("B1", deploy(41, "LAF"))
	tb.until(centurion.Combat)
	tb.refuse("A1", fire{Target: "B1", Range: 13}, "only the air defence net")
}

func TestHiddenUnitHoldsItsFireUnlessTold(t *testing.T) {
	for told, want := range map[centurion.Engagement]string{"": "!B1 on A1", "guns": "B1 on A1: Laser 3/6 at 2 inches"} {
		tb := newTable(t, units{tank("", "")}, units{tank("3/6", "")})
		tb.stand(regiment.Defender, centurion.Standing{Team: "B", Fire: told})
		tb.give("A1", deploy(0, "hidden"))
		tb.give("B1", deploy(0, "hidden"))
		tb.until(centurion.WholeMove)
		tb.give("B1", centurion.Spot{Target: "A1", Range: 2})
		tb.close(rolls(10), "A1 Grav is revealed")
		tb.until(centurion.Combat, regiment.Defender)
		tb.close(nil, want)
	}
}
