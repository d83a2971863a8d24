package regiment

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
)

//go:embed data/*.yaml
var files embed.FS

var builtIn = sync.OnceValue(func() Catalogue {
	var all []Regiment
	for _, name := range rules.BuiltIn(fs.Glob(files, "data/*.yaml")) {
		all = append(all, rules.BuiltIn(Read(rules.BuiltIn(files.ReadFile(name))))...)
	}
	return catalogueOf(all, nil)
})

// Catalogue is the regiments that a campaign can use. Start from BuiltIn.
type Catalogue struct {
	all   []Regiment
	house []Regiment
	index *names.Index[Regiment]
}

// BuiltIn holds the Field Manual's regiments, in its order.
func BuiltIn() Catalogue { return builtIn() }

func catalogueOf(all, house []Regiment) Catalogue {
	return Catalogue{all: all, house: house, index: names.NewIndex("regiment", all, Regiment.names)}
}

// With lays house regiments over the catalogue. One that has the name of a
// regiment already there takes its place, and its spelling of that name, since
// forces and characters refer to a regiment by name.
func (c Catalogue) With(house []Regiment) Catalogue {
	if len(house) == 0 {
		return c
	}
	all, laid := slices.Clone(c.all), slices.Clone(c.house)
	places := map[string]int{}
	for i, r := range all {
		places[names.Fold(r.Name)] = i
	}
	for _, r := range house {
		if i, ok := places[names.Fold(r.Name)]; ok {
			r.Name = all[i].Name
			r.Group = cmp.Or(r.Group, all[i].Group)
			if len(r.Aliases) == 0 {
				r.Aliases = all[i].Aliases
			}
			all[i] = r
		} else {
			all = append(all, r)
		}
		laid = append(laid, r)
	}
	return catalogueOf(all, laid)
}

// WithoutAbilities is the catalogue of a campaign that has turned abilities off.
func (c Catalogue) WithoutAbilities() Catalogue {
	all := make([]Regiment, len(c.all))
	for i, r := range c.all {
		all[i] = r.withoutAbilities()
	}
	return catalogueOf(all, c.house)
}

// All lists the regiments.
func (c Catalogue) All() []Regiment { return slices.Clone(c.all) }

// Find returns the one regiment that a typed name means, or refuses with the candidates.
func (c Catalogue) Find(typed string) (Regiment, error) { return c.index.Find(typed) }

// Suggest lists names for autocomplete.
func (c Catalogue) Suggest(typed string, limit int) []string { return c.index.Suggest(typed, limit) }

// Named returns the regiment whose name a sheet has stored. If there is none,
// it returns the zero Regiment, which has no clauses.
func (c Catalogue) Named(name string) (Regiment, bool) {
	if i := slices.IndexFunc(c.all, func(r Regiment) bool { return r.Name == name }); i >= 0 {
		return c.all[i], true
	}
	return Regiment{}, false
}

// Called returns the regiment that has this whole name or alias, however it is spelled.
func (c Catalogue) Called(name string) (Regiment, bool) { return c.index.Exact(name) }

// IsHouse reports whether the named regiment is the campaign's own.
func (c Catalogue) IsHouse(name string) bool {
	return slices.ContainsFunc(c.house, func(r Regiment) bool { return r.Name == name })
}
