package unit

import (
	"encoding/json"
	"slices"
)

// Equal reports whether two records say the same, however each came to be.
func (g Damage) Equal(other Damage) bool { return sameJSON(g, other) }

// Equal reports whether damage to one design means the same on the other.
func (d *Design) Equal(other *Design) bool { return sameJSON(d, other) }

// sameJSON takes an empty map or list for a missing one, as a stored sheet does.
func sameJSON[T any](a, b T) bool {
	first, _ := json.Marshal(a) // neither type holds anything that JSON cannot
	second, _ := json.Marshal(b)
	return slices.Equal(first, second)
}

// Suffer adds the harm that lies between two other records of the same design.
// It is for a unit that was repaired, or damaged elsewhere, while a copy of it fought.
func (g *Damage) Suffer(d *Design, before, after Damage) {
	for _, s := range d.Sections {
		at := s.Location
		g.LoseArmor(d, at, false, after.Armor[at]-before.Armor[at])
		g.LoseArmor(d, at, true, after.Rear[at]-before.Rear[at])
		g.LoseStructure(d, at, after.Structure[at]-before.Structure[at])
		if after.Lost(d, at) && !before.Lost(d, at) {
			g.Destroy(d, at)
		}
		for _, slot := range added(before.Slots[at], after.Slots[at]) {
			g.HitSlot(at, slot)
		}
	}
	for _, mount := range added(before.Weapons, after.Weapons) {
		g.LoseWeapon(mount)
	}
	for bin := range d.Bins {
		g.spendAlike(d, bin, max(0, before.Ammo(d, bin).Rounds-after.Ammo(d, bin).Rounds))
	}
	g.Vehicle.suffer(before.Vehicle, after.Vehicle)
}

// spendAlike takes rounds from a bin, and what that lacks from others of the same weapon and munition.
func (g *Damage) spendAlike(d *Design, bin, rounds int) {
	take := func(from int) {
		taken := min(rounds, g.Ammo(d, from).Rounds)
		g.Spend(d, from, taken)
		rounds -= taken
	}
	take(bin)
	for other := range d.Bins {
		if d.Bins[other].Weapon == d.Bins[bin].Weapon && g.Ammo(d, other).Munition == g.Ammo(d, bin).Munition && g.BinWorks(d, other) {
			take(other)
		}
	}
}

func (v *VehicleDamage) suffer(before, after VehicleDamage) {
	v.CruiseLost += max(0, after.CruiseLost-before.CruiseLost)
	v.Sensors = min(mostSensorHits, v.Sensors+max(0, after.Sensors-before.Sensors))
	v.Stabilizers = slices.Concat(v.Stabilizers, added(v.Stabilizers, added(before.Stabilizers, after.Stabilizers)))
	was, is := before.flags(), after.flags()
	for i, flag := range v.flags() {
		*flag = *flag || *is[i] && !*was[i]
	}
}

const mostSensorHits = 4

func (v *VehicleDamage) flags() []*bool {
	return []*bool{&v.Minor, &v.Moderate, &v.Heavy, &v.Immobile, &v.Engine, &v.TurretLocked, &v.Driver, &v.Commander, &v.Wrecked}
}

func added[T comparable](before, after []T) []T {
	return slices.DeleteFunc(slices.Clone(after), func(item T) bool { return slices.Contains(before, item) })
}

// Wreck marks the least damage that ends a unit, for one known only to have been destroyed.
func (g *Damage) Wreck(d *Design) {
	switch {
	case d.Kind.IsVehicle():
		g.Vehicle.Wrecked = true
	case d.Kind.IsTroops():
		for _, s := range d.Sections {
			g.Destroy(d, s.Location)
		}
	}
	for i, slot := range d.Section(CenterTorso).Slots {
		if slot.Kind == SlotEngine && g.Destroyed(d) == "" {
			g.HitSlot(CenterTorso, i)
		}
	}
}
