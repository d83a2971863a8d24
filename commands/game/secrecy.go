package game

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// Viewer decides which sheets, entries and sides the session can find.
func (session *Session) Viewer() rules.Viewer { return session.viewer }

// ViewAsEveryone takes the asker's own secrets out of the rest of the session.
func (session *Session) ViewAsEveryone() { session.viewer = session.Everyone() }

// ViewWithout takes one side's secrets out of the rest of the session.
func (session *Session) ViewWithout(side rules.SideID) {
	session.viewer.Sides = slices.DeleteFunc(slices.Clone(session.viewer.Sides), func(seen rules.SideID) bool { return seen == side })
}

// Audience is who may know of this order: its reply, its journal entry and its dice. A handler can only narrow it.
// In a private thread, everyone means everyone there.
func (session *Session) Audience() rules.Audience {
	if session.audience == session.Room() {
		return rules.Everyone()
	}
	return session.audience
}

// Room is who may know of what is done openly here: everyone, unless this is a private thread below the campaign's channel.
func (session *Session) Room() rules.Audience {
	if session.PrivateThread && session.stored != nil && session.stored.Channel != session.Channel {
		return rules.Thread(string(session.Channel))
	}
	return rules.Everyone()
}

func (session *Session) viewerOf(user rules.UserID) rules.Viewer {
	return session.Campaign.ViewerAt(user, session.Room(), session.Now)
}

// audienceOf keeps an open entry to the room where its order was given. A battle's entry comes with
// the room of the battle, an undo is known to whoever knew of its target, and a month turns for everyone.
func (session *Session) audienceOf(e store.Entry) rules.Audience {
	_, month := rules.FactOf[campaign.MonthTurned](e.Headline)
	if month || e.Kind == store.UndoEntry || e.Headline.Battle.ID != 0 {
		return cmp.Or(session.audience, e.Audience)
	}
	return cmp.Or(session.audience, session.Room())
}

// KeepTo keeps the rest of the order, with its dice and its reply, to an audience. One that is secret already stays as it is.
func (session *Session) KeepTo(audience rules.Audience) {
	session.audience = cmp.Or(session.audience, audience)
}

// KeepToGamemasters keeps the rest of the order from everyone else, even from the player who gave it.
func (session *Session) KeepToGamemasters() { session.audience = rules.Gamemasters() }
