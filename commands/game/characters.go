package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
)

type CharacterSheet = Sheet[character.Character]

func Characters() Collection[character.Character] {
	return Collection[character.Character]{
		Kind: "character", Noun: "character", Limit: 500,
		Describe: func(c character.Character) Title { return Title{Name: c.Name} },
	}
}

func CharactersOf(session *Session, player rules.UserID) ([]*CharacterSheet, error) {
	all, err := Characters().Every(session)
	return slices.DeleteFunc(all, func(s *CharacterSheet) bool { return s.Value.Player != player }), err
}

// Lives holds each character's progress on Life Paths, under the character's own id.
func Lives() Collection[lifepath.Life] {
	return Collection[lifepath.Life]{Kind: "life", Noun: "life", Describe: func(lifepath.Life) Title {
		return Title{Name: "Life Paths", Audience: rules.Gamemasters()}
	}}
}

const (
	MostAwarded = 10_000
	// WholeParty is what /xp award takes in place of a name.
	WholeParty = "everyone"
)

// CharactersInPlay reads every character who has not retired.
func CharactersInPlay(session *Session) ([]*CharacterSheet, error) {
	all, err := Characters().Every(session)
	return slices.DeleteFunc(all, func(s *CharacterSheet) bool { return s.Value.Retired }), err
}
