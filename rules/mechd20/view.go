package mechd20

import (
	"maps"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// SeenBy implements battle.RuleSet. The pieces stand on an open table, so every view holds them all.
func (g *Game) SeenBy(*battle.Battle, []regiment.Role) battle.RuleSet {
	view := *g
	view.Pieces = make(map[turn.Tag]*piece, len(g.Pieces))
	for tag, p := range g.Pieces {
		view.Pieces[tag] = p.clone()
	}
	return &view
}

// clone shares only what never changes. Game.field ties the copy to the view's unit.
func (p *piece) clone() *piece {
	c := *p
	c.unit = nil
	c.game = nil
	c.Berths = maps.Clone(p.Berths)
	c.Criticals = maps.Clone(p.Criticals)
	c.Armor = maps.Clone(p.Armor)
	c.Wrecked = slices.Clone(p.Wrecked)
	c.Silenced = slices.Clone(p.Silenced)
	c.Last = slices.Clone(p.Last)
	return &c
}
