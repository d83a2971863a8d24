package hex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
)

// features reads a hex's terrain, as a .board file lists it: "woods:1;road:1:09".
func (r *boardReader) features(at Coord, list string) error {
	for feature := range strings.SplitSeq(strings.ToLower(list), ";") {
		if err := rules.Legible(0, feature); err != nil {
			return err
		}
		if err := r.feature(at, feature); err != nil {
			return rules.Refuse("in hex %s, “%s” %s", at, rules.Excerpt(feature, 30), err)
		}
	}
	return nil
}

// feature reads one "name:level" or "name:level:exits".
func (r *boardReader) feature(at Coord, text string) (err error) {
	name, rest, _ := strings.Cut(text, ":")
	level, exits, _ := strings.Cut(rest, ":")
	name = strings.TrimSpace(name)
	level = strings.TrimSpace(level)
	t := r.board.Edit(at)
	n := 0
	switch name {
	case "woods", "jungle":
		n, err = figure(level, 1, 3)
		t.Woods = min(Density(n), HeavyWoods)
	case "foliage_elev":
		t.Low = level == "1"
	case "water":
		t.Depth, err = figure(level, 0, maxLevel)
	case "building":
		n, err = figure(level, 1, 5)
		t.Building = min(Construction(n), HardenedBuilding)
		if err == nil {
			err = r.exits(&t.Joins, &r.looseWalls, at, exits)
		}
	case "bldg_elev":
		t.Floors, err = figure(level, 0, maxLevel)
	case "bldg_cf", "bridge_cf":
		t.Strength, err = figure(level, 0, maxStrength)
	case "bridge_elev":
		n, err = figure(level, -maxLevel, maxLevel)
		t.Deck = max(0, n)
	case "bridge":
		t.Bridge = true
		t.Underpass, t.Road = t.Road, 0
		err = r.exits(&t.Road, &r.loose, at, exits)
	case "road":
		t.Surface = map[string]Surface{"3": DirtRoad, "4": GravelRoad}[level]
		road := &t.Road
		if t.Bridge {
			road = &t.Underpass
		}
		err = r.exits(road, &r.loose, at, exits)
	case "smoke":
		t.Smoke = true
		t.HeavySmoke = kind(level) == 2
	case "snow":
		n, err = figure(level, 1, 2)
		t.Snow = Snow(n)
	case "rough":
		t.Rough = true
		t.Ultra = t.Ultra || kind(level) > 1
	case "rubble": // the lower levels tell what class of building fell
		t.Rubble = true
		t.Ultra = t.Ultra || kind(level) > 5
		t.Ruin = Construction(min(max(0, kind(level)), int(HardenedBuilding)))
		if exits != "" {
			err = r.exits(&t.Joins, nil, at, exits)
		}
	default:
		if flag := t.flag(name); flag != nil {
			*flag = true
		} else if !needsNoRule(name) {
			r.unused.Add(notPlayed, strings.ReplaceAll(rules.Excerpt(name, 30), "_", " "))
		}
	}
	if difference := simplification(name, level); difference != "" {
		r.unused.Add(playedOtherwise, difference)
	}
	return err
}

// exits reads the hexsides by which a feature leaves. A hex that names none is noted as loose, to be joined to its neighbours.
func (r *boardReader) exits(set *Exits, loose *[]Coord, at Coord, text string) error {
	if text == "" {
		*loose = append(*loose, at)
		return nil
	}
	n, err := figure(text, 0, 63)
	*set |= Exits(n)
	return err
}

// kind reads a feature's level. With none, it is 0, the plain kind.
func kind(level string) int {
	n, _ := strconv.Atoi(level)
	return n
}

// simplification says how a feature that is read falls short of MegaMek's at that level, or gives "".
func simplification(name, level string) string {
	n := kind(level)
	switch {
	case name == "jungle":
		return "jungle (as woods)"
	case name == "woods" && n > 2:
		return "ultra-heavy woods (as heavy)"
	case name == "foliage_elev" && n > woodsHeight:
		return "tall woods (two levels high)"
	case name == "building" && n > int(HardenedBuilding):
		return "walls (as hardened buildings)"
	case name == "swamp" && n > 1:
		return "quicksand (as swamp)"
	case name == "road" && n > 4, name == "smoke" && n > 2, name == "fire" && n > 1:
		return fmt.Sprintf("%s of kind %d (as plain %[1]s)", name, n)
	}
	return ""
}

func flagNames() []string {
	return []string{"pavement", "mud", "ice", "swamp", "impassable", "fire"}
}

func (t *Terrain) flag(name string) *bool {
	if i := slices.Index(flagNames(), name); i >= 0 {
		return [...]*bool{&t.Paved, &t.Mud, &t.Ice, &t.Swamp, &t.Impassable, &t.Fire}[i]
	}
	return nil
}

// needsNoRule is true of artwork.
func needsNoRule(name string) bool {
	return strings.HasSuffix(name, "fluff") || name == "" || name == "none"
}

// settle squares features that depend on each other.
func (t *Terrain) settle() {
	if t.Bridge && t.Building > 0 {
		t.Bridge = false
	}
	if t.Bridge {
		t.Surface = PavedRoad
	} else {
		t.Deck, t.Underpass = 0, 0
	}
	t.Low = t.Low && t.Woods > 0
	t.Floors = max(t.Floors, 1)
	if t.Building == 0 {
		t.Floors = 0
	}
	if usual := (Terrain{Building: t.Building, Bridge: t.Bridge}).CF(); usual == 0 || usual == t.Strength {
		t.Strength = 0
	}
	if t.Ultra && t.Rubble {
		t.Rough = true
	}
}

// features lists the terrain as a .board file does.
func (t Terrain) features() []string {
	var features []string
	add := func(present bool, name string, n int) {
		if present {
			features = append(features, name+":"+strconv.Itoa(n))
		}
	}
	add(t.Woods > 0, "woods", int(t.Woods))
	add(t.Low, "foliage_elev", 1)
	add(t.Depth > 0, "water", t.Depth)
	add(t.Building > 0, "building:"+strconv.Itoa(int(t.Building)), int(t.Joins))
	add(t.Building > 0, "bldg_elev", t.Floors)
	add(t.Strength > 0 && !t.Bridge, "bldg_cf", t.Strength)
	add(t.Bridge, "bridge:1", int(t.Road))
	add(t.Deck > 0, "bridge_elev", t.Deck)
	add(t.Strength > 0 && t.Bridge, "bridge_cf", t.Strength)
	add(t.Underpass != 0, "road:1", int(t.Underpass))
	add(t.Rough && !t.Ultra, "rough", 1)
	add(t.Ultra, "rough", 2)
	add(t.Rubble, "rubble:"+strconv.Itoa(int(t.Ruin)), int(t.Joins))
	add(t.Snow > 0, "snow", int(t.Snow))
	add(t.Road != 0 && !t.Bridge, [...]string{"road:1", "road:3", "road:4"}[t.Surface], int(t.Road))
	add(t.Smoke && !t.HeavySmoke, "smoke", 1)
	add(t.HeavySmoke, "smoke", 2)
	for _, name := range flagNames() {
		add(*t.flag(name), name, 1)
	}
	return features
}
