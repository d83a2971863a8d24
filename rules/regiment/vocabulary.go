package regiment

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/weather"
)

type factKind string

const (
	groundFact  factKind = "ground"
	weatherFact factKind = "weather"
	sideFact    factKind = "side"
	playFact    factKind = "play"
)

// factName is a Fact as the vocabulary spells it. Decoding a Fact consults the vocabulary.
type factName string

// term is an entry of the vocabulary: a fact, or words that only end other facts.
type term struct {
	Fact   factName   `yaml:"fact"`
	Kind   factKind   `yaml:"kind"`
	When   string     `yaml:"when"`
	Unless string     `yaml:"unless"`
	Words  []string   `yaml:"words"`
	Ends   []factName `yaml:"ends"`
	Bars   Ability    `yaml:"bars"`

	// weather is set instead of the rest for words about the weather, which has a vocabulary of its own.
	weather []weather.Change
}

func (t term) fact() Fact { return Fact(t.Fact) }

type vocabularyFile struct {
	Facts      []term              `yaml:"facts"`
	Contraries []term              `yaml:"contraries"`
	Fillers    []string            `yaml:"fillers"`
	Regions    map[string][]string `yaml:"regions"`
}

//go:embed vocabulary.yaml
var vocabularyText []byte

var vocabulary = sync.OnceValue(func() vocabularyFile { return rules.BuiltIn(datafile.Decode[vocabularyFile](vocabularyText)) })

// phrases finds a term by any of its words, folded.
var phrases = sync.OnceValue(func() map[string]term {
	all := map[string]term{}
	for _, t := range slices.Concat(vocabulary().Facts, vocabulary().Contraries) {
		if t.Kind == weatherFact {
			continue
		}
		for _, words := range t.Words {
			all[names.Fold(words)] = t
		}
	}
	return all
})

func (f Fact) term() term {
	for _, t := range vocabulary().Facts {
		if t.fact() == f {
			return t
		}
	}
	return term{}
}

// stated reports whether it is for the gamemaster to say that the fact is so.
func (f Fact) stated() bool { return len(f.term().Words) > 0 }

// askableFacts lists the facts that a clause may ask about.
func askableFacts() []Fact {
	var all []Fact
	for _, t := range vocabulary().Facts {
		if t.When != "" {
			all = append(all, t.fact())
		}
	}
	return all
}

// ConditionWords lists one way to type each condition.
func ConditionWords() []string {
	var all []string
	for _, t := range vocabulary().Facts {
		if len(t.Words) > 0 && t.Kind != weatherFact {
			all = append(all, t.Words[0])
		}
	}
	return append(all, weather.Words()...)
}

// isRegion tells a region's name from a world's.
func isRegion(place string) bool {
	folded := names.Fold(place)
	return strings.HasSuffix(folded, " march") || strings.HasSuffix(folded, " pdz")
}
