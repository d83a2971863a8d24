package turns

import (
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

// PanelCommand shows the panel.
const PanelCommand = "panel show"

// TurnButton opens the asker's panel for the channel's battle.
func TurnButton() slash.Button {
	return slash.NewButton("My turn", PanelCommand).InPlace().Highlighted()
}

// TypedOrders names the commands that give the open window's orders.
func (b *Battle) TypedOrders() words.Text {
	list, _ := b.orderCommands()
	return list
}

// instruction says what the open window asks for.
func (b *Battle) instruction() words.Text {
	if b.Public.Desk.Window.Locked || b.Public.Step.Who == battle.Referee {
		return b.howToType()
	}
	return append(words.Plain("Tap ").Bold("My turn").Plain(", or type. "), b.howToType()...)
}

// offerPanel lets a player who owes nothing change their orders from /status.
func (b *Battle) offerPanel(call *slash.Call, owed *slash.Dues) {
	if b.Handle.Channel() == call.Request.Channel && len(b.SidesOf(call.Viewer())) > 0 {
		owed.Offer(TurnButton())
	}
}
