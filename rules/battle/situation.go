package battle

import (
	"slices"

	"adjutant/rules/regiment"
)

// Situation gives the facts that the regiments' clauses ask about, as they now
// stand. A rule set that asks many questions in one phase can keep it.
func (b *Battle) Situation() regiment.Situation {
	_, mapped := b.Field.ruleSet.(Landscape)
	return regiment.Situation{
		Scenario: b.Scenario, Turn: b.Turn, Conditions: b.Conditions, Mapped: mapped,
		Attacker: b.contingents(regiment.Attacker), Defender: b.contingents(regiment.Defender),
	}
}

// ContingentOf gives the index by which a Situation knows a unit's regiment.
func (b *Battle) ContingentOf(u *Unit) int { return b.Side(u.Side).Forces[u.Force].Contingent }

func (b *Battle) contingentUnits(role regiment.Role, contingent int) []*Unit {
	return where(b.Units, func(u *Unit) bool { return u.Side == role && b.ContingentOf(u) == contingent })
}

func (b *Battle) contingents(role regiment.Role) []regiment.Contingent {
	side := b.Side(role)
	all := make([]regiment.Contingent, len(side.Contingents))
	unnamed := side.Unnamed
	for i, c := range side.Contingents {
		units := b.contingentUnits(role, i)
		all[i] = regiment.Contingent{
			Regiment: c.Regiment, Detachment: c.Detachment, Officer: c.Officer, Characters: c.Characters, Rolls: c.Rolls,
			Units: len(units), Lances: len(lancesOf(units)), Facts: declared(b.Turn, side),
		}
		for _, u := range units {
			count(b.Turn, &all[i], u)
		}
		all[i].OnMap -= c.heldBack
		all[i].Reserve += c.heldBack
		// Losses reported only as a number fall on the side's regiments in order.
		for ; len(unnamed) > 0 && all[i].OnMap > 0; unnamed = unnamed[1:] {
			all[i].OnMap--
			countLoss(b.Turn, &all[i], unnamed[0])
		}
	}
	return all
}

func count(now int, c *regiment.Contingent, u *Unit) {
	switch {
	// Reserves are secret until the battle begins.
	case u.State == InPlay, u.State == Reserve && now == 0:
		c.OnMap++
	case u.State == Reserve:
		c.Reserve++
	case u.casualty():
		countLoss(now, c, u.Left)
	}
	if u.Entered {
		c.Entered++
	}
	if u.Kind == regiment.Infantry {
		c.Infantry++
	}
	c.Facts = withFact(c.Facts, regiment.HoverOrJump, u.Agile && u.State != Unavailable)
	c.Facts = withFact(c.Facts, regiment.CommandLost, u.Command && !u.Fighting())
	c.Facts = withFact(c.Facts, regiment.ReserveEntered, u.Entered)
}

func countLoss(now int, c *regiment.Contingent, turn int) {
	c.Lost++
	if turn == now-1 {
		c.LostLastTurn++
	}
}

func declared(now int, side *Side) []regiment.Fact {
	facts := withFact(nil, regiment.MapsCeded, side.CededMaps)
	facts = withFact(facts, regiment.Preplanned, now > 0 && side.Preplanned == now)
	facts = withFact(facts, regiment.InFours, now > 0 && side.InFours == now)
	facts = withFact(facts, regiment.HeldFire, slices.Contains(side.HeldFire, now))
	return withFact(facts, regiment.HeldFireLastTurn, slices.Contains(side.HeldFire, now-1))
}

func withFact(facts []regiment.Fact, fact regiment.Fact, holds bool) []regiment.Fact {
	if holds && !slices.Contains(facts, fact) {
		return append(facts, fact)
	}
	return facts
}
