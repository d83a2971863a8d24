package minis

import "adjutant/rules/battle"

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{
		battle.FormOf[Drill](),
		battle.FormOf[Fire](),
		battle.FormOf[Move](),
	}
}
