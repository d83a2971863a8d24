package battletech

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

func attackLocations(d *unit.Design) *names.Index[unit.Location] {
	var locations []unit.Location
	for _, s := range d.Sections {
		if !d.Kind.IsTroops() {
			locations = append(locations, s.Location)
		}
	}
	return names.NewIndex("location", locations, func(l unit.Location) []string {
		place, initials := d.Place(l), ""
		for word := range strings.FieldsSeq(place) {
			initials += word[:1]
		}
		return []string{place, initials, strings.NewReplacer("center", "centre", "head", "HD").Replace(place)}
	})
}

const attackFlamerHeat unit.Munition = "heat"

var attackMunitions = sync.OnceValue(func() *names.Index[unit.Munition] {
	aliases := map[unit.Munition][]string{
		unit.Standard: {"slug"}, unit.ArmorPiercing: {"AP", "armour-piercing"}, unit.ExtendedRange: {"ER"}, unit.HighExplosive: {"HE"},
	}
	return names.NewIndex("ammunition", append(unit.Munitions(), attackFlamerHeat), func(m unit.Munition) []string {
		return append([]string{m.String()}, aliases[m]...)
	})
})

func attackShot(ammo string) (combat.Shot, error) {
	munition, err := attackMunitions().Find(ammo)
	if munition == attackFlamerHeat {
		return combat.Shot{Heat: true}, err
	}
	return combat.Shot{Munition: munition}, err
}

// attackAmmoFor suggests what the weapon typed so far can fire.
func attackAmmoFor(weapon, typed string) []string {
	suggestions := attackMunitions().Suggest(typed, slash.MaxSuggestions)
	w, err := unit.WeaponIndex().Find(weapon)
	if err != nil {
		return suggestions
	}
	return slices.DeleteFunc(suggestions, func(ammo string) bool {
		shot, _ := attackShot(ammo)
		if shot.Heat {
			return !w.Is(unit.HeatCausing)
		}
		return w.CanLoad(shot.Munition) != nil
	})
}

// attackGround is one thing that the terrain option can name.
type attackGround struct {
	name, alias string
	modifier    int
	// shelters is true of the target's hex where it keeps a platoon out of the open.
	shelters, between, cover bool
}

var attackGrounds = sync.OnceValue(func() *names.Index[attackGround] {
	return names.NewIndex("terrain", []attackGround{
		{name: "clear", alias: "open"},
		{name: "light woods", alias: "woods", modifier: 1, shelters: true},
		{name: "heavy woods", modifier: 2, shelters: true},
		{name: "rough", shelters: true},
		{name: "rubble", shelters: true},
		{name: "partial cover", alias: "cover", cover: true},
		{name: "light woods between", alias: "woods between", modifier: 1, between: true},
		{name: "heavy woods between", modifier: 2, between: true},
	}, func(g attackGround) []string { return []string{g.name, cmp.Or(g.alias, g.name)} })
})

// attackTerrains completes the last item of the list.
func attackTerrains(_ *slash.Call, typed string) ([]string, error) {
	cut := strings.LastIndex(typed, ",") + 1
	suggestions := attackGrounds().Suggest(typed[cut:], slash.MaxSuggestions)
	for i, name := range suggestions {
		suggestions[i] = strings.TrimSpace(typed[:cut] + " " + name)
	}
	return suggestions, nil
}

// attackReadTerrain reads a list of terrain, or a number for woods already added up.
func attackReadTerrain(s *combat.Situation, text string) error {
	const blocking, most = 3, 9
	if points, err := typed.Whole(text); err == nil {
		if points < 0 || points > most {
			return rules.Refuse("As a number, terrain is 0 to %d. Put anything else in modifier.", most)
		}
		s.Terrain, s.Open = s.Terrain.With("terrain", points), points == 0
		return nil
	}
	between, shelters := 0, 0
	for _, item := range typed.List(text) {
		ground, err := attackGrounds().Find(item)
		if err != nil {
			return err
		}
		s.Terrain, s.Cover = s.Terrain.With(ground.name, ground.modifier), s.Cover || ground.cover
		if ground.between {
			between += ground.modifier
		}
		if ground.shelters {
			shelters++
		}
	}
	switch {
	case between >= blocking:
		return rules.Refuse("Woods between worth %d or more block the line of sight. Light woods count 1 and heavy woods 2.", blocking)
	case shelters > 1:
		return rules.Refuse("The target stands in one hex. For woods on the way to it, write “light woods between” or “heavy woods between”.")
	}
	s.Open = shelters == 0
	return nil
}
