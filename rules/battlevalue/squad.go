package battlevalue

import "adjutant/rules/unit"

// squad values one average suit of battle armor, and scales that by the number of living troopers.
func (u state) squad() float64 {
	troopers := float64(u.damage.TroopersLeft(u.Design))
	suit := u.suitDefense(troopers) + u.suitOffense()*speedFactor(max(u.Walk, u.Jump))
	// Suits that fight together are each worth a tenth more for every comrade.
	return suit * troopers * (0.9 + troopers/10)
}

func (u state) suitDefense(troopers float64) float64 {
	armor, _ := u.protection()
	point := 2.5
	if u.Carries(unit.FireResistant) || u.Carries(unit.ReflectiveArmor) || u.Carries(unit.ReactiveArmor) {
		point = 3.5
	}
	const trooper = 1
	electronics := float64(u.CountGear(unit.Probe) + u.CountGear(unit.ECM))
	tenths := 11 + movementModifier(u.Walk, u.Jump) + u.Stealth[2]
	for _, gear := range u.Gear {
		if e := gear.Equipment(); e.Is(unit.Camouflage) {
			tenths += e.ToHit
		}
	}
	return (armor/troopers*point + trooper + electronics) * float64(tenths) / 10
}

// suitOffense counts a second time what a suit can bring to bear while it swarms a 'Mech.
func (u state) suitOffense() (offense float64) {
	swarms := u.swarms()
	for i, m := range u.Weapons {
		if !u.damage.WeaponWorks(u.Design, i) {
			continue
		}
		if m.Lone {
			offense += weaponValue(m) / float64(u.Troopers())
		} else {
			offense += weaponValue(m)
		}
		if launcher := m.Weapon().Is(unit.Missile) && m.Weapon().Family != unit.Narc; swarms && !launcher && !m.InBody {
			offense += weaponValue(m)
		}
	}
	for i, b := range u.Bins {
		if u.loaded(i) {
			offense += binValue(b)
		}
	}
	for _, gear := range u.Gear {
		if swarms {
			offense += equipment().Gear[gear.Name].Offense
		}
	}
	if u.Carries(unit.MagneticClamp) {
		offense++
	}
	return offense
}

// swarms reports whether the suits can make anti-'Mech attacks. An Inner Sphere suit cannot under a loaded launcher.
func (u state) swarms() bool {
	for i, m := range u.Weapons {
		if _, loaded := first(u.Feeds(i), u.loaded); m.Pack && loaded && !u.Clan {
			return false
		}
	}
	return u.AntiMech > 0
}
