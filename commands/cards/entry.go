package cards

import (
	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

// EntryLine is a journal entry as the log lists it: its number, its headline and who made it.
func EntryLine(call *slash.Call, e store.Entry) words.Text {
	line := words.Code("#%s", e.Ref()).Plain(" %s", e.Headline.InLine(call.Names()))
	if e.Actor != "" && !e.Headline.Names(e.Actor, call.Names()) {
		line = line.Plain(" · %s", call.NameOf(e.Actor))
	}
	if call.Viewer().Sees(e.Audience) && !call.Everyone().Sees(e.Audience) {
		line = line.Plain(" · secret")
	}
	if e.Undone {
		line = line.Bold(" (undone)")
	}
	return line
}
