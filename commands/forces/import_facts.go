package forces

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// TableImported is what a file added to one table.
type TableImported struct {
	Table   regiment.Table `json:"table"`
	Columns int            `json:"columns"`
	// Replaced is how many columns the table lost to them.
	Replaced int `json:"replaced,omitempty"`
	// Heading, Rows and Dice describe the column, if there is only one.
	Heading force.Heading `json:"heading,omitzero"`
	Rows    int           `json:"rows,omitempty"`
	Dice    string        `json:"dice,omitempty"`
}

// Kind implements rules.Fact.
func (TableImported) Kind() rules.FactKind { return "table.imported" }

// Words implements rules.Fact.
func (f TableImported) Words(rules.Names) words.Text {
	what := rules.Count(f.Columns, "column")
	if f.Columns == 1 {
		what = fmt.Sprintf("%s, %s on %s", f.Heading, rules.Count(f.Rows, "row"), f.Dice)
	}
	if f.Replaced > 0 {
		what += ", in place of " + rules.Count(f.Replaced, "column")
	}
	return words.Plain("Imported ").Bold("%s", f.Table).Plain(": %s.", what)
}

// TableRemoved is an imported table that is gone.
type TableRemoved struct {
	Table regiment.Table `json:"table"`
}

// Kind implements rules.Fact.
func (TableRemoved) Kind() rules.FactKind { return "table.removed" }

// Words implements rules.Fact.
func (f TableRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed the imported table ").Bold("%s", f.Table).Plain(".")
}

// DesignImported is a design that a campaign now has.
type DesignImported struct {
	Design string `json:"design"`
}

// Kind implements rules.Fact.
func (DesignImported) Kind() rules.FactKind { return "design.imported" }

// Words implements rules.Fact.
func (f DesignImported) Words(rules.Names) words.Text { return words.Plain("Imported %s", f.Design) }

// DesignRemoved is an imported design that is gone.
type DesignRemoved struct {
	Design string `json:"design"`
}

// Kind implements rules.Fact.
func (DesignRemoved) Kind() rules.FactKind { return "design.removed" }

// Words implements rules.Fact.
func (f DesignRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed the imported design ").Bold("%s", f.Design).Plain(".")
}

// RegimentsImported heads a RegimentKept for each regiment of a file.
type RegimentsImported struct {
	Count int `json:"count"`
}

// Kind implements rules.Fact.
func (RegimentsImported) Kind() rules.FactKind { return "house-regiment.imported" }

// Words implements rules.Fact.
func (f RegimentsImported) Words(rules.Names) words.Text {
	return words.Plain("Imported %s", rules.Count(f.Count, "house regiment"))
}

// Predecessor is what a house regiment replaces. It is empty for a new one.
type Predecessor string

const (
	printedRegiment Predecessor = "printed"
	earlierVersion  Predecessor = "earlier"
)

// RegimentKept is one house regiment of a file.
type RegimentKept struct {
	Regiment string          `json:"regiment"`
	Rating   regiment.Rating `json:"rating"`
	Supply   regiment.Supply `json:"supply"`
	Clauses  int             `json:"clauses"`
	Replaces Predecessor     `json:"replaces,omitempty"`
}

// Kind implements rules.Fact.
func (RegimentKept) Kind() rules.FactKind { return "house-regiment.kept" }

// Words implements rules.Fact.
func (f RegimentKept) Words(rules.Names) words.Text {
	line := words.Bold("%s", f.Regiment).Plain(" (%s, %s; %s) ", f.Rating, f.Supply, rules.Count(f.Clauses, "clause"))
	switch f.Replaces {
	case printedRegiment:
		return line.Plain("replaces the printed regiment in this campaign.")
	case earlierVersion:
		return line.Plain("replaces its earlier version.")
	default:
		return line.Plain("is new.")
	}
}

// RegimentRemoved is a house regiment that is gone.
type RegimentRemoved struct {
	Regiment string `json:"regiment"`
}

// Kind implements rules.Fact.
func (RegimentRemoved) Kind() rules.FactKind { return "house-regiment.removed" }

// Words implements rules.Fact.
func (f RegimentRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed the house regiment ").Bold("%s", f.Regiment).Plain(".")
}
