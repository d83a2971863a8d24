package options

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// Character declares the option that names a character.
func Character(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("character", summary, slash.SearchLength).CompletedBy(CompleteCharacter)
}

// CompleteCharacter suggests the names of characters.
func CompleteCharacter(call *slash.Call, typed string) ([]string, error) {
	return game.SuggestCharacters(call.Session, typed, slash.MaxSuggestions)
}
