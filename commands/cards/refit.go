package cards

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

// RefitAndTell is refitForces as a part of another order. The reply tells of the open forces, and only the log of the secret ones.
func RefitAndTell(call *slash.Call, ending rules.SheetID, reply *slash.Reply) error {
	notes, err := game.RefitForces(call.Session, ending)
	for _, note := range notes {
		if note.Audience.Secret() {
			call.Note(note)
		} else {
			reply.Add(words.Plain("%s", note.Text))
		}
	}
	return err
}
