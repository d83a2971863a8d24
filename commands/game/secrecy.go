package game

import "adjutant/rules"

// KeepToGamemasters keeps the rest of the order from everyone else, even from the player who gave it.
func (session *Session) KeepToGamemasters() { session.Audience = rules.Gamemasters() }
