package minis

import (
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Bar{}, Placed{}, Moved{}, Stayed{}, LeftInPlace{}, Spun{}, Entrenched{}, PutDown{}, StatusChanged{},
		NoShot{}, TookAim{}, HeldBack{}, BurstRolled{}, SaveRolled{}, VolleyFired{}, BlastStruck{}, FiguresLost{}, Unharmed{},
		withheld{}, NoSave{}, MoraleDue{}, NerveRolled{}, BuildingEntered{}, BuildingHit{}, ManpackSet{}, Corrected{},
		Depleted{}, MinesFound{}, EscapeRolled{}, BlastSpread{}, NoBlow{}, CoverKept{}, ShellLanded{}, Displaced{},
	}
}

// Placed is where a unit starts the battle.
type Placed struct {
	Unit string   `json:"unit"`
	At   position `json:"at"`
}

// Kind implements rules.Fact.
func (Placed) Kind() rules.FactKind { return "minis.placed" }

// Words implements rules.Fact.
func (f Placed) Words(rules.Names) words.Text {
	return words.Plain("%s starts %s.", f.Unit, f.At.whereabouts())
}

// Moved is a move as it was made.
type Moved struct {
	Unit string `json:"unit"`
	Path Path   `json:"path"`
	Pace pace   `json:"pace,omitzero"`
	// Fleeing is for a broken squad.
	Fleeing bool     `json:"fleeing,omitzero"`
	To      position `json:"to"`
}

// Kind implements rules.Fact.
func (Moved) Kind() rules.FactKind { return "minis.moved" }

// Words implements rules.Fact.
func (f Moved) Words(rules.Names) words.Text {
	if f.Fleeing {
		return words.Plain("%s flees toward the nearest spot out of sight (%s), and ends %s.", f.Unit, f.Path, f.To.whereabouts())
	}
	return words.Plain("%s moves%s (%s), and ends %s.", f.Unit, f.Pace, f.Path, f.To.whereabouts())
}

// Stayed is a unit whose move is no longer possible.
type Stayed struct {
	Unit string `json:"unit"`
	Why  Bar    `json:"why"`
}

// Kind implements rules.Fact.
func (Stayed) Kind() rules.FactKind { return "minis.stayed" }

// Words implements rules.Fact.
func (f Stayed) Words(rules.Names) words.Text {
	return words.Plain("%s stays where it is. %s.", f.Unit, f.Why.phrase())
}

// LeftInPlace is the figures that take no part in their squad's move. Facts give figures by index, as orders do.
type LeftInPlace struct {
	Unit    string `json:"unit"`
	Figures []int  `json:"figures"`
}

// Kind implements rules.Fact.
func (LeftInPlace) Kind() rules.FactKind { return "minis.left-in-place" }

// Words implements rules.Fact.
func (f LeftInPlace) Words(rules.Names) words.Text {
	return words.Plain("%s leaves %s in place, to shoot twice.", f.Unit, figureNumbers(f.Figures))
}

// Spun is how far to the right a fall has turned a model.
type Spun struct {
	Unit    string `json:"unit"`
	Degrees int    `json:"degrees"`
}

// Kind implements rules.Fact.
func (Spun) Kind() rules.FactKind { return "minis.spun" }

// Words implements rules.Fact.
func (f Spun) Words(rules.Names) words.Text {
	return words.Plain("%s lies facing %d° to the right of its old facing.", f.Unit, f.Degrees)
}

// Entrenched is a squad that has finished digging in.
type Entrenched struct {
	Unit   string `json:"unit"`
	Facing Facing `json:"facing"`
}

// Kind implements rules.Fact.
func (Entrenched) Kind() rules.FactKind { return "minis.entrenched" }

// Words implements rules.Fact.
func (f Entrenched) Words(rules.Names) words.Text {
	return words.Plain("%s is dug in, facing %s.", f.Unit, f.Facing)
}

// PutDown is a squad whose carrier has been lost.
type PutDown struct {
	Unit    string   `json:"unit"`
	Carrier turn.Tag `json:"carrier"`
	// Rolls is for a battle on a map, where the bot rolls for its losses.
	Rolls bool `json:"rolls,omitzero"`
}

// Kind implements rules.Fact.
func (PutDown) Kind() rules.FactKind { return "minis.put-down" }

// Words implements rules.Fact.
func (f PutDown) Words(rules.Names) words.Text {
	if f.Rolls {
		return words.Plain("%s scrambles from the wreck of %s.", f.Unit, f.Carrier)
	}
	return words.Plain("%s is put down where %s was lost: its losses are left to the gamemaster.", f.Unit, f.Carrier)
}

// StatusChanged is something that befalls a unit or a building, and has no figures.
type StatusChanged struct {
	Unit   string       `json:"unit"`
	Change statusChange `json:"change"`
}

