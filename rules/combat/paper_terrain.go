package combat

import (
	"cmp"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// ground is one thing that a list of terrain can name.
type ground struct {
	name, alias string
	modifier    int
	// shelters is true of the target's hex where it keeps a platoon out of the open.
	shelters, between, cover bool
}

var grounds = sync.OnceValue(func() *names.Index[ground] {
	return names.NewIndex("terrain", []ground{
		{name: "clear", alias: "open"},
		{name: "light woods", alias: "woods", modifier: 1, shelters: true},
		{name: "heavy woods", modifier: 2, shelters: true},
		{name: "rough", shelters: true},
		{name: "rubble", shelters: true},
		{name: "partial cover", alias: "cover", cover: true},
		{name: "light woods between", alias: "woods between", modifier: 1, between: true},
		{name: "heavy woods between", modifier: 2, between: true},
	}, func(g ground) []string { return []string{g.name, cmp.Or(g.alias, g.name)} })
})

// SuggestTerrain completes one item of a list of terrain.
func SuggestTerrain(text string, limit int) []string { return grounds().Suggest(text, limit) }

// ReadTerrain reads a list of terrain, or a number for woods already added up.
func (s *Situation) ReadTerrain(text string) error {
	const blocking, most = 3, 9
	if points, err := typed.Whole(text); err == nil {
		if points < 0 || points > most {
			return rules.Refuse("As a number, terrain is 0 to %d. Put anything else in modifier.", most)
		}
		s.Terrain = s.Terrain.With("terrain", points)
		s.Open = points == 0
		return nil
	}
	between, shelters := 0, 0
	for _, item := range typed.List(text) {
		g, err := grounds().Find(item)
		if err != nil {
			return err
		}
		s.Terrain = s.Terrain.With(g.name, g.modifier)
		s.Cover = s.Cover || g.cover
		if g.between {
			between += g.modifier
		}
		if g.shelters {
			shelters++
		}
	}
	switch {
	case between >= blocking:
		return rules.Refuse("Woods between worth %d or more block the line of sight. Light woods count 1 and heavy woods 2.", blocking)
	case shelters > 1:
		return rules.Refuse("The target stands in one hex. " +
			"For woods on the way to it, write “light woods between” or “heavy woods between”.")
	}
	s.Open = shelters == 0
	return nil
}
