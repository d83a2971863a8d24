package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// boosters reports which of the unit's two means to more speed are working.
func (f *Fighter) boosters() (masc, supercharger bool) {
	_, supercharger = f.unused(unit.Supercharger)
	return f.Has(unit.MASC), supercharger
}

// Booster names what gives the unit its extra speed. A unit with both uses them together.
func (f *Fighter) Booster() string {
	switch masc, supercharger := f.boosters(); {
	case masc && supercharger:
		return "MASC and supercharger"
	case supercharger:
		return "Supercharger"
	}
	return "MASC"
}

// boostedRun is the running MP with MASC or a supercharger engaged, or 0 for a unit that has neither.
func (f *Fighter) boostedRun(walk int) int {
	switch masc, supercharger := f.boosters(); {
	case masc && supercharger:
		return divideUp(5*walk, 2)
	case masc, supercharger:
		return 2 * walk
	}
	return 0
}

// MASCNumber is the roll that engaging MASC or a supercharger needs this turn.
func (f *Fighter) MASCNumber() int { return [...]int{3, 5, 7, 11, 13}[min(f.MASCStrain, 4)] }

// MASC rolls to engage MASC, a supercharger or each of the two, and reports whether all held.
func (r *Referee) MASC(f *Fighter) (held bool) {
	rule := r.begin(f, "MASC")
	masc, supercharger := f.boosters()
	f.Turn.MASC = true
	holds := func(roll rollKind) bool {
		return rule.test(Purpose{Roll: roll}, rules.Modifiers{{Name: string(roll), Value: f.MASCNumber()}}, SpendToSurvive)
	}
	held = true
	if (masc || !supercharger) && !holds(mascRoll) {
		held = false
		seize(rule)
	}
	if supercharger && !holds(superchargerRoll) {
		held = false
		blowSupercharger(rule)
	}
	return held
}

// seize is a MASC failure: a critical hit in each leg.
func seize(rule ruling) {
	rule.status(mascFailed)
	d := uncredited(rule)
	if rule.f.isMech() {
		for _, leg := range rule.f.frame().legLocations() {
			d.strikeSlots(leg, 1)
		}
	}
	d.settle()
}

// blowSupercharger destroys it, and rolls a count of critical hits: on a 'Mech's engine, or as steps of a vehicle's motive damage.
func blowSupercharger(rule ruling) {
	f := rule.f
	gear, _ := f.unused(unit.Supercharger)
	f.UsedGear = append(f.UsedGear, gear)
	at := f.Design.Gear[gear].Location
	if n := slices.Index(f.Design.Section(at).Slots, unit.Slot{Kind: unit.SlotGear, Index: gear}); n >= 0 {
		f.Damage.HitSlot(at, n)
	}
	rule.major(GearUsed{Unit: f.Tag, Use: superchargerBlown})
	roll := rule.d6(2, "critical hits")
	count := reached(roll, 8, 10, 12)
	rule.log(CriticalRolled{Unit: f.Tag, At: f.place(either(f.isMech(), unit.CenterTorso, unit.Body)), Roll: roll, Hits: new(count)})
	if !f.isMech() {
		vehicleDamage{damage{ruling: rule}}.sufferMotive(count)
		return
	}
	slots := f.Design.Section(unit.CenterTorso).Slots
	for _, n := range f.frame().openSlots(unit.CenterTorso) {
		if count > 0 && slots[n].Kind == unit.SlotEngine {
			count--
			uncredited(rule).strikeSlot(unit.CenterTorso, n)
		}
	}
}