type statusChange string

const (
	digging    statusChange = "digging"
	leftTable  statusChange = "left-table"
	inBasement statusChange = "in-basement"
	collapsed  statusChange = "collapsed"
	inRubble   statusChange = "in-rubble"
)

// Kind implements rules.Fact.
func (StatusChanged) Kind() rules.FactKind { return "minis.status-changed" }

// Words implements rules.Fact.
func (f StatusChanged) Words(rules.Names) words.Text {
	return words.Plain("%s %s.", f.Unit, map[statusChange]string{
		digging:    "is digging in",
		leftTable:  "leaves the table",
		inBasement: "breaks through into the basement",
		collapsed:  "collapses into rubble",
		inRubble:   "is in the rubble: harm from the collapse is left to the gamemaster",
	}[f.Change])
}

// MoraleDue is a squad that has lost enough of its strength in one turn to check morale.
type MoraleDue struct {
	Unit     string `json:"unit"`
	Lost     int    `json:"lost"`
	Strength int    `json:"strength"`
}

// Kind implements rules.Fact.
func (MoraleDue) Kind() rules.FactKind { return "minis.morale-due" }

// Words implements rules.Fact.
func (f MoraleDue) Words(rules.Names) words.Text {
	return words.Plain("%s has lost %d of %d this turn, and must check morale.", f.Unit, f.Lost, f.Strength)
}

// NerveRolled is a morale check or a rally.
type NerveRolled struct {
	Unit string    `json:"unit"`
	Test nerveTest `json:"test"`
	// Broken is how the squad was before the roll.
	Broken bool            `json:"broken,omitzero"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
	Passed bool            `json:"passed,omitzero"`
}

// Kind implements rules.Fact.
func (NerveRolled) Kind() rules.FactKind { return "minis.nerve-rolled" }

// Words implements rules.Fact.
func (f NerveRolled) Words(rules.Names) words.Text {
	outcome := "is broken"
	switch {
	case f.Test == rallyTest && f.Passed:
		outcome = "rallies"
	case f.Test == rallyTest:
		outcome = "stays broken"
	case f.Passed:
		outcome = "passes"
	case f.Broken:
		outcome = "is routed, and leaves the table"
	}
	return words.Plain("%s %s: needs %s, rolls %d and %s.", f.Unit, f.Test, combat.Itemise(f.Number), f.Roll, outcome)
}

// BuildingEntered is a building that the gamemaster has named or changed.
type BuildingEntered struct {
	Building Building `json:"building"`
}

// Kind implements rules.Fact.
func (BuildingEntered) Kind() rules.FactKind { return "minis.building-entered" }

// Words implements rules.Fact.
func (f BuildingEntered) Words(rules.Names) words.Text { return words.Plain("%s.", &f.Building) }

// ManpackSet is the Armor Damage that the gamemaster gives the Manpack PPC for one battle.
type ManpackSet struct {
	Damage int `json:"damage"`
}

// Kind implements rules.Fact.
func (ManpackSet) Kind() rules.FactKind { return "minis.manpack-set" }

// Words implements rules.Fact.
func (f ManpackSet) Words(rules.Names) words.Text {
	return words.Plain("A Manpack PPC does %d Armor Damage in this battle (a house figure).", f.Damage)
}

// Corrected is how a unit stands after the gamemaster has set its cover, its figures or a squad's status.
type Corrected struct {
	Unit      string `json:"unit"`
	Name      string `json:"name"`
	State     state  `json:"state"`
	Destroyed bool   `json:"destroyed,omitzero"`
}

// Kind implements rules.Fact.
func (Corrected) Kind() rules.FactKind { return "minis.corrected" }

// Words implements rules.Fact.
func (f Corrected) Words(rules.Names) words.Text {
	text := words.Plain("%s %s: %s.", f.Unit, f.Name, f.State)
	if f.Destroyed {
		return text.Plain(" It is destroyed.")
	}
	return text
}

// Depleted is the figures that a platoon does not bring home from a battle.
type Depleted struct {
	Platoon string `json:"platoon"`
	Figures int    `json:"figures"`
	// Armor is what the suits that come home have lost.
	Armor int `json:"armor,omitzero"`
}

// Kind implements rules.Fact.
func (Depleted) Kind() rules.FactKind { return "minis.depleted" }

// Words implements rules.Fact.
func (f Depleted) Words(names rules.Names) words.Text {
	var lost phrases
	lost.add(f.Figures > 0, "%s", rules.Count(f.Figures, "figure"))
	lost.add(f.Armor > 0, "%s of its suits' armor", rules.Count(f.Armor, "point"))
	line := words.Plain("%s loses %s, until ", f.Platoon, rules.AllOf(lost))
	return line.Code("%s", names.Command(rules.MinisRefill)).Plain(".")
}
