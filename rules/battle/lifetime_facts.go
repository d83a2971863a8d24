package battle

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Began heads a battle's first journal entry.
type Began struct{}

// Kind implements rules.Fact.
func (Began) Kind() rules.FactKind { return "battle.began" }

// Words implements rules.Fact.
func (Began) Words(rules.Names) words.Text { return words.Plain("the battle begins") }

// Ended heads a battle's last journal entry.
type Ended struct {
	Name string `json:"name"`
}

// Kind implements rules.Fact.
func (Ended) Kind() rules.FactKind { return "battle.ended" }

// Words implements rules.Fact.
func (e Ended) Words(rules.Names) words.Text { return words.Plain("%s has ended", e.Name) }
