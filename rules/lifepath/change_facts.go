package lifepath

import (
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

// Aged is the character's age after a path taken at creation.
type Aged struct {
	Years int `json:"years"`
}

// Kind implements rules.Fact.
func (Aged) Kind() rules.FactKind { return "lifepath.aged" }

// Words implements rules.Fact.
func (f Aged) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f Aged) Phrase(rules.Names) character.Phrase { return character.Say("is", "now %d", f.Years) }

// NoRoom is an item that did not fit among the equipment.
type NoRoom struct {
	Item string `json:"item"`
}

// Kind implements rules.Fact.
func (NoRoom) Kind() rules.FactKind { return "lifepath.no-room" }

// Words implements rules.Fact.
func (f NoRoom) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f NoRoom) Phrase(rules.Names) character.Phrase {
	return character.Say("has", "no room for %s", f.Item)
}

// AccessChanged is a path that was opened to the character, or barred.
type AccessChanged struct {
	Path   string `json:"path"`
	Barred bool   `json:"barred,omitzero"`
}

// Kind implements rules.Fact.
func (AccessChanged) Kind() rules.FactKind { return "lifepath.access-changed" }

// Words implements rules.Fact.
func (f AccessChanged) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f AccessChanged) Phrase(rules.Names) character.Phrase {
	if f.Barred {
		return character.Say("is", "barred from %s", f.Path)
	}
	return character.Say("is", "invited to %s", f.Path)
}

// RecordChanged is a questionable event put on record, or the record cleared.
type RecordChanged struct {
	Cleared bool `json:"cleared,omitzero"`
}

// Kind implements rules.Fact.
func (RecordChanged) Kind() rules.FactKind { return "lifepath.record-changed" }

// Words implements rules.Fact.
func (f RecordChanged) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f RecordChanged) Phrase(rules.Names) character.Phrase {
	if f.Cleared {
		return character.Say("has", "a clean record")
	}
	return character.Say("has", "a questionable event on record")
}

// NextRollShifted is what will be added to the next event roll.
type NextRollShifted struct {
	Modifier int `json:"modifier"`
}

// Kind implements rules.Fact.
func (NextRollShifted) Kind() rules.FactKind { return "lifepath.next-roll-shifted" }

// Words implements rules.Fact.
func (f NextRollShifted) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f NextRollShifted) Phrase(rules.Names) character.Phrase {
	return character.Say("has", "%+d on the next event roll", f.Modifier)
}

// Expulsion ends a path without its graduation.
type Expulsion struct{}

// Kind implements rules.Fact.
func (Expulsion) Kind() rules.FactKind { return "lifepath.expulsion" }

// Words implements rules.Fact.
func (f Expulsion) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (Expulsion) Phrase(rules.Names) character.Phrase { return character.Say("is", "expelled") }

// Delayed is time added to the path under way.
type Delayed struct {
	Months int `json:"months"`
}

// Kind implements rules.Fact.
func (Delayed) Kind() rules.FactKind { return "lifepath.delayed" }

// Words implements rules.Fact.
func (f Delayed) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f Delayed) Phrase(rules.Names) character.Phrase {
	return character.Say("takes", "%s longer", Duration(f.Months))
}
