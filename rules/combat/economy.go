package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// SafeHeat is the most heat that calls for no shutdown roll. An order that names no weapons keeps to it.
const SafeHeat = 13

// Held is a weapon that does not fire, and why.
type Held struct {
	Mount int
	Why   string
}

// Economise keeps the attacks that do the most for their heat, as far as the
// ceiling and the ammunition go. It adds the rest to the weapons held.
func (f *Fighter) Economise(wanted []Attack, held []Held, ceiling int) ([]Attack, []Held) {
	slices.SortStableFunc(wanted, func(a, b Attack) int {
		return cmp.Compare(b.Expected()/(0.5+float64(b.Heat)), a.Expected()/(0.5+float64(a.Heat)))
	})
	var kept []Attack
	firing, heat := slices.Clone(f.Turn.Fired), 0
	for _, a := range wanted {
		rounds := a.Rounds
		for _, other := range kept {
			if other.Weapon.Name == a.Weapon.Name && other.Shot.Munition == a.Shot.Munition && !f.Design.Weapons[other.Shot.Mount].OneShot {
				rounds += other.Rounds
			}
		}
		why := f.Clash(a.Shot.Mount, firing)
		switch {
		case a.Rounds > 0 && rounds > f.Rounds(a.Shot.Mount, a.Shot.Munition):
			why = "too few rounds left"
		case a.Heat > 0 && f.HeatAfter(heat+a.Heat) > ceiling:
			why = fmt.Sprintf("would take heat over %d", ceiling)
		}
		if why != "" {
			held = append(held, Held{a.Shot.Mount, why})
			continue
		}
		kept, firing, heat = append(kept, a), append(firing, a.Shot.Mount), heat+a.Heat
	}
	slices.SortFunc(held, func(a, b Held) int { return a.Mount - b.Mount })
	return kept, held
}

// Holding words the weapons held, with a line for each reason.
func (f *Fighter) Holding(held []Held) (lines []string) {
	var reasons []string
	weapons := map[string][]string{}
	for _, h := range held {
		if weapons[h.Why] == nil {
			reasons = append(reasons, h.Why)
		}
		weapons[h.Why] = append(weapons[h.Why], GunLabel(h.Mount, string(f.Design.Weapons[h.Mount].Name)))
	}
	for _, why := range reasons {
		lines = append(lines, fmt.Sprintf("Holds %s: %s.", strings.Join(weapons[why], ", "), why))
	}
	return lines
}
