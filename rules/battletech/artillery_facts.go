package battletech

import (
	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// ShellLanded is where an artillery round came down.
type ShellLanded struct {
	Unit   turn.Tag        `json:"unit"`
	Weapon unit.WeaponName `json:"weapon"`
	Aimed  hex.Coord       `json:"aimed"`
	// At is empty for a shell that scattered off the map.
	At hex.Coord `json:"at,omitzero"`
}

// Kind implements rules.Fact.
func (ShellLanded) Kind() rules.FactKind { return "battletech.shell-landed" }

// Words implements rules.Fact.
func (f ShellLanded) Words(rules.Names) words.Text {
	switch f.At {
	case f.Aimed:
		return words.Plain("%s lands a %s shell on %s.", f.Unit, f.Weapon, f.At)
	case hex.Coord{}:
		return words.Plain("%s misses %s, and its %s shell lands off the map.", f.Unit, f.Aimed, f.Weapon)
	}
	return words.Plain("%s misses %s, and its %s shell lands on %s.", f.Unit, f.Aimed, f.Weapon, f.At)
}

// CaughtInBlast is a target within the blast of a unit's shell.
type CaughtInBlast struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
}

// Kind implements rules.Fact.
func (CaughtInBlast) Kind() rules.FactKind { return "battletech.caught-in-blast" }

// Words implements rules.Fact.
func (f CaughtInBlast) Words(rules.Names) words.Text {
	return words.Plain("%s catches %s in the blast.", f.Unit, f.Target)
}
