package minis

import (
	"encoding/json"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// Upgrade rewrites an order of sheet format 1, which stored as typed the
// weapons of a fire order, and the buildings and carriers in a path.
func (g *Game) Upgrade(b *battle.Battle, o *turn.Order) error {
	move, _ := battle.Read[Move](*o)
	if slices.ContainsFunc(move.Path, func(l Leg) bool { return l.Name != "" }) {
		t := g.scene(b)
		// A name that has come to fit two buildings is left, and stops the move as it did before.
		if path, err := t.identify(t.piece(o.Unit), move.Path); err == nil {
			move.Path = path
			o.Data = battle.NewOrder(o.Unit, move).Data
		}
	}
	fire, ok := battle.Read[Fire](*o)
	if !ok {
		return nil
	}
	var old struct{ Weapons string }
	if err := json.Unmarshal(o.Data, &old); err != nil || old.Weapons == "" {
		return err
	}
	weapons, err := g.ReadWeapons(b, b.Unit(o.Unit), old.Weapons)
	fire.Weapons = weapons
	if err != nil {
		// The figures that it named have since been lost, so it had no shot.
		fire = Fire{Added: fire.Added}
	}
	o.Data = battle.NewOrder(o.Unit, fire).Data
	return nil
}
