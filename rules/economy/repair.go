package economy

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

const repairHours house.Figure = "repair-hours"

// Workshop repairs one force's units. Each unit has its own crew, so none waits for another.
type Workshop struct {
	campaign.Campaign
	Force *force.Force
	// Free is a gamemaster's gift: it takes neither money nor spares.
	Free bool
}

// Order adds an estimate to the work on a unit, and takes its spares. The caller takes the money.
func (w Workshop) Order(u *force.Unit, e Estimate) {
	if u.Repair == nil {
		u.Repair = &force.Repair{Begun: w.Calendar.Today()}
	}
	r := u.Repair
	cost, minutes := e.total()
	r.Jobs = append(r.Jobs, e.job)
	r.Minutes += minutes
	if !w.Free {
		r.Cost += cost
	}
	for spare, count := range e.spares {
		w.Force.Stores.Add(spare, -count)
		r.Spares.Add(spare, count)
	}
	r.Ready = w.Calendar.In(max(1, w.MonthsFor(r.Minutes)-w.Calendar.Today().MonthsSince(r.Begun)))
}

// MonthsFor is how long so many minutes of work on one unit take.
func (w Workshop) MonthsFor(minutes int) int {
	month := 60 * w.Settings.House.Of(repairHours)
	return (minutes + month - 1) / month
}

// Bill is the work that one order puts in hand.
type Bill struct {
	// Units are those that get some work, and Estimates what each gets.
	Units     []*force.Unit
	Estimates []Estimate
	Total     rules.CBills
	Left      []Unmended
}

// OrderAll orders one kind of work for each of the units that needs it. The caller takes the money.
func (w Workshop) OrderAll(units []*force.Unit, work Work) Bill {
	var bill Bill
	for _, u := range units {
		e := w.Estimate(u, work)
		bill.Left = append(bill.Left, e.Left...)
		if len(e.Charges) == 0 {
			continue
		}
		w.Order(u, e)
		cost, _ := e.total()
		bill.Units = append(bill.Units, u)
		bill.Estimates = append(bill.Estimates, e)
		bill.Total += cost
	}
	return bill
}

// Summary sums up an estimate that has been ordered for a unit.
func (e Estimate) Summary(u *force.Unit) UnitRepair {
	summary := UnitRepair{Unit: u.Mention(), Covered: e.Covered}
	summary.Cost, summary.Minutes = e.total()
	if u.Repair != nil {
		summary.Ready = u.Repair.Ready
	}
	return summary
}

// Cancel calls off a unit's repairs and its refit, and puts back their spares. The caller refunds what was paid.
func Cancel(f *force.Force, u *force.Unit) (paid rules.CBills) {
	if r := u.Repair; r != nil {
		f.Stores.AddAll(r.Spares)
		paid += r.Cost
	}
	if r := u.Refit; r != nil {
		f.Stores.AddAll(r.Spares)
		paid += r.Cost
	}
	u.Repair, u.Refit = nil, nil
	return paid
}

// Finish does the work on a unit. Rounds for which its bins no longer have room go to the stores.
func Finish(f *force.Force, u *force.Unit) {
	damage, surplus := repaired(u)
	u.Damage = damage
	u.Repair = nil
	for name, rounds := range surplus {
		if _, stocked := ItemNamed(name); stocked {
			f.Stores.Add(name, rounds)
		}
	}
}

// repaired gives the damage that a unit will have once the work on it is done.
func repaired(u *force.Unit) (g unit.Damage, surplus force.Stores) {
	g = u.Damage.Clone()
	itemize(&g, &u.Design)
	if u.Repair == nil {
		return g, nil
	}
	for _, job := range u.Repair.Jobs {
		for name, rounds := range mend(&g, &u.Design, job) {
			surplus.Add(name, rounds)
		}
	}
	return g, surplus
}

// itemize marks each thing that went with a destroyed location, so that rebuilding it does not bring them back for nothing.
func itemize(g *unit.Damage, d *unit.Design) {
	for _, section := range d.Sections {
		if !g.Lost(d, section.Location) {
			continue
		}
		g.Destroy(d, section.Location)
		for i, slot := range section.Slots {
			if slot.Hittable() {
				g.HitSlot(section.Location, i)
			}
		}
	}
	for i, mount := range d.Weapons {
		if d.Kind != unit.Mech && g.Lost(d, mount.Location) {
			g.LoseWeapon(i)
		}
	}
	for i := range d.Bins {
		if !g.BinWorks(d, i) {
			g.SetAmmo(d, i, unit.Load{Munition: g.Ammo(d, i).Munition})
		}
	}
}

// mend does a job, and returns the rounds that did not fit. Work on a location destroyed since the order is lost with it.
func mend(g *unit.Damage, d *unit.Design, job force.Job) (surplus force.Stores) {
	gone := func(l unit.Location) bool { return g.Lost(d, l) && !slices.Contains(job.Rebuilds, l) }
	for _, section := range d.Sections {
		l := section.Location
		if torso, _ := l.Inward(); gone(l) || (l == unit.LeftArm || l == unit.RightArm) && gone(torso) {
			continue
		}
		restore(g.Structure, l, job.Mends.Structure[l])
		restore(g.Armor, l, job.Mends.Armor[l])
		restore(g.Rear, l, job.Mends.Rear[l])
		if hit := g.Slots[l]; hit != nil {
			g.Slots[l] = without(hit, job.Mends.Slots[l])
		}
	}
	maps.DeleteFunc(g.Slots, func(_ unit.Location, hit []int) bool { return hit == nil })
	g.Weapons = without(g.Weapons, job.Mends.Weapons)
	mendVehicle(&g.Vehicle, job.Mends.Vehicle)
	for bin, bought := range job.Mends.Bins {
		if was := g.Ammo(d, bin); g.BinWorks(d, bin) && (was.Munition == bought.Munition || was.Rounds == 0) {
			g.SetAmmo(d, bin, unit.Load{Munition: bought.Munition, Rounds: was.Rounds + bought.Rounds})
			bought.Rounds -= g.Ammo(d, bin).Rounds - was.Rounds
		}
		surplus.Add(ammunition(d.Bins[bin].Weapon.Weapon(), bought.Munition).Name, bought.Rounds)
	}
	return surplus
}

func restore(lost map[unit.Location]int, l unit.Location, points int) {
	if lost[l] > points {
		lost[l] -= points
	} else {
		delete(lost, l)
	}
}

// without gives nil if nothing is left.
func without[T comparable](all, taken []T) (left []T) {
	for _, one := range all {
		if !slices.Contains(taken, one) {
			left = append(left, one)
		}
	}
	return left
}

func mendVehicle(v *unit.VehicleDamage, mended unit.VehicleDamage) {
	*v = unit.VehicleDamage{
		CruiseLost: max(0, v.CruiseLost-mended.CruiseLost), Sensors: max(0, v.Sensors-mended.Sensors),
		Minor: v.Minor && !mended.Minor, Moderate: v.Moderate && !mended.Moderate, Heavy: v.Heavy && !mended.Heavy,
		Immobile: v.Immobile && !mended.Immobile, Engine: v.Engine && !mended.Engine, Wrecked: v.Wrecked && !mended.Wrecked,
		Driver: v.Driver && !mended.Driver, Commander: v.Commander && !mended.Commander,
		TurretLocked: v.TurretLocked && !mended.TurretLocked, Stabilizers: without(v.Stabilizers, mended.Stabilizers),
	}
}
