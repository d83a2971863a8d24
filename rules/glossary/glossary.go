// Package glossary describes weapons, suits, traits, skills, roles and type
// codes for a quick look-up. Its figures come from the catalogues that the rules use.
package glossary

import (
	_ "embed" // the entries
	"fmt"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// Entry is all that goes by one name, such as a suit in both games.
type Entry struct {
	Name     string
	Sections []Section
	// House says what in the entry is this project's and no source's, if anything is.
	House string

	also []string
}

// Section is a headed part of an entry.
type Section struct {
	Heading string
	Lines   []string
}

type prose struct {
	Codes []struct {
		Code  unit.Code `yaml:"code"`
		Name  string    `yaml:"name"`
		Lines []string  `yaml:"lines"`
	} `yaml:"codes"`
	Munitions map[unit.Munition][]string `yaml:"munitions"`
	Notes     map[string][]string        `yaml:"notes"`
}

//go:embed entries.yaml
var file []byte

var written = sync.OnceValue(func() prose { return rules.BuiltIn(datafile.Decode[prose](file)) })

var index = sync.OnceValue(func() *names.Index[*Entry] {
	var b book
	b.addPersonalGear()
	b.addWeapons()
	b.addSuits()
	b.addMunitions()
	for _, c := range written().Codes {
		b.add(fmt.Sprintf("%s: %s", c.Code, c.Name), "Weapon type code", c.Lines...).also = []string{string(c.Code), c.Name}
	}
	for _, role := range unit.Roles() {
		meaning := role.Meaning()
		b.add(string(role), "Unit role", strings.ToUpper(meaning[:1])+meaning[1:]+".")
	}
	b.addTraits()
	b.addSkills()
	return names.NewIndex("weapon, suit, trait, skill, role or code", b, func(e *Entry) []string {
		return append([]string{e.Name}, e.also...)
	})
})

// Find returns the entry that a typed name means. Entries are shared: never change one.
func Find(typed string) (*Entry, error) { return index().Find(spelledOut(typed)) }

// Suggest lists names for autocomplete.
func Suggest(typed string, limit int) []string { return index().Suggest(spelledOut(typed), limit) }

// spelledOut turns a weapon's short name, such as RAC/5, into its entry's.
func spelledOut(typed string) string {
	if w, ok := unit.WeaponIndex().Exact(typed); ok {
		return string(w.Name)
	}
	return typed
}

type book []*Entry

// add adds a section to the entry that goes by the name, which is made if there is none.
func (b *book) add(name, heading string, lines ...string) *Entry {
	i := slices.IndexFunc(*b, func(e *Entry) bool { return e.Name == name || slices.Contains(e.also, name) })
	if i < 0 {
		i, *b = len(*b), append(*b, &Entry{Name: name})
	}
	entry := (*b)[i]
	filled := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
	entry.Sections = append(entry.Sections, Section{Heading: heading, Lines: filled})
	return entry
}

// ifAny writes a line about a figure, unless the figure is 0.
func ifAny(figure int, format string, args ...any) string {
	if figure == 0 {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func (b *book) addTraits() {
	for _, kind := range character.TraitKinds() {
		worth := fmt.Sprintf("Points: %+d", kind.Points(1))
		if kind.Top > 1 {
			worth = fmt.Sprintf("Points: %+d at level 1, to %+d at level %d", kind.Points(1), kind.Points(kind.Top), kind.Top)
		}
		entry := b.add(string(kind.Name), "MechWarrior trait", slices.Concat([]string{kind.Meaning}, kind.Does(), []string{worth})...)
		entry.also = append(entry.also, kind.Also...)
		switch {
		case kind.Estimated:
			entry.House = "This trait's levels and points rest on house figures."
		case kind.House:
			entry.House = "This trait's effect rests on house figures."
		}
	}
}

func (b *book) addSkills() {
	for _, kind := range character.SkillKinds() {
		untrained := "Untrained, keep the lowest two of 3D10."
		if kind.Difficult {
			untrained = "Difficult: untrained, keep the lowest two of 4D10."
		}
		links := []string{fmt.Sprintf("Linked to %s, which make it cheaper to raise.", rules.AllOf(kind.Links))}
		for _, sub := range kind.Subskills {
			if own, differs := kind.LinksOf[sub]; differs {
				links = append(links, fmt.Sprintf("%s/%s is linked to %s.", kind.Name, sub, rules.AllOf(own)))
			}
		}
		subskills := ifAny(len(kind.Subskills), "Subskills include %s.", rules.AllOf(kind.Subskills))
		entry := b.add(string(kind.Name), "MechWarrior skill", untrained, strings.Join(links, " "), subskills, kind.Group.Remark())
		entry.also = append(entry.also, kind.Also...)
		if kind.Estimated {
			entry.House = "This skill's links are a house rule."
		}
	}
}
