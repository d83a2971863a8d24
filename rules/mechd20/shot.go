package mechd20

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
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
	coverStep  house.Figure = "d20-cover"
	fallDamage house.Figure = "d20-fall-damage"
)

// HouseFigures lists every house figure that the battle may use.
func (g *Game) HouseFigures() []house.Figure {
	figures := []house.Figure{climbCost, adjacentPenalty, criticalFrom, LegSlots, c6Bonus, paintBonus, standCost, standRoll}
	if g.OnMap() {
		figures = append(figures, coverStep, fallDamage)
	}
	return figures
}

// Shot is one weapon's attack, with all that decides it.
type Shot struct {
	// Weapon has the hits of the troops that fire it.
	Weapon Weapon
	Target Kind
	Prone  bool
	// Defence is the number to reach, and Cover a penalty to the roll.
	Range, Defence, Cover int
	// Circumstances are what a map adds to the roll.
	Circumstances rules.Modifiers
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
	return eachAble(c.weaponsAt(troops), func(w Weapon) (Shot, error) {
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
			longest = w.Range
			why = err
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
		return obstacle{Rule: notAdjacent, Figure: s.Range}
	case w.Type == gel && s.Target != Mech:
		return rules.Refuse("Repair GEL heals only 'Mechs.")
	case s.Range > w.Range:
		return obstacle{Rule: outOfRange, Weapon: w.Name, Most: w.Range, Figure: s.Range}
	}
	return nil
}

// modifiers gives what is added to the D20, and the house figures among that.
func (s Shot) modifiers() (sum rules.Modifiers, used []house.Figure) {
	sum = append(sum.With("bonus", s.Weapon.Bonus).With("cover", -s.Cover), s.Circumstances...)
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
			sum = sum.With(m.name, m.sign*s.Figures.Of(m.figure))
			used = append(used, m.figure)
		}
	}
	return sum, used
}

// preview says what the shot needs, and what it would do.
func (s Shot) preview() string {
	modifiers, _ := s.modifiers()
	chance := s.chance()
	return fmt.Sprintf("%s. Needs %d on the D20 (%.0f%%)%s.", s.Weapon, chance.Number.Total(), 100*chance.Odds, itemised(modifiers))
}

// chance gives what the D20 needs.
func (s Shot) chance() battle.Chance {
	modifiers, _ := s.modifiers()
	needs := rules.Modifiers{}.With("defence", s.Defence)
	for _, m := range modifiers {
		needs = needs.With(m.Name, -m.Value)
	}
	return battle.Chance{For: s.Weapon.Name, Number: needs, Odds: float64(min(d20, max(0, d20+1-needs.Total()))) / d20}
}

// meanDamage counts the misses too.
func (s Shot) meanDamage() float64 {
	const meanD4 = 2.5
	points := float64(s.pointsPerHit())
	if s.Weapon.Type == antiMech {
		points += meanD4
	}
	return float64(s.chance().Odds * points * float64(s.Weapon.Hits))
}

func itemised(modifiers rules.Modifiers) string {
	if len(modifiers) == 0 {
		return ""
	}
	return " with " + modifiers.String()
}

// Roll makes the attack roll, then for each hit any D4 and its location.
func (s Shot) Roll(standard Table, roll dice.Roller) Volley {
	w := s.Weapon
	v := Volley{Weapon: w.Name, Target: s.Target, Defence: s.Defence, Repairs: w.Type == gel}
	v.Modifiers, _ = s.modifiers()
	v.Face = roll.Roll(1, d20, w.Name+" attack").Total()
	if !v.struck() || w.Type != antiMech && s.pointsPerHit() == 0 {
		return v
	}
	table := standard
	if s.atTheLegs() {
		table = LegTable()
	}
	for range w.Hits {
		h := hit{Points: s.pointsPerHit()}
		if w.Type == antiMech {
			h.Points += roll.Roll(1, 4, "damage").Total()
		}
		switch s.Target {
		case Mech:
			rolled := table.Roll(roll)
			h.Face, h.Location = rolled.Face, rolled.Location
			v.Flame += w.Flame
			v.Heat += w.Heat
		case Vehicle:
			h.Location = hull
			v.Flame += w.Flame
		}
		v.Hits = append(v.Hits, h)
	}
	v.Critical = len(v.Hits) > 0 && !v.Repairs && v.Face >= s.Figures.Of(criticalFrom)
	return v
}

func (s Shot) atTheLegs() bool { return s.Weapon.Type == antiMech && !s.Prone }

// HouseRules lists the house figures that the shot's volley rested on, and reports whether it used the standard targeting table.
func (s Shot) HouseRules(v Volley) (figures []house.Figure, byTable bool) {
	_, figures = s.modifiers()
	if v.Critical {
		figures = append(figures, criticalFrom)
	}
	_, located := v.Located()
	return figures, located && !s.atTheLegs()
}

func (s Shot) pointsPerHit() int {
	if s.Target == Infantry {
		return s.Weapon.Damage + s.Weapon.VsInfantry
	}
	return s.Weapon.Damage + s.Weapon.Flame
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

// RollSlot rolls a critical on a leg in which riders fill so many slots.
func RollSlot(filled int, figures house.Figures, roll dice.Roller) SlotRolled {
	of := max(filled, figures.Of(LegSlots))
	return SlotRolled{Slot: roll.Roll(1, of, "critical slot").Total(), Of: of, Filled: filled}
}
