package centurion

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// facts lists an empty fact of each kind that these commands and their rules journal.
func facts() []rules.Fact {
	return append(centurion.Facts(),
		UnitsAdded{}, UnitEdited{}, SheetEntered{}, UnitsRefitted{}, UnitRemoved{},
		ForceDeleted{}, ChartsReplaced{})
}

// UnitsAdded is copies of one sheet that join a force.
type UnitsAdded struct {
	Force rules.Ref  `json:"force"`
	Tags  []turn.Tag `json:"tags"`
	Name  string     `json:"name"`
}

// Kind implements rules.Fact.
func (UnitsAdded) Kind() rules.FactKind { return "centurion.units-added" }

// Words implements rules.Fact.
func (f UnitsAdded) Words(rules.Names) words.Text {
	return words.Plain("%s gains %s: %s", f.Force, rules.AllOf(f.Tags), f.Name)
}

// UnitEdited is a change to a unit's sheet.
type UnitEdited struct {
	Force rules.Ref      `json:"force"`
	Unit  battle.UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (UnitEdited) Kind() rules.FactKind { return "centurion.unit-edited" }

// Words implements rules.Fact.
func (f UnitEdited) Words(rules.Names) words.Text {
	return words.Plain("%s: %s", f.Force, f.Unit)
}

// SheetEntered is the sheet that was added, or as it stands after an edit.
type SheetEntered struct {
	Sheet centurion.Sheet `json:"sheet"`
}

// Kind implements rules.Fact.
func (SheetEntered) Kind() rules.FactKind { return "centurion.sheet-entered" }

// Words implements rules.Fact.
func (f SheetEntered) Words(rules.Names) words.Text {
	return words.Plain("%s", strings.Join(sheetLines(f.Sheet), " · "))
}

// UnitsRefitted is battle damage and losses made good.
type UnitsRefitted struct {
	Force rules.Ref  `json:"force"`
	Tags  []turn.Tag `json:"tags"`
}

// Kind implements rules.Fact.
func (UnitsRefitted) Kind() rules.FactKind { return "centurion.units-refitted" }

// Words implements rules.Fact.
func (f UnitsRefitted) Words(rules.Names) words.Text {
	return words.Plain("Refitted %s of ", rules.AllOf(f.Tags)).Bold("%s", f.Force).Plain(".")
}

// UnitRemoved is a unit taken out of its force.
type UnitRemoved struct {
	Force rules.Ref      `json:"force"`
	Unit  battle.UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (UnitRemoved) Kind() rules.FactKind { return "centurion.unit-removed" }

// Words implements rules.Fact.
func (f UnitRemoved) Words(rules.Names) words.Text {
	return words.Plain("Took %s out of ", f.Unit).Bold("%s", f.Force).Plain(".")
}

// ForceDeleted is the end of a force.
type ForceDeleted struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (ForceDeleted) Kind() rules.FactKind { return "centurion.force-deleted" }

// Words implements rules.Fact.
func (f ForceDeleted) Words(rules.Names) words.Text {
	return words.Plain("Deleted the Centurion force ").Bold("%s", f.Force).Plain(". ").Code("/undo").Plain(" brings it back.")
}
