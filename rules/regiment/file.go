package regiment

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// The limits of a regiment file, and of a campaign's house regiments.
const (
	LargestFile   = 128 << 10
	MostRegiments = 200
)

// loneRegiment matches a file whose first line of substance is a key or a brace, not the dash of a list.
var loneRegiment = regexp.MustCompile(`\A(?:[ \t]*(?:#.*|---)?\n)*[ \t]*(?:[a-zA-Z]+ *:|\{)`)

// Read decodes and checks a file that holds a list of regiments, or just one.
func Read(file []byte) ([]Regiment, error) {
	if len(file) > LargestFile {
		return nil, rules.Refuse("A regiment file can be at most %d KB.", LargestFile>>10)
	}
	all, err := decode(file)
	switch {
	case err != nil:
		return nil, err
	case len(all) == 0:
		return nil, rules.Refuse("The file holds no regiment. Each begins with a line such as “- name: 1st Example Lancers”.")
	case len(all) > MostRegiments:
		return nil, rules.Refuse("The file holds %d regiments, and the limit is %d.", len(all), MostRegiments)
	}
	seen := map[string]bool{}
	for i, r := range all {
		for n, b := range r.Battle {
			r.Battle[n].Gamemaster = strings.Join(strings.Fields(b.Gamemaster), " ") // a long ruling is typed over several lines
		}
		if err := r.check(i + 1); err != nil {
			return nil, err
		}
		if seen[names.Fold(r.Name)] {
			return nil, rules.Refuse("%s is in the file twice. Keep one, or rename the other.", r.Name)
		}
		seen[names.Fold(r.Name)] = true
	}
	return all, nil
}

func decode(file []byte) ([]Regiment, error) {
	if !loneRegiment.MatchString(rules.TypedText(file)) {
		return datafile.Decode[[]Regiment](file)
	}
	r, err := datafile.Decode[Regiment](file)
	return []Regiment{r}, err
}

// Write gives the file that Read reads back as the same regiments.
func Write(regiments []Regiment) ([]byte, error) {
	return datafile.Write(regiments)
}

func parseWord[T ~string](noun, typed string, words []T) (T, error) {
	for _, word := range words {
		if names.Same(string(word), typed) {
			return word, nil
		}
	}
	return "", rules.Refuse("There is no %s “%s”. Use %s.", noun, rules.Excerpt(typed, 40), rules.OneOf(words))
}

// decodeWord reads one of a fixed set of words, in any case and with spaces for hyphens.
func decodeWord[T ~string](node ast.Node, into *T, noun string, words ...T) error {
	return datafile.Parse(node, func(text string) (err error) {
		*into, err = parseWord(noun, text, words)
		return err
	})
}

// UnmarshalYAML refuses an unknown word with its line.
func (r *Rating) UnmarshalYAML(n ast.Node) error { return decodeWord(n, r, "rating", Ratings()...) }

// UnmarshalYAML refuses an unknown word with its line.
func (s *Supply) UnmarshalYAML(n ast.Node) error { return decodeWord(n, s, "supply", AFFC, LAAF) }

// UnmarshalYAML refuses an unknown word with its line.
func (g *Gained) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, g, "way to gain a trait", OnAssignment, WhileAssigned, AfterService, OnGraduation)
}

// UnmarshalYAML refuses an unknown word with its line.
func (c *Circumstance) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, c, "circumstance", BeforeScenario, AgainstPirates, TourClass)
}

// UnmarshalYAML refuses an unknown word with its line.
func (c *CupCondition) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, c, "cup condition", CommandUnitInPlay, BattalionsApart, BattalionsTogether)
}

// UnmarshalYAML refuses an unknown word with its line.
func (r *Role) UnmarshalYAML(n ast.Node) error { return decodeWord(n, r, "role", Attacker, Defender) }

// UnmarshalYAML refuses an unknown word with its line.
func (s *Scenario) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, s, "scenario", Scenarios()...)
}

// UnmarshalYAML refuses an unknown word with its line.
func (f *Fact) UnmarshalYAML(n ast.Node) error { return decodeWord(n, f, "fact", askableFacts()...) }

// UnmarshalYAML refuses an unknown word with its line.
func (a *Ability) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, a, "ability", slices.Sorted(maps.Keys(abilityWordings()))...)
}

// UnmarshalYAML refuses an unknown word with its line.
func (k *AttackKind) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, k, "attack", Weapon, Physical, AntiMech, Artillery, Strafing, AirToGround)
}

// UnmarshalYAML refuses an unknown word with its line.
func (c *Conduct) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, c, "conduct", AttacksCapellans, HoldsBack)
}

// UnmarshalYAML refuses an unknown word with its line.
func (b *Bracket) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, b, "range", Short, Medium, Long)
}

// UnmarshalYAML refuses an unknown word with its line.
func (k *UnitKind) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, k, "kind of unit", Mech, Vehicle, Infantry)
}

// UnmarshalYAML refuses an unknown word with its line.
func (h *Hazard) UnmarshalYAML(n ast.Node) error {
	return decodeWord(n, h, "hazard", Pavement, Building, Drop, AerospaceControl)
}
