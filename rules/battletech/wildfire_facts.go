package battletech

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/words"
)

// FireRolled is an End Phase roll for a fire to spread to a hex or go out in it, or for all the smoke to thin.
type FireRolled struct {
	At   hex.Coord `json:"at,omitzero"`
	For  fireRoll  `json:"for"`
	Need int       `json:"need"`
	Roll int       `json:"roll"`
}

type fireRoll string

const (
	catching fireRoll = "catching"
	goingOut fireRoll = "going-out"
	thinning fireRoll = "thinning"
)

// Kind implements rules.Fact.
func (FireRolled) Kind() rules.FactKind { return "battletech.fire-rolled" }

// Words implements rules.Fact.
func (f FireRolled) Words(rules.Names) words.Text {
	switch f.For {
	case catching:
		return words.Plain("The fire spreads to %s on %d, and rolls %d.", f.At, f.Need, f.Roll)
	case goingOut:
		return words.Plain("The weather puts out %s on %d, and rolls %d.", f.At, f.Need, f.Roll)
	}
	return words.Plain("The smoke thins on %d, and rolls %d.", f.Need, f.Roll)
}

// FiresChanged is what an End Phase does to the fires on the map.
type FiresChanged struct {
	Caught   []hex.Coord `json:"caught,omitempty"`
	Quenched []hex.Coord `json:"quenched,omitempty"`
	BurntOut []hex.Coord `json:"burnt-out,omitempty"`
}

// Kind implements rules.Fact.
func (FiresChanged) Kind() rules.FactKind { return "battletech.fires-changed" }

// Words implements rules.Fact.
func (f FiresChanged) Words(rules.Names) words.Text {
	var sentences []string
	add := func(opening string, hexes []hex.Coord) {
		if len(hexes) > 0 {
			sentences = append(sentences, opening+hexList(hexes)+".")
		}
	}
	add("Fire spreads to ", f.Caught)
	add("The weather puts out the fire in ", f.Quenched)
	add("The fire burns out in ", f.BurntOut)
	return words.Plain("%s", strings.Join(sentences, " "))
}

func hexList(hexes []hex.Coord) string {
	numbers := make([]string, len(hexes))
	for i, at := range hexes {
		numbers[i] = at.String()
	}
	return rules.AllOf(numbers)
}
