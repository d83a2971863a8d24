// Package battlevalue works out Battle Value, second edition: one figure for how much a unit brings to a fight.
// Nothing is stored. A value is always reckoned from the design and its damage.
package battlevalue

import (
	"math"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"adjutant/rules/unit"
)

// Points is an amount of Battle Value.
type Points int

// String writes "BV 1,897".
func (p Points) String() string { return message.NewPrinter(language.English).Sprintf("BV %d", int(p)) }

// Of is the value of a fresh design with a 4/5 pilot.
func Of(d *unit.Design) Points { return Left(d, unit.Damage{}) }

// Left is the value of what damage has left of a design, with a 4/5 pilot. A wreck has none.
func Left(d *unit.Design, damage unit.Damage) Points {
	u := state{Design: d, damage: damage}
	switch {
	case damage.Destroyed(d) != "":
		return 0
	case d.Kind == unit.Infantry:
		return rounded(u.platoon())
	case d.Kind == unit.BattleArmor:
		return rounded(u.squad())
	case d.Kind.IsVehicle():
		return rounded(u.vehicle())
	default:
		return rounded(u.mech())
	}
}

// LeftOut names the weapons that add nothing to a design's value, since there is no figure for them.
func LeftOut(d *unit.Design) (names []string) {
	for _, extra := range d.Unmodelled {
		_, valued := extraItem(extra)
		_, smallArm := findArm(extra.Name)
		valued = valued || smallArm && d.Kind == unit.Infantry
		if extra.Weapon && !valued && !slices.Contains(names, extra.Name) {
			names = append(names, extra.Name)
		}
	}
	return names
}

// rounded takes halves up, even one that binary fractions have left a hair short.
func rounded(value float64) Points { return Points(math.Round(value + 1e-9)) }

// state is a unit as it now is.
type state struct {
	*unit.Design
	damage unit.Damage
}

// has reports whether equipment of a kind is fitted and whole.
func (u state) has(kind unit.GearKind, in ...unit.Location) bool {
	_, works := u.damage.Working(u.Design, kind, in...)
	return works
}

// notes reports whether the design lists such an item as not automated.
func (u state) notes(phrases ...string) bool {
	return slices.ContainsFunc(u.Unmodelled, func(extra unit.Extra) bool { return answersTo(extra.Name, phrases...) })
}

func (u state) loaded(bin int) bool {
	return u.damage.BinWorks(u.Design, bin) && u.damage.Ammo(u.Design, bin).Rounds > 0
}

// protection counts the points of armor and of structure that are left.
func (u state) protection() (armor, structure float64) {
	for _, s := range u.Sections {
		if !u.damage.Lost(u.Design, s.Location) {
			armor += u.armorOn(s)
			structure += float64(u.damage.StructureLeft(u.Design, s.Location))
		}
	}
	return armor, structure
}

func (u state) armorOn(s unit.Section) float64 {
	return float64(s.Armor + s.Rear - u.damage.Armor[s.Location] - u.damage.Rear[s.Location])
}

// armorPoint is what one point of a 'Mech's or vehicle's armor is worth.
func (u state) armorPoint() float64 {
	const standard = 2.5
	switch {
	case u.Carries(unit.HardenedArmor):
		return standard * 2
	case u.Carries(unit.ReactiveArmor), u.Carries(unit.ReflectiveArmor):
		return standard * 1.5
	case u.notes("commercial armor"):
		return standard / 2
	default:
		return standard
	}
}

// movementModifier is the best to-hit modifier that a unit can earn by running or jumping.
func movementModifier(run, jump int) int {
	earned := func(mp int) int {
		steps, _ := slices.BinarySearch([]int{3, 5, 7, 10, 18, 25}, mp+1)
		return steps
	}
	if jump > 0 {
		return max(earned(run), earned(jump)+1)
	}
	return earned(run)
}

// speedFactor multiplies a unit's offense. It is 1 at a speed of 5, and has two decimals.
func speedFactor(speed int) float64 {
	return math.Round(100*math.Pow(1+float64(speed-5)/10, 1.2)) / 100
}

func halfUp(n int) int { return (n + 1) / 2 }
