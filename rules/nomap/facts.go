package nomap

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact { return []rules.Fact{RightOfWay{}, InForce{}} }

// RightOfWay says whose sealed moves prevail.
type RightOfWay struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (RightOfWay) Kind() rules.FactKind { return "nomap.right-of-way" }

// Words implements rules.Fact.
func (f RightOfWay) Words(rules.Names) words.Text {
	return words.Plain("Where moves conflict, %s has its way.", f.Side)
}

// InForce reminds the gamemaster of what a side's regiments add.
type InForce struct {
	Side      string           `json:"side"`
	Advantage battle.Advantage `json:"advantage"`
}

// Kind implements rules.Fact.
func (InForce) Kind() rules.FactKind { return "nomap.in-force" }

// Words implements rules.Fact.
func (f InForce) Words(rules.Names) words.Text { return words.Plain("%s. %s.", f.Side, f.Advantage) }
