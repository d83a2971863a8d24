package battletech

import (
	"maps"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// SeenBy implements battle.RuleSet. A unit that the sides cannot see is left as one that has yet to be placed.
func (g *Game) SeenBy(b *battle.Battle, sides []regiment.Role) battle.RuleSet {
	view := &Game{MapName: g.MapName, Board: g.Board, Warnings: g.Warnings, Prize: g.Prize, Carrier: g.Carrier}
	if g.Mission != nil {
		view.Mission = new(g.Mission.SeenBy(sides...))
	}
	view.Tallies = g.talliesSeenBy(b, sides)
	view.scratch = g.scratch
	view.Fires = maps.Clone(g.Fires)
	view.Flights = maps.Clone(g.Flights)
	view.Limbs = slices.Clone(g.Limbs)
	view.Pieces = make([]*piece, len(g.Pieces))
	for i, p := range g.Pieces {
		u := b.Units[i]
		known := slices.Contains(sides, u.Side)
		if !known && (b.Conceals(u, sides) || p.yetToDrop()) {
			view.Pieces[i] = &piece{}
			if g.Carrier == u.Tag {
				view.Carrier, view.Prize = "", p.At
			}
			continue
		}
		view.Pieces[i] = p.clone()
		if !known {
			view.Pieces[i].dropSecrets()
		}
	}
	for _, sh := range g.Shells {
		if slices.Contains(sides, b.Unit(sh.By).Side) {
			view.Shells = append(view.Shells, sh)
		}
	}
	return view
}

// Identified implements battle.Screener. Nobody has seen a unit that has yet to drop.
func (g *Game) Identified(b *battle.Battle, u *battle.Unit) bool {
	i := slices.Index(b.Units, u)
	return i < len(g.Pieces) && !g.Pieces[i].yetToDrop() // there are no pieces until the first is placed
}

// clone leaves out what load takes from the battle.
func (p *piece) clone() *piece {
	c := *p
	c.unit = nil
	c.Design = nil
	c.Condition = nil
	c.Edge = nil
	c.Fighter = *c.Clone()
	c.Trail = slices.Clone(p.Trail)
	c.Ranging = maps.Clone(p.Ranging)
	return &c
}

// dropSecrets takes out what the enemy cannot tell by looking at a unit.
func (p *piece) dropSecrets() {
	p.Ranging = nil
	p.Stealth = ""
	p.MinesLaid = 0
	p.EdgePolicy = ""
	p.AntiMechTrained = false
}
