package combat

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// LegStrained is structure that a leg loses to a move that was too much for it in the world's gravity.
type LegStrained struct {
	Unit   string `json:"unit"`
	At     Place  `json:"at"`
	Points int    `json:"points"`
}

// Kind implements rules.Fact.
func (LegStrained) Kind() rules.FactKind { return "combat.leg-strained" }

// Words implements rules.Fact.
func (f LegStrained) Words(rules.Names) words.Text {
	return words.Plain("%s strains its %s, which loses %d structure.", f.Unit, f.At, f.Points)
}

// FireBraved is the roll of a vehicle or troops in a burning hex.
type FireBraved struct {
	Unit string `json:"unit"`
	Need int    `json:"need"`
	Roll int    `json:"roll"`
}

// Kind implements rules.Fact.
func (FireBraved) Kind() rules.FactKind { return "combat.fire-braved" }

// Words implements rules.Fact.
func (f FireBraved) Words(rules.Names) words.Text {
	result := either(f.Roll >= f.Need, "is unharmed", "is caught by the flames")
	return words.Plain("%s in the fire: needs %d, rolls %d and %s.", f.Unit, f.Need, f.Roll, result)
}
