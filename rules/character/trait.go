package character

import (
	_ "embed" // the catalogue
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// TraitName is a trait with its subject, if any: "Well-Connected/New Avalon".
type TraitName string

// TraitKind is a trait in the catalogue.
type TraitKind struct {
	Name TraitName `yaml:"name"`
	Also []string  `yaml:"also"`
	Each int       `yaml:"each"`
	Base int       `yaml:"base"`
	Top  int       `yaml:"top"`
	// Estimated marks points and levels that no source gives.
	Estimated bool   `yaml:"estimated"`
	Meaning   string `yaml:"meaning"`
	// Opposite is the trait that cannot be bought while this one is held.
	Opposite TraitName `yaml:"opposite"`

	Effects `yaml:",inline"`
	// House marks effects, or sizes of them, that no source gives.
	House bool `yaml:"house"`
	// StoryOnly marks a trait that has no effects, and is for the gamemaster to play.
	StoryOnly bool `yaml:"story-only"`
}

// Points is what the trait is worth at a level. A drawback is negative.
func (k TraitKind) Points(level int) int { return k.Base + k.Each*level }

//go:embed data/traits.yaml
var traitFile []byte

var traitKinds = sync.OnceValue(func() []TraitKind { return rules.BuiltIn(datafile.Decode[[]TraitKind](traitFile)) })

var traitIndex = sync.OnceValue(func() *names.Index[TraitKind] {
	return names.NewIndex("trait", traitKinds(), func(k TraitKind) []string { return append([]string{string(k.Name)}, k.Also...) })
})

// TraitKinds lists the catalogue.
func TraitKinds() []TraitKind { return slices.Clone(traitKinds()) }

// family is the trait without its subject.
func (n TraitName) family() TraitName {
	family, _, _ := strings.Cut(string(n), "/")
	return TraitName(family)
}

// subject is what follows the slash.
func (n TraitName) subject() string {
	_, subject, _ := strings.Cut(string(n), "/")
	return subject
}

// Kind returns the trait's entry in the catalogue. A gamemaster's own trait has none.
func (n TraitName) Kind() (TraitKind, bool) { return traitIndex().Exact(string(n.family())) }

// is reports whether two names are the same trait, however they are spelled.
func (n TraitName) is(other TraitName) bool { return names.Same(string(n), string(other)) }

// covers reports whether the other is this trait, taking one with no subject to mean any.
func (n TraitName) covers(other TraitName) bool {
	return n.is(other) || n.subject() == "" && n.is(other.family())
}

// Trait is one grant of a trait. Those of the same name from several origins add up to one TraitLine.
type Trait struct {
	Name   TraitName `json:"name"`
	Level  int       `json:"level,omitempty"`
	Points int       `json:"points,omitempty"`
	// Origin is the regiment, Life Path or reason that gave it.
	Origin string `json:"origin,omitempty"`
	// WhileServing marks a trait that goes when the character leaves the regiment.
	WhileServing bool `json:"while-serving,omitempty"`
	// InUnit marks a trait gained during the current posting.
	InUnit  bool    `json:"in-unit,omitempty"`
	Secrecy Secrecy `json:"secret,omitempty"`
}

var traitLevel = regexp.MustCompile(`^([^/]*?)\s*(?:\((\d{1,3})\)|\s(\d{1,3}))\.?\s*(/.*)?$`)

// ParseTrait reads a trait of the catalogue, at level 1 unless it says otherwise:
// "Wealth", "Wealth 3", "Contact (2)/Major Bethune".
func ParseTrait(text string) (Trait, error) {
	level := 1
	if m := traitLevel.FindStringSubmatch(text); m != nil {
		level = typed.Digits(m[2] + m[3])
		text = m[1] + m[4]
	}
	kind, subject, err := findKind(traitIndex(), text)
	if err != nil {
		return Trait{}, err
	}
	trait := Trait{Name: kind.Name}
	if subject != "" {
		trait.Name += "/" + TraitName(subject)
	}
	return trait.AtLevel(level)
}

// withPoints makes a trait from its points, which may pass the catalogue's top level.
func withPoints(name TraitName, points int) Trait {
	trait := Trait{Name: name, Level: 1, Points: points}
	if kind, ok := name.Kind(); ok {
		trait.Name = kind.Name + name[len(name.family()):]
		if kind.Each != 0 {
			trait.Level = max(1, (points-kind.Base)/kind.Each)
		}
	}
	return trait
}

// AtLevel gives a trait of the catalogue at another level, with the points to match.
func (t Trait) AtLevel(level int) (Trait, error) {
	kind, _ := t.Name.Kind()
	if kind.Top <= 1 && level != 1 {
		return t, rules.Refuse("%s has only one level.", t.Name.family())
	}
	if level < 1 || level > max(kind.Top, 1) {
		return t, rules.Refuse("%s has levels 1 to %d.", kind.Name, kind.Top)
	}
	t.Level, t.Points = level, kind.Points(level)
	return t, nil
}

// String writes the name, the level past the first, and the points: "Title 2 (+6)".
func (t Trait) String() string {
	name := string(t.Name)
	if t.Level > 1 {
		name = fmt.Sprintf("%s %d%s", t.Name.family(), t.Level, t.Name[len(t.Name.family()):])
	}
	return fmt.Sprintf("%s (%+d)", name, t.Points)
}

// TraitLevel adds up a trait's levels from every origin, secret or not. A name
// with no subject counts every subject. It is 0 for a trait not held.
func (c *Character) TraitLevel(name TraitName) int {
	level := 0
	for _, t := range c.Traits {
		if name.covers(t.Name) {
			level += t.Level
		}
	}
	return level
}

// GainTrait adds a trait. Grants add up, as far as the top level.
func (u *Update) GainTrait(trait Trait) {
	if trait.Secrecy == Open {
		trait.Secrecy = u.Secrecy
	}
	trait.InUnit = u.Posting() != nil
	before, held := u.lineOf(trait)
	kind, _ := trait.Name.Kind()
	switch i := slices.IndexFunc(u.Traits, trait.sameGrant); {
	case i < 0:
		u.Traits = append(u.Traits, trait)
	case u.Traits[i].Level < kind.Top:
		u.Traits[i].Level = min(u.Traits[i].Level+trait.Level, kind.Top)
		u.Traits[i].Points = kind.Points(u.Traits[i].Level)
	default:
		return
	}
	if now, _ := u.lineOf(trait); held && now.Points != before.Points {
		u.tellOfTrait(traitRaised, now.Trait)
	} else {
		u.tellOfTrait(traitGained, trait)
	}
}

func (t Trait) sameGrant(other Trait) bool {
	return t.Origin == other.Origin && t.Secrecy == other.Secrecy && t.WhileServing == other.WhileServing &&
		t.InUnit == other.InUnit && t.Name.is(other.Name)
}

// StripTrait takes away every line of a trait, except one that a regiment lends.
// A name with no subject takes every subject.
func (u *Update) StripTrait(name TraitName) {
	u.loseTraits(func(t Trait) bool { return !t.WhileServing && name.covers(t.Name) })
}

// loseTraits takes away some grants, and tells once of each line that they were part of.
func (u *Update) loseTraits(lost func(Trait) bool) {
	before := u.TraitLines()
	u.Traits = slices.DeleteFunc(u.Traits, lost)
	for _, line := range before {
		switch now, kept := u.lineOf(line.Trait); {
		case !kept:
			u.tellOfTrait(traitLost, line.Trait)
		case len(now.Grants) < len(line.Grants):
			u.tellOfTrait(traitLowered, now.Trait)
		}
	}
}
