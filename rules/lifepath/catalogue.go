package lifepath

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
)

//go:embed paths/*.yaml
var files embed.FS

var builtIn = sync.OnceValue(func() Catalogue {
	var all []Path
	for _, name := range rules.BuiltIn(fs.Glob(files, "paths/*.yaml")) {
		for _, d := range rules.BuiltIn(decode(rules.BuiltIn(files.ReadFile(name)))) {
			all = append(all, d.path)
		}
	}
	return catalogueOf(all, nil)
})

// Catalogue is the paths that a campaign can use. Start from BuiltIn.
type Catalogue struct {
	written []Path
	own     []string
	played  []Path // each laid over its base
	places  map[string]int
	index   *names.Index[Path]
}

// BuiltIn holds the project's own paths.
func BuiltIn() Catalogue { return builtIn() }

func catalogueOf(written []Path, own []string) Catalogue {
	c := Catalogue{written: written, own: own, places: map[string]int{}}
	for i, path := range written {
		c.places[names.Fold(path.Name)] = i
	}
	for _, path := range written {
		// An undo can take away a base, and with it the paths that stand on it.
		path = c.onBase(path)
		if path.Stage != 0 && path.Dice != "" {
			c.played = append(c.played, path)
		}
	}
	slices.SortStableFunc(c.played, func(a, b Path) int { return int(a.Stage - b.Stage) })
	c.index = names.NewIndex("Life Path", c.played, func(p Path) []string { return []string{p.Name} })
	return c
}

func (c Catalogue) onBase(path Path) Path {
	if base, ok := c.Written(path.Base); ok {
		return path.on(base)
	}
	return path
}

// With lays a campaign's own paths over the catalogue. One that has the name of
// a path already there takes its place.
func (c Catalogue) With(own []Path) Catalogue {
	if len(own) == 0 {
		return c
	}
	written, laid := slices.Clone(c.written), slices.Clone(c.own)
	for _, path := range own {
		folded := names.Fold(path.Name)
		if i, ok := c.places[folded]; ok {
			written[i] = path
		} else {
			written = append(written, path)
		}
		laid = append(laid, folded)
	}
	return catalogueOf(written, laid)
}

// All lists the paths as they are played, by stage.
func (c Catalogue) All() []Path { return slices.Clone(c.played) }

// Find returns the one path that a typed name means, or refuses with the candidates.
func (c Catalogue) Find(typed string) (Path, error) { return c.index.Find(typed) }

// Suggest lists names for autocomplete.
func (c Catalogue) Suggest(typed string, limit int) []string { return c.index.Suggest(typed, limit) }

// named returns the path whose whole name a sheet has stored.
func (c Catalogue) named(name string) (Path, bool) { return c.index.Exact(name) }

// Written returns a path as its file gives it, without what comes from its base.
func (c Catalogue) Written(name string) (Path, bool) {
	if i, ok := c.places[names.Fold(name)]; ok {
		return c.written[i], true
	}
	return Path{}, false
}

// IsOwn reports whether the campaign imported the path.
func (c Catalogue) IsOwn(name string) bool { return slices.Contains(c.own, names.Fold(name)) }
