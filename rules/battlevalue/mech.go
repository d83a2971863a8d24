package battlevalue

import (
	"cmp"
	"slices"

	"adjutant/rules/unit"
)

func (u state) mech() float64 {
	run, jump := u.mechRun(), u.damage.JumpLeft(u.Design)
	offense, defense := u.stores()

	defense = max(1, defense+u.mechFrame()-u.explosives())
	stealth, _ := u.stealth()
	defense *= 1 + float64(movementModifier(run, jump)+stealth)/10

	offense += u.firepower(jump) + u.weight()
	if u.notes("industrial cockpit") {
		offense *= 0.9
	}
	offense *= speedFactor(run + halfUp(jump))

	if u.Carries(unit.SmallCockpit) || u.Carries(unit.TorsoCockpit) {
		return (defense + offense) * 0.95
	}
	return defense + offense
}

// mechRun is the fastest that the 'Mech can run, with all its boosters and whatever its heat.
func (u state) mechRun() int {
	walk, canRun := u.mechWalk()
	if !canRun {
		return walk
	}
	if u.Carries(unit.TSM) {
		walk++
	}
	halves := 3
	for _, booster := range []unit.GearKind{unit.MASC, unit.Supercharger} {
		if u.has(booster) {
			halves++
		}
	}
	if u.Carries(unit.HardenedArmor) {
		return halfUp(walk*halves) - 1
	}
	return halfUp(walk * halves)
}

// mechWalk is the walking MP that damage to the legs leaves.
func (u state) mechWalk() (walk int, canRun bool) {
	var legs, lost, hips, actuators int
	for _, l := range unit.MechLocations() {
		if !u.IsLeg(l) {
			continue
		}
		legs++
		hits := func(kind unit.SlotKind) int { return u.damage.Hits(u.Design, kind, l) }
		switch {
		case u.damage.Lost(u.Design, l):
			lost++
		case hits(unit.SlotHip) > 0:
			hips++
		default:
			actuators += hits(unit.SlotUpperLeg) + hits(unit.SlotLowerLeg) + hits(unit.SlotFoot)
		}
	}
	switch {
	case 2*lost > legs, hips == legs:
		return 0, false
	case 2*lost == legs:
		return 1, false
	}
	walk = u.Walk - lost
	for range hips {
		walk = halfUp(walk)
	}
	walk = max(0, walk-actuators)
	return walk, walk > 0
}

// mechFrame values armor, structure and gyro.
func (u state) mechFrame() float64 {
	armor, structure := u.protection()
	if u.Carries(unit.TorsoCockpit) {
		armor += u.armorOn(u.Section(unit.CenterTorso))
	}
	if u.notes("industrial structure", "composite structure") {
		structure /= 2
	} else if u.notes("reinforced structure") {
		structure *= 2
	}
	// The more of the engine lies in a side torso, the sooner the 'Mech dies.
	switch slots := u.sideEngineSlots(); {
	case slots > 4:
		structure *= 0.25
	case slots > 2:
		structure *= 0.5
	case slots > 0:
		structure *= 0.75
	}
	gyro := float64(u.Tons) / 2
	if u.notes("heavy duty gyro") {
		gyro *= 2
	}
	return armor*u.armorPoint() + structure*1.5 + gyro
}

func (u state) sideEngineSlots() (count int) {
	for _, slot := range u.Section(unit.RightTorso).Slots {
		if slot.Kind == unit.SlotEngine {
			count++
		}
	}
	return count
}

// explosives is the penalty for what can blow up where that would cripple the 'Mech.
func (u state) explosives() (penalty float64) {
	for _, s := range u.Sections {
		if u.damage.Lost(u.Design, s.Location) || !u.exposed(s.Location) {
			continue
		}
		for _, slot := range s.Slots {
			penalty += u.danger(slot)
		}
	}
	return penalty
}

