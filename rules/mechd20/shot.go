package mechd20

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

// The house figures of Mech D20.
const (
	climbCost       house.Figure = "d20-climb-cost"
	adjacentPenalty house.Figure = "d20-adjacent-penalty"
	criticalFrom    house.Figure = "d20-critical-from"
	// LegSlots is how many critical slots a leg has.
	LegSlots   house.Figure = "d20-leg-slots"
	c6Bonus    house.Figure = "d20-c6-bonus"
	paintBonus house.Figure = "d20-paint-bonus"
	standCost  house.Figure = "d20-stand-cost"
	standRoll  house.Figure = "d20-stand-roll"
)

// HouseFigures lists every house figure that a battle may use.
func HouseFigures() []house.Figure {
	return []house.Figure{climbCost, adjacentPenalty, criticalFrom, LegSlots, c6Bonus, paintBonus, standCost, standRoll}
}

// Shot is one weapon's attack, with all that decides it.
type Shot struct {
	// Weapon has the hits of the troops that fire it.
	Weapon Weapon
	Target Kind
	Prone  bool
	// Defence is the number to reach, and Cover a penalty to the roll.
	Range, Defence, Cover int
	// Linked marks an attacker in a C6 network, and Painted a target that the network's Targeting Laser has hit.
	Linked, Painted bool
	Figures         house.Figures
}

// Shots gives a shot, on the same terms, for each of the card's weapons that can make it.
func (c Card) Shots(terms Shot, troops int) ([]Shot, error) {
	switch {
	case len(c.Weapons) == 0:
		return nil, rules.Refuse("%s has no weapon. A gamemaster can add one with %s.", c.Name, rules.D20AddWeapon)
	case c.Kind != Infantry && troops > 0:
		return nil, rules.Refuse("%s is not infantry. Leave troops: out.", c.Name)
	case troops > c.Health:
		return nil, rules.Refuse("%s has at most %d troops.", c.Name, c.Health)
	}
	return eachAble(c.WeaponsAt(troops), func(w Weapon) (Shot, error) {
		terms.Weapon = w
		return terms, terms.check()
	})
}

// eachAble gives what each weapon that is not refused can do. If all are, the refusal is the longest-ranged one's.
func eachAble[T any](weapons []Weapon, try func(Weapon) (T, error)) (able []T, why error) {
	longest := -1
	for _, w := range weapons {
		if result, err := try(w); err == nil {
			able = append(able, result)
		} else if w.Range > longest {
			longest, why = w.Range, err
		}
	}
	if len(able) > 0 {
		return able, nil
	}
	return nil, why
}

// check refuses a shot that the weapon cannot make.
func (s Shot) check() error {
	switch w := s.Weapon; {
	case w.Type == antiMech && s.Target != Mech:
		return rules.Refuse("Anti-Mech infantry attacks only 'Mechs.")
	case w.Type == antiMech && s.Range > w.Range:
		return rules.Refuse("Anti-Mech infantry must be in the 'Mech's hex or next to it, and the range is %d.", s.Range)
	case w.Type == gel && s.Target != Mech:
		return rules.Refuse("Repair GEL heals only 'Mechs.")
	case s.Range > w.Range:
		return rules.Refuse("The %s has a range of %d, and the target is at %d.", w.Name, w.Range, s.Range)
	}
	return nil
}

// modifiers gives what is added to the D20, and the house figures among that.
func (s Shot) modifiers() (sum rules.Modifiers, used []house.Figure) {
	sum = sum.With("bonus", s.Weapon.Bonus).With("cover", -s.Cover)
	for _, m := range []struct {
		applies bool
		name    string
		figure  house.Figure
		sign    int
	}{
		{s.Weapon.Type == antiMech && s.Range > 0, "adjacent", adjacentPenalty, -1},
		{s.Linked, "C6", c6Bonus, 1},
		{s.Linked && s.Painted, "painted", paintBonus, 1},
	} {
		if m.applies {
			sum, used = sum.With(m.name, m.sign*s.Figures.Of(m.figure)), append(used, m.figure)
		}
	}
	return sum, used
}

// preview says what the shot needs, and what it would do.
func (s Shot) preview() string {
	modifiers, _ := s.modifiers()
	needs := s.Defence - modifiers.Total()
	chance := 100 * min(d20, max(0, d20+1-needs)) / d20
	return fmt.Sprintf("%s. Needs %d on the D20 (%d%%)%s.", s.Weapon, needs, chance, itemised(modifiers))
}

func itemised(modifiers rules.Modifiers) string {
	if len(modifiers) == 0 {
		return ""
	}
	return " with " + modifiers.String()
}

