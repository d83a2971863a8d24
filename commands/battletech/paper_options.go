package battletech

import (
	"slices"
	"strings"
	"sync"

	"adjutant/commands/slash"
	"adjutant/rules/combat"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// aimPoints looks up the locations of a design that a shot can be aimed at.
func aimPoints(d *unit.Design) *names.Index[unit.Location] {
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

// flamerHeat is no munition, but the ammo option is where a flamer is told to heat its target.
const flamerHeat unit.Munition = "heat"

var paperMunitions = sync.OnceValue(func() *names.Index[unit.Munition] {
	aliases := map[unit.Munition][]string{
		unit.Standard: {"slug"}, unit.ArmorPiercing: {"AP", "armour-piercing"}, unit.ExtendedRange: {"ER"}, unit.HighExplosive: {"HE"},
	}
	return names.NewIndex("ammunition", append(unit.Munitions(), flamerHeat), func(m unit.Munition) []string {
		return append([]string{m.String()}, aliases[m]...)
	})
})

func readAmmo(ammo string) (combat.Shot, error) {
	munition, err := paperMunitions().Find(ammo)
	if munition == flamerHeat {
		return combat.Shot{Heat: true}, err
	}
	return combat.Shot{Munition: munition}, err
}

// suggestAmmo suggests what the weapon typed so far can fire.
func suggestAmmo(weapon, typed string) []string {
	suggestions := paperMunitions().Suggest(typed, slash.MaxSuggestions)
	w, err := unit.WeaponIndex().Find(weapon)
	if err != nil {
		return suggestions
	}
	return slices.DeleteFunc(suggestions, func(ammo string) bool {
		shot, _ := readAmmo(ammo)
		if shot.Heat {
			return !w.Is(unit.HeatCausing)
		}
		return w.CanLoad(shot.Munition) != nil
	})
}

// completeTerrain completes the last item of the list.
func completeTerrain(_ *slash.Call, typed string) ([]string, error) {
	cut := strings.LastIndex(typed, ",") + 1
	suggestions := combat.SuggestTerrain(typed[cut:], slash.MaxSuggestions)
	for i, name := range suggestions {
		suggestions[i] = strings.TrimSpace(typed[:cut] + " " + name)
	}
	return suggestions, nil
}
