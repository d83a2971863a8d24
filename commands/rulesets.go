package commands

import (
	"adjutant/commands/battles"
	"adjutant/commands/battletech"
	"adjutant/commands/centurion"
	"adjutant/commands/game"
	"adjutant/commands/mechd20"
	"adjutant/commands/minis"
	"adjutant/commands/skirmishes"
	"adjutant/commands/slash"
)

// RuleSets lists the rule sets, the default first.
func ruleSets() []slash.RuleSet {
	return []slash.RuleSet{
		battles.NoMapRuleSet(),
		battletech.RuleSet(),
		minis.RuleSet(),
		mechd20.RuleSet(),
		centurion.RuleSet(),
		skirmishes.RuleSet(),
	}
}

func emptyRuleSets() game.RuleSets {
	var empties game.RuleSets
	for _, ruleSet := range ruleSets() {
		empties = append(empties, ruleSet.Empty)
	}
	return empties
}
