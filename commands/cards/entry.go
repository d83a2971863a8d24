package cards

import (
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// Headline words an entry's headline to stand within a line, so without its full stop.
func Headline(call *slash.Call, e store.Entry) string {
	return strings.TrimSuffix(rules.Excerpt(e.Headline.WithBattle(call.Names()).String(), slash.ReasonLength), ".")
}

func EntryLine(call *slash.Call, e store.Entry) words.Text {
	line := words.Code("#%s", e.Ref()).Plain(" %s", Headline(call, e))
	if e.Actor != "" && !e.Headline.Names(e.Actor, call.Names()) {
		line = line.Plain(" · %s", call.NameOf(e.Actor))
	}
	if call.Viewer.Sees(e.Audience) && !call.Everyone().Sees(e.Audience) {
		line = line.Plain(" · secret")
	}
	if e.Undone {
		line = line.Bold(" (undone)")
	}
	return line
}
