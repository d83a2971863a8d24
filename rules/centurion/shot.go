package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

// baseToHit is the number for a range. Past 40 inches is off the board.
func baseToHit(distance int) int { return 12 - band(distance, 2, 6, 12, 20, 30, 40) }

const (
	indirectMortarToHit   = 6
	indirectMortarMinimum = 10
	hullDownTurret        = 7
	homingLock            = 7
)

// Shot is one weapon's fire at a target on or near the ground.
type Shot struct {
	Weapon Weapon
	// Round is empty for the weapon's standard one.
	Round Round
	// Count is how many missiles, rockets or mortars fire.
	Count, Range int
	// Aerosol is the inches of anti-laser cloud on the line of fire.
	Aerosol int
	Facing  Facing
	With    Circumstances
	// Shields and Vulcan are the target's.
	Shields ByFacing
	Vulcan  int
	Figures house.Figures

	// fromAir is an aircraft's own number, which replaces the range table's.
	fromAir int
	// toHit and toWound are what the firer's state adds.
	toHit, toWound rules.Modifiers
	// placed is the facing that the firer has hit already this turn. One roll places all its hits.
	placed Facing
}

// Outcome is what came of a shot.
type Outcome struct {
	Account
	hits []Hit
	// landed is the round that came down, if it acts on an area.
	landed    Round
	scattered bool
	// locked marks a homing missile that has found its target.
	locked bool
	// placed is the facing that was hit.
	placed Facing
}

func (s Shot) bursts() Round {
	return either(s.Round.ActsOnArea(), s.Round, s.Weapon.Bursts)
}

// Check refuses a shot that the weapon cannot make.
func (s Shot) Check() error {
	w := s.Weapon
	reach := either(s.fromAir > 0, w.offLine(), w.Range)
	switch {
	case w.Class == vulcan:
		return rules.Refuse("A Vulcan has no range: it fires by itself at missiles and rockets. %s rolls that alone.",
			rules.CenturionIntercept)
	case w.Name == airToAir:
		return rules.Refuse("An air-to-air missile engages only aircraft. %s rolls that alone.", rules.CenturionFlak)
	case w.Class == bomb && s.fromAir == 0:
		return rules.Refuse("The %s is dropped by an aircraft or a helicopter in a battle. %s rolls its burst alone.",
			w.Name, rules.CenturionBlast)
	case s.Range > reach && !among(w.Class, sam, homing):
		return obstacle{Rule: either(s.fromAir > 0, offFlightPath, outOfReach), Weapon: w.Name, Figure: s.Range, Limit: reach}
	case s.Round != "" && !slices.Contains(w.rounds(), s.Round):
		return obstacle{Rule: wrongRound, Weapon: w.Name, Round: s.Round}
	case s.Round == heaf && !s.With.has(onFoot), s.Round == heif && !s.With.has(onFoot):
		return rules.Refuse("%s is for infantry, and does nothing to armor.", s.Round)
	case s.Count > 1 && !w.guided() && w.Class != rocket && (w.Name != mortar || s.Round != ""):
		return rules.Refuse("The %s fires one round at a time. count: is for missiles, rockets and mortars.", w.Name)
	case w.Class == rocket && s.Count > w.salvo(s.Count).Size:
		return rules.Refuse("The largest pod of %s holds %d.", w.Name, w.salvo(s.Count).Size)
	case s.With.has(indirect):
		return s.checkIndirect()
	}
	return nil
}

func (s Shot) checkIndirect() error {
	switch name := s.Weapon.Name; {
	case name == mediumMortar && s.Range < indirectMortarMinimum:
		return rules.Refuse("A medium mortar's indirect fire has a minimum range of %s.", inches(indirectMortarMinimum))
	case name == mediumMortar:
	case !among(name, mortar, tvlg, longTVLG, smlm):
		return rules.Refuse("The %s cannot fire indirectly. Only mortars, TVLGs and SMLMs can.", name)
	case !s.With.has(painted):
		return obstacle{Rule: notPainted, Weapon: name}
	}
	return nil
}

