package centurion_test

import (
	"testing"

	"adjutant/rules/centurion"
)

func TestInternalDamageHampersMovement(t *testing.T) {
	v := tank("", "powerplant 20, digging 1")
	tb := newTable(t, units{tank("", "")}, units{v, v, v, v, v, v, v, v})
	for _, u := range tb.b.Units[1:8] {
		tb.give(u.Tag, deploy(8))
	}
	tb.until(centurion.Plotting)
	tb.hit("B1", "left vane 3", rolls(3), "cannot turn left")
	tb.hit("B2", "helm 1", rolls(2), "it holds")
	tb.hit("B2", "helm 1", rolls(2), "locked")
	tb.hit("B3", "driver 2", rolls(7), "unconscious")
	tb.hit("B4", "TS&R A 1, TS&R B 2", nil, "destroyed")
	tb.hit("B5", "powerplant 6", rolls(2), "half")
	tb.hit("B6", "grav drive 4", rolls(4), "bottom 10")
	tb.hit("B7", "power coupling", nil, "bottom 10")
	tb.hit("B8", "digging cannon 5", rolls(5), "destroyed")
	tb.refuse("B2", plot(9), "helm is locked")
	tb.refuse("B3", plot(7), "driver is unconscious")
	tb.refuse("B5", plot(10), "velocity 4 with thrust 5")
	tb.refuse("B6", plot(1), "thrust 0")
	tb.refuse("B7", plot(1), "thrust 0")
	tb.until(centurion.WholeMove)
	tb.refuse("B1", move("1, left"), "too damaged")
	tb.give("B1", move("1, right"))
	tb.refuse("B3", move("1, right"), "unconscious")
	tb.refuse("B4", move("1, TTF"), "start of its movement")
	tb.refuse("B4", move("LAF"), "takes 10")
	tb.give("B4", move("heavy woods"), "limit there is 6")
	tb.refuse("B8", act{Deed: "dig"}, "no working digging cannon")
	tb.until(centurion.EndPhase)
	tb.close(rolls(6), "B3 driver needs 6 or less, and rolls 6: conscious")
	tb.give("B3", plot(9))
}

func TestInternalDamageHampersFire(t *testing.T) {
	target := sheet("grav", entry{Armor: "55", Shields: "6", Gear: "size B, thrust 10, ballistic 2"})
	tb := newTable(t, units{tank("150mm, 3/6, TVLG x2 hull-1", ""), tank("3/6", ""), tank("3/6", "")}, units{target})
	tb.until(centurion.PaintPhase)
	tb.hit("A1", "turret 4, targeting 2, communications A, communications B, TARL", rolls(4, 5), "150mm Gauss needs more than 4, and rolls 4: knocked out")
	tb.hit("A2", "gunner 3", rolls(6), "unconscious")
	tb.hit("B1", "front shield 2, left shield 2", rolls(3, 2), "comes down")
	tb.refuse("A1", centurion.Paint{Target: "B1", Range: 13}, "no working targeting laser")
	tb.give("A2", centurion.Paint{Target: "B1", Range: 13}, "needs 5 or less")
	tb.close(rolls(6), "a miss")
	tb.until(centurion.Combat)
	tb.refuse("A2", fire{Target: "B1", Range: 13}, "nothing to order")
	tb.give("A1", fire{Target: "B1", Range: 13, Facing: "left"}, "Laser 3/6 needs 7 or less", "!150mm")
	tb.close(rolls(7, 5), "left 49, ballistic protection 0", "!inside")
	tb.until(centurion.PaintPhase)
	tb.give("A3", centurion.Paint{Target: "B1", Range: 2})
	tb.close(rolls(1))
	tb.until(centurion.Combat)
	tb.refuse("A1", fire{Weapon: "TVLG", Target: "B1", Range: 5, With: with{"indirect"}}, "communications destroyed")
}

func TestPassengersAndRiders(t *testing.T) {
	foot := squad("infantry", "", "")
	tb := newTable(t, units{tank("3/6", "")}, units{tank("", "carries 8"), foot, foot})
	tb.give("B2", centurion.Deploy{Aboard: "B1"})
	tb.until(centurion.WholeMove)
	tb.give("B3", act{Deed: "ride", Target: "B1"})
	tb.until(centurion.Combat)
	tb.refuse("A1", fire{Target: "B2", Range: 5}, "not in view")
	tb.give("A1", fire{Target: "B1", Range: 5})
	tb.close(rolls(1, 1, 7), "B3 takes infantry damage roll 7 on row 8: 2 dead")
	tb.hit("B1", "infantry 7", nil, "B2 loses 1 trooper: 7 left")
	tb.hit("B1", "infantry 1", nil, "6 left")
	tb.hit("B1", "ammo 3", rolls(4, 5, 5, 6, 1, 9, 10), "survives on 5 or less", "3 left, IWF 3", "B1 blows up", "B2 bails out")
}
