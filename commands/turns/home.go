package turns

import (
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

// owe adds a due to /status. A battle's buttons work only where it is fought, so elsewhere it has a link to that place.
func (b *Battle) owe(call *slash.Call, owed *slash.Dues, line words.Text, buttons ...slash.Button) {
	if b.Handle.Channel() == call.Request.Channel {
		owed.Owe(line, buttons...)
		return
	}
	owed.Owe(line.Plain(" · in ").Channel(string(b.Handle.Channel())))
}

// offer gives /status the ways into the channel's battle.
func (b *Battle) offer(call *slash.Call, owed *slash.Dues) {
	if b.Handle.Channel() != call.Request.Channel {
		return
	}
	owed.Offer(slash.NewButton("The battle", "battle show"))
	switch viewer := call.Viewer(); {
	case b.Result != nil:
	case viewer.Gamemaster && b.Desk.Paused:
		owed.Offer(slash.NewButton("Resume the battle", "battle resume"))
	case !viewer.Gamemaster && len(b.SidesOf(viewer)) == 0:
		for _, role := range battle.Roles() {
			if !b.Public.BotPlays(role) {
				owed.Offer(slash.NewButton("Join the "+string(role), "battle join").With("side", string(role)))
			}
		}
	}
}
