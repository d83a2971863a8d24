package battletech

import "adjutant/rules/battle"

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{
		battle.FormOf[AirStrike](),
		battle.FormOf[Bombard](),
		battle.FormOf[Deploy](),
		battle.FormOf[Fire](),
		battle.FormOf[Move](),
		battle.FormOf[battle.Overrun](),
		battle.FormOf[Physical](),
		battle.FormOf[Spot](),
		battle.FormOf[Standing](),
		battle.FormOf[Tow](),
		battle.FormOf[Unjam](),
		battle.FormOf[UnjamNext](),
		battle.FormOf[Use](),
	}
}
