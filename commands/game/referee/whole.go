package referee

import (
	"adjutant/commands/game"
	"adjutant/commands/game/internal/access"
)

// unlock is how this package reaches what a session keeps from the features.
func unlock(session *game.Session) game.Whole { return game.Unlock(session, access.Key{}) }
