package hex

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Density is how thick woods are. It is also what they add to a to-hit number.
type Density int

// The densities of woods.
const (
	LightWoods Density = 1
	HeavyWoods Density = 2
)

// Snow is how deep snow lies.
type Snow uint8

// The depths of snow.
const (
	ThinSnow Snow = iota + 1
	DeepSnow
)

// Surface is what a road is made of.
type Surface uint8

// The surfaces. Only a paved road makes a unit skid.
const (
	PavedRoad Surface = iota
	DirtRoad
	GravelRoad
)

// Exits is a set of hexsides.
type Exits uint8

// Has reports whether the hexside is in the set.
func (e Exits) Has(side Facing) bool { return e&(1<<side) != 0 }

// Terrain is what one hex holds. The zero value is clear ground at level 0.
type Terrain struct {
	// Level is that of the ground or the water's surface.
	Level int     `json:"level,omitzero"`
	Woods Density `json:"woods,omitzero"`
	// Low woods are foliage one level high, which a standing 'Mech sees over.
	Low      bool         `json:"low,omitzero"`
	Depth    int          `json:"depth,omitzero"`
	Building Construction `json:"building,omitzero"`
	Floors   int          `json:"floors,omitzero"`
	// Strength is the construction factor of its building or bridge, or 0 for the usual one. CF gives it either way.
	Strength int `json:"strength,omitzero"`
	// Joins holds the hexsides across which its building goes on, or did before it fell.
	Joins Exits `json:"joins,omitzero"`
	// Deck is how many levels a bridge is above Level, and Underpass a road beneath it.
	Deck      int   `json:"deck,omitzero"`
	Underpass Exits `json:"underpass,omitzero"`
	// Ruin is the class of the building that left its rubble, if that is known.
	Ruin Construction `json:"ruin,omitzero"`
	// Ultra makes rough ground or rubble ultra-rough.
	Ultra bool `json:"ultra,omitzero"`
	Mud   bool `json:"mud,omitzero"`
	Ice   bool `json:"ice,omitzero"`
	Snow  Snow `json:"snow,omitzero"`
	// Road holds the hexsides by which a road, or a bridge's deck, leaves.
	Road       Exits   `json:"road,omitzero"`
	Surface    Surface `json:"surface,omitzero"`
	Bridge     bool    `json:"bridge,omitzero"`
	Paved      bool    `json:"paved,omitzero"`
	Rough      bool    `json:"rough,omitzero"`
	Rubble     bool    `json:"rubble,omitzero"`
	Swamp      bool    `json:"swamp,omitzero"`
	Impassable bool    `json:"impassable,omitzero"`
	Fire       bool    `json:"fire,omitzero"`
	Smoke      bool    `json:"smoke,omitzero"`
	// HeavySmoke makes its smoke as thick as heavy woods.
	HeavySmoke bool `json:"heavy-smoke,omitzero"`
}

// roof is the level of the highest solid thing in the hex.
func (t Terrain) roof() int { return t.Level + t.Floors }

// woodsHeight is how many levels woods and smoke rise above the ground.
const woodsHeight = 2

// canopy is the level that the hex's woods reach.
func (t Terrain) canopy() int {
	if t.Low {
		return t.Level + 1
	}
	return t.Level + woodsHeight
}

// top is the level of the highest thing in the hex, treetops included.
func (t Terrain) top() int {
	if t.Woods > 0 {
		return max(t.roof(), t.Level+t.Deck, t.canopy())
	}
	return max(t.roof(), t.Level+t.Deck)
}

// Open reports whether the hex gives infantry no shelter.
func (t Terrain) Open() bool {
	return t.Woods == 0 && t.Building == 0 && !t.Rough && !t.Rubble && !t.Swamp
}

// Flammable reports whether the hex holds anything that can burn.
func (t Terrain) Flammable() bool { return t.Woods > 0 || t.Building > 0 }

// Screen is what the hex's woods and smoke add to a to-hit number.
func (t Terrain) Screen() int {
	switch {
	case t.Smoke && t.HeavySmoke:
		return int(t.Woods + HeavyWoods)
	case t.Smoke:
		return int(t.Woods + LightWoods)
	}
	return int(t.Woods)
}

// screenAbove is Screen for only what rises above a level.
func (t Terrain) screenAbove(level int) int {
	if t.canopy() <= level {
		t.Woods = 0
	}
	if t.Level+woodsHeight <= level {
		t.Smoke = false
	}
	return t.Screen()
}

// Shelter is what the hex's woods and smoke add for a target that is in it.
func (t Terrain) Shelter(target Figure) int {
	if t.Low && target.Tall {
		t.Woods = 0
	}
	return t.screenAbove(target.Base)
}

