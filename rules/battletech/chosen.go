package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
)

// favourOne adds a modifier that one attack a turn may take: to the weapon that an order chose or, if that does
// not fire, to the heaviest. A point-blank shot is no part of the Weapon Attack Phase, and takes none.
func (g gunner) favourOne(v *volley, d declared) {
	if d.pointBlank {
		return
	}
	favoured := 0
	for i, a := range v.attacks {
		if slices.ContainsFunc(d.fires, func(f Fire) bool { return f.chose(a) }) {
			favoured = i
			break
		}
		if a.Expected() > v.attacks[favoured].Expected() {
			favoured = i
		}
	}
	a := &v.attacks[favoured]
	facts := clauseFacts(*a, v.lines[a.Target.Tag])
	facts.Chosen = true
	a.Number = append(a.Number, without(g.f.clauses.toHit(g.p, facts), a.Number)...)
}

func (f Fire) chose(a combat.Attack) bool { return f.Chosen != nil && f.Chosen.Mount == a.Shot.Mount }

// mayChoose reports whether the unit now has a modifier that only one attack may take.
func (g gunner) mayChoose() bool {
	return g.f.clauses.situation().FavoursOneAttack(g.p.side(), g.f.b.ContingentOf(g.p.unit))
}

// readChosen finds the weapon that an order names. Of several by that name, it takes the first that the order fires.
func (g gunner) readChosen(typed *TypedFire) error {
	if typed.Choose == "" {
		return nil
	}
	shots, err := g.p.Shots(typed.Choose)
	if err != nil {
		return err
	}
	for _, w := range g.p.weaponsOf(shots) {
		if len(typed.Weapons) == 0 || slices.ContainsFunc(typed.Weapons, func(fired Weapon) bool { return fired.Mount == w.Mount }) {
			typed.Chosen = &Weapon{Shot: combat.Shot{Mount: w.Mount}, Name: w.Name}
			return nil
		}
	}
	return rules.Refuse("The chosen weapon must be one of those that fire.")
}

func (g gunner) checkChosen(fire Fire, v volley) error {
	switch {
	case fire.Chosen == nil:
		return nil
	case !g.mayChoose():
		return rules.Refuse("%s has no modifier for a single attack this turn. Leave out chosen:.", g.p.Tag)
	case !slices.ContainsFunc(v.attacks, fire.chose):
		return rules.Refuse("The %s does not fire with this order, so choose another weapon.", fire.Chosen.Name)
	}
	return nil
}

// waysToChoose gives an order to fire all that bears for each weapon that could take the modifier.
func (g gunner) waysToChoose() (ways []Fire) {
	if !g.mayChoose() {
		return nil
	}
	for _, gun := range g.p.ReadyGuns(false) {
		ways = append(ways, Fire{Chosen: &Weapon{Shot: combat.Shot{Mount: gun.Mount}, Name: gun.Name}})
	}
	return ways
}
