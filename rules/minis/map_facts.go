package minis

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/words"
)

// MinesFound is a minefield that goes off under a unit.
type MinesFound struct {
	Unit string       `json:"unit"`
	At   battle.Place `json:"at"`
}

// Kind implements rules.Fact.
func (MinesFound) Kind() rules.FactKind { return "minis.mines-found" }

// Words implements rules.Fact.
func (f MinesFound) Words(rules.Names) words.Text {
	return words.Plain("%s sets off a minefield at %s.", f.Unit, f.At)
}

// EscapeRolled is a squad's dice to get clear of a collapse, a wreck or a shell.
type EscapeRolled struct {
	Unit   string `json:"unit"`
	Number int    `json:"number"`
	Faces  []int  `json:"faces"`
}

// Kind implements rules.Fact.
func (EscapeRolled) Kind() rules.FactKind { return "minis.escape-rolled" }

// Words implements rules.Fact.
func (f EscapeRolled) Words(rules.Names) words.Text {
	return words.Plain("Each figure of %s that is in danger gets clear on %d or more (a house figure), and they roll %s.",
		f.Unit, f.Number, joinNumbers(f.Faces, " "))
}

// BlastSpread is the figures of a squad that stood within a blast meant for another unit.
type BlastSpread struct {
	Unit    string        `json:"unit"`
	Weapon  combat.Firing `json:"weapon"`
	Squad   string        `json:"squad"`
	Figures []int         `json:"figures"`
}

// Kind implements rules.Fact.
func (BlastSpread) Kind() rules.FactKind { return "minis.blast-spread" }

// Words implements rules.Fact.
func (f BlastSpread) Words(rules.Names) words.Text {
	return words.Plain("The blast of %s's %s also catches %s of %s.", f.Unit, f.Weapon, figureNumbers(f.Figures), f.Squad)
}

// NoBlow is a physical attack that can no longer be made.
type NoBlow struct {
	Unit   string          `json:"unit"`
	Target string          `json:"target"`
	Blow   combat.BlowKind `json:"blow"`
	// Why holds a Bar or a combat.BlowBar.
	Why rules.Event `json:"why"`
}

// Kind implements rules.Fact.
func (NoBlow) Kind() rules.FactKind { return "minis.no-blow" }

// Words implements rules.Fact.
func (f NoBlow) Words(names rules.Names) words.Text {
	return words.Plain("%s makes no %s at %s. %s.", f.Unit, f.Blow, f.Target, f.Why.Words(names).String())
}
