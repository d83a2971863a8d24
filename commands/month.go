package commands

import (
	"adjutant/commands/campaign"
	"adjutant/commands/characters"
	"adjutant/commands/economy"
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// monthSteps is the work of one month, in order.
func monthSteps() []func(*slash.Call, *game.Month) error {
	return []func(*slash.Call, *game.Month) error{
		characters.AnnounceMonthlyXP,
		economy.PayAndHeal,
		characters.CharactersMonth,
		characters.LifePathMonth,
		campaign.EventsMonth,
		economy.EconomyMonth,
	}
}
