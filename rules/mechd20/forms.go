package mechd20

import "adjutant/rules/battle"

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{
		battle.FormOf[Attack](),
		battle.FormOf[Move](),
		battle.FormOf[Placing](),
		battle.FormOf[Standing](),
	}
}
