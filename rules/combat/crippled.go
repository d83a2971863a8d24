package combat

import (
	"slices"

	"adjutant/rules/unit"
)

// Crippled reports whether a unit is so damaged that it should leave the field.
func (f *Fighter) Crippled() bool {
	switch f.Design.Kind {
	case unit.BattleArmor:
		return 2*f.Troopers() < f.Design.Troopers()
	case unit.Infantry:
		return 4*f.Troopers() < f.Design.Troopers()
	case unit.Mech:
		return f.mechCrippled() || f.Immobilized() || f.Disarmed()
	}
	return f.holed() || f.Immobilized() || f.Disarmed()
}

func (f *Fighter) mechCrippled() bool {
	limbs, torsos := 0, 0
	for _, l := range unit.MechLocations() {
		switch {
		case f.Damage.Structure[l] == 0, l == unit.Head:
		case !l.IsTorso():
			limbs++
		case f.Damage.ArmorLeft(f.Design, l, false) == 0:
			torsos++
		}
	}
	engine, gyro := f.hits(unit.SlotEngine), f.hits(unit.SlotGyro)
	return f.lost(unit.LeftTorso) || f.lost(unit.RightTorso) || limbs >= 3 || torsos >= 2 ||
		engine+gyro >= 2 || f.hits(unit.SlotSensors) >= 2 || f.PilotHits >= 4
}

// holed is true of a vehicle that has lost all the armor of a side or of its turret.
func (f *Fighter) holed() bool {
	return slices.ContainsFunc(f.Design.Sections, func(s unit.Section) bool {
		return s.Location != unit.Rotor && s.Armor > 0 && f.Damage.ArmorLeft(f.Design, s.Location, false) == 0
	})
}

// Immobilized reports whether damage has stopped a unit for good. Heat, a shutdown and the weather do not count.
func (f *Fighter) Immobilized() bool {
	if !f.isMech() {
		v := f.Damage.Vehicle
		return v.Immobile || v.Engine || v.CruiseLost > 0 && v.CruiseLost >= f.Design.Walk
	}
	cool := *f
	cool.Heat = 0
	lame := mechWalk(&cool, f.frame().legs()) == 0
	if f.Prone {
		armless := f.Design.Motive == unit.Biped && f.lost(unit.LeftArm) && f.lost(unit.RightArm)
		return lame || f.hits(unit.SlotGyro) > 1 || armless && f.frame().legs().lost > 0
	}
	return lame && f.Damage.JumpLeft(f.Design) == 0
}

// Disarmed reports whether a unit has lost the weapons that made it a threat. One that was built with no more is not disarmed.
func (f *Fighter) Disarmed() bool {
	whole := &Fighter{Design: f.Design, Condition: &Condition{}}
	return !f.threatens() && whole.threatens()
}

// threatens is true of working, loaded weapons that do 5 damage together, or of which one reaches 6 hexes.
func (f *Fighter) threatens() bool {
	const leastDamage, leastRange = 5, 6
	damage := 0
	for mount, m := range f.Design.Weapons {
		w := m.Weapon()
		loaded := w.Shots == 0 || len(f.magazine().liveBins(mount)) > 0
		if w.Family == unit.AntiMissile || !loaded || !f.Damage.WeaponWorks(f.Design, mount) {
			continue
		}
		damage += w.Salvo()
		if damage >= leastDamage || w.Salvo() > 0 && w.Long >= leastRange || w.Family == unit.Artillery {
			return true
		}
	}
	return false
}
