package dice

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact { return []rules.Fact{ChainPublished{}} }

// ChainPublished is the last link of a hash chain, as posted in the channel when its key was revealed.
type ChainPublished struct {
	Link Link `json:"link"`
}

// Kind implements rules.Fact.
func (ChainPublished) Kind() rules.FactKind { return "dice.chain-published" }

// Words implements rules.Fact.
func (c ChainPublished) Words(rules.Names) words.Text {
	return words.Plain("The chain over those rolls ends in: ").Code("%s", c.Link)
}
