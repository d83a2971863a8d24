package battle

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
)

// InForce itemises what a side's regiments now add to attacks, piloting rolls and movement, a line for each.
func (b *Battle) InForce(role Role) []string {
	var lines []string
	s := b.Situation()
	for i := range b.Side(role).Contingents {
		lines = append(lines, b.toHitInForce(s, role, i)...)
		if piloting := s.Piloting(role, i, regiment.Pavement, regiment.Building, regiment.Drop); len(piloting) > 0 {
			lines = append(lines, "Piloting: "+piloting.String())
		}
		if woods := s.WoodsMP(role, i); len(woods) > 0 {
			lines = append(lines, "MP within woods: "+woods.String())
		}
	}
	if s.Can(role, regiment.Sprint) {
		lines = append(lines, "May sprint")
	}
	return lines
}

// toHitInForce tries every sort of attack, and lists each modifier found with the kinds that it fits.
func (b *Battle) toHitInForce(s regiment.Situation, role Role, contingent int) []string {
	var found rules.Modifiers
	fits := map[rules.Modifier][]regiment.AttackKind{}
	for _, attack := range b.everyAttack() {
		for _, m := range s.ToHit(role, contingent, attack) {
			if fits[m] == nil {
				found = append(found, m)
			}
			if !slices.Contains(fits[m], attack.Kind) {
				fits[m] = append(fits[m], attack.Kind)
			}
		}
	}
	lines := make([]string, len(found))
	for i, m := range found {
		lines[i] = fmt.Sprintf("To-hit: %s (%s attacks)", rules.Modifiers{m}, rules.AllOf(fits[m]))
	}
	return lines
}

// everyAttack gives an attack of each sort that a clause can ask about, in the battle's light.
func (b *Battle) everyAttack() []regiment.Attack {
	const atDusk, atNight = 1, 2
	sample := regiment.Attack{Spotted: true, Chosen: true}
	sample.Darkness = map[combat.Light]int{combat.Dusk: atDusk, combat.Night: atNight}[b.Light()]
	var all []regiment.Attack
	kinds := []regiment.UnitKind{regiment.Mech, regiment.Vehicle, regiment.Infantry}
	for _, sample.Kind = range []regiment.AttackKind{regiment.Weapon, regiment.Physical, regiment.AntiMech, regiment.Artillery} {
		for _, sample.Range = range []regiment.Bracket{regiment.Short, regiment.Medium, regiment.Long} {
			for _, sample.By = range kinds {
				for _, sample.Against = range kinds {
					all = append(all, sample)
				}
			}
		}
	}
	return all
}