func (u state) exposed(l unit.Location) bool {
	inward, _ := l.Inward()
	switch {
	case u.has(unit.CASEII, l):
		return false
	case l == unit.Head, l == unit.CenterTorso, u.IsLeg(l):
		return true
	case l.IsTorso():
		return !u.HasCASE(l) || u.sideEngineSlots() >= 3
	default:
		return !u.HasCASE(l) && u.exposed(inward)
	}
}

// danger is the penalty for one exposed slot.
func (u state) danger(slot unit.Slot) float64 {
	const ofBin, ofWeapon = 15, 1
	switch slot.Kind {
	case unit.SlotAmmo:
		if family := u.Bins[slot.Index].Weapon.Weapon().Family; family != unit.Gauss && family != unit.Plasma && u.loaded(slot.Index) {
			return ofBin
		}
	case unit.SlotWeapon:
		if w := u.Weapons[slot.Index].Weapon(); w.Is(unit.Explosive) || w.Family == unit.FragmentPod {
			return ofWeapon
		}
	case unit.SlotGear:
		if u.Gear[slot.Index].Equipment().Is(unit.CoolantPod) {
			return ofWeapon
		}
	case unit.SlotExtra:
		if answersTo(u.Unmodelled[slot.Index].Name, "fuel tank") {
			return ofBin
		}
	}
	return 0
}

// stealth gives what the 'Mech's stealth systems add to its movement modifier, and the heat that they make.
func (u state) stealth() (modifier, heat int) {
	for _, kind := range []unit.GearKind{unit.StealthArmor, unit.NullSignature, unit.Chameleon} {
		if gear, works := u.damage.Working(u.Design, kind); works {
			modifier += 2
			heat += gear.Equipment().Heat
		}
	}
	return modifier, heat
}

// firepower counts the best weapons in full until the heat allowance is spent, and the rest at half.
func (u state) firepower(jump int) (total float64) {
	guns := u.guns()
	for i, gear := range u.Gear {
		if isVibroblade(gear) && u.damage.GearWorks(u.Design, i) {
			guns = append(guns, gun{worth: equipment().Gear[gear.Name].Offense, heat: float64(gear.Equipment().Heat)})
		}
	}
	slices.SortStableFunc(guns, func(a, b gun) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(a.heat, b.heat)) })
	allowance := float64(u.heatAllowance(jump))
	for _, g := range guns {
		if g.heat > 0 && allowance <= 0 {
			g.worth /= 2
		}
		total += g.worth
		allowance -= g.heat
	}
	return total
}

func (u state) heatAllowance(jump int) int {
	const spare = 6
	_, stealthHeat := u.stealth()
	fromPods := (u.HeatSinks*u.CountGear(unit.CoolantPod) + 4) / 5
	return spare + u.damage.Cooling(u.Design) + fromPods - u.movementHeat(jump) - stealthHeat
}

func (u state) movementHeat(jump int) int {
	if u.improvedJets() {
		jump = halfUp(jump)
	}
	switch {
	case u.Engine == unit.XXL:
		return max(6, 2*jump)
	case jump > 0:
		return max(3, jump)
	case u.Engine == unit.Combustion, u.Engine == unit.FuelCell:
		return 0
	default:
		return 2
	}
}

// improvedJets tells improved jump jets by their size: each fills two slots.
func (u state) improvedJets() bool {
	for _, s := range u.Sections {
		for n := 1; n < len(s.Slots); n++ {
			if s.Slots[n].Kind == unit.SlotJumpJet && s.Slots[n] == s.Slots[n-1] {
				return true
			}
		}
	}
	return false
}

// weight is what the 'Mech's fists and feet are worth.
func (u state) weight() float64 {
	switch tons := float64(u.Tons); {
	case u.Carries(unit.TSM):
		return tons * 1.5
	case u.notes("industrial tsm", "industrial myomer"):
		return tons * 1.15
	default:
		return tons
	}
}
