package combat

import (
	"slices"

	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// hitVehicle applies one group. Damage never passes from one of a vehicle's locations to another.
func (r *Referee) hitVehicle(f *Fighter, hit Hit, side Side) {
	l := hit.Location
	through := f.Damage.LoseArmor(f.Design, l, false, hit.Points)
	f.Damage.LoseStructure(f.Design, l, through)
	r.logHit(f, l, false, hit.Points)
	if r.settle(f); f.Destroyed() {
		return
	}
	if l == unit.Rotor {
		r.damageRotor(f)
	}
	if hit.Motive {
		r.motiveDamage(f, side)
	}
	switch {
	case hit.Critical, through > 0:
		r.vehicleCritical(f, l, 0)
	case hit.Piercing != 0:
		r.vehicleCritical(f, l, hit.Piercing)
	}
}

// slow takes cruising MP, and returns what is left.
func (f *Fighter) slow(mp int) int {
	v := &f.Damage.Vehicle
	v.CruiseLost = min(f.Design.Walk, v.CruiseLost+mp)
	return f.Design.Walk - v.CruiseLost
}

func (r *Referee) damageRotor(f *Fighter) {
	left := f.slow(1)
	r.major(Damaged, f, "rotor is damaged: %d cruising MP left", left)
	if left == 0 && !f.Immobile() {
		f.Damage.Vehicle.Immobile = true
		r.strand(f)
	}
}

func (r *Referee) motiveDamage(f *Fighter, side Side) {
	t := newTally("rolled", r.d6(2, f, "motive damage"))
	t.addIf(side == Rear, "from the rear", 1)
	t.addIf(side == Left || side == Right, "from a side", 2)
	t.addIf(f.Design.Motive == unit.Wheeled, "wheeled", 2)
	t.addIf(f.Design.Motive == unit.Hover, "hovercraft", 3)
	r.log(Rolled, f, "motive damage roll: %s", Itemise(t.number()))
	v := &f.Damage.Vehicle
	if v.Immobile {
		return
	}
	switch reached(t.number().Total(), 6, 8, 10, 12) {
	case 1:
		v.Minor = true
		r.log(Critical, f, "takes minor motive damage")
	case 2:
		v.Moderate = true
		r.major(Critical, f, "takes moderate motive damage: %d cruising MP left", f.slow(1))
	case 3:
		v.Heavy = true
		r.major(Critical, f, "takes heavy motive damage: %d cruising MP left", f.slow(f.slow(0)/2))
	case 4:
		v.Immobile = true
		r.major(Critical, f, "is immobilized")
		r.strand(f)
	}
}

// strand deals with a vehicle that can no longer move.
func (r *Referee) strand(f *Fighter) {
	switch {
	case f.Depth > 0 && (f.Design.Motive == unit.Hover || f.Design.Kind == unit.VTOL):
		r.wreck(f, "sunk")
	case f.Design.Kind == unit.VTOL:
		r.major(Manual, f, "comes down in its hex: any damage from the landing is left to the gamemaster")
	}
}

func (r *Referee) wreck(f *Fighter, why string) {
	f.Damage.Vehicle.Wrecked = true
	r.Remove(f, why)
}

// mishap is a result on a vehicle's critical hit table.
type mishap string

// vehicleCritical rolls one critical hit. A result that cannot apply gives way to the next, from 12 round to 6.
func (r *Referee) vehicleCritical(f *Fighter, l unit.Location, modifier int) {
	if f.Destroyed() {
		return
	}
	roll := r.d6(2, f, "critical hit") + modifier
	r.log(Rolled, f, "critical roll of %d on the %s", roll, l)
	if roll < 6 {
		return
	}
	column := vehicleCriticals()[f.Design.Kind][either(l == unit.RightSide, unit.LeftSide, l)]
	for i := range column {
		if m := column[(roll-6+i)%len(column)]; f.canSuffer(m, l) {
			r.suffer(f, m, l)
			r.settle(f)
			return
		}
	}
}

// weaponsIn lists the whole weapons in a location, leaving out some.
func (f *Fighter) weaponsIn(l unit.Location, except []int) []int {
	var mounts []int
	for i, m := range f.Design.Weapons {
		if m.Location == l && f.Damage.WeaponWorks(f.Design, i) && !slices.Contains(except, i) {
			mounts = append(mounts, i)
		}
	}
	return mounts
}

func (f *Fighter) magazine() (blast int) {
	for bin := range f.Design.Bins {
		blast += f.blastOf(unit.Slot{Kind: unit.SlotAmmo, Index: bin})
	}
	return blast
}

func (f *Fighter) canSuffer(m mishap, l unit.Location) bool {
	v, armed := f.Damage.Vehicle, len(f.weaponsIn(l, nil)) > 0
	switch m {
	case "driver hit", "pilot hit":
		return !v.Driver
	case "commander hit", "co-pilot hit":
		return !v.Commander
	case "cargo hit":
		return f.Design.TroopSpace > 0
	case "weapon jammed":
		return len(f.weaponsIn(l, f.Fouled)) > 0
	case "weapon destroyed":
		return armed
	case "ammunition hit":
		return armed || f.magazine() > 0
	case "stabilizer hit", "flight stabilizer hit":
		return (armed || l == unit.Rotor) && !slices.Contains(v.Stabilizers, l)
	case "sensors hit":
		return v.Sensors < 4
	case "engine hit":
		return !v.Engine
	case "fuel tank hit":
		return !v.Engine || !f.Design.Engine.IsFusion()
	case "turret jammed", "turret locked":
		return !v.TurretLocked
	default:
		return true
	}
}

func (r *Referee) suffer(f *Fighter, m mishap, l unit.Location) {
	switch {
	case m == "fuel tank hit" && f.Design.Engine.IsFusion():
		m = "engine hit"
	case m == "ammunition hit" && f.magazine() == 0:
		m = "weapon destroyed"
	case m == "turret jammed" && f.TurretJams > 0:
		m = "turret locked"
	}
	if m == "weapon jammed" || m == "weapon destroyed" {
		r.hitVehicleWeapon(f, l, m == "weapon destroyed")
		return
	}
	r.critical(f, string(m), l)
	v := &f.Damage.Vehicle
	switch m {
	case "driver hit", "pilot hit":
		v.Driver = true
	case "co-pilot hit":
		v.Commander = true
	case "commander hit":
		v.Commander = true
		f.Turn.Stuns++
	case "crew stunned":
		f.Turn.Stuns++
	case "cargo hit":
		r.major(Manual, f, "may be carrying troops or cargo, whose damage is left to the gamemaster")
	case "stabilizer hit", "flight stabilizer hit":
		v.Stabilizers = append(v.Stabilizers, l)
	case "sensors hit":
		v.Sensors++
	case "engine hit":
		v.Engine, v.TurretLocked = true, f.Design.HasTurret()
		r.strand(f)
	case "turret jammed":
		f.TurretJammed, f.TurretJams = true, f.TurretJams+1
	case "turret locked":
		f.TurretJammed, v.TurretLocked = false, true
	case "rotor damaged":
		r.damageRotor(f)
	case "ammunition hit":
		r.explodeMagazine(f, l)
	case "rotor destroyed", "turret blown off":
		f.Damage.Destroy(f.Design, l)
	case "crew killed":
		f.PilotHits = lethalHits
		r.wreck(f, string(m))
	case "fuel tank hit":
		r.wreck(f, string(m))
	}
}

func (r *Referee) hitVehicleWeapon(f *Fighter, l unit.Location, destroy bool) {
	mount := dice.Pick(r.rolling, f.Tag+" weapon hit", f.weaponsIn(l, either(destroy, nil, f.Fouled)))
	name := string(f.Design.Weapons[mount].Name)
	r.critical(f, name+either(destroy, " destroyed", " jammed"), l)
	if !destroy {
		f.Fouled = append(f.Fouled, mount)
		return
	}
	f.Damage.LoseWeapon(mount)
	f.Fouled = slices.DeleteFunc(f.Fouled, func(m int) bool { return m == mount })
	if blast := f.weaponBlast(mount); blast > 0 {
		r.explodeInVehicle(f, l, name, blast)
	}
}

func (r *Referee) explodeMagazine(f *Fighter, l unit.Location) {
	blast := f.magazine()
	for bin := range f.Design.Bins {
		f.emptyBin(bin)
	}
	r.explodeInVehicle(f, l, "ammunition", blast)
}

// explodeInVehicle puts a blast on the structure or, with CASE, out through the rear armor.
func (r *Referee) explodeInVehicle(f *Fighter, l unit.Location, what string, points int) {
	r.major(Exploded, f, "%s explodes for %d damage", what, points)
	if !f.Design.HasCASE(l) {
		f.Damage.LoseStructure(f.Design, l, points)
		r.logHit(f, l, false, points)
		return
	}
	f.Damage.LoseArmor(f.Design, unit.Rear, false, points)
	f.Turn.Stuns++
	r.major(Exploded, f, "has CASE, which vents the blast through the rear armor and stuns the crew")
}
