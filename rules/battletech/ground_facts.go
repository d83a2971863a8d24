package battletech

import (
	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

func structureNoun(bridge bool) string {
	if bridge {
		return "bridge"
	}
	return "building"
}

// StructureDamaged is what one hex of a building or a bridge has taken in a phase, and the CF that it has left.
type StructureDamaged struct {
	At     hex.Coord `json:"at"`
	Bridge bool      `json:"bridge,omitzero"`
	Points int       `json:"points"`
	Left   int       `json:"left"`
}

// Kind implements rules.Fact.
func (StructureDamaged) Kind() rules.FactKind { return "battletech.structure-damaged" }

// Words implements rules.Fact.
func (f StructureDamaged) Words(rules.Names) words.Text {
	return words.Plain("The %s in %s takes %d damage: CF %d left.", structureNoun(f.Bridge), f.At, f.Points, f.Left)
}

// Collapsed is one hex of a building or a bridge coming down.
type Collapsed struct {
	At     hex.Coord `json:"at"`
	Bridge bool      `json:"bridge,omitzero"`
}

// Kind implements rules.Fact.
func (Collapsed) Kind() rules.FactKind { return "battletech.collapsed" }

// Words implements rules.Fact.
func (f Collapsed) Words(rules.Names) words.Text {
	return words.Plain("The %s in %s collapses.", structureNoun(f.Bridge), f.At)
}

// IceRolled is the die for whether ice over water breaks under a unit.
type IceRolled struct {
	Unit     turn.Tag  `json:"unit"`
	At       hex.Coord `json:"at"`
	BreaksOn int       `json:"breaks-on"`
	Roll     int       `json:"roll"`
}

// Kind implements rules.Fact.
func (IceRolled) Kind() rules.FactKind { return "battletech.ice-rolled" }

// Words implements rules.Fact.
func (f IceRolled) Words(rules.Names) words.Text {
	result := "holds"
	if f.Roll >= f.BreaksOn {
		result = "breaks"
	}
	return words.Plain("The ice in %s %s under %s (it breaks on %d, rolled %d).", f.At, result, f.Unit, f.BreaksOn, f.Roll)
}
