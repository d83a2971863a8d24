package combat

import (
	"slices"

	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// mishap is a result on a vehicle's critical hit table.
type mishap string

const (
	driverHit           mishap = "driver hit"
	pilotHit            mishap = "pilot hit"
	commanderHit        mishap = "commander hit"
	copilotHit          mishap = "co-pilot hit"
	crewStunned         mishap = "crew stunned"
	crewKilled          mishap = "crew killed"
	cargoHit            mishap = "cargo hit"
	weaponJammed        mishap = "weapon jammed"
	weaponDestroyed     mishap = "weapon destroyed"
	ammunitionHit       mishap = "ammunition hit"
	stabilizerHit       mishap = "stabilizer hit"
	flightStabilizerHit mishap = "flight stabilizer hit"
	sensorsHit          mishap = "sensors hit"
	engineHit           mishap = "engine hit"
	fuelTankHit         mishap = "fuel tank hit"
	turretJammed        mishap = "turret jammed"
	turretLocked        mishap = "turret locked"
	turretBlownOff      mishap = "turret blown off"
	rotorDamaged        mishap = "rotor damaged"
	rotorDestroyed      mishap = "rotor destroyed"
)

// rollCritical rolls one critical hit, and reports whether it told.
// A result that cannot apply gives way to the next, from 12 round to 6.
func (d vehicleDamage) rollCritical(l unit.Location, modifier int) bool {
	f := d.f
	if f.Destroyed() {
		return false
	}
	roll := d.d6(2, "critical hit") + modifier
	d.log(CriticalRolled{Unit: f.Tag, At: f.place(l), Roll: roll})
	if roll < 6 {
		return false
	}
	column := vehicleCriticals()[f.Design.Kind][either(l == unit.RightSide, unit.LeftSide, l)]
	for i := range column {
		if m := column[(roll-6+i)%len(column)]; d.canSuffer(m, l) {
			d.suffer(m, l)
			d.settle()
			return true
		}
	}
	return false
}

func (d vehicleDamage) suffer(m mishap, l unit.Location) {
	f := d.f
	switch {
	case m == fuelTankHit && f.Design.Engine.IsFusion():
		m = engineHit
	case m == ammunitionHit && f.magazine().wholeBlast() == 0:
		m = weaponDestroyed
	case m == turretJammed && f.TurretJams > 0:
		m = turretLocked
	}
	if m == weaponJammed || m == weaponDestroyed {
		d.hitWeapon(l, m == weaponDestroyed)
		return
	}
	d.major(CriticalHit{Unit: f.Tag, By: d.by, At: f.place(l), Result: m})
	v := &f.Damage.Vehicle
	switch m {
	case driverHit, pilotHit:
		v.Driver = true
	case copilotHit:
		v.Commander = true
	case commanderHit:
		v.Commander = true
		f.Turn.Stuns++
	case crewStunned:
		f.Turn.Stuns++
	case cargoHit:
		d.hitCargo()
	case stabilizerHit, flightStabilizerHit:
		v.Stabilizers = append(v.Stabilizers, l)
	case sensorsHit:
		v.Sensors++
	case engineHit:
		v.Engine = true
		v.TurretLocked = f.Design.HasTurret()
		d.strand()
	case turretJammed:
		f.TurretJammed = true
		f.TurretJams++
	case turretLocked:
		f.TurretJammed = false
		v.TurretLocked = true
	case rotorDamaged:
		d.damageRotor()
	case ammunitionHit:
		d.explodeMagazine(l)
	case rotorDestroyed, turretBlownOff:
		f.Damage.Destroy(f.Design, l)
	case crewKilled:
		f.PilotHits = lethalHits
		d.wreck(unit.CrewKilled)
	case fuelTankHit:
		d.wreck(unit.FuelTankHit)
	}
}

func (d vehicleDamage) hitWeapon(l unit.Location, destroy bool) {
	f := d.f
	mount := dice.Pick(d.dice, f.Tag+" weapon hit", d.weaponsIn(l, either(destroy, nil, f.Fouled)))
	name := string(f.Design.Weapons[mount].Name)
	d.major(CriticalHit{Unit: f.Tag, By: d.by, At: f.place(l), Item: name, Result: either(destroy, weaponDestroyed, weaponJammed)})
	if !destroy {
		f.Fouled = append(f.Fouled, mount)
		return
	}
	f.Damage.LoseWeapon(mount)
	f.Fouled = slices.DeleteFunc(f.Fouled, func(m int) bool { return m == mount })
	if blast := f.magazine().weaponBlast(mount); blast > 0 {
		d.explode(l, name, blast)
	}
}

func (d vehicleDamage) explodeMagazine(l unit.Location) {
	blast := d.f.magazine().wholeBlast()
	for bin := range d.f.Design.Bins {
		d.f.magazine().emptyBin(bin)
	}
	d.explode(l, "", blast)
}

// explode puts a blast on the structure or, with CASE, out through the rear armor.
func (d vehicleDamage) explode(l unit.Location, what string, points int) {
	f := d.f
	defer d.afterBlast(f.Damage.Destroyed(f.Design) != "")
	d.major(Exploded{Unit: f.Tag, By: d.by, At: f.place(l), Item: what, Points: points})
	if !f.Design.HasCASE(l) {
		f.Damage.LoseStructure(f.Design, l, points)
		d.logHit(l, false, points)
		return
	}
	f.Damage.LoseArmor(f.Design, unit.Rear, false, points)
	f.Turn.Stuns++
	d.major(BlastContained{Unit: f.Tag, Points: points, Vented: true})
}

func (d vehicleDamage) canSuffer(m mishap, l unit.Location) bool {
	f := d.f
	v, armed := f.Damage.Vehicle, len(d.weaponsIn(l, nil)) > 0
	switch m {
	case driverHit, pilotHit:
		return !v.Driver
	case commanderHit, copilotHit:
		return !v.Commander
	case cargoHit:
		return f.mayHaveCargo()
	case weaponJammed:
		return len(d.weaponsIn(l, f.Fouled)) > 0
	case weaponDestroyed:
		return armed
	case ammunitionHit:
		return armed || f.magazine().wholeBlast() > 0
	case stabilizerHit, flightStabilizerHit:
		return (armed || l == unit.Rotor) && !slices.Contains(v.Stabilizers, l)
	case sensorsHit:
		return v.Sensors < 4
	case engineHit:
		return !v.Engine
	case fuelTankHit:
		return !v.Engine || !f.Design.Engine.IsFusion()
	case turretJammed, turretLocked:
		return !v.TurretLocked
	default:
		return true
	}
}

// weaponsIn lists the whole weapons in a location, leaving out some.
func (d vehicleDamage) weaponsIn(l unit.Location, except []int) []int {
	var mounts []int
	for i, m := range d.f.Design.Weapons {
		// A C3 master's TAG is part of the computer, and is not hit on its own.
		if m.Location == l && m.Name != unit.MasterTAG && d.f.Damage.WeaponWorks(d.f.Design, i) && !slices.Contains(except, i) {
			mounts = append(mounts, i)
		}
	}
	return mounts
}
