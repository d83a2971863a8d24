package game

import "adjutant/rules/roleplay"

// Notes holds handouts and private notes. Even a note's title is kept to its audience.
func Notes() Collection[roleplay.Note] {
	return Collection[roleplay.Note]{Kind: "note", Noun: "note", Limit: 500, Describe: func(n roleplay.Note) Title {
		return Title{Name: n.Title, Audience: n.Audience}
	}}
}
