package lifepath

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Aged{}, NoRoom{}, AccessChanged{}, RecordChanged{}, NextRollShifted{}, Expulsion{}, Delayed{}, Begun{}, RulesWaived{},
		Walked{}, FileImported{}, PathImported{}, PathDeleted{}, BuiltInRestored{}, Scene{}, SceneChanges{}, ChoiceAwaited{},
	}
}

// Begun is a path put on the calendar.
type Begun struct {
	Character rules.Ref `json:"character"`
	Path      string    `json:"path"`
	Months    int       `json:"months"`
}

// Kind implements rules.Fact.
func (Begun) Kind() rules.FactKind { return "lifepath.begun" }

// Words implements rules.Fact.
func (f Begun) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Character).Plain(" begins ").Bold("%s", f.Path).Plain(", for %s.", Duration(f.Months))
}

// RulesWaived says that a path was entered against its entry rules.
type RulesWaived struct{}

// Kind implements rules.Fact.
func (RulesWaived) Kind() rules.FactKind { return "lifepath.rules-waived" }

// Words implements rules.Fact.
func (RulesWaived) Words(rules.Names) words.Text {
	return words.Plain("The gamemaster has waived the entry rules.")
}

// Walked sums up one step along the paths, for the head of a journal entry.
type Walked struct {
	Character rules.Ref `json:"character"`
	// Heading is that of the first scene. A step with none is an answer at creation.
	Heading  Heading `json:"heading,omitzero"`
	Answer   string  `json:"answer,omitzero"`
	Finished bool    `json:"finished,omitzero"`
	Waived   bool    `json:"waived,omitzero"`
}

// Kind implements rules.Fact.
func (Walked) Kind() rules.FactKind { return "lifepath.walked" }

// Words implements rules.Fact.
func (f Walked) Words(rules.Names) words.Text {
	line := words.Plain("%s, ", f.Character)
	switch {
	case f.Heading.Moment != "":
		line = line.Plain("%s", f.Heading)
	case f.Finished:
		line = line.Plain("creation finished")
	default:
		line = line.Plain("creation: %s", f.Answer)
	}
	if f.Waived {
		return line.Plain(", with the entry rules waived")
	}
	return line
}

// FileImported is a file of Life Paths that a campaign took in.
type FileImported struct {
	Paths int `json:"paths"`
}

// Kind implements rules.Fact.
func (FileImported) Kind() rules.FactKind { return "lifepath.file-imported" }

// Words implements rules.Fact.
func (f FileImported) Words(rules.Names) words.Text {
	return words.Plain("Imported %s", rules.Count(f.Paths, "Life Path"))
}

// PathImported is one path of such a file.
type PathImported struct {
	Path     string `json:"path"`
	Events   int    `json:"events"`
	Replaced bool   `json:"replaced,omitzero"`
}

// Kind implements rules.Fact.
func (PathImported) Kind() rules.FactKind { return "lifepath.path-imported" }

// Words implements rules.Fact.
func (f PathImported) Words(rules.Names) words.Text {
	line := words.Bold("%s", f.Path).Plain(", %s", rules.Count(f.Events, "event"))
	if f.Replaced {
		return line.Plain(", replacing the path of that name")
	}
	return line
}

// PathDeleted is an imported path that was removed.
type PathDeleted struct {
	Path string `json:"path"`
}

// Kind implements rules.Fact.
func (PathDeleted) Kind() rules.FactKind { return "lifepath.path-deleted" }

// Words implements rules.Fact.
func (f PathDeleted) Words(rules.Names) words.Text {
	return words.Plain("The imported Life Path ").Bold("%s", f.Path).Plain(" is deleted.")
}

// BuiltInRestored says that a deleted path had stood in for a built-in one.
type BuiltInRestored struct{}

// Kind implements rules.Fact.
func (BuiltInRestored) Kind() rules.FactKind { return "lifepath.built-in-restored" }

// Words implements rules.Fact.
func (BuiltInRestored) Words(rules.Names) words.Text {
	return words.Plain("The built-in path of that name is back.")
}

// ChoiceAwaited reminds a player of a question that a month has raised.
type ChoiceAwaited struct {
	Character rules.Ref `json:"character"`
}

// Kind implements rules.Fact.
func (ChoiceAwaited) Kind() rules.FactKind { return "lifepath.choice-awaited" }

// Words implements rules.Fact.
func (f ChoiceAwaited) Words(rules.Names) words.Text {
	return words.Plain("%s has a Life Path choice.", f.Character)
}