// antiPersonnel reports whether the shot is made for infantry, and so takes no modifier for their size.
func (s Shot) antiPersonnel() bool {
	w := s.Weapon
	madeFor := w.IWF > 0 && !among(s.Round, heap, hesh) || s.Round == heaf || among(w.Class, rocket, mortars) || w.Name == "AP Laser"
	return s.With.has(onFoot) && madeFor
}

func (s Shot) number(a *Account) Number {
	w := s.Weapon
	if w.Name == mediumMortar && s.With.has(indirect) {
		return Number{Base: indirectMortarToHit}
	}
	n := Number{Base: cmp.Or(s.fromAir, either(w.Class == homing, homingLock, baseToHit(s.Range))), Chancy: w.Class != homing}
	n.Modifiers = append(s.With.concealment(), s.toHit...)
	if !s.antiPersonnel() && s.bursts() == "" {
		n.Modifiers = append(n.Modifiers, s.With.first(sizeWorths()...)...)
	}
	if among(w.Class, recoilless, rocket) {
		n.Modifiers = n.Modifiers.With("low velocity", -2)
	}
	if w.Class == rocket && !s.With.has(onFoot) {
		n.Modifiers = n.Modifiers.With("ripple", w.salvo(s.Count).Ripple)
	}
	if w.Name == longTVLG {
		n.Modifiers = n.Modifiers.With("too close", band(s.Range, 2, 4, 8)-3)
	}
	if w.foiledByShields() && !s.With.has(painted) {
		n.Modifiers = append(n.Modifiers, shielding(*s.Shields.on(s.Facing), s.Figures, a)...)
	}
	return n
}

func shielding(shield int, figures house.Figures, a *Account) (m rules.Modifiers) {
	if shield > 0 {
		a.credit(shieldFigure)
	}
	return m.With("shield", -shield*figures.Of(shieldFigure))
}

func (s Shot) String() string { return fired(s.Weapon.Name, s.Round, s.Count) }

// fired names what is fired: "2 × TVLG", or "50mm Gauss with HEAF".
func fired(weapon WeaponName, round Round, count int) string {
	return only(count > 1, fmt.Sprintf("%d × ", count)) + string(weapon) + only(round != "", " with "+string(round))
}

// Roll fires a shot that has passed Check.
func (s Shot) Roll(roll dice.Roller) (out Outcome) {
	w := s.Weapon
	rolled := ShotRolled{Weapon: w.Name, Round: s.Round, Count: s.Count, Range: s.Range, Number: s.number(&out.Account)}
	// A salvo of rockets at infantry is one attack, on the salvo's own row.
	tries := either(w.Class == rocket && s.With.has(onFoot), 1, max(1, s.Count)*either(w.Class == gatling, w.Burst, 1))
	rolled.Faces = roll.Roll(tries, 10, string(w.Name)+" to hit").Faces
	out.add(rolled)
	hits := rolled.hits()
	out.locked = w.Class == homing && hits > 0
	switch {
	case s.bursts() != "":
		out.landed, out.scattered = s.bursts(), hits == 0
	case hits == 0 && w.Name == mediumMortar && s.With.has(indirect):
		out.add(Effect{scatters})
	case hits == 0, w.Class == homing:
	case s.With.has(onFoot):
		s.wound(hits, roll, &out)
	default:
		s.strike(hits, roll, &out)
	}
	return out
}

func listed(faces []int) string {
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = fmt.Sprint(face)
	}
	return joined(texts)
}

// wound makes the damage rolls for hits on infantry.
func (s Shot) wound(hits int, roll dice.Roller, out *Outcome) {
	on := s.row(hits)
	if s.Weapon.Class == gatling {
		hits = 1
	}
	for range hits {
		out.hits = append(out.hits, woundRoll(on, append(s.With.shelter(s.Round == heaf), s.toWound...), roll))
	}
}

