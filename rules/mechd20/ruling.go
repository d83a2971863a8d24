package mechd20

import (
	"adjutant/rules/battle"
	"adjutant/rules/dice"
)

// DamageRuling is damage that was settled at the table.
type DamageRuling struct {
	Unit     battle.Tag
	Damage   int
	Location Location
	// Critical is the infantry, riding that location, against which a critical was scored.
	Critical battle.Tag
	Prone    bool
}

// AppliedBy implements battle.Ruling.
func (DamageRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Rule implements battle.Arbiter.
func (g *Game) Rule(b *battle.Battle, ruling battle.Ruling, _ dice.Roller, r *battle.Report) (ruled battle.Ruled, err error) {
	damage := ruling.(DamageRuling)
	u := b.Unit(damage.Unit)
	ruled.Headline.Fact = battle.DamageEntered{Unit: u.Ref()}
	harm := Harm{Damage: damage.Damage, Location: damage.Location, Critical: b.Unit(damage.Critical), Prone: damage.Prone}
	return ruled, g.Inflict(b, u, harm, r)
}
