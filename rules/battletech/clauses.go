package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// clauses answers what the regiments' special rules give to their units.
type clauses struct {
	b     *battle.Battle
	known *regiment.Situation
}

// situation gives the facts for the regiments' clauses as they stood when first asked for.
func (c *clauses) situation() *regiment.Situation {
	if c.known == nil {
		s := c.b.Situation()
		c.known = &s
	}
	return c.known
}

func (c *clauses) may(p *piece, ability regiment.Ability) bool {
	return c.situation().Allowance(p.side(), c.b.ContingentOf(p.unit), ability).Count > 0
}

// toHit itemises what a unit's regiment adds to an attack.
func (c *clauses) toHit(p *piece, attack regiment.Attack) rules.Modifiers {
	attack.By = p.unit.Kind
	return c.situation().ToHit(p.side(), c.b.ContingentOf(p.unit), attack)
}

// skillAt itemises what a unit's regiment adds for one hazard, beyond what it adds to every roll.
func (c *clauses) skillAt(p *piece, hazard regiment.Hazard) rules.Modifiers {
	return without(c.situation().Piloting(p.side(), c.b.ContingentOf(p.unit), hazard), p.PilotingBonus)
}

func without(all, some rules.Modifiers) rules.Modifiers {
	return slices.DeleteFunc(all, func(m rules.Modifier) bool { return slices.Contains(some, m) })
}
