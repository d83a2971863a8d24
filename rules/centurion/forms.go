package centurion

import "adjutant/rules/battle"

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{
		battle.FormOf[Act](),
		battle.FormOf[Deploy](),
		battle.FormOf[Fire](),
		battle.FormOf[Move](),
		battle.FormOf[Paint](),
		battle.FormOf[Plot](),
		battle.FormOf[Request](),
		battle.FormOf[Spot](),
		battle.FormOf[Standing](),
		battle.FormOf[Team](),
	}
}
