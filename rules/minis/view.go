package minis

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// SeenBy implements battle.RuleSet. All that stands on the table is in plain
// sight, so the only secrets are the pieces that the sides cannot see at all.
func (g *Game) SeenBy(b *battle.Battle, sides []regiment.Role) battle.RuleSet {
	view := &Game{Layout: g.Layout, Reel: g.Reel, Pieces: make([]*piece, len(g.Pieces))}
	for i, p := range g.Pieces {
		switch u := b.Units[i]; {
		case !b.Conceals(u, sides):
			view.Pieces[i] = p.clone(u)
			if u.SlippedAway && !slices.Contains(sides, u.Side) {
				view.Pieces[i].On, view.Pieces[i].position = nil, position{}
			}
		case u.Sheet == nil:
			view.Pieces[i] = &piece{Squad: &Squad{}}
		default:
			view.Pieces[i] = &piece{}
		}
	}
	for _, building := range g.Buildings {
		view.Buildings = append(view.Buildings, new(*building))
	}
	return view
}

// clone leaves out what load and play take from the battle, which has its own view of that.
func (p *piece) clone(u *battle.Unit) *piece {
	c := *p
	c.unit = nil
	c.Design = nil
	c.Edge = nil
	c.AntiMechTrained = false
	c.PilotingBonus = nil
	if u.Sheet != nil {
		c.Condition = nil
	}
	c.Fighter = *c.Clone()
	if p.Squad != nil {
		c.Squad = new(*p.Squad)
		c.Squad.Figures = slices.Clone(p.Squad.Figures)
	}
	if p.Last != nil {
		c.Last = new(*p.Last)
	}
	return &c
}
