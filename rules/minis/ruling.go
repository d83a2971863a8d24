package minis

import (
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// HarmRuling is a gamemaster's harm to a unit.
type HarmRuling struct {
	Unit   turn.Tag
	Mishap Mishap
}

// AppliedBy implements battle.Ruling.
func (HarmRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (r HarmRuling) Concerns() turn.Tag { return r.Unit }

// BuildingRuling enters or changes a building.
type BuildingRuling struct{ Building Building }

// AppliedBy implements battle.Ruling.
func (BuildingRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (BuildingRuling) Concerns() turn.Tag { return "" }

// Rule implements battle.Arbiter.
func (g *Game) Rule(b *battle.Battle, ruling battle.Ruling, roll dice.Roller, r *battle.Report) (ruled battle.Ruled, err error) {
	if harm, ok := ruling.(HarmRuling); ok {
		ruled.Headline.Fact = battle.HarmedByHand{Cause: string(harm.Mishap.Cause)}
		return ruled, g.inflict(b, b.Unit(harm.Unit), harm.Mishap, roll, r)
	}
	if err := g.build(b, ruling.(BuildingRuling).Building, r); err != nil {
		return ruled, err
	}
	ruled.Headline = r.Lines[0]
	return ruled, nil
}
