package story

import (
	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
	"adjutant/store"
)

func paragraphs(text string) []chronicle.Line {
	var lines []chronicle.Line
	for _, line := range roleplay.Lines(text) {
		if line.String() != "" {
			lines = append(lines, pageLine(line))
		}
	}
	return lines
}

// speech leaves no gap where a forgotten person spoke.
func (ch *chronicler) speech(e store.Entry) ([]chronicle.Moment, error) {
	said, _ := rules.FactOf[roleplay.Said](e.Headline)
	if said.Text == "" {
		return nil, nil
	}
	portrait, err := ch.portraitOf(said.Speaker, e.Audience)
	speech := chronicle.Speech{Speaker: said.Speaker.Name, Portrait: portrait, Paragraphs: paragraphs(said.Text)}
	if said.Speaker == (rules.Ref{Name: roleplay.Narrator}) && portrait == 0 {
		speech.Speaker = ""
	}
	return []chronicle.Moment{{Speech: &speech, Scene: said.Scene}}, err
}

func (ch *chronicler) sceneOpening(e store.Entry) []chronicle.Moment {
	opened, _ := rules.FactOf[roleplay.SceneOpened](e.Headline)
	return []chronicle.Moment{{Speech: &chronicle.Speech{Paragraphs: paragraphs(opened.Text)}, Scene: opened.Scene, SetsScene: true}}
}

// sceneCheck tells how a check went, if a scene asked for it.
func (ch *chronicler) sceneCheck(e store.Entry) (chronicle.Moment, bool) {
	for _, detail := range e.Details {
		answer, ok := rules.FactOf[roleplay.CheckAnswered](detail)
		if !ok {
			continue
		}
		ending := "."
		if answer.Edge {
			ending = ", on a second try with Edge."
		}
		return chronicle.Moment{Line: pageLine(words.Plain("%s%s", e.Headline.Words(ch.Names()), ending)), Scene: answer.Scene}, true
	}
	return chronicle.Moment{}, false
}

// handedOut gives the note that an entry gave to others. What people note for themselves is no part of the story.
func handedOut(e store.Entry) (rules.SheetID, bool) {
	if written, ok := rules.FactOf[roleplay.NoteWritten](e.Headline); ok {
		return written.Note.ID, written.Handout
	}
	shared, ok := rules.FactOf[roleplay.NoteShared](e.Headline)
	return shared.Note.ID, ok
}

// handout shows a note as it now reads, where it was last handed out.
func (ch *chronicler) handout(id rules.SheetID) ([]chronicle.Moment, error) {
	if ch.told[id] {
		return nil, nil
	}
	ch.told[id] = true
	note, err := game.Notes().Get(ch.Session, id)
	if note == nil {
		return nil, err
	}
	return []chronicle.Moment{{Handout: &chronicle.Card{Title: note.Value.Title, Lines: paragraphs(note.Value.Text)}}}, nil
}
