package battletech

import (
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// TaskDone is how a unit's task went.
type TaskDone struct {
	Unit   turn.Tag      `json:"unit"`
	Task   Task          `json:"task"`
	Failed bool          `json:"failed,omitzero"`
	Club   combat.Cudgel `json:"club,omitzero"`
	At     hex.Coord     `json:"at,omitzero"`
}

// Kind implements rules.Fact.
func (TaskDone) Kind() rules.FactKind { return "battletech.task-done" }

// Words implements rules.Fact.
func (f TaskDone) Words(rules.Names) words.Text {
	switch {
	case f.Failed:
		return words.Plain("%s fails to %s.", f.Unit, Use{f.Task})
	case f.Task == LayMines:
		return words.Plain("%s lays mines in %s.", f.Unit, f.At)
	}
	return words.Plain("%s takes up a %s as a club.", f.Unit, f.Club)
}

// MinesCleared is a minefield that a squad has lifted.
type MinesCleared struct {
	Unit turn.Tag  `json:"unit"`
	At   hex.Coord `json:"at"`
}

// Kind implements rules.Fact.
func (MinesCleared) Kind() rules.FactKind { return "battletech.mines-cleared" }

// Words implements rules.Fact.
func (f MinesCleared) Words(rules.Names) words.Text {
	return words.Plain("%s clears the minefield in %s.", f.Unit, f.At)
}

// ShellHomed is what became of a homing round. With no Target, it found no marked unit.
type ShellHomed struct {
	Unit   turn.Tag        `json:"unit"`
	Weapon unit.WeaponName `json:"weapon"`
	Target turn.Tag        `json:"target,omitzero"`
	Hit    bool            `json:"hit,omitzero"`
}

// Kind implements rules.Fact.
func (ShellHomed) Kind() rules.FactKind { return "battletech.shell-homed" }

// Words implements rules.Fact.
func (f ShellHomed) Words(rules.Names) words.Text {
	switch {
	case f.Target == "":
		return words.Plain("%s loses a homing %s, which finds no marked unit.", f.Unit, f.Weapon)
	case f.Hit:
		return words.Plain("%s hits %s with a homing %s.", f.Unit, f.Target, f.Weapon)
	}
	return words.Plain("%s lands a homing %s beside %s.", f.Unit, f.Weapon, f.Target)
}
