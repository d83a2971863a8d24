package battlevalue

import (
	"math"
	"slices"

	"adjutant/rules/unit"
)

// What 'Mechs and vehicles have in common: weapons, ammunition and equipment.

// gun is a working weapon, as offense counts it.
type gun struct {
	worth, heat float64
}

func defensive(w *unit.Weapon) bool {
	return w.Family == unit.AntiMissile || w.Family == unit.FragmentPod
}

// facing is which way a weapon is fixed to fire. One in an arm, a turret or a vehicle's side is free.
type facing int

const (
	free facing = iota
	forward
	backward
)

func (u state) facingOf(m unit.Mount) facing {
	inArm := (m.Location == unit.LeftArm || m.Location == unit.RightArm) && u.Motive != unit.Quad
	switch {
	case inArm, u.Kind != unit.Mech && m.Location != unit.Front && m.Location != unit.Rear:
		return free
	case m.Rear, m.Location == unit.Rear:
		return backward
	default:
		return forward
	}
}

// guns lists the offensive weapons. Of those fixed forward and those fixed backward, the weaker lot counts half.
func (u state) guns() []gun {
	var mounts []unit.Mount
	var totals [3]float64
	for i, m := range u.Weapons {
		if u.damage.WeaponWorks(u.Design, i) && !defensive(m.Weapon()) {
			mounts = append(mounts, m)
			totals[u.facingOf(m)] += u.guided(m)
		}
	}
	weaker := forward
	if totals[forward] > totals[backward] {
		weaker = backward
	}
	computer := u.has(unit.TargetingComputer)
	guns := make([]gun, len(mounts))
	for i, m := range mounts {
		guns[i] = gun{worth: u.guided(m), heat: heatOf(m)}
		if computer && m.Weapon().DirectFire() {
			guns[i].worth *= 1.25
		}
		if u.facingOf(m) == weaker {
			guns[i].worth /= 2
		}
	}
	return guns
}

// guided is a weapon's value with its Artemis IV.
func (u state) guided(m unit.Mount) float64 {
	if m.Artemis && u.has(unit.Artemis, m.Location) {
		return weaponValue(m) * 1.2
	}
	return weaponValue(m)
}

// heatOf is the heat that a weapon is taken to make in a usual turn.
func heatOf(m unit.Mount) float64 {
	w := m.Weapon()
	heat := float64(w.Heat * max(1, w.Rapid))
	if w.Family == unit.Streak {
		heat /= 2
	}
	if m.OneShot {
		heat /= 4
	}
	return heat
}

// ammunition values the loaded bins. Those of one type count for no more than the working weapons that fire them.
func (u state) ammunition() (offense, defense float64) {
	var counted []unit.WeaponName
	for _, b := range u.Bins {
		if slices.ContainsFunc(counted, b.Weapon.SharesAmmo) {
			continue
		}
		counted = append(counted, b.Weapon)
		if value := u.ammunitionFor(b.Weapon); defensive(b.Weapon.Weapon()) {
			defense += value
		} else {
			offense += value
		}
	}
	return offense, defense
}

func (u state) ammunitionFor(weapon unit.WeaponName) float64 {
	var bins, limit float64
	for i, b := range u.Bins {
		if b.Weapon.SharesAmmo(weapon) && u.loaded(i) {
			bins += binValue(b)
		}
	}
	for i, m := range u.Weapons {
		if m.Name.SharesAmmo(weapon) && !m.OneShot && u.damage.WeaponWorks(u.Design, i) {
			limit += weaponValue(m)
		}
	}
	return min(bins, limit)
}

// stores values everything carried that is no offensive weapon: ammunition, defensive weapons and equipment.
func (u state) stores() (offense, defense float64) {
	offense, defense = u.ammunition()
	for i, m := range u.Weapons {
		if defensive(m.Weapon()) && u.damage.WeaponWorks(u.Design, i) {
			defense += weaponValue(m)
		}
	}
	for i, gear := range u.Gear {
		if it := equipment().Gear[gear.Name]; u.damage.GearWorks(u.Design, i) && !isVibroblade(gear) {
			offense += it.Offense + u.blowValue(gear, it)
			defense += it.Defense
		}
	}
	for _, extra := range u.Unmodelled {
		if it, valued := extraItem(extra); valued && !u.damage.Lost(u.Design, extra.Location) {
			offense += it.Offense
			defense += it.Defense
		}
	}
	return offense, defense
}

// isVibroblade is true of the physical weapons that make heat, and so are counted with the guns.
func isVibroblade(gear unit.Gear) bool {
	return gear.Equipment().Is(unit.MeleeWeapon) && gear.Equipment().Heat > 0
}

// blowValue is for a physical weapon whose damage goes by weight. Triple-strength myomer doubles all but a claw's.
func (u state) blowValue(gear unit.Gear, it item) float64 {
	if it.TonsAPoint == 0 {
		return 0
	}
	points := math.Ceil(float64(u.Tons)/float64(it.TonsAPoint)) + float64(it.ExtraPoints)
	if u.Carries(unit.TSM) && !gear.Equipment().Is(unit.Claw) {
		points *= 2
	}
	return points * it.APoint
}
