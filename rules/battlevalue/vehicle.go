package battlevalue

import "adjutant/rules/unit"

func (u state) vehicle() float64 {
	flank := u.flank()
	offense, defense := u.stores()

	armor, structure := u.protection()
	modifier := movementModifier(flank, u.Jump)
	if u.Kind == unit.VTOL && flank > 0 {
		modifier++
	}
	defense += armor*u.armorPoint() + structure*1.5
	defense *= (motiveFactor(u.Motive) + u.chassisBonus()) * (1 + float64(modifier)/10)

	for _, g := range u.guns() {
		offense += g.worth
	}
	offense += float64(u.Tons) / 2
	speed := flank + halfUp(u.Jump)
	if u.Walk == 0 { // a trailer is towed
		speed = 1
	}
	return defense + offense*speedFactor(speed)
}

func (u state) flank() int {
	harm := u.damage.Vehicle
	cruise := max(0, u.Walk-harm.CruiseLost)
	switch {
	case harm.Immobile, harm.Engine:
		return 0
	case u.has(unit.Supercharger):
		return 2 * cruise
	default:
		return unit.RunFrom(cruise)
	}
}

// motiveFactor is lower for the ways of moving that are sooner crippled. Platoons share it.
func motiveFactor(motive unit.Motive) float64 {
	switch motive {
	case unit.Tracked:
		return 0.9
	case unit.Wheeled, unit.Motorized:
		return 0.8
	case unit.Hover, unit.Flying:
		return 0.7
	default:
		return 1
	}
}

// chassisBonus is for a vehicle that is built to go where others cannot.
func (u state) chassisBonus() (bonus float64) {
	if u.notes("fully amphibious") {
		bonus = 0.2
	}
	for _, fitting := range []string{"limited amphibious", "dune buggy", "flotation hull", "environmental sealing", "armored motive"} {
		if u.notes(fitting) {
			bonus += 0.1
		}
	}
	return bonus
}
