package game

import (
	"cmp"

	"adjutant/rules"
)

// Viewer decides which sheets, entries and sides the session can find.
func (session *Session) Viewer() rules.Viewer { return session.viewer }

// ViewAsEveryone takes the asker's own secrets out of the rest of the session.
func (session *Session) ViewAsEveryone() { session.viewer = session.Everyone() }

// Audience is who may know of this order: its reply, its journal entry and its dice. A handler can only narrow it.
func (session *Session) Audience() rules.Audience { return session.audience }

// KeepTo keeps the rest of the order, with its dice and its reply, to an audience. One that is secret already stays as it is.
func (session *Session) KeepTo(audience rules.Audience) {
	session.audience = cmp.Or(session.audience, audience)
}

// KeepToGamemasters keeps the rest of the order from everyone else, even from the player who gave it.
func (session *Session) KeepToGamemasters() { session.audience = rules.Gamemasters() }
