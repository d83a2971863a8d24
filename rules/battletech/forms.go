package battletech

import "adjutant/rules/battle"

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{
		battle.FormOf[Abandon](),
		battle.FormOf[AirStrike](),
		battle.FormOf[AutoEject](),
		battle.FormOf[Bombard](),
		battle.FormOf[Cling](),
		battle.FormOf[Deploy](),
		battle.FormOf[Dump](),
		battle.FormOf[Fire](),
		battle.FormOf[Load](),
		battle.FormOf[Move](),
		battle.FormOf[battle.Overrun](),
		battle.FormOf[Physical](),
		battle.FormOf[ShakeOff](),
		battle.FormOf[Spot](),
		battle.FormOf[Standing](),
		battle.FormOf[Surrender](),
		battle.FormOf[Tow](),
		battle.FormOf[Trek](),
		battle.FormOf[Unjam](),
		battle.FormOf[UnjamNext](),
		battle.FormOf[Unload](),
		battle.FormOf[Use](),
	}
}
