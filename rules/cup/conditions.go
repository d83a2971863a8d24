package cup

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Change is news from the table about what a cup's clauses depend on. What is nil stays as it is.
type Change struct {
	CommandLost, Together *bool
}

// Change takes in the news, and refuses any that no clause depends on.
func (c *Cup) Change(change Change) error {
	if change.CommandLost != nil && !c.asks(regiment.CommandUnitInPlay) || change.Together != nil && !c.asksOfBattalions() {
		return rules.Refuse("No rule of %s depends on that. %s lists its rules.", c.Name, rules.ShowCup)
	}
	if change.CommandLost != nil {
		c.CommandLost = *change.CommandLost
	}
	if change.Together != nil {
		c.Together = *change.Together
	}
	return nil
}

// Conditions tells how each thing stands that the cup's clauses depend on.
func (c *Cup) Conditions() []rules.Fact {
	var facts []rules.Fact
	if c.asks(regiment.CommandUnitInPlay) {
		facts = append(facts, CommandUnit{Lost: c.CommandLost})
	}
	if c.asksOfBattalions() {
		facts = append(facts, Battalions{Together: c.Together})
	}
	return facts
}

// inForce lists the clauses whose conditions hold.
func (c *Cup) inForce() []regiment.CupClause {
	return slices.DeleteFunc(slices.Clone(c.Clauses), func(clause regiment.CupClause) bool {
		return clause.While == regiment.CommandUnitInPlay && c.CommandLost ||
			clause.While == regiment.BattalionsApart && c.Together ||
			clause.While == regiment.BattalionsTogether && !c.Together
	})
}

func (c *Cup) asks(condition regiment.CupCondition) bool {
	return slices.ContainsFunc(c.Clauses, func(clause regiment.CupClause) bool { return clause.While == condition })
}

func (c *Cup) asksOfBattalions() bool {
	return c.asks(regiment.BattalionsApart) || c.asks(regiment.BattalionsTogether)
}
