package combat

import (
	"adjutant/rules/unit"
)

// vehicleDamage applies hits to a ground vehicle or a VTOL.
type vehicleDamage struct{ damage }

// hit applies one group. Damage never passes from one of a vehicle's locations to another.
func (d vehicleDamage) hit(hit Hit, side Side) {
	f := d.f
	l := hit.Location
	through := f.Damage.LoseArmor(f.Design, l, false, hit.Points)
	f.Damage.LoseStructure(f.Design, l, through)
	d.logHit(l, false, hit.Points)
	d.settle()
	if f.Destroyed() {
		return
	}
	if l == unit.Rotor {
		d.damageRotor()
	}
	if hit.Motive {
		d.motiveDamage(side)
	}
	switch {
	case hit.Critical, through > 0:
		d.rollCritical(l, 0)
	case hit.Piercing != 0:
		d.rollCritical(l, hit.Piercing)
	}
}

func (d vehicleDamage) damageRotor() {
	f := d.f
	d.slow(1)
	left := d.cruise()
	d.major(MotiveDamaged{Unit: f.Tag, By: d.by, Degree: rotorMotive, CruiseLeft: left})
	if left == 0 && !f.Immobile() {
		f.Damage.Vehicle.Immobile = true
		d.strand()
	}
}

func (d vehicleDamage) motiveDamage(side Side) {
	f := d.f
	t := newTally("rolled", d.d6(2, "motive damage"))
	t.addIf(side == Rear, "from the rear", 1)
	t.addIf(side == Left || side == Right, "from a side", 2)
	t.addIf(f.Design.Motive == unit.Wheeled, "wheeled", 2)
	t.addIf(f.Design.Motive == unit.Hover, "hovercraft", 3)
	d.log(MotiveRolled{Unit: f.Tag, Roll: t.number()})
	d.sufferMotive(reached(t.number().Total(), 6, 8, 10, 12))
}

// sufferMotive applies one step of the motive damage table, from 1 (minor) to 4 (immobilized).
func (d vehicleDamage) sufferMotive(step int) {
	f := d.f
	v := &f.Damage.Vehicle
	if v.Immobile {
		return
	}
	switch step {
	case 1:
		v.Minor = true
		d.log(MotiveDamaged{Unit: f.Tag, By: d.by, Degree: minorMotive, CruiseLeft: d.cruise()})
	case 2:
		v.Moderate = true
		d.slow(1)
		d.major(MotiveDamaged{Unit: f.Tag, By: d.by, Degree: moderateMotive, CruiseLeft: d.cruise()})
	case 3:
		v.Heavy = true
		d.slow(d.cruise() / 2)
		d.major(MotiveDamaged{Unit: f.Tag, By: d.by, Degree: heavyMotive, CruiseLeft: d.cruise()})
	case 4:
		v.Immobile = true
		d.major(MotiveDamaged{Unit: f.Tag, By: d.by, Degree: immobilized})
		d.strand()
	}
}

// strand sinks a vehicle that can no longer keep itself above water.
func (d vehicleDamage) strand() {
	if f := d.f; f.Depth > 0 && (f.Design.Motive == unit.Hover || f.Design.Kind == unit.VTOL) {
		d.wreck(unit.Sunk)
	}
}

func (d vehicleDamage) wreck(why unit.Loss) {
	d.f.Damage.Vehicle.Wrecked = true
	d.remove(why)
}

// slow takes cruising MP.
func (d vehicleDamage) slow(mp int) {
	v := &d.f.Damage.Vehicle
	v.CruiseLost = min(d.f.Design.Walk, v.CruiseLost+mp)
}

func (d vehicleDamage) cruise() int { return d.f.Design.Walk - d.f.Damage.Vehicle.CruiseLost }
