package options

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
)

// Character declares the option that names a character.
func Character(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("character", summary, slash.SearchLength).CompletedBy(slash.NamesIn(game.Characters()))
}

// AnyCharacter finds the character that the option names or, if it was left out, the asker's only one.
func AnyCharacter(call *slash.Call, who slash.Input[string]) (*game.CharacterSheet, error) {
	if who.Given(call) {
		return game.Characters().Find(call.Session, who.Get(call))
	}
	own, err := game.CharactersOf(call.Session, call.User.ID)
	if err != nil {
		return nil, err
	}
	own = slices.DeleteFunc(own, func(s *game.CharacterSheet) bool { return s.Value.Retired })
	switch len(own) {
	case 0:
		return nil, rules.Refuse("You have no character in play here. Name one with character:, or make yours with /character create.")
	case 1:
		return own[0], nil
	}
	var called []string
	for _, s := range own[:min(len(own), 5)] {
		called = append(called, s.Value.Name)
	}
	return nil, rules.Refuse("You have %d characters. Say which with character:, such as %s.", len(own), rules.OneOf(called))
}

// OwnCharacter opens a character for its player or a gamemaster, and refuses anyone else.
func OwnCharacter(call *slash.Call, who slash.Input[string]) (*cards.CharacterEdit, error) {
	s, err := AnyCharacter(call, who)
	if err != nil {
		return nil, err
	}
	if c := &s.Value; c.Player != call.User.ID && !call.Campaign.Members.IsGamemaster(call.User.ID) {
		return nil, rules.Refuse("%s is %s's character. Only they or a gamemaster can use /%s for it.", c.Name, call.NameOf(c.Player), call.Request.Command)
	}
	return cards.EditCharacter(call, s)
}
