package planned

import (
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Resolve implements battle.RuleSet. On a map it then adds the table, as everyone sees it, to the reel.
func (g *Game) Resolve(b *battle.Battle, step battle.Step, orders []turn.Order, roll dice.Roller, r *battle.Report) {
	g.Game.Resolve(b, step, orders, roll, r)
	if !g.OnMap() || b.Turn == 0 {
		return
	}
	view := b.SeenBy()
	public := view.Field.RuleSet().(*Game)
	still := table.Still{Turn: b.Turn}
	for _, u := range view.Units {
		if p := public.Pieces[u.Tag]; u.Hidden == "" && public.Placed(view, u.Tag) {
			wrecked := u.State == battle.Destroyed
			still.Stands = append(still.Stands, table.Stand{Unit: string(u.Tag), At: p.At, Heading: p.Heading, Hurt: p.Harm(), Wrecked: wrecked})
		}
	}
	g.Reel = g.Reel.With(still)
}
