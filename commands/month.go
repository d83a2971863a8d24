package commands

import (
	"adjutant/commands/campaign"
	"adjutant/commands/characters"
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// monthSteps is the work of one month, in order.
func monthSteps() []func(*slash.Call, *game.Month) error {
	return []func(*slash.Call, *game.Month) error{
		characters.AnnounceMonthlyXP,
		InGame(game.PayAndHeal),
		characters.CharactersMonth,
		characters.LifePathMonth,
		campaign.EventsMonth,
		InGame(game.BookRecurring),
		InGame(game.MaintainForces),
	}
}

// InGame lists a step that has moved into game.
func InGame(step func(*game.Month) error) func(*slash.Call, *game.Month) error {
	return func(_ *slash.Call, month *game.Month) error { return step(month) }
}