// Volley is what a shot came to.
type Volley struct {
	Shot
	Hit bool
	// Critical is scored where the first hit landed.
	Critical bool
	// House lists the house figures that it rests on, and ByTable marks a use of the standard targeting table.
	House   []house.Figure
	ByTable bool

	face int
	hits []hit
}

// hit is one of a volley's hits. Against infantry it has no location.
type hit struct {
	points   int
	face     int
	location Location
}

// Roll makes the attack roll, then for each hit any D4 and its location.
func (s Shot) Roll(standard Table, roll dice.Roller) Volley {
	w := s.Weapon
	modifiers, used := s.modifiers()
	v := Volley{Shot: s, House: used, face: roll.Roll(1, d20, w.Name+" attack").Total()}
	if v.Hit = v.face+modifiers.Total() >= s.Defence; !v.Hit {
		return v
	}
	table := standard
	if w.Type == antiMech && !s.Prone {
		table = LegTable()
	}
	if w.Type != antiMech && s.pointsPerHit() == 0 {
		return v
	}
	for range w.Hits {
		h := hit{points: s.pointsPerHit()}
		if w.Type == antiMech {
			h.points += roll.Roll(1, 4, "damage").Total()
		}
		switch s.Target {
		case Mech:
			h.face, h.location = table.Roll(roll)
			v.ByTable = w.Type != antiMech || s.Prone
		case Vehicle:
			h.location = hull
		}
		v.hits = append(v.hits, h)
	}
	if v.Critical = len(v.hits) > 0 && w.Type != gel && v.face >= s.Figures.Of(criticalFrom); v.Critical {
		v.House = append(v.House, criticalFrom)
	}
	return v
}

func (s Shot) pointsPerHit() int {
	if s.Target == Infantry {
		return s.Weapon.Damage + s.Weapon.VsInfantry
	}
	return s.Weapon.Damage + s.Weapon.Flame
}

// byLocation totals the hits. Those on infantry are under the empty location.
func (v Volley) byLocation() spread {
	points := spread{}
	for _, h := range v.hits {
		points[h.location] += h.points
	}
	return points
}

func (v Volley) heat() int {
	if v.Target != Mech {
		return 0
	}
	return v.Weapon.Heat * len(v.hits)
}

// Attack gives the attack roll and its result.
func (v Volley) Attack() string {
	modifiers, _ := v.modifiers()
	text := fmt.Sprintf("rolls %d%s, %d against defence %d: ", v.face, itemised(modifiers), v.face+modifiers.Total(), v.Defence)
	switch {
	case !v.Hit:
		return text + "a miss."
	case len(v.hits) == 0:
		return text + "a hit."
	}
	points, effect := v.byLocation(), "damage"
	if v.Weapon.Type == gel {
		effect = "repair"
	}
	text += fmt.Sprintf("%s for %d %s", rules.Count(len(v.hits), "hit"), points.total(), effect)
	if flame := v.Weapon.Flame * len(v.hits); flame > 0 && v.Target != Infantry {
		text += fmt.Sprintf(", %d of it flame", flame)
	}
	if v.heat() > 0 {
		text += fmt.Sprintf(", and %d heat", v.heat())
	}
	if v.Target == Mech {
		text += " (" + points.String() + ")"
	}
	switch {
	case v.Critical && v.Target == Infantry:
		text += ". Infantry is immune to the critical"
	case v.Critical:
		text += ". A critical on the " + string(v.hits[0].location)
	}
	return text + "."
}

// Locations gives each location roll, or nothing if there was none.
func (v Volley) Locations() string {
	if v.Target != Mech || len(v.hits) == 0 {
		return ""
	}
	rolls := make([]string, len(v.hits))
	for i, h := range v.hits {
		rolls[i] = fmt.Sprintf("%d to the %s (roll %d)", h.points, h.location, h.face)
	}
	return "Hits: " + strings.Join(rolls, ", ") + "."
}

// CriticalOnRiders is the extra damage from a critical scored against infantry as it rides.
const CriticalOnRiders = 4

// RiderDamage is what infantry takes when an attack damages the leg that it rides: a quarter, rounded up.
func RiderDamage(toLeg int, critical bool) int {
	damage := roundedUp(toLeg, 4)
	if critical {
		damage += CriticalOnRiders
	}
	return damage
}

// RollSlot finds which of a leg's critical slots a critical strikes. Riders fill the lowest.
func RollSlot(filled int, figures house.Figures, roll dice.Roller) (slot, of int) {
	of = max(filled, figures.Of(LegSlots))
	return roll.Roll(1, of, "critical slot").Total(), of
}
