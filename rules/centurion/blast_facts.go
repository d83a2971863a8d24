package centurion

import (
	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// FireCalled is artillery's roll for accuracy.
type FireCalled struct {
	Observed bool `json:"observed,omitempty"`
	Needs    int  `json:"needs"`
	Face     int  `json:"face"`
}

// Kind implements rules.Fact.
func (FireCalled) Kind() rules.FactKind { return "centurion.fire-called" }

// Words implements rules.Fact.
func (f FireCalled) Words(rules.Names) words.Text {
	return words.Plain("%s fire needs %d or less, and rolls %d: %s.",
		either(f.Observed, "Observed", "Unobserved"), f.Needs, f.Face, either(f.onTarget(), "on target", "it scatters"))
}

func (f FireCalled) onTarget() bool { return f.Face <= f.Needs }

// BlastTried is a blast rolled outside a battle, for whatever stands at one distance.
type BlastTried struct {
	Blast    Blast `json:"blast"`
	Distance int   `json:"distance"`
}

// Kind implements rules.Fact.
func (BlastTried) Kind() rules.FactKind { return "centurion.blast-tried" }

// Words implements rules.Fact.
func (f BlastTried) Words(rules.Names) words.Text {
	medium := only(f.Blast.Round == nuclear, either(f.Blast.Vacuum, " in vacuum", " in atmosphere"))
	covers := either(f.Blast.Round == xBurst, "has", "covers")
	return words.Plain("%s at %s. It %s %s%s.", capitalised(f.Blast.String()), inches(f.Distance), covers, f.Blast.area(), medium)
}

// CatchAsked is a round that has come down, and waits for the gamemaster to measure from it.
type CatchAsked struct {
	Impact impact `json:"impact"`
	// Next marks one that was waiting behind the blast just measured.
	Next bool `json:"next,omitempty"`
}

// Kind implements rules.Fact.
func (CatchAsked) Kind() rules.FactKind { return "centurion.catch-asked" }

// Words implements rules.Fact.
func (f CatchAsked) Words(rules.Names) words.Text {
	if f.Next {
		return words.Plain("Next: who is caught by %s?", f.Impact)
	}
	return words.Plain("For the gamemaster: who%s is caught by %s?", only(f.Impact.Struck != "", " else"), f.Impact)
}

// BlastMeasured is a blast for which the gamemaster has said who is near.
type BlastMeasured struct {
	Impact impact `json:"impact"`
	Empty  bool   `json:"empty,omitempty"`
}

// Kind implements rules.Fact.
func (BlastMeasured) Kind() rules.FactKind { return "centurion.blast-measured" }

// Words implements rules.Fact.
func (f BlastMeasured) Words(rules.Names) words.Text {
	return words.Plain("Blast: %s.%s", f.Impact, only(f.Empty, " Nothing is caught."))
}

// AttackRolled is the roll to hit of a mine or a guided round.
type AttackRolled struct {
	Weapon string `json:"weapon"`
	Number Number `json:"number"`
	Face   int    `json:"face"`
}

// Kind implements rules.Fact.
func (AttackRolled) Kind() rules.FactKind { return "centurion.attack-rolled" }

// Words implements rules.Fact.
func (f AttackRolled) Words(rules.Names) words.Text {
	return words.Plain("%s %s, and rolls %d: %s.", f.Weapon, f.Number, f.Face, either(f.hits(), "a hit", "a miss"))
}

func (f AttackRolled) hits() bool { return f.Face <= f.Number.total() }

// PilotRolled is a grav vehicle's roll to stay up in a blast.
type PilotRolled struct {
	Needs int `json:"needs"`
	Face  int `json:"face"`
}

// Kind implements rules.Fact.
func (PilotRolled) Kind() rules.FactKind { return "centurion.pilot-rolled" }

// Words implements rules.Fact.
func (f PilotRolled) Words(rules.Names) words.Text {
	return words.Plain("The pilot roll needs %d or less, and rolls %d: %s.", f.Needs, f.Face, either(f.Face > f.Needs, "failed", "passed"))
}

// MinesFell is a minefield that a round has laid.
type MinesFell struct {
	Impact impact `json:"impact"`
}

// Kind implements rules.Fact.
func (MinesFell) Kind() rules.FactKind { return "centurion.mines-fell" }

// Words implements rules.Fact.
func (f MinesFell) Words(rules.Names) words.Text {
	return words.Plain("Mines fall: %s.", f.Impact)
}

// ClearingRolled is an ADA round's roll against mines.
type ClearingRolled struct {
	Face int `json:"face"`
}

// Kind implements rules.Fact.
func (ClearingRolled) Kind() rules.FactKind { return "centurion.clearing-rolled" }

// Words implements rules.Fact.
func (f ClearingRolled) Words(rules.Names) words.Text {
	return words.Plain("ADA needs %d or less, and rolls %d.", adaClears, f.Face)
}

// Crossed is a unit's entry into a place, and any enemy mines that it finds.
type Crossed struct {
	Unit  turn.Tag `json:"unit"`
	At    string   `json:"at"`
	Mines Mines    `json:"mines,omitzero"`
}

// Kind implements rules.Fact.
func (Crossed) Kind() rules.FactKind { return "centurion.crossed" }

// Words implements rules.Fact.
func (f Crossed) Words(rules.Names) words.Text {
	if f.Mines == "" {
		return words.Plain("%s crosses %s, and no mines attack it.", f.Unit, f.At)
	}
	return words.Plain("%s runs into %s mines at %s.", f.Unit, f.Mines, f.At)
}

// Effect is a result of a round or a hit that needs no figure.
type Effect struct {
	What effect `json:"what"`
}

// Kind implements rules.Fact.
func (Effect) Kind() rules.FactKind { return "centurion.effect" }

// Words implements rules.Fact.
func (f Effect) Words(names rules.Names) words.Text {
	return words.Plain("%s", f.What.sentence(names))
}

type effect string

const (
	touchesNothing   effect = "touches-nothing"
	tooFarToHit      effect = "too-far-to-hit"
	makesSmoke       effect = "makes-smoke"
	makesCrater      effect = "makes-crater"
	makesRubble      effect = "makes-rubble"
	laysMines        effect = "lays-mines"
	disablesMines    effect = "disables-mines"
	sparesMines      effect = "spares-mines"
	disablesAnyMines effect = "disables-any-mines"
	sparesAnyMines   effect = "spares-any-mines"
	groundsVehicles  effect = "grounds-vehicles"
	wipesOutInfantry effect = "wipes-out-infantry"
	// Earlier versions had no charts, and their journals say so.
	needsInfantryTable effect = "needs-infantry-table"
	needsTemplate      effect = "needs-template"
	scatters           effect = "scatters"
	burstScatters      effect = "burst-scatters"
	burstLands         effect = "burst-lands"
)

func (e effect) sentence(names rules.Names) string {
	blast := names.Command(rules.CenturionBlast) + " gives its effect."
	return map[effect]string{
		touchesNothing:     "Nothing is touched that far out.",
		tooFarToHit:        "A vehicle that far out cannot be hit.",
		makesSmoke:         "Fire at a unit in the smoke is -2 to hit, or -6 if the unit is stationary or evading.",
		makesCrater:        "A crater appears. Fire at a unit in it is -2 to hit.",
		makesRubble:        "Woods become rubble.",
		laysMines:          "Mines are laid there, and the enemy sees them fall.",
		disablesMines:      "Mines there are disabled.",
		sparesMines:        "Mines there stay live.",
		disablesAnyMines:   "Any mines there are disabled.",
		sparesAnyMines:     "Any mines there stay live.",
		groundsVehicles:    "A grav vehicle grounds.",
		wipesOutInfantry:   "Infantry is wiped out.",
		needsInfantryTable: "These rules do not print the infantry damage table: read the losses from the game's own.",
		needsTemplate:      "These rules do not print the damage templates: lay the game's own on the sheet.",
		scatters:           "The round scatters.",
		burstScatters:      "The round scatters. " + blast,
		burstLands:         "The round lands on target. " + blast,
	}[e]
}
