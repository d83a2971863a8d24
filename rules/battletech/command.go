package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// InitiativeBonus implements battle.Commanded. Only a side's best command equipment counts, and none that is hidden.
func (g *Game) InitiativeBonus(b *battle.Battle, side regiment.Role) (best rules.Modifier) {
	for _, p := range g.field(b).placed(func(p *piece) bool { return p.side() == side && !p.hidden() }) {
		if bonus := p.Initiative(); bonus.Value > best.Value {
			best = rules.Modifier{Name: bonus.Name + " of " + p.Tag, Value: bonus.Value}
		}
	}
	return best
}
