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
	level, exits, hasExits := strings.Cut(rest, ":")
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
	case "bldg_elev":
		t.Floors, err = figure(level, 0, maxLevel)
	case "bridge_elev":
		n, err = figure(level, -maxLevel, maxLevel)
		t.Level = min(max(t.Level+n, -maxLevel), maxLevel)
	case "road", "bridge":
		t.Bridge = t.Bridge || name == "bridge"
		t.Surface = map[string]Surface{"3": DirtRoad, "4": GravelRoad}[level]
		if !hasExits {
			r.loose = append(r.loose, at)
			break
		}
		n, err = figure(exits, 0, 63)
		t.Road |= Exits(n)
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

// simplification says how a feature that is read falls short of MegaMek's at that level, or gives "".
func simplification(name, level string) string {
	n, _ := strconv.Atoi(level) // with no level, it is the plain kind
	switch {
	case name == "jungle":
		return "jungle (as woods)"
	case name == "woods" && n > 2:
		return "ultra-heavy woods (as heavy)"
	case name == "foliage_elev" && n > woodsHeight:
		return "tall woods (two levels high)"
	case name == "building" && n > int(HardenedBuilding):
		return "walls (as hardened buildings)"
	case name == "bridge_elev" && n > 0:
		return "raised bridges (as solid ground up to the deck)"
	case name == "rough" && n > 1:
		return "ultra-rough ground (as rough)"
	case name == "rubble" && n > 5: // the lower levels tell what kind of building fell
		return "ultra rubble (as rubble)"
	case name == "swamp" && n > 1:
		return "quicksand (as swamp)"
	case name == "road" && n > 4, (name == "smoke" || name == "fire") && n > 1:
		return fmt.Sprintf("%s of kind %d (as plain %[1]s)", name, n)
	}
	return ""
}

func flagNames() []string {
	return []string{"pavement", "rough", "rubble", "swamp", "impassable", "fire", "smoke"}
}

func (t *Terrain) flag(name string) *bool {
	if i := slices.Index(flagNames(), name); i >= 0 {
		return [...]*bool{&t.Paved, &t.Rough, &t.Rubble, &t.Swamp, &t.Impassable, &t.Fire, &t.Smoke}[i]
	}
	return nil
}

// needsNoRule is true of artwork, and of the strength of buildings and bridges, whose damage every briefing leaves to the gamemaster.
func needsNoRule(name string) bool {
	return strings.HasSuffix(name, "fluff") || slices.Contains([]string{"", "none", "bldg_cf", "bridge_cf"}, name)
}

// settle squares features that depend on each other. Units cross a bridge, never pass under it.
func (r *boardReader) settle(t *Terrain) {
	if t.Bridge && t.Depth > 0 {
		r.unused.Add(playedOtherwise, "water under bridges (closed to all)")
	}
	if t.Bridge {
		t.Depth = 0
		t.Surface = PavedRoad
	}
	t.Low = t.Low && t.Woods > 0
	t.Floors = max(t.Floors, 1)
	if t.Building == 0 {
		t.Floors = 0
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
	add(t.Building > 0, "building", int(t.Building))
	add(t.Building > 0, "bldg_elev", t.Floors)
	add(t.Bridge, "bridge:1", int(t.Road))
	add(t.Road != 0 && !t.Bridge, [...]string{"road:1", "road:3", "road:4"}[t.Surface], int(t.Road))
	for _, name := range flagNames() {
		add(*t.flag(name), name, 1)
	}
	return features
}
