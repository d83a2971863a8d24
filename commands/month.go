package commands

import (
	"adjutant/commands/campaign"
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// monthSteps is the work of one month, in order.
func monthSteps() []func(*slash.Call, *game.Month) error {
	return []func(*slash.Call, *game.Month) error{
		InGame(game.AnnounceMonthlyXP),
		InGame(game.PayAndHeal),
		InGame(game.CharactersMonth),
		InGame(game.LifePathsMonth),
		campaign.EventsMonth,
		InGame(game.BookRecurring),
		InGame(game.MaintainForces),
	}
}

// InGame lists a step that has moved into game.
func InGame(step func(*game.Month) error) func(*slash.Call, *game.Month) error {
	return func(_ *slash.Call, month *game.Month) error { return step(month) }
}
