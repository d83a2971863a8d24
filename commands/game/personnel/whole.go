// Package personnel is the part of game that carries out orders to characters: changes to a sheet, awards, checks and Life Paths.
package personnel

import (
	"adjutant/commands/game"
	"adjutant/commands/game/internal/access"
	"adjutant/rules/character"
)

// unlock is how this package reaches what a session keeps from the features.
func unlock(session *game.Session) game.Whole { return game.Unlock(session, access.Key{}) }

// characters holds whole sheets, secret traits and all.
func characters(session *game.Session) game.Collection[character.Character] {
	return unlock(session).CharacterSheets()
}
