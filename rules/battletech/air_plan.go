package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// mustBeFree refuses unless a unit may call the fighters now.
func (w airWing) mustBeFree(phase battle.PhaseName, caller *piece) error {
	if err := w.ready(); err != nil {
		return err
	}
	if phase != Attacks || !mayCallAir(caller) {
		return rules.Refuse("Air strikes are called by a unit on the map, when everyone declares attacks.")
	}
	for o := range battle.Each[AirStrike](w.f.sealed(w.side)) {
		if o.Unit != caller.tag() {
			return rules.Refuse("%s has already called this turn's air strike. Give the order for that unit to change it.", o.Unit)
		}
	}
	return nil
}

// HasAirCover reports whether either side can still call a strike.
func (g *Game) HasAirCover(b *battle.Battle) bool {
	return slices.ContainsFunc(battle.Roles(), func(side regiment.Role) bool { return g.field(b).airWing(side).ready() == nil })
}

// MayCallAir refuses, with the reason, unless a unit can call an air strike in the open window.
func (g *Game) MayCallAir(view *battle.Battle, u *battle.Unit) error {
	f := g.field(view)
	phase := view.Step.Name
	if phase == battle.WholeTurn || moving(phase) && !view.Step.Planning {
		phase = Attacks // it is ordered ahead
	}
	if err := f.airWing(u.Side).mustBeFree(phase, f.piece(u.Tag)); err != nil || slices.Contains(view.Step.Units, u.Tag) {
		return err
	}
	return rules.Refuse("None of your units has orders to give in this window, so another of your side must call the strike.")
}

func (w airWing) check(phase battle.PhaseName, caller *piece, strike AirStrike) (lines []string, err error) {
	if err := w.mustBeFree(phase, caller); err != nil {
		return nil, err
	}
	attacks, err := w.pass(strike)
	if err != nil {
		return nil, err
	}
	for _, a := range attacks {
		lines = append(lines, fmt.Sprintf("At %s: %s, for %s.", a.target.Tag, chance(a.number), a.target.Toll(a.points)))
	}
	left := rules.Count(w.sortiesLeft()-1, "sortie") + " left after this"
	if w.sortiesLeft() > 1 {
		left += ", if the fighters pass a control roll: " + chance(w.controlNumber())
	}
	lines = append(lines, left+". These are house figures.")
	if _, fires := sealedFor[Fire](w.f, caller); !fires && mayShoot(caller, phase) && w.f.needsFireOrder(caller) {
		lines = append(lines, caller.Tag+" has no fire order yet, and will not fire without one.")
	}
	return lines, nil
}

// listChoices lists a strike and a strafing run on each enemy.
func (w airWing) listChoices(list *choiceList, phase battle.PhaseName, caller *piece) {
	if w.mustBeFree(phase, caller) != nil {
		return
	}
	for _, strike := range w.strikes() {
		attacks, _ := w.pass(strike) // the target is exposed
		choice := battle.UnitChoice{Instruction: strike, Damage: expectedOf(attacks), Costs: withCost(nil, sorties, 1)}
		for _, a := range attacks {
			choice.Rolls = append(choice.Rolls, rollFor(a.target.Tag, a.number))
		}
		list.add(choice)
	}
}

func (w airWing) strikes() (all []AirStrike) {
	for _, e := range w.f.placed(w.exposed) {
		all = append(all, AirStrike{Target: e.tag()}, AirStrike{Target: e.tag(), Strafe: true})
	}
	return all
}

// choose picks the strike that standing orders call. Sorties are few, so they wait for a fair
// chance, and settle for less as the battle goes on.
func (w airWing) choose(phase battle.PhaseName, caller *piece) (best AirStrike, found bool) {
	const fairOdds, poorOdds = 0.4, 0.15
	if !w.flies || w.f.calledAir || w.mustBeFree(phase, caller) != nil {
		return best, false
	}
	least := fairOdds
	if w.f.b.Turn > patience {
		least = poorOdds
	}
	worth := least * float64(w.f.house(airStrikeDamage))
	for _, strike := range w.strikes() {
		attacks, _ := w.pass(strike) // the target is exposed
		value := 0.0
		for _, a := range attacks {
			value += expectedOf([]airAttack{a}) * w.f.urgency(a.target)
		}
		if value > worth {
			best, worth, found = strike, value, true
		}
	}
	w.f.calledAir = true
	return best, found
}
