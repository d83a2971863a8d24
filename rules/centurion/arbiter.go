package centurion

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// HitRuling is what a gamemaster found that a hit did to a unit.
type HitRuling struct {
	Unit    turn.Tag
	Finding Finding
}

// AppliedBy implements battle.Ruling.
func (HitRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (r HitRuling) Concerns() turn.Tag { return r.Unit }

// BlastRuling says who a blast catches: tags and inches, as typed.
type BlastRuling struct {
	Blast  Blast
	Caught string
	// At is its place on the bot's table, which then measures.
	At string
}

// AppliedBy implements battle.Ruling.
func (BlastRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (BlastRuling) Concerns() turn.Tag { return "" }

// CrossingRuling has a unit cross a place that may be mined.
type CrossingRuling struct {
	Unit turn.Tag
	At   string
}

// AppliedBy implements battle.Ruling.
func (CrossingRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (r CrossingRuling) Concerns() turn.Tag { return r.Unit }

// Rule implements battle.Arbiter. A ruling that concerns only a hidden unit is its side's secret.
func (g *Game) Rule(b *battle.Battle, ruling battle.Ruling, roll dice.Roller, r *battle.Report) (ruled battle.Ruled, err error) {
	switch ruling := ruling.(type) {
	case HitRuling:
		err = g.enter(b, b.Unit(ruling.Unit), ruling.Finding, roll, r)
	case BlastRuling:
		if ruling.At != "" {
			err = g.detonate(b, ruling.Blast, ruling.At, roll, r)
		} else {
			err = g.measure(b, ruling.Blast, ruling.Caught, roll, r)
		}
	case CrossingRuling:
		err = g.cross(b, b.Unit(ruling.Unit), ruling.At, roll, r)
	}
	if err != nil {
		return ruled, err
	}
	public := slices.IndexFunc(r.Lines, func(line rules.Event) bool { return !line.Audience.Secret() })
	first := r.Lines[max(public, 0)]
	ruled.Headline = rules.Event{Fact: battle.ResultEntered{First: first}, Audience: first.Audience}
	ruled.Settled = public >= 0 && b.Step.Name == Damage && !g.waiting(b)
	return ruled, nil
}
