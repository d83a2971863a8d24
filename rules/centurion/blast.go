package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

// LargestWarhead is the points of an antimatter explosion.
const LargestWarhead = 3000

const (
	hafeDamage = 10
	hellDamage = 100
	hellPilot  = 5
	gladToHit  = 9
	gladTurret = 3
	xRayToHit  = 2
	xRayDamage = 11
	xRayTurret = 7
	xRayWound  = -4
	adaClears  = 5
	leastNuke  = 500
)

// Blast is a round going off.
type Blast struct {
	Round Round `json:"round"`
	// Points is the strength of a nuclear or gravitic warhead.
	Points int  `json:"points,omitempty"`
	Vacuum bool `json:"vacuum,omitempty"`
}

func (b Blast) String() string {
	return only(b.Points > 0, fmt.Sprintf("%d-point ", b.Points)) + string(b.Round)
}

// Check refuses a warhead that the charts do not have.
func (b Blast) Check() error {
	switch {
	case b.Round == nuclear && (b.Points < leastNuke || b.Points > LargestWarhead):
		return rules.Refuse("A nuclear warhead needs its points at ground zero: "+
			"%d for 10 kilotons, 1000 for a megaton, up to %d for antimatter.",
			leastNuke, LargestWarhead)
	case b.Round == gravitic && (b.Points < 400 || b.Points > 1500 || b.Points%100 != 0):
		return rules.Refuse("A gravitic warhead needs its points, and the chart has 400 to 1500 in hundreds.")
	case b.Points > 0 && !among(b.Round, nuclear, gravitic):
		return rules.Refuse("%s has a fixed strength. points: is for nuclear and gravitic warheads.", b.Round)
	}
	return nil
}

func (b Blast) falloff() int { return either(b.Vacuum, 100, 25) }

// radius is how far from the impact anything can be touched. A line or box of 6 inches reaches 3.
func (b Blast) radius() int {
	switch b.Round {
	case cratering:
		return 0
	case hafeI, ama, hell, gravitic, graviticBomb:
		return 2
	case glad, lightGLAD, smokeLine, admBox, amaPath:
		return 3
	case xBurst:
		return xRayToHit + StrongestShield - 1
	case nuclear:
		return (b.Points - 1) / b.falloff()
	}
	return 1
}

func (b Blast) area() string {
	switch b.Round {
	case smokeLine:
		return "a line 6 inches long"
	case admBox, amaPath:
		return "a box 2 inches by 6"
	case cratering:
		return "the point of impact"
	case xBurst:
		return "no fixed radius, at -1 to hit for each inch"
	}
	return "a radius of " + inches(b.radius())
}

// Victim is a unit near a blast or on a minefield.
type Victim struct {
	Distance int
	// Soft is infantry. Grav is whatever can be thrown to the ground.
	Soft, Grav bool
	Shields    ByFacing
	// Pilot is the number for a pilot roll, or 0 for the house one.
	Pilot   int
	With    Circumstances
	Figures house.Figures
	// Charts say what its hits come to, if it has no sheet.
	Charts armor.Charts
}

// harm is what a blast or a mine does to one unit.
type harm struct {
	Account
	hits           []Hit
	grounds, wipes bool
}

func (h *harm) hit(hit Hit) { h.hits = append(h.hits, hit) }

func (h *harm) wound(on row, v Victim, modifier int, roll dice.Roller) {
	h.hit(woundRoll(on, v.With.shelter(false).With("X-ray", modifier), roll))
}

func (h *harm) attack(weapon string, number Number, roll dice.Roller) (hits bool) {
	rolled := AttackRolled{Weapon: weapon, Number: number, Face: d10(roll, weapon+" to hit")}
	h.add(rolled)
	return rolled.hits()
}

func (h *harm) pilot(v Victim) int {
	if v.Pilot == 0 {
		h.credit(pilotFigure)
	}
	return cmp.Or(v.Pilot, v.Figures.Of(pilotFigure))
}

func (h *harm) pilotRoll(number int, roll dice.Roller) {
	face := d10(roll, "pilot roll")
	h.grounds = face > number
	h.add(PilotRolled{Needs: number, Face: face})
}

// told gives the harm for a unit that has no sheet.
func (h harm) told(charts armor.Charts) Account {
	a := h.Account
	a.addHits(h.hits, charts)
	if h.grounds {
		a.add(Effect{groundsVehicles})
	}
	if h.wipes {
		a.add(Effect{wipesOutInfantry})
	}
	return a
}