// String describes the hex: "heavy woods, level 2".
func (t Terrain) String() string {
	var words []string
	add := func(present bool, word string) {
		if present {
			words = append(words, word)
		}
	}
	add(t.Impassable, "impassable")
	add(t.Woods == LightWoods, "light woods")
	add(t.Woods == HeavyWoods, "heavy woods")
	add(t.Low, "low foliage")
	add(t.Depth > 0, fmt.Sprintf("depth %d water", t.Depth))
	add(t.Building > 0, t.Building.String()+" building")
	add(t.Rough && !t.Ultra, "rough")
	add(t.Rubble, "rubble")
	add(t.Ultra, "ultra-rough")
	add(t.Mud, "mud")
	add(t.Ice, "ice")
	add(t.Snow == ThinSnow, "thin snow")
	add(t.Snow == DeepSnow, "deep snow")
	add(t.Swamp, "swamp")
	add(t.Paved, "pavement")
	add(t.Bridge, "bridge")
	add(t.Strength > 0, fmt.Sprintf("CF %d", t.Strength))
	add(t.Road != 0 && !t.Bridge, [...]string{"road", "dirt road", "gravel road"}[t.Surface])
	add(len(words) == 0, "clear")
	add(t.Fire, "on fire")
	add(t.Smoke && !t.HeavySmoke, "smoke")
	add(t.HeavySmoke, "heavy smoke")
	add(t.Level != 0, fmt.Sprintf("level %d", t.Level))
	return strings.Join(words, ", ")
}

// ParseTerrain reads a description such as String gives. The hex keeps its old level and road unless a level is given.
func ParseTerrain(text string, old Terrain) (Terrain, error) {
	t := Terrain{Level: old.Level, Road: old.Road, Surface: old.Surface}
	features := map[string]func(){
		"clear": func() {}, "light woods": func() { t.Woods = LightWoods }, "heavy woods": func() { t.Woods = HeavyWoods },
		"rough": func() { t.Rough = true }, "rubble": func() { t.Rubble = true }, "swamp": func() { t.Swamp = true },
		"low foliage": func() { t.Woods, t.Low = max(t.Woods, LightWoods), true },
		"ultra-rough": func() { t.Rough, t.Ultra = true, true }, "mud": func() { t.Mud = true }, "ice": func() { t.Ice = true },
		"thin snow": func() { t.Snow = ThinSnow }, "deep snow": func() { t.Snow = DeepSnow },
		"bridge":   func() { t.Bridge = true },
		"pavement": func() { t.Paved = true }, "impassable": func() { t.Impassable = true },
		"on fire": func() { t.Fire, t.Smoke = true, true }, "smoke": func() { t.Smoke = true },
		"heavy smoke": func() { t.Smoke, t.HeavySmoke = true, true },
	}
	for class := LightBuilding; class <= HardenedBuilding; class++ {
		features[Terrain{Building: class}.String()] = func() { t.Building, t.Floors, t.Joins = class, max(1, old.Floors), old.Joins }
	}
	items := typed.List(strings.ToLower(text))
	if len(items) == 0 {
		items = []string{""} // refused below, with the list of what would do
	}
	for _, item := range items {
		name, figure, _ := typed.CutFigure(strings.TrimSuffix(item, " water"))
		n, err := typed.Whole(figure)
		if name == "level" && err == nil && abs(n) <= maxLevel {
			t.Level = n
		} else if name == "depth" && err == nil && n > 0 && n <= maxLevel {
			t.Depth = n
		} else if name == "cf" && err == nil && n > 0 && n <= maxStrength {
			t.Strength = n
		} else if add, ok := features[item]; ok {
			add()
		} else {
			return t, rules.Refuse("“%s” is not terrain. List, between commas, any of: level 1, depth 1 water, CF 40, %s.",
				rules.Excerpt(item, 30), strings.Join(slices.Sorted(maps.Keys(features)), ", "))
		}
	}
	return t.keepingWays(old)
}

// keepingWays squares a described hex with the road or bridge that it had.
func (t Terrain) keepingWays(old Terrain) (Terrain, error) {
	switch {
	case t.Bridge && (old.Road == 0 || t.Building > 0):
		return t, rules.Refuse("A bridge needs a hex that has a road or a bridge, and no building.")
	case t.Strength > 0 && !t.Built():
		return t, rules.Refuse("Only a building or a bridge has a CF. Name it too, as in “medium building, CF 25”.")
	case t.Bridge:
		t.Deck, t.Underpass, t.Surface = old.Deck, old.Underpass, PavedRoad
	case t.Depth > 0:
		t.Road, t.Surface = 0, PavedRoad
	}
	t.settle()
	return t, nil
}
