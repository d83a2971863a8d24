package economy

import (
	"maps"
	"slices"

	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// Refit moves a unit from its stand-in to its own design, with the same share of damage. A repair under way keeps
// its price and date, and mends the same share. Special ammunition, which the force paid for, goes back to its stores.
func Refit(f *force.Force, u *force.Unit, design unit.Design) {
	standIn, damage := u.Design, u.Damage
	mended := damage
	if u.Repair != nil {
		mended, _ = repaired(u)
	}
	for i, bin := range standIn.Bins {
		load := mended.Ammo(&standIn, i)
		name := ammunition(bin.Weapon.Weapon(), load.Munition).Name
		if _, stocked := ItemNamed(name); stocked && load.Munition != bin.Munition && mended.BinWorks(&standIn, i) {
			f.Stores.Add(name, load.Rounds)
		}
	}
	u.Design, u.Tons, u.StandIn = design, design.Tons, false
	u.Damage = damage.Carry(&standIn, &design)
	if u.Repair != nil {
		repair := *u.Repair
		repair.Jobs = []force.Job{jobBetween(&design, u.Damage, mended.Carry(&standIn, &design))}
		u.Repair = &repair
	}
}

// jobBetween is the work that takes a unit from one state to a better one.
func jobBetween(d *unit.Design, before, after unit.Damage) force.Job {
	before, after = before.Clone(), after.Clone()
	itemize(&before, d)
	itemize(&after, d)
	job := force.Job{Mends: before.Clone()}
	mends := &job.Mends
	for _, section := range d.Sections {
		l := section.Location
		restore(mends.Armor, l, after.Armor[l])
		restore(mends.Rear, l, after.Rear[l])
		restore(mends.Structure, l, after.Structure[l])
		if hit := mends.Slots[l]; hit != nil {
			mends.Slots[l] = without(hit, after.Slots[l])
		}
		if before.Lost(d, l) && !after.Lost(d, l) {
			job.Rebuilds = append(job.Rebuilds, l)
		}
	}
	maps.DeleteFunc(mends.Slots, func(_ unit.Location, hit []int) bool { return hit == nil })
	mends.Weapons = without(mends.Weapons, after.Weapons)
	mendVehicle(&mends.Vehicle, after.Vehicle)
	for _, bin := range slices.Sorted(maps.Keys(before.Bins)) {
		load := after.Ammo(d, bin)
		load.Rounds -= before.Ammo(d, bin).Rounds
		mends.Bins[bin] = load
		if load.Rounds <= 0 {
			delete(mends.Bins, bin)
		}
	}
	return job
}
