package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Situation gives the facts that the regiments' clauses ask about, as they now
// stand. A rule set that asks many questions in one phase can keep it.
func (b *Battle) Situation() regiment.Situation {
	return regiment.Situation{
		Scenario: b.Scenario, Turn: b.Turn, Conditions: b.Conditions,
		Attacker: b.contingents(Attacker), Defender: b.contingents(Defender),
	}
}

// ContingentOf gives the index by which a Situation knows a unit's regiment.
func (b *Battle) ContingentOf(u *Unit) int { return b.Side(u.Side).Forces[u.Force].Contingent }

// ToHit itemises what a unit's regiment adds to an attack.
func (b *Battle) ToHit(u *Unit, attack regiment.Attack) rules.Modifiers {
	attack.By = u.Kind
	return b.Situation().ToHit(u.Side, b.ContingentOf(u), attack)
}

// ToShell itemises what a unit's regiment adds to an artillery attack. What it gives a spotter counts for each correction.
func (b *Battle) ToShell(u *Unit, corrections int) rules.Modifiers {
	always := b.ToHit(u, regiment.Attack{Kind: regiment.Artillery})
	var all rules.Modifiers
	for _, m := range b.ToHit(u, regiment.Attack{Kind: regiment.Artillery, Spotted: true}) {
		if !slices.Contains(always, m) {
			m.Value *= corrections
		}
		all = all.With(m.Name, m.Value)
	}
	return all
}

// Piloting itemises what a unit's regiment adds to a piloting roll.
func (b *Battle) Piloting(u *Unit, hazards ...regiment.Hazard) rules.Modifiers {
	return b.Situation().Piloting(u.Side, b.ContingentOf(u), hazards...)
}

// WoodsMP itemises the MP that a unit gains by starting in woods and staying in them.
func (b *Battle) WoodsMP(u *Unit) rules.Modifiers {
	return b.Situation().WoodsMP(u.Side, b.ContingentOf(u))
}

// Can reports whether a side has an ability, after cancelling and denial.
func (b *Battle) Can(role Role, ability regiment.Ability) bool {
	return b.Situation().Can(role, ability)
}

// May reports whether a unit has an ability through its own regiment, such as Sprint or LowDrop.
func (b *Battle) May(u *Unit, ability regiment.Ability) bool {
	return b.Situation().Allowance(u.Side, b.ContingentOf(u), ability).Count > 0
}

// Asks reports whether any of a side's regiments has a clause that turns on a fact.
func (b *Battle) Asks(role Role, fact regiment.Fact) bool {
	s := b.Situation()
	for i := range b.Side(role).Contingents {
		if s.Asks(role, i, fact) {
			return true
		}
	}
	return false
}

func (b *Battle) require(role Role, ability regiment.Ability) error {
	if s := b.Situation(); !s.Can(role, ability) {
		return rules.Refuse("%s", s.WhyNot(role, ability))
	}
	return nil
}

func (b *Battle) contingentUnits(role Role, contingent int) []*Unit {
	return where(b.Units, func(u *Unit) bool { return u.Side == role && b.ContingentOf(u) == contingent })
}

func (b *Battle) contingents(role Role) []regiment.Contingent {
	side := b.Side(role)
	all := make([]regiment.Contingent, len(side.Contingents))
	unnamed := side.Unnamed
	for i, c := range side.Contingents {
		units := b.contingentUnits(role, i)
		all[i] = regiment.Contingent{
			Regiment: c.Regiment, Detachment: c.Detachment, Officer: c.Officer, Characters: c.Characters, Rolls: c.Rolls,
			Units: len(units), Lances: len(lancesOf(units)), Facts: b.declared(side),
		}
		for _, u := range units {
			b.count(&all[i], u)
		}
		all[i].OnMap -= c.heldBack
		all[i].Reserve += c.heldBack
		// Losses reported only as a number fall on the side's regiments in order.
		for ; len(unnamed) > 0 && all[i].OnMap > 0; unnamed = unnamed[1:] {
			all[i].OnMap--
			b.countLoss(&all[i], unnamed[0])
		}
	}
	return all
}

func (b *Battle) count(c *regiment.Contingent, u *Unit) {
	switch {
	// Reserves are secret until the battle begins.
	case u.State == InPlay, u.State == Reserve && b.Turn == 0:
		c.OnMap++
	case u.State == Reserve:
		c.Reserve++
	case u.casualty():
		b.countLoss(c, u.Left)
	}
	if u.Kind == regiment.Infantry {
		c.Infantry++
	}
	c.Facts = withFact(c.Facts, regiment.HoverOrJump, u.Agile && u.State != Unavailable)
	c.Facts = withFact(c.Facts, regiment.CommandLost, u.Command && !u.Fighting())
	c.Facts = withFact(c.Facts, regiment.ReserveEntered, u.Entered)
}

func (b *Battle) countLoss(c *regiment.Contingent, turn int) {
	if c.Lost++; turn == b.Turn-1 {
		c.LostLastTurn++
	}
}

func (b *Battle) declared(side *Side) []regiment.Fact {
	facts := withFact(nil, regiment.MapsCeded, side.CededMaps)
	facts = withFact(facts, regiment.Preplanned, b.Turn > 0 && side.Preplanned == b.Turn)
	facts = withFact(facts, regiment.InFours, b.Turn > 0 && side.InFours == b.Turn)
	facts = withFact(facts, regiment.HeldFire, slices.Contains(side.HeldFire, b.Turn))
	return withFact(facts, regiment.HeldFireLastTurn, slices.Contains(side.HeldFire, b.Turn-1))
}

func withFact(facts []regiment.Fact, fact regiment.Fact, holds bool) []regiment.Fact {
	if holds && !slices.Contains(facts, fact) {
		return append(facts, fact)
	}
	return facts
}
