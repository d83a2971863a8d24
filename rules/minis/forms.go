package minis

import (
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
)

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return append(tactics.Forms(), battle.FormOf[Drill](), battle.FormOf[Fire](), battle.FormOf[Go](),
		battle.FormOf[Shell](), battle.FormOf[Move]())
}
