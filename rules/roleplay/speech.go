// Package roleplay holds what players and gamemasters tell in their own words: speech, scenes and notes.
package roleplay

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/words"
)

// LongestText bounds a speech, a scene's description and a note, in characters. It is as much as a form takes.
const LongestText = 4000

// Narrator speaks for a gamemaster who names nobody.
const Narrator = "Narrator"

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Said{}, PortraitChanged{},
		SceneOpened{}, CheckAsked{}, CheckAnswered{}, SceneEnded{},
		NoteWritten{}, NoteShared{}, NoteEdited{}, NoteDeleted{},
	}
}

// Said is something spoken in character.
type Said struct {
	// Speaker has no id if they are one of the gamemaster's people and have no sheet.
	Speaker rules.Ref    `json:"speaker"`
	By      rules.UserID `json:"by"`
	// Text is empty once its writer has been forgotten.
	Text  string    `json:"text,omitempty"`
	Scene rules.Ref `json:"scene,omitzero"`
}

// Kind implements rules.Fact.
func (Said) Kind() rules.FactKind { return "roleplay.said" }

// Words implements rules.Fact.
func (f Said) Words(rules.Names) words.Text {
	if f.Text == "" {
		return words.Bold("%s", f.Speaker).Plain(" spoke, and the words were removed at their writer's wish.")
	}
	return words.Bold("%s:", f.Speaker).Plain(" %s", inOneLine(f.Text))
}

// Erase implements rules.Personal.
func (f *Said) Erase(user rules.UserID) {
	if f.By == user {
		f.Text = ""
	}
}

// Lines splits a text at its line breaks. An empty text has none.
func Lines(text string) []words.Text {
	if text == "" {
		return nil
	}
	return words.Lines(strings.Split(text, "\n")...)
}

func inOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// PortraitChanged is a portrait given or taken away.
type PortraitChanged struct {
	Of      rules.Ref `json:"of"`
	Removed bool      `json:"removed,omitempty"`
}

// Kind implements rules.Fact.
func (PortraitChanged) Kind() rules.FactKind { return "roleplay.portrait-changed" }

// Words implements rules.Fact.
func (f PortraitChanged) Words(rules.Names) words.Text {
	if f.Removed {
		return words.Bold("%s", f.Of).Plain(" no longer has a portrait.")
	}
	return words.Bold("%s", f.Of).Plain(" has a new portrait.")
}
