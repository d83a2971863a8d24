package combat

import (
	"cmp"
	"reflect"
	"slices"

	"adjutant/rules"
)

// SafeHeat is the most heat that calls for no shutdown roll. An order that names no weapons keeps to it.
const SafeHeat = 13

// Held is a weapon that does not fire, and why.
type Held struct {
	Mount int
	// Why is a Bar, or a rule set's own fact whose words are likewise a phrase.
	Why rules.Fact
}

// Economise keeps the attacks that do the most for their heat, as far as the
// ceiling and the ammunition go. It adds the rest to the weapons held.
func (f *Fighter) Economise(wanted []Attack, held []Held, ceiling int) ([]Attack, []Held) {
	type ranked struct {
		*Attack
		perHeat float64
	}
	ranking := make([]ranked, len(wanted))
	for i := range wanted {
		a := &wanted[i]
		ranking[i] = ranked{a, a.Expected() / (0.5 + float64(a.Heat))}
	}
	slices.SortStableFunc(ranking, func(a, b ranked) int { return cmp.Compare(b.perHeat, a.perHeat) })
	kept := slices.Grow([]Attack(nil), len(wanted))
	firing, heat := slices.Clone(f.Turn.Fired), 0
	for _, a := range ranking {
		rounds := a.Rounds
		for i := range kept {
			other := &kept[i]
			if other.Weapon.Name == a.Weapon.Name && other.Shot.Munition == a.Shot.Munition && !f.Design.Weapons[other.Shot.Mount].OneShot {
				rounds += other.Rounds
			}
		}
		var bar Bar
		switch fault := f.clash(a.Shot.Mount, firing); {
		case a.Rounds > 0 && rounds > f.Rounds(a.Shot.Mount, a.Shot.Munition):
			bar = Bar{Rule: barSharedRounds}
		case a.Heat > 0 && f.HeatAfter(heat+a.Heat) > ceiling:
			bar = Bar{Rule: barHeat, Limit: ceiling}
		case fault != "":
			bar = Bar{Rule: barClash, Fault: fault}
		}
		if bar.Rule != "" {
			held = append(held, Held{a.Shot.Mount, bar})
			continue
		}
		kept = append(kept, *a.Attack)
		firing = append(firing, a.Shot.Mount)
		heat += a.Heat
	}
	slices.SortFunc(held, func(a, b Held) int { return a.Mount - b.Mount })
	return kept, held
}

// HeldByReason gathers the weapons held into a fact for each reason.
func (f *Fighter) HeldByReason(held []Held) (facts []WeaponsHeld) {
	for _, h := range held {
		i := slices.IndexFunc(facts, func(fact WeaponsHeld) bool { return reflect.DeepEqual(fact.Why.Fact, h.Why) })
		if i < 0 {
			i = len(facts)
			facts = append(facts, WeaponsHeld{Unit: f.Tag, Why: rules.Event{Fact: h.Why}})
		}
		facts[i].Weapons = append(facts[i].Weapons, weaponOf(f.Design, h.Mount))
	}
	return facts
}

// Holding words the weapons held for a preview, with a line for each reason.
func (f *Fighter) Holding(held []Held) (lines []string) {
	for _, fact := range f.HeldByReason(held) {
		lines = append(lines, fact.Line(rules.Names{}))
	}
	return lines
}
