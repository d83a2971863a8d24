package commands_test

import (
	"log/slog"
	"strings"
	"testing"

	"adjutant/commands"
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// The console presses only the newest button of a name, so this goes to the dispatcher itself.
func TestAReadyButtonDoesNotCarryIntoTheNextWindow(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("/campaign start name:Test", "/force roll name:Red", "/force roll name:Blue", "/battle start attacker:Red defender:Blue")
	d := commands.NewDispatcher(commands.World{Store: tb.config.Store, Now: tb.console.Now, Log: slog.Default()})
	request := slash.Request{User: game.Person{ID: "gm", Name: "gm"}, Channel: "100", Command: "order show"}
	request.Button = d.Handle(t.Context(), request).Reply.Buttons[0].ID
	tb.play("/battle next")
	request.ID = "late press"
	if reply := d.Handle(t.Context(), request).Reply; !reply.Refused || !strings.Contains(reply.String(), "That window has closed") {
		t.Errorf("the old button was answered with: %s", reply)
	}
}
