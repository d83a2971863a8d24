package battlevalue

import (
	"adjutant/rules/c3"
	"adjutant/rules/unit"
)

// Unit is a unit with its damage and its crew.
type Unit struct {
	Design            *unit.Design
	Damage            unit.Damage
	Gunnery, Piloting int
	// Lance is its lance's letter, by which C3 slaves find their master.
	Lance string
}

// Value is the unit's value by itself, with its damage and its crew's skills.
func (u Unit) Value() Points { return u.skilled(float64(Left(u.Design, u.Damage))) }

// Total is the value of forces that fight on one side, counting only the units given.
// TAG serves the whole side, and a C3 network one force.
func Total(forces ...[]Unit) (total Points) {
	var guided float64
	for _, force := range forces {
		for _, u := range force {
			guided += u.guidedRounds()
		}
	}
	for _, force := range forces {
		plain := make([]Points, len(force))
		for i, u := range force {
			plain[i] = Left(u.Design, u.Damage)
		}
		linked := networkBonus(force, plain)
		for i, u := range force {
			spotting := float64(u.tags()) * (guided - u.guidedRounds())
			total += u.skilled(float64(plain[i]+linked[i]) + spotting)
		}
	}
	return total
}

func (u Unit) state() state { return state{Design: u.Design, damage: u.Damage} }

// guidedRounds values the loaded bins whose rounds follow a TAG.
func (u Unit) guidedRounds() (value float64) {
	for i, b := range u.Design.Bins {
		munition := u.Damage.Ammo(u.Design, i).Munition
		if (munition == unit.SemiGuided || munition == unit.Homing) && u.state().loaded(i) {
			value += binValue(b)
		}
	}
	return value
}

// tags counts the working designators.
func (u Unit) tags() (count int) {
	for i, m := range u.Design.Weapons {
		if m.Weapon().Family == unit.TAG && u.Damage.WeaponWorks(u.Design, i) {
			count++
		}
	}
	return count
}

// networkBonus gives each member of a network a twentieth of the plain values of all its members.
func networkBonus(force []Unit, plain []Points) []Points {
	members := make([]c3.Member, len(force))
	for i, u := range force {
		members[i] = c3.Member{Design: u.Design, Lance: u.Lance}
	}
	bonus := make([]Points, len(force))
	for _, network := range c3.Networks(members, func(i int, kind unit.GearKind) bool { return force[i].state().has(kind) }) {
		var sum Points
		for _, i := range network {
			sum += plain[i]
		}
		for _, i := range network {
			bonus[i] = sum / 20
		}
	}
	return bonus
}

// skilled multiplies a value by the crew's skills. Troops use their anti-'Mech skill as Piloting, or 5 if they are untrained.
func (u Unit) skilled(value float64) Points {
	const usual, worst = 5, 8
	piloting := u.Piloting
	if u.Design.Kind.IsTroops() {
		piloting = u.Design.AntiMech
		if piloting == 0 || piloting >= worst {
			piloting = usual
		}
	}
	// Rows are Gunnery and columns Piloting, both from 0.
	percent := [worst + 1][worst + 1]float64{
		{242, 231, 221, 210, 193, 175, 168, 159, 150},
		{221, 211, 202, 192, 176, 160, 154, 146, 138},
		{193, 185, 176, 168, 154, 140, 135, 128, 121},
		{166, 158, 151, 144, 132, 120, 116, 110, 104},
		{138, 132, 126, 120, 110, 100, 95, 90, 85},
		{131, 119, 113, 108, 99, 90, 86, 81, 77},
		{124, 112, 107, 102, 94, 85, 81, 77, 72},
		{117, 106, 101, 96, 88, 80, 76, 72, 68},
		{110, 99, 95, 90, 83, 75, 71, 68, 64},
	}[max(0, min(u.Gunnery, worst))][max(0, min(piloting, worst))]
	return rounded(value * percent / 100)
}
