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

// slow takes cruising MP.
func (f *Fighter) slow(mp int) {
	v := &f.Damage.Vehicle
	v.CruiseLost = min(f.Design.Walk, v.CruiseLost+mp)
}

func (f *Fighter) cruise() int { return f.Design.Walk - f.Damage.Vehicle.CruiseLost }

func (r *Referee) damageRotor(f *Fighter) {
	f.slow(1)
	left := f.cruise()
	r.major(f, MotiveDamaged{Unit: f.Tag, By: r.by, Degree: rotorMotive, CruiseLeft: left})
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
	r.log(f, MotiveRolled{Unit: f.Tag, Roll: t.number()})
	v := &f.Damage.Vehicle
	if v.Immobile {
		return
	}
	switch reached(t.number().Total(), 6, 8, 10, 12) {
	case 1:
		v.Minor = true
		r.log(f, MotiveDamaged{Unit: f.Tag, By: r.by, Degree: minorMotive, CruiseLeft: f.cruise()})
	case 2:
		v.Moderate = true
		f.slow(1)
		r.major(f, MotiveDamaged{Unit: f.Tag, By: r.by, Degree: moderateMotive, CruiseLeft: f.cruise()})
	case 3:
		v.Heavy = true
		f.slow(f.cruise() / 2)
		r.major(f, MotiveDamaged{Unit: f.Tag, By: r.by, Degree: heavyMotive, CruiseLeft: f.cruise()})
	case 4:
		v.Immobile = true
		r.major(f, MotiveDamaged{Unit: f.Tag, By: r.by, Degree: immobilized})
		r.strand(f)
	}
}

// strand deals with a vehicle that can no longer move.
func (r *Referee) strand(f *Fighter) {
	switch {
	case f.Depth > 0 && (f.Design.Motive == unit.Hover || f.Design.Kind == unit.VTOL):
		r.wreck(f, unit.Sunk)
	case f.Design.Kind == unit.VTOL:
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: forcedLanding})
	}
}

func (r *Referee) wreck(f *Fighter, why unit.Loss) {
	f.Damage.Vehicle.Wrecked = true
	r.Remove(f, why)
}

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

// vehicleCritical rolls one critical hit. A result that cannot apply gives way to the next, from 12 round to 6.
func (r *Referee) vehicleCritical(f *Fighter, l unit.Location, modifier int) {
	if f.Destroyed() {
		return
	}
	roll := r.d6(2, f, "critical hit") + modifier
	r.log(f, CriticalRolled{Unit: f.Tag, At: f.place(l), Roll: roll})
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
	case driverHit, pilotHit:
		return !v.Driver
	case commanderHit, copilotHit:
		return !v.Commander
	case cargoHit:
		return f.Design.TroopSpace > 0
	case weaponJammed:
		return len(f.weaponsIn(l, f.Fouled)) > 0
	case weaponDestroyed:
		return armed
	case ammunitionHit:
		return armed || f.magazine() > 0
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

func (r *Referee) suffer(f *Fighter, m mishap, l unit.Location) {
	switch {
	case m == fuelTankHit && f.Design.Engine.IsFusion():
		m = engineHit
	case m == ammunitionHit && f.magazine() == 0:
		m = weaponDestroyed
	case m == turretJammed && f.TurretJams > 0:
		m = turretLocked
	}
	if m == weaponJammed || m == weaponDestroyed {
		r.hitVehicleWeapon(f, l, m == weaponDestroyed)
		return
	}
	r.major(f, CriticalHit{Unit: f.Tag, By: r.by, At: f.place(l), Result: m})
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
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: cargoDamage})
	case stabilizerHit, flightStabilizerHit:
		v.Stabilizers = append(v.Stabilizers, l)
	case sensorsHit:
		v.Sensors++
	case engineHit:
		v.Engine, v.TurretLocked = true, f.Design.HasTurret()
		r.strand(f)
	case turretJammed:
		f.TurretJammed, f.TurretJams = true, f.TurretJams+1
	case turretLocked:
		f.TurretJammed, v.TurretLocked = false, true
	case rotorDamaged:
		r.damageRotor(f)
	case ammunitionHit:
		r.explodeMagazine(f, l)
	case rotorDestroyed, turretBlownOff:
		f.Damage.Destroy(f.Design, l)
	case crewKilled:
		f.PilotHits = lethalHits
		r.wreck(f, unit.CrewKilled)
	case fuelTankHit:
		r.wreck(f, unit.FuelTankHit)
	}
}

func (r *Referee) hitVehicleWeapon(f *Fighter, l unit.Location, destroy bool) {
	mount := dice.Pick(r.rolling, f.Tag+" weapon hit", f.weaponsIn(l, either(destroy, nil, f.Fouled)))
	name := string(f.Design.Weapons[mount].Name)
	r.major(f, CriticalHit{Unit: f.Tag, By: r.by, At: f.place(l), Item: name, Result: either(destroy, weaponDestroyed, weaponJammed)})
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
	r.explodeInVehicle(f, l, "", blast)
}

// explodeInVehicle puts a blast on the structure or, with CASE, out through the rear armor.
func (r *Referee) explodeInVehicle(f *Fighter, l unit.Location, what string, points int) {
	r.major(f, Exploded{Unit: f.Tag, By: r.by, At: f.place(l), Item: what, Points: points})
	if !f.Design.HasCASE(l) {
		f.Damage.LoseStructure(f.Design, l, points)
		r.logHit(f, l, false, points)
		return
	}
	f.Damage.LoseArmor(f.Design, unit.Rear, false, points)
	f.Turn.Stuns++
	r.major(f, BlastContained{Unit: f.Tag, Points: points, Vented: true})
}
