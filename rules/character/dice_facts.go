package character

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// DiceGiven is a gamemaster's word that a character may make its rolls, though its player has made them for another.
type DiceGiven struct {
	Character rules.Ref `json:"character"`
}

// Kind implements rules.Fact.
func (DiceGiven) Kind() rules.FactKind { return "character.dice-given" }

// Words implements rules.Fact.
func (f DiceGiven) Words(rules.Names) words.Text {
	return words.Plain("%s gets fresh dice for Life Paths and a ride", f.Character.Name)
}
