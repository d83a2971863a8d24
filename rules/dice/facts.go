package dice

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{Rolled{}, Outcome{}, KeyRevealed{}, KeyPublished{}, FingerprintPublished{}, ChainPublished{}}
}

// Rolled is a roll that somebody asked for.
type Rolled struct {
	By rules.UserID `json:"by"`
	// Dice is the notation in its standard spelling.
	Dice    string `json:"dice"`
	Comment string `json:"comment,omitempty"`
	// Outcomes is empty where they follow as facts of their own.
	Outcomes []Outcome `json:"outcomes,omitempty"`
}

// Kind implements rules.Fact.
func (Rolled) Kind() rules.FactKind { return "dice.rolled" }

// Words implements rules.Fact.
func (r Rolled) Words(names rules.Names) words.Text {
	line := words.Plain("%s rolls ", names.Person(r.By)).Code("%s", r.Dice)
	if r.Comment != "" {
		line = line.Plain(" for “%s”", r.Comment)
	}
	separator := ": "
	for _, outcome := range r.Outcomes {
		line = append(line, words.Span{Text: separator})
		line = append(line, outcome.Words(names)...)
		separator = "; "
	}
	return line
}

// KeyRevealed heads the journal entry of a reveal.
type KeyRevealed struct {
	Secret bool `json:"secret,omitempty"`
}

// Kind implements rules.Fact.
func (KeyRevealed) Kind() rules.FactKind { return "dice.key-revealed" }

// Words implements rules.Fact.
func (k KeyRevealed) Words(rules.Names) words.Text {
	if k.Secret {
		return words.Plain("The secret rolls' key is revealed")
	}
	return words.Plain("The open rolls' key is revealed")
}

// KeyPublished is a retired key, in hexadecimal.
type KeyPublished struct {
	Key string `json:"key"`
}

// Kind implements rules.Fact.
func (KeyPublished) Kind() rules.FactKind { return "dice.key-published" }

// Words implements rules.Fact.
func (k KeyPublished) Words(rules.Names) words.Text {
	return words.Plain("Key: ").Code("%s", k.Key)
}

// FingerprintPublished is the fingerprint of a retired key, or of the new one that replaces it.
type FingerprintPublished struct {
	Fingerprint string `json:"fingerprint"`
	New         bool   `json:"new,omitempty"`
}

// Kind implements rules.Fact.
func (FingerprintPublished) Kind() rules.FactKind { return "dice.fingerprint-published" }

// Words implements rules.Fact.
func (f FingerprintPublished) Words(rules.Names) words.Text {
	if f.New {
		return words.Plain("The new key's fingerprint: ").Code("%s", f.Fingerprint)
	}
	return words.Plain("Its fingerprint, as posted before: ").Code("%s", f.Fingerprint)
}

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
