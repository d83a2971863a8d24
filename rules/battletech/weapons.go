package battletech

import (
	"cmp"

	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// shots lists what a fire order asks of a unit's weapons.
func (p *piece) shots(order Fire) ([]combat.Shot, error) {
	shots, err := p.Shots(order.Weapons)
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
	return shots, err
}
