package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// DamageRuling is a gamemaster's damage to a unit.
type DamageRuling struct {
	Unit   turn.Tag
	Mishap Mishap
	Reason string
}

// AppliedBy implements battle.Ruling.
func (DamageRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (r DamageRuling) Concerns() turn.Tag { return r.Unit }

// Rule implements battle.Arbiter.
func (g *Game) Rule(b *battle.Battle, ruling battle.Ruling, roll dice.Roller, r *battle.Report) (ruled battle.Ruled, err error) {
	damage := ruling.(DamageRuling)
	ruled.Headline.Fact = battle.DamagedByHand{Reason: damage.Reason}
	return ruled, g.inflict(b, b.Unit(damage.Unit), damage.Mishap, roll, r)
}
