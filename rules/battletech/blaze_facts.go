package battletech

import (
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// GroundShot is the roll to hit a hex that is to be set alight.
type GroundShot struct {
	Unit   turn.Tag        `json:"unit"`
	Weapon combat.Firing   `json:"weapon"`
	At     hex.Coord       `json:"at"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
}

// Kind implements rules.Fact.
func (GroundShot) Kind() rules.FactKind { return "battletech.ground-shot" }

// Words implements rules.Fact.
func (f GroundShot) Words(rules.Names) words.Text {
	return words.Plain("%s %s at %s: needs %s, rolls %d.", f.Unit, f.Weapon, f.At, combat.Itemise(f.Number), f.Roll)
}

// IgnitionRolled is the roll for whether a hex catches fire.
type IgnitionRolled struct {
	Unit turn.Tag  `json:"unit"`
	At   hex.Coord `json:"at"`
	Need int       `json:"need"`
	Roll int       `json:"roll"`
}

// Kind implements rules.Fact.
func (IgnitionRolled) Kind() rules.FactKind { return "battletech.ignition-rolled" }

// Words implements rules.Fact.
func (f IgnitionRolled) Words(rules.Names) words.Text {
	return words.Plain("A fire in %s needs %d, and %s rolls %d.", f.At, f.Need, f.Unit, f.Roll)
}

// NotAlight is a shot at a hex that started no fire.
type NotAlight struct {
	Unit   turn.Tag      `json:"unit"`
	Weapon combat.Firing `json:"weapon"`
	At     hex.Coord     `json:"at"`
}

// Kind implements rules.Fact.
func (NotAlight) Kind() rules.FactKind { return "battletech.not-alight" }

// Words implements rules.Fact.
func (f NotAlight) Words(rules.Names) words.Text {
	return words.Plain("%s fails to set %s alight with its %s.", f.Unit, f.At, f.Weapon)
}
