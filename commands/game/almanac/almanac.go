// Package almanac is the part of game that says what each month brings: pay, healing, repairs, supply, service and events.
package almanac

import (
	"adjutant/commands/game"
	"adjutant/commands/game/internal/access"
	"adjutant/commands/game/liaison"
	"adjutant/commands/game/quarters"
	"adjutant/rules"
	"adjutant/rules/character"
)

// MonthSteps is the work of one month, in order. The calendar has turned before the first.
// The steps before lifePathsMonth share one reading of the characters.
func MonthSteps() []func(*game.Month) error {
	return []func(*game.Month) error{
		announceMonthlyXP,
		payCharacters,
		healCharacters,
		charactersMonth,
		quarters.Month,
		lifePathsMonth,
		bringEvents,
		bookRecurring,
		maintainForces,
		liaison.Month,
	}
}

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact { return []rules.Fact{AwardHeld{}, AwardRevealed{}} }

// Exporters has one for each kind of sheet that this package keeps.
func Exporters() []game.Exporter {
	return []game.Exporter{game.OpenExporter(Events()), game.OpenExporter(HeldAwards()), game.OpenExporter(RecurringEntries())}
}

// unlock is how this package reaches what a session keeps from the features.
func unlock(session *game.Session) game.Whole { return game.Unlock(session, access.Key{}) }

// characters holds whole sheets, secret traits and all.
func characters(session *game.Session) game.Collection[character.Character] {
	return unlock(session).CharacterSheets()
}
