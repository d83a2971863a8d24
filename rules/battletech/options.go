package battletech

import (
	"iter"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// The options in this file are what a unit can do, before anything is worded. Choices lists them all,
// Targets shows some, and standing orders weigh those that could serve them.

// moveOptions yields the ways to end a move in some modes. An aim narrows them, as for hex.Mover.Options.
func moveOptions(m *hex.Mover, modes []hex.Mode, aim hex.Aim) iter.Seq[hex.Option] {
	return func(yield func(hex.Option) bool) {
		for _, mode := range modes {
			for option := range m.Options(mode, aim) {
				if !yield(option) {
					return
				}
			}
		}
	}
}

// fireOption is a fire order and what it comes to, which may be no attack.
type fireOption struct {
	order  Fire
	target *piece
	volley
}

// options yields one way of firing at each of some targets, as a unit's only fire order.
func (g gunner) options(how Fire, d declared, targets iter.Seq[*piece]) iter.Seq[fireOption] {
	return func(yield func(fireOption) bool) {
		for target := range targets {
			order := how.at(target)
			d.fires = []Fire{order}
			if !yield(fireOption{order, target, g.volley(d)}) {
				return
			}
		}
	}
}

// at points an order at an enemy, or at the ground.
func (f Fire) at(target *piece) Fire {
	if target.unit == nil {
		f.Hex = target.At
	} else {
		f.Target = target.tag()
	}
	return f
}

// weapons lists each of the unit's weapons in each way that it can be loaded and fired, working or not.
func (g gunner) weapons() (weapons []Weapon) {
	for _, gun := range g.p.Guns() {
		munitions := gun.Munitions
		if len(munitions) == 0 {
			munitions = []unit.Munition{unit.Standard}
		}
		for _, munition := range munitions {
			for _, shots := range combat.Bursts(gun.Weapon, g.f.b.Settings.RapidFire) {
				shot := combat.Shot{Mount: gun.Mount, Munition: munition}
				if shots > 1 {
					shot.Shots = shots
				}
				weapons = append(weapons, Weapon{shot, gun.Name})
			}
		}
		if gun.Weapon.Is(unit.HeatCausing) {
			weapons = append(weapons, Weapon{combat.Shot{Mount: gun.Mount, Heat: true}, gun.Name})
		}
	}
	return weapons
}

// blowOption is a physical attack that a unit can make.
type blowOption struct {
	order   Physical
	strikes []combat.Strike
}

// options yields the physical attacks of some kinds that the unit can make at an enemy, with a limb as in Physical.
func (b brawler) options(enemy *piece, kinds []combat.BlowKind, limb hex.Arc) iter.Seq[blowOption] {
	return func(yield func(blowOption) bool) {
		for _, kind := range kinds {
			order := Physical{Blow: kind, Target: enemy.tag(), Limb: limb}
			if strikes, err := b.strikes(order); err == nil && !yield(blowOption{order, strikes}) {
				return
			}
		}
	}
}
