package megamek

import (
	"slices"
	"strconv"

	"adjutant/rules/unit"
)

// newEntry lists a unit with its damage and ammunition. The caller adds the pilot.
func newEntry(d *unit.Design, damage unit.Damage) Entry {
	e := Entry{Chassis: d.Chassis, Model: d.FactoryModel(), Motive: d.Motive, fittings: d.Fittings.String()}
	if d.ClanName != "" {
		e.Chassis += " (" + d.ClanName + ")"
	}
	for i, at := range listOrder(d) {
		x := locationXML{Index: strconv.Itoa(i)}
		x.Armor = armorMarks(d, damage, at)
		switch {
		case at == fieldGuns:
			x.Slots = slices.Concat(ammoMarks(d, damage, unit.Troops), criticalMarks(d, damage, unit.Troops))
		case d.Kind != unit.Infantry:
			x.Slots = slices.Concat(ammoMarks(d, damage, at), criticalMarks(d, damage, at))
		}
		if at != fieldGuns && damage.Lost(d, at) && damage.ArmorLeft(d, at, false)+damage.ArmorLeft(d, at, true) == 0 {
			x.Destroyed = "true"
		}
		if slices.Contains(damage.Vehicle.Stabilizers, at) {
			x.Stabilizer = &stabilizerXML{Hit: "true"}
		}
		if len(x.Armor)+len(x.Slots) > 0 || x.Stabilizer != nil {
			if len(d.Fittings) > 0 {
				x.setEquipmentApart()
			}
			e.marks.Locations = append(e.marks.Locations, x)
		}
	}
	e.marks.markVehicle(d, damage.Vehicle)
	return e
}

// setEquipmentApart leaves for MegaMek only the slots that no fitting changes: the engine, gyro, actuators and the like.
func (x *locationXML) setEquipmentApart() {
	isSystem := func(s slotXML) bool { return s.Type == systemType }
	x.Fitted = slices.DeleteFunc(slices.Clone(x.Slots), isSystem)
	x.Slots = slices.DeleteFunc(x.Slots, func(s slotXML) bool { return !isSystem(s) })
}

func armorMarks(d *unit.Design, damage unit.Damage, at unit.Location) []armorXML {
	var all []armorXML
	mark := func(kind string, lost, left int) {
		if lost > 0 && left == 0 {
			all = append(all, armorXML{Points: destroyed, Type: kind})
		} else if lost > 0 {
			all = append(all, armorXML{Points: strconv.Itoa(left), Type: kind})
		}
	}
	mark("", damage.Armor[at], damage.ArmorLeft(d, at, false))
	mark("Internal", damage.Structure[at], damage.StructureLeft(d, at))
	mark("Rear", damage.Rear[at], damage.ArmorLeft(d, at, true))
	return all
}

func slotIndex(n int) string {
	if n == 0 {
		return notApplicable
	}
	return strconv.Itoa(n)
}

// ammoMarks lists every bin, full ones too, since those without a slot are matched in order.
func ammoMarks(d *unit.Design, damage unit.Damage, at unit.Location) []slotXML {
	var all []slotXML
	for i, b := range d.Bins {
		if b.Location != at {
			continue
		}
		_, n := binSlot(d, i)
		load := damage.Ammo(d, i)
		x := slotXML{Index: slotIndex(n), Type: ammoName(b, load.Munition), Shots: strconv.Itoa(load.Rounds)}
		if b.OneShot {
			x.Type = fileName(b.Weapon.Weapon()) + "OS"
		}
		if b.OneShot && n > 0 && load.Rounds > 0 {
			continue // loaded, as any reader takes it to be
		}
		if d.Kind == unit.Mech && slices.Contains(damage.Slots[at], n-1) {
			x.Hit, x.Destroyed = "true", "true"
		}
		all = append(all, x)
	}
	return all
}

func criticalMarks(d *unit.Design, damage unit.Damage, at unit.Location) []slotXML {
	var all []slotXML
	mark := func(n int, name string) {
		all = append(all, slotXML{Index: slotIndex(n), Type: name, Hit: "true", Destroyed: "true"})
	}
	for _, n := range damage.Slots[at] {
		switch slot := d.Section(at).Slots[n]; {
		case slot.Kind == unit.SlotAmmo: // marked with its rounds
		case slot.Kind == unit.SlotWeapon:
			mark(n+1, fileName(d.Weapons[slot.Index].Weapon()))
		case slices.Contains(systemKinds(), slot.Kind):
			mark(n+1, systemType)
		default:
			mark(n+1, d.SlotName(slot))
		}
	}
	for _, i := range damage.Weapons {
		if m := d.Weapons[i]; m.Location == at {
			mark(m.Listed, fileName(m.Weapon()))
		}
	}
	return all
}

func (m *marks) markVehicle(d *unit.Design, v unit.VehicleDamage) {
	if v.Immobile {
		v.CruiseLost = max(d.Walk, 1)
	}
	if v.CruiseLost+v.DrivingPenalty() > 0 {
		m.Motive = &motiveXML{Damage: strconv.Itoa(v.CruiseLost), Penalty: strconv.Itoa(v.DrivingPenalty())}
	}
	if v.TurretLocked {
		m.TurretLock = &turretLockXML{Direction: "0"}
	}
	when := func(taken bool, word string) string {
		if taken {
			return word
		}
		return ""
	}
	c := criticalsXML{
		Sensors: when(v.Sensors > 0, strconv.Itoa(v.Sensors)), Engine: when(v.Engine, "hit"),
		Driver: when(v.Driver, "hit"), Commander: when(v.Commander, "hit"), Wrecked: when(v.Wrecked, "true"),
	}
	if c.Sensors+c.Engine+c.Driver+c.Commander+c.Wrecked != "" {
		m.Criticals = &c
	}
}
