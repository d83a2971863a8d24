package roleplay

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Note is a handout or a private note. Its text is on its sheet alone, so the log does not keep one that is deleted.
type Note struct {
	Title    string         `json:"title"`
	Text     string         `json:"text"`
	By       rules.UserID   `json:"by"`
	Audience rules.Audience `json:"audience,omitzero"`
}

// MayChange reports whether the viewer may rewrite or delete the note.
func (n Note) MayChange(viewer rules.Viewer) bool { return viewer.Gamemaster || viewer.User == n.By }

// MayShare reports whether the viewer may show the note to everyone. The player to whom it was handed may.
func (n Note) MayShare(viewer rules.Viewer) bool {
	return n.MayChange(viewer) || n.Audience == rules.Player(viewer.User)
}

// NoteWritten is a new note.
type NoteWritten struct {
	Note rules.Ref `json:"note"`
	// Handout marks one that was written for others to read.
	Handout bool `json:"handout,omitempty"`
}

// Kind implements rules.Fact.
func (NoteWritten) Kind() rules.FactKind { return "roleplay.note-written" }

// Words implements rules.Fact.
func (f NoteWritten) Words(rules.Names) words.Text {
	if f.Handout {
		return words.Plain("A handout: ").Bold("%s", f.Note).Plain(".")
	}
	return words.Plain("A private note: ").Bold("%s", f.Note).Plain(".")
}

// NoteShared is a note that more people may now read.
type NoteShared struct {
	Note rules.Ref `json:"note"`
}

// Kind implements rules.Fact.
func (NoteShared) Kind() rules.FactKind { return "roleplay.note-shared" }

// Words implements rules.Fact.
func (f NoteShared) Words(rules.Names) words.Text {
	return words.Plain("The note ").Bold("%s", f.Note).Plain(" is handed out.")
}

// NoteEdited is a note with a new text.
type NoteEdited struct {
	Note rules.Ref `json:"note"`
}

// Kind implements rules.Fact.
func (NoteEdited) Kind() rules.FactKind { return "roleplay.note-edited" }

// Words implements rules.Fact.
func (f NoteEdited) Words(rules.Names) words.Text {
	return words.Plain("The note ").Bold("%s", f.Note).Plain(" is rewritten.")
}

// NoteDeleted is a note that is gone.
type NoteDeleted struct {
	Note rules.Ref `json:"note"`
}

// Kind implements rules.Fact.
func (NoteDeleted) Kind() rules.FactKind { return "roleplay.note-deleted" }

// Words implements rules.Fact.
func (f NoteDeleted) Words(rules.Names) words.Text {
	return words.Plain("The note ").Bold("%s", f.Note).Plain(" is deleted.")
}
