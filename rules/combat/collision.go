package combat

import "adjutant/rules/unit"

// Collide has a unit that slides after moving some hexes run into another, as a charge that it did not mean to make.
func (r *Referee) Collide(f, target *Fighter, hexes int, side Side) Outcome {
	t := f.pilotingTally()
	t.add("unintended charge", 3)
	t.add("difference in piloting", f.Piloting-target.Piloting)
	t.targetMovement(target, false)
	t.targetPosture(f, target, 1)
	t.addIf(target.Immobile(), "target immobile", -4)
	harm := Harm{Points: f.ChargeDamage(hexes), Group: 5, Side: side, Table: either(f.Prone && target.standing(), KickTable, Normal)}
	return r.strike(Strike{
		Attacker: f, Target: target, Blow: Blow{Kind: Charge}, Number: t.number(), Harm: harm, Recoil: divideUp(target.Design.Tons, 10),
	})
}

// ChargeDamage is what the unit does by running into something after moving some hexes.
func (f *Fighter) ChargeDamage(hexes int) int { return divideUp(f.Design.Tons*hexes, 10) }

// Jar makes a ground vehicle's roll for motive damage.
func (r *Referee) Jar(f *Fighter) {
	vehicleDamage{damage{ruling: r.begin(f, "motive damage")}}.motiveDamage(Front)
}

// Immobilize leaves a vehicle unable to move again.
func (r *Referee) Immobilize(f *Fighter) {
	if f.Design.Kind.IsVehicle() && !f.Destroyed() && !f.Damage.Vehicle.Immobile {
		f.Damage.Vehicle.Immobile = true
		r.note(f).major(MotiveDamaged{Unit: f.Tag, Degree: immobilized})
	}
}

// Wreck ends a vehicle that has crashed.
func (r *Referee) Wreck(f *Fighter) { vehicleDamage{damage{ruling: r.note(f)}}.wreck(crashed) }

const crashed unit.Loss = "crashed"
