package options

import (
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
)

// OnBehalf reads an option by which a gamemaster acts for a player.
func OnBehalf(call *slash.Call, player slash.Input[game.Person]) (rules.UserID, error) {
	user := player.Or(call, call.User).ID
	if user != call.User.ID && !call.Viewer().Gamemaster {
		return "", rules.Refuse("Only a gamemaster can do that for someone else. Leave %s: out.", player.Name)
	}
	return user, nil
}

// Lengths of text that several features' options share.
const (
	ListLength = 400
	SpanLength = 30
)

// CompleteList completes the last item of a list with commas.
func CompleteList(complete slash.Completer) slash.Completer {
	return func(call *slash.Call, typed string) ([]string, error) {
		done := typed[:strings.LastIndex(typed, ",")+1]
		found, err := complete(call, strings.TrimSpace(typed[len(done):]))
		for i := range found {
			found[i] = strings.TrimSpace(done + " " + found[i])
		}
		return slices.DeleteFunc(found, func(list string) bool { return len([]rune(list)) > slash.SearchLength }), err
	}
}

const (
	// SideOrderLength leaves room for a path for each unit of a battalion.
	SideOrderLength = 2000
	// OnlyUnit describes the option that names one of the asker's units.
	OnlyUnit = "Which unit, unless you have only one"
)