// strike gives what the blast does to a unit, apart from smoke, craters and mines.
func (b Blast) strike(v Victim, roll dice.Roller) (h harm) {
	if v.Distance > b.radius() {
		return h
	}
	switch b.Round {
	case hafe, hafeI, apgm:
		if v.Soft {
			h.wound(row{Weapon: string(hafe)}, v, 0, roll)
		} else {
			h.hit(Hit{AllRound: true, Points: hafeDamage})
		}
	case hell, graviticBomb, gravitic:
		b.warp(v, roll, &h)
	case nuclear:
		h.wipes = v.Soft
		if !v.Soft {
			h.hit(Hit{AllRound: true, Points: b.Points - v.Distance*b.falloff()})
		}
	case glad, lightGLAD:
		if !v.Soft && v.With.has(painted) && h.attack(string(b.Round), Number{Base: gladToHit}, roll) {
			facing := either(d10(roll, "GLAD hit location") <= gladTurret, turretFacing, sternFacing)
			h.hit(Hit{Facing: facing, Template: either(b.Round == glad, "150mm HEAP", "100mm HEAP")})
		}
	case xBurst:
		h.xRay(v, either(v.Soft || d10(roll, "X-Burst hit location") <= xRayTurret, turretFacing, sternFacing), roll)
	}
	return h
}

// xRay is the attack of an X-ray mine or an X-Burst, which a strong shield draws.
func (h *harm) xRay(v Victim, facing Facing, roll dice.Roller) {
	number := Number{Base: xRayToHit}
	number.Modifiers = number.Modifiers.With(string(shieldOn(facing)), *v.Shields.on(facing)).With("distance", -v.Distance)
	switch {
	case v.Soft && v.Distance <= 1:
		h.wound(row{Weapon: "mines"}, v, xRayWound, roll)
	case !v.Soft && number.total() < 1:
		h.add(Effect{tooFarToHit})
	case !v.Soft && h.attack("X-ray", number, roll):
		h.hit(Hit{Facing: facing, Points: xRayDamage})
	}
}

// warp is the effect of a HELL round, or of a larger warhead by the gravitic chart.
func (b Blast) warp(v Victim, roll dice.Roller, h *harm) {
	const bombDamage = hellDamage + 10*8 // 100, and 10 for each of its 8 tons
	near := v.Distance <= 1
	hundreds := b.Points / 100
	switch {
	case v.Soft && (near || hundreds >= 10):
		h.wipes = true
	case v.Soft && hundreds >= 6:
		h.wound(row{IWF: 2*hundreds - 9}, v, 0, roll)
	case !v.Soft && near:
		h.hit(lessShields(cmp.Or(b.Points, either(b.Round == hell, hellDamage, bombDamage)), v.Shields))
	}
	switch {
	case !v.Grav:
	case b.Round != gravitic && !near:
		h.pilotRoll(hellPilot, roll)
	case b.Round != gravitic, hundreds >= either(near, 10, 15):
		h.grounds = true
	case near && hundreds >= 5:
		h.pilotRoll(h.pilot(v)+5-hundreds, roll)
	case !near && hundreds >= 6:
		h.pilotRoll(h.pilot(v)+10-hundreds, roll)
	}
}

// lessShields is gravitic damage all round. Shields that are the same on every facing come off at once.
func lessShields(points int, shields ByFacing) Hit {
	if shields[0] > 0 && shields == AllRound(shields[0]) {
		return Hit{AllRound: true, Points: points - shields[0], Shield: shields[0]}
	}
	return Hit{AllRound: true, Shielded: true, Points: points}
}

// clearsMines reports whether the blast disables a minefield at a distance.
func (b Blast) clearsMines(distance int, roll dice.Roller, a *Account) bool {
	if b.Round != ada || distance > b.radius() {
		return among(b.Round, ama, amaPath) && distance <= b.radius()
	}
	face := d10(roll, "ADA")
	a.add(ClearingRolled{Face: face})
	return face <= adaClears
}

// At rolls the blast outside a battle, for a painted grav vehicle and for infantry at the victim's distance.
func (b Blast) At(v Victim, roll dice.Roller) (a Account) {
	a.add(BlastTried{Blast: b, Distance: v.Distance})
	if v.Distance > b.radius() {
		a.add(Effect{touchesNothing})
		return a
	}
	switch b.Round {
	case smoke, smokeLine:
		a.add(Effect{makesSmoke})
	case cratering:
		a.add(Effect{makesCrater})
	case adm, admBox:
		a.add(Effect{laysMines})
	case ama, amaPath, ada:
		cleared := b.clearsMines(v.Distance, roll, &a)
		a.add(Effect{either(cleared, disablesMines, sparesMines)})
	case hafeI:
		a.add(Effect{makesRubble})
	}
	vehicle, infantry := v, v
	vehicle.Grav = true
	vehicle.With = v.With.and(painted, true)
	infantry.Soft = true
	for _, victim := range []Victim{vehicle, infantry} {
		told := b.strike(victim, roll).told(v.Charts)
		a.add(told.Facts...)
		a.credit(told.House...)
	}
	return a
}
