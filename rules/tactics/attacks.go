package tactics

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// attacksIn picks the best of a unit's choices for each slot, as far as its rations go.
func attacksIn(view *battle.Battle, phase battle.PhaseName, u *battle.Unit, order Engage) (picked []battle.UnitChoice) {
	if order.HoldFire {
		return nil
	}
	field := gameOf(view).Survey(view)
	spent := map[battle.Resource]int{}
	affords := func(choice battle.UnitChoice) bool {
		rationer, rations := field.(Rationer)
		return !rations || !slices.ContainsFunc(choice.Costs, func(cost battle.Cost) bool {
			return spent[cost.Resource]+cost.Amount > rationer.Ration(u, cost.Resource)
		})
	}
	for _, choice := range ranked(view, phase, u, order.Target) {
		taken := slices.ContainsFunc(picked, func(other battle.UnitChoice) bool { return other.Slot == choice.Slot })
		if taken || !affords(choice) {
			continue
		}
		for _, cost := range choice.Costs {
			spent[cost.Resource] += cost.Amount
		}
		picked = append(picked, choice)
	}
	return picked
}

// ranked lists the choices that do some good, the best first. Those at the first target lead, and a weakened target counts for more.
func ranked(view *battle.Battle, phase battle.PhaseName, u *battle.Unit, first turn.Tag) []battle.UnitChoice {
	field := gameOf(view).Survey(view)
	value := func(choice battle.UnitChoice) float64 {
		weakened := 0.0
		if target := view.Unit(choice.Target); target != nil {
			left, whole := field.Strength(target)
			weakened = 1 - left/max(whole, 1e-9)
		}
		return float64(choice.Damage*(1+float64(weakened/2))) + choice.Worth
	}
	rank := func(choice battle.UnitChoice) int {
		if first != "" && choice.Target == first {
			return 0
		}
		return 1
	}
	choices := slices.Collect(gameOf(view).Choices(view, phase, u))
	choices = slices.DeleteFunc(choices, func(choice battle.UnitChoice) bool { return value(choice) <= 0 })
	slices.SortStableFunc(choices, func(x, y battle.UnitChoice) int { return cmp.Or(rank(x)-rank(y), cmp.Compare(value(y), value(x))) })
	return choices
}

func instructionsOf(choices []battle.UnitChoice) []battle.Instruction {
	instructions := make([]battle.Instruction, len(choices))
	for i, choice := range choices {
		instructions[i] = choice.Instruction
	}
	return instructions
}

// Attacks gives the attacks that an order would come to in a view, such as one that is Foreseen.
func Attacks(view *battle.Battle, unit turn.Tag, order Engage) []battle.UnitChoice {
	phase, comes := PhaseFor(view, Attacking)
	if !comes {
		return nil
	}
	return attacksIn(view, phase, view.Unit(unit), order)
}

func (a *Adviser) previewAttacks(order Engage) ([]string, error) {
	if err := a.checkTarget(order.Target); err != nil || order.HoldFire {
		return nil, err
	}
	attacks := Attacks(a.Foreseen(), a.unit.Tag, order)
	if len(attacks) == 0 {
		return []string{"As things stand it would have no shot. It looks again when the time comes."}, nil
	}
	lines := []string{"As things stand:"}
	for _, attack := range attacks {
		if len(attack.Rolls) > 1 && attack.Rolls[0].For != "" {
			lines = append(lines, itemised(attack)...)
			continue
		}
		line := attack.Label
		if len(attack.Rolls) > 0 {
			roll := attack.Rolls[0]
			line += fmt.Sprintf(": needs %d (%.0f%%), from %s", roll.Number.Total(), 100*roll.Odds, roll.Number)
		}
		lines = append(lines, line+".")
	}
	return lines, nil
}

// itemised gives an attack of several weapons a line for each.
func itemised(attack battle.UnitChoice) []string {
	lines := []string{attack.Label + ":"}
	for _, roll := range attack.Rolls {
		lines = append(lines, fmt.Sprintf("%s: needs %d (%.0f%%), from %s.", roll.For, roll.Number.Total(), 100*roll.Odds, roll.Number))
	}
	return lines
}
