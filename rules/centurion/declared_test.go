package centurion_test

import (
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
)

// facingOff gives a real table whose window for painting and combat is open. Its hits never strike the turret.
func facingOff(t *testing.T, attackers, defenders units, blue ...centurion.Circumstance) *table {
	t.Helper()
	tb := newTable(t, attackers, defenders)
	tb.g.Folded = true
	tb.give("B1", deploy(0, blue...))
	tb.until(centurion.Fighting)
	return tb
}

func TestAUnitFacesOneSideOfItsTarget(t *testing.T) {
	shielded := sheet("grav", entry{Armor: "50", Shields: "front 5, left 2", Gear: "size B, thrust 10"})
	tb := facingOff(t, units{tank("3/6, 100mm", "")}, units{shielded})
	tb.give("A1", fire{Weapon: "Laser 3/6", Target: "B1", Range: 13, Facing: "left"})
	tb.refuse("A1", fire{Weapon: "100mm Gauss", Target: "B1", Range: 13, Facing: "stern"}, "facing the left of B1, not its stern")
	tb.give("A1", centurion.Paint{Target: "B1", Range: 13})
	tb.close(rolls(8, 10), "Painting at 13 inches needs 7 or less (base to-hit 9, shield -2)")
	tb.until(centurion.Fighting)
	tb.give("A1", fire{Target: "B1", Range: 13, Facing: "stern"}, "A1 last faced the left of B1, and neither has moved")
	tb.give("A1", fire{Target: "B1", Range: 13, Facing: "left"}, "!Careful")
}

func TestAHullWeaponAndAShotInTheSternCannotBothBeRight(t *testing.T) {
	for name, c := range map[string]struct {
		answer battle.Instruction
		wants  []string
	}{
		"the hull gun is named": {fire{Weapon: "Laser 5/6", Target: "A1", Range: 13},
			[]string{"The facings disagree", "B1 takes 8 damage to the front", "B1 on A1: Laser 5/6"}},
		"all guns fire": {fire{Target: "A1", Range: 13},
			[]string{"!disagree", "B1 takes 8 damage to the stern", "B1 on A1: Laser 1.5/1", "!Laser 5/6"}},
		"the turret gun is named": {fire{Weapon: "Laser 1.5/1", Target: "A1", Range: 13}, []string{"!disagree", "to the stern"}},
	} {
		t.Run(name, func(t *testing.T) {
			thick := sheet("grav", entry{Armor: "100", Weapons: "1.5/1, 5/6 hull-1", Gear: "size B, thrust 10"})
			tb := facingOff(t, units{tank("3/6", "")}, units{thick})
			tb.give("A1", fire{Target: "B1", Range: 13, Facing: "stern"})
			tb.give("B1", c.answer)
			tb.close(rolls(2, 5, 10), c.wants...)
		})
	}
}

func TestWoodsBetweenTwoUnitsCountBothWays(t *testing.T) {
	tb := facingOff(t, units{tank("3/6", "")}, units{tank("5/6", "")})
	tb.give("A1", fire{Target: "B1", Range: 13})
	tb.give("B1", fire{Target: "A1", Range: 13, With: with{"heavy woods"}}, "they lie between, and count both ways")
	tb.close(rolls(10, 10), "The cover disagrees", "Laser 3/6 at 13 inches needs 7", "Laser 5/6 at 13 inches needs 7")
}

func TestCoverIsCheckedAgainstTheSheet(t *testing.T) {
	tb := facingOff(t, units{tank("3/6", "")}, units{tank("5/6", "")}, "heavy woods")
	tb.give("A1", fire{Target: "B1", Range: 13, With: with{"hard cover"}}, "shelters only infantry")
	tb.give("A1", fire{Target: "B1", Range: 13, With: with{"light woods"}}, "has it in heavy woods, which count instead")
	tb.give("A1", fire{Target: "B1", Range: 13, With: with{"heavy woods"}}, "!between", "!Careful")
	tb.give("B1", fire{Target: "A1", Range: 13})
	// The woods that B1 stands in are no cover for A1.
	tb.close(rolls(10, 10), "!disagrees", "Laser 3/6 at 13 inches needs 7", "Laser 5/6 at 13 inches needs 9")
}

func TestAOneAlwaysHitsAndATenMisses(t *testing.T) {
	walled := sheet("grav", entry{Armor: "100", Shields: "12", Weapons: "3/6", Gear: "size B, thrust 10"})
	tb := facingOff(t, units{tank("3/6", "")}, units{walled})
	tb.give("A1", fire{Target: "B1", Range: 2})
	tb.give("B1", fire{Target: "A1", Range: 2})
	tb.close(rolls(1, 5, 10), "needs 0 or less (base to-hit 12, shield -12), and rolls 1: a hit. A 1 always hits.",
		"needs 12 or less (base to-hit 12), and rolls 10: a miss. A 10 always misses.")
}

func TestShieldsFoilMassDriversAndSmallArmsButNoCannonOrMortar(t *testing.T) {
	shielded := sheet("grav", entry{Armor: "50", Shields: "4", Gear: "size B, thrust 10"})
	tb := facingOff(t, units{tank("MDC 8, GMDC-5, 50mm", ""), squad("infantry", "mortars", "")}, units{shielded})
	tb.give("A1", fire{Target: "B1", Range: 6}, "MDC 8 needs 7", "GMDC-5 needs 11", "50mm Gauss needs 11")
	tb.give("A2", fire{Target: "B1", Range: 6}, "IWF-9 needs 7", "Mortar needs 11")
}