// row gives the row of the infantry table. A gatling's hits are added up, and roll once.
func (s Shot) row(hits int) row {
	switch w := s.Weapon; {
	case s.Round == heaf:
		return row{IWF: 7}
	case w.Class == rocket:
		return row{Boxes: w.salvo(s.Count).Infantry}
	case w.Class == gatling:
		return row{Template: w.Template, Strikes: hits}
	case w.Class == beam:
		return row{Template: w.Template}
	case w.IWF > 0 && s.antiPersonnel():
		return row{IWF: w.IWF}
	}
	return row{Weapon: string(s.Weapon.Name)}
}

// strike places hits on armor, and lets a Vulcan at those that it can reach.
func (s Shot) strike(hits int, roll dice.Roller, out *Outcome) {
	w := s.Weapon
	out.placed = s.placed
	if out.placed == "" {
		out.placed = s.place(roll, &out.Account)
	}
	if s.Vulcan > 0 && out.placed != bottomFacing && w.expended() {
		rolled := Intercept(s.Vulcan, hits, roll)
		out.add(rolled)
		if rolled.stops() {
			return
		}
	}
	points := either(s.Round == hesh, w.HESH, w.Points)
	if w.Class == laser && s.Aerosol > 0 && points > 0 {
		out.add(AerosolAbsorbed{Absorbed: min(points, 2*s.Aerosol), Damage: points})
		points -= 2 * s.Aerosol
		if points <= 0 {
			return
		}
	}
	hit := Hit{Facing: out.placed, Points: points, Template: w.templateOf(s.Round)}
	switch {
	case w.Name == apm:
		hit = Hit{AllRound: true, Points: hafeDamage}
	case points > 0 && w.Class != laser && (w.Class != recoilless || s.Round == hesh):
		hit.Cut = splashed
	}
	out.hits = slices.Repeat([]Hit{hit}, hits*either(w.Class == sam, w.Burst, 1))
}

// place finds the facing that a hit strikes.
func (s Shot) place(roll dice.Roller, a *Account) Facing {
	facing := cmp.Or(s.Facing, frontFacing)
	// The chance of a hit from below is whole within one step of the target, and falls a tenth with each further step.
	step := either(s.With.has(Circumstance(lowAltitude)), 2, 1)
	below := 10 - max(0, s.Range-1)/step
	flying := s.With.has(Circumstance(treeTop)) || s.With.has(Circumstance(lowAltitude))
	switch turret := s.Figures.Of(turretFigure); {
	case s.With.has(closeAssault):
	case s.With.has(hullDown):
		return either(d10(roll, "hull-down hit location") <= hullDownTurret, turretFacing, facing)
	case flying && s.fromAir == 0 && below > 0 && d10(roll, "hit from below") <= below:
		if s.With.has(Circumstance(lowAltitude)) {
			return bottomFacing
		}
		a.credit(bottomFigure)
		return either(d10(roll, "bottom hit") <= s.Figures.Of(bottomFigure), bottomFacing, facing)
	case turret > 0:
		a.credit(turretFigure)
		return either(d10(roll, "turret hit") <= turret, turretFacing, facing)
	}
	return facing
}

// Told gives the whole outcome for a shot outside a battle, where no sheet takes its hits.
func (o Outcome) Told(charts armor.Charts) Account {
	a := o.Account
	if o.landed != "" {
		a.add(Effect{either(o.scattered, burstScatters, burstLands)})
	}
	a.addHits(o.hits, charts)
	return a
}

// BestVulcan is the last row of the interception chart.
const BestVulcan = 4

// Intercept rolls a Vulcan against a salvo. It stops all of it or none.
func Intercept(rating, missiles int, roll dice.Roller) VulcanRolled {
	numbers := [][]int{{5, 2, 1}, {8, 4, 2, 1}, {9, 5, 3, 2, 1}, {9, 6, 4, 3, 2}}[rating-1]
	rolled := VulcanRolled{Rating: rating, Missiles: missiles}
	if missiles <= len(numbers) {
		rolled.Needs = numbers[missiles-1]
		rolled.Face = d10(roll, "Vulcan interception")
	}
	return rolled
}
