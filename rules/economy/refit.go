package economy

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// EndStandIn moves a unit from its stand-in to its own design, with the same share of damage. A repair under way keeps
// its price and date, and mends the same share. Special ammunition, which the force paid for, goes back to its stores.
func EndStandIn(f *force.Force, u *force.Unit, design unit.Design) {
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

// Refitted names the units of a force that have left their stand-ins.
type Refitted struct {
	Force rules.Ref   `json:"force"`
	Units []force.Tag `json:"units"`
	// Late are the rolled units whose design turns out to be from after the campaign's year.
	Late []force.Dated `json:"late,omitempty"`
}

// Kind implements rules.Fact.
func (Refitted) Kind() rules.FactKind { return "economy.refitted" }

// Words implements rules.Fact.
func (f Refitted) Words(rules.Names) words.Text {
	const longestList = 200
	line := words.Plain("%s now has the real design for %s.", f.Force, rules.Excerpt(rules.AllOf(f.Units), longestList))
	if len(f.Late) == 0 {
		return line
	}
	return line.Plain(" From after the campaign's year: %s.", rules.Excerpt(force.ListDated(f.Late), longestList))
}

// Refitting is what became of one force's stand-ins.
type Refitting struct {
	Refitted
	// Fighting are in a battle, which has copies of them. Missing have no design in the library.
	Fighting, Missing []force.Tag
}

// RefitAll refits each stand-in whose design is in the library, apart from those that are fighting.
func RefitAll(id rules.SheetID, f *force.Force, library force.Library, fighting []force.Tag, year int) (Refitting, error) {
	result := Refitting{Refitted: Refitted{Force: rules.Ref{ID: id, Name: f.Name}}}
	for _, u := range f.Units() {
		if !u.StandIn {
			continue
		}
		design, found, err := library(u.Name)
		switch {
		case err != nil:
			return result, err
		case !found:
			result.Missing = append(result.Missing, u.Tag)
		case slices.Contains(fighting, u.Tag):
			result.Fighting = append(result.Fighting, u.Tag)
		default:
			EndStandIn(f, u, design)
			result.Units = append(result.Units, u.Tag)
			if u.Origin.Table != "" && design.Year > year {
				result.Late = append(result.Late, force.Dated{Unit: string(u.Tag), Year: design.Year})
			}
		}
	}
	return result, nil
}

// DesignsArrived heads the refits that a newly installed library brings.
type DesignsArrived struct{}

// Kind implements rules.Fact.
func (DesignsArrived) Kind() rules.FactKind { return "economy.designs-arrived" }

// Words implements rules.Fact.
func (DesignsArrived) Words(rules.Names) words.Text {
	return words.Plain("The real designs have arrived")
}
