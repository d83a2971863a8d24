package battletech

import (
	"cmp"

	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// weaponsOf names the weapons that make some shots.
func (p *piece) weaponsOf(shots []combat.Shot) []Weapon {
	weapons := make([]Weapon, len(shots))
	for i, shot := range shots {
		weapons[i] = Weapon{shot, p.Design.Weapons[shot.Mount].Name}
	}
	return weapons
}

// carries reports whether a weapon in an order is one of the unit's.
func (p *piece) carries(w Weapon) bool {
	return 0 <= w.Mount && w.Mount < len(p.Design.Weapons) && p.Design.Weapons[w.Mount].Name == w.Name
}

// readyShots gives a plain shot from each weapon that can fire, other than artillery.
func (p *piece) readyShots() (shots []combat.Shot) {
	for _, gun := range p.ReadyGuns(false) {
		shots = append(shots, combat.Shot{Mount: gun.Mount})
	}
	return shots
}

// shots lists what a fire order asks of a unit's weapons.
func (p *piece) shots(order Fire) (shots []combat.Shot) {
	if len(order.Weapons) == 0 {
		shots = p.readyShots()
	}
	for _, w := range order.Weapons {
		shots = append(shots, w.Shot)
	}
	for i := range shots {
		shot := &shots[i]
		if rapid := p.Design.Weapons[shot.Mount].Weapon().Rapid; rapid > 0 {
			shot.Shots = cmp.Or(shot.Shots, min(order.Shots, rapid))
		}
		if shot.Munition == unit.Standard && p.Rounds(shot.Mount, order.Ammo) > 0 {
			shot.Munition = order.Ammo
		}
		shot.Aim = order.Aim
	}
	return shots
}
