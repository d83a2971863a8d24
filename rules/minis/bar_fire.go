package minis

import (
	"cmp"
	"fmt"

	"adjutant/rules/combat"
)

// What forbids a shot.
const (
	barTargetGone    barRule = "target-gone"
	barTargetAboard  barRule = "target-aboard"
	barFiresAboard   barRule = "fires-aboard"
	barDigging       barRule = "digging"
	barDeep          barRule = "deep"
	barTargetDeep    barRule = "target-deep"
	barBrokenFires   barRule = "broken-fires"
	barTargetUnseen  barRule = "target-unseen"
	barFrontArc      barRule = "front-arc"
	barNoneInSight   barRule = "none-in-sight"
	barTooClose      barRule = "too-close"
	barArmRange      barRule = "arm-range"
	barArmNumber     barRule = "arm-number"
	barNoArmorDamage barRule = "no-armor-damage"
	barNoBlast       barRule = "no-blast"
	barGunArc        barRule = "gun-arc"
	barGunNumber     barRule = "gun-number"
	barGunRange      barRule = "gun-range"
	barUnprinted     barRule = "unprinted"
	barFiguresOut    barRule = "figures-out"
	barNoSight       barRule = "no-sight"
	barSomeBlind     barRule = "some-blind"
	barOutOfReach    barRule = "out-of-reach"
	barOwnBuilding   barRule = "own-building"
)

// ofFire words a bar on a shot, or is empty.
func (b Bar) ofFire() string {
	switch b.Rule {
	case barTargetGone:
		return fmt.Sprintf("%s is not on the table", b.Other)
	case barTargetAboard:
		return fmt.Sprintf("%s is aboard %s, and cannot be fired at", b.Unit, b.Other)
	case barFiresAboard:
		return fmt.Sprintf("%s is aboard %s, and cannot fire", b.Unit, b.Other)
	case barDigging:
		return fmt.Sprintf("%s is digging in, which takes the whole turn", b.Unit)
	case barDeep:
		return fmt.Sprintf("%s must be at the edge of the %s to shoot", b.Unit, b.Cover.words())
	case barTargetDeep:
		return fmt.Sprintf("%s is not at the edge of the %s, so it cannot be targeted", b.Other, b.Cover.words())
	case barBrokenFires:
		return fmt.Sprintf("%s is broken, and shoots only at an enemy that has moved into its sight this turn", b.Unit)
	case barTargetUnseen:
		return fmt.Sprintf("%s has fled out of sight. Only a unit that has moved this turn can see it", b.Other)
	case barFrontArc:
		return fmt.Sprintf("The target is outside the 90-degree front arc of %s, which ends %d° to either side", b.Unit, b.Count)
	case barNoneInSight:
		return fmt.Sprintf("None of those figures of %s is in play. It has %s", b.Other, rollCall(b.Figures))
	case barTooClose:
		return fmt.Sprintf("The %s cannot be used on troops within %s, and a pistol does no Armor Damage", b.Weapon, b.Limit)
	case barArmRange:
		return fmt.Sprintf("The %s does not reach %s", b.Weapon, b.Asked)
	case barArmNumber:
		return fmt.Sprintf("The %s would need %s on D12", b.Weapon, combat.Itemise(b.Number))
	case barNoArmorDamage:
		return fmt.Sprintf("The %s does no Armor Damage", b.Weapon)
	case barNoBlast:
		return fmt.Sprintf("The 28mm rules give no blast radius or other effect on infantry for the %s", b.Weapon)
	case barGunArc:
		return "Out of its 90-degree arc"
	case barGunNumber:
		return fmt.Sprintf("Would need %s", combat.Itemise(b.Number))
	case barGunRange:
		return fmt.Sprintf("Out of range at %s", b.Asked)
	case barUnprinted:
		return fmt.Sprintf("The rules give no Armor Damage for the %s. The gamemaster sets it as the house figure %s, "+
			"or in a battle by correcting %s", b.Weapon, ManpackPPC, manpackCorrection)
	case barNoSight:
		return fmt.Sprintf("%s cannot see %s for the %s", b.Unit, b.Other, cmp.Or(b.Terrain, "terrain"))
	case barSomeBlind:
		return fmt.Sprintf("Some figures of %s have no line of sight to %s", b.Unit, b.Other)
	case barOutOfReach:
		return fmt.Sprintf("%s must be within %s of %s, and on its level", b.Unit, b.Limit, b.Other)
	case barOwnBuilding:
		return fmt.Sprintf("%s cannot fire at %s while it is in or on it", b.Unit, b.Other)
	case barFiguresOut:
		return "The figures that were to fire are out of play"
	}
	return ""
}
