package combat

import (
	"cmp"
	"slices"

	"adjutant/rules/unit"
)

// Dumpable lists the bins that can be dumped, the emptiest first: those of one weapon or, with no name, all that could explode.
func (f *Fighter) Dumpable(weapon unit.WeaponName) (bins []int) {
	if f.Design.Kind.IsTroops() {
		return nil
	}
	for i, bin := range f.Design.Bins {
		live := f.Damage.BinWorks(f.Design, i) && f.Damage.Ammo(f.Design, i).Rounds > 0
		wanted := bin.Weapon == weapon || weapon == "" && f.magazine().roundBlast(i) > 0
		if live && wanted && !bin.OneShot && !slices.Contains(f.Dumping, i) {
			bins = append(bins, i)
		}
	}
	slices.SortStableFunc(bins, func(a, b int) int {
		return cmp.Compare(f.Damage.Ammo(f.Design, a).Rounds, f.Damage.Ammo(f.Design, b).Rounds)
	})
	return bins
}

// DeadWeight lists the weapons, by name, that are all destroyed and have left ammunition that could explode.
func (f *Fighter) DeadWeight() (weapons []unit.WeaponName) {
	for _, bin := range f.Dumpable("") {
		name, fired := f.Design.Bins[bin].Weapon, false
		for mount, m := range f.Design.Weapons {
			fired = fired || m.Name == name && f.Damage.WeaponWorks(f.Design, mount)
		}
		if !fired && !slices.Contains(weapons, name) {
			weapons = append(weapons, name)
		}
	}
	return weapons
}

// FinishDump empties the bins that the unit has spent the turn dumping, and returns the rounds that were in them.
func (f *Fighter) FinishDump() (rounds int) {
	for _, bin := range f.Dumping {
		if f.Damage.BinWorks(f.Design, bin) {
			rounds += f.Damage.Ammo(f.Design, bin).Rounds
			f.magazine().emptyBin(bin)
		}
	}
	f.Dumping = nil
	return rounds
}

// igniteDump explodes every bin that is being dumped, if a hit has struck the unit's back.
func (d damage) igniteDump(hit Hit) {
	f := d.f
	if hit.Location != unit.Rear && (!hit.Rear || !hit.Location.IsTorso()) {
		return
	}
	for _, bin := range f.Dumping {
		slot := unit.Slot{Kind: unit.SlotAmmo, Index: bin}
		blast := f.magazine().blastOf(slot)
		if blast == 0 || !f.Damage.BinWorks(f.Design, bin) {
			continue
		}
		f.magazine().emptyBin(bin)
		if f.isMech() {
			mechDamage{d}.explode(f.Design.Bins[bin].Location, f.Design.SlotName(slot), blast, true)
		} else {
			vehicleDamage{d}.explode(unit.Rear, f.Design.SlotName(slot), blast)
		}
	}
}
