package hex

import (
	_ "embed"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/dice"
)

// landscape says how many patches of each feature one sheet gets.
type landscape struct {
	Name   string `yaml:"name"`
	Hills  int    `yaml:"hills"`
	Woods  int    `yaml:"woods"`
	Rough  int    `yaml:"rough"`
	Lakes  int    `yaml:"lakes"`
	Blocks int    `yaml:"blocks"`
}

//go:embed landscapes.yaml
var landscapeFile []byte

var landscapes = sync.OnceValue(func() []landscape { return rules.BuiltIn(datafile.Decode[[]landscape](landscapeFile)) })

// generate makes a sheet of the named landscape. For any other name the dice
// choose the landscape, and "large" makes it two sheets.
func generate(kind string, r dice.Roller) *Board {
	sheets := 1
	if kind == "large" {
		sheets = 2
	}
	i := slices.IndexFunc(landscapes(), func(l landscape) bool { return l.Name == kind })
	if i < 0 {
		i = r.Roll(1, len(landscapes()), "map: landscape").Total() - 1
	}
	land := landscapes()[i]
	b := NewBoard(sheets*SheetWidth, SheetHeight)
	for _, feature := range []struct {
		name    string
		patches int
		paint   func(t *Terrain, core bool)
	}{
		{"hill", land.Hills, paintHill}, {"lake", land.Lakes, paintLake}, {"block", land.Blocks, paintBlock},
		{"woods", land.Woods, paintWoods}, {"rough", land.Rough, paintRough},
	} {
		for range feature.patches * sheets {
			b.patch(r, "map: "+feature.name, feature.paint)
		}
	}
	b.openRoad(r.Roll(1, b.width-4, "map: road").Total() + 2)
	return b
}

// patch wanders from a random hex, painting its trail and the hexes around the start.
func (b *Board) patch(r dice.Roller, purpose string, paint func(t *Terrain, core bool)) {
	centre := Coord{r.Roll(1, b.width, purpose+" column").Total(), r.Roll(1, b.height-2, purpose+" row").Total() + 1}
	painted := []Coord{centre}
	paint(b.Edit(centre), true)
	at := centre
	for i, face := range r.Roll(9, 6, purpose+" shape").Faces {
		if i%3 == 0 {
			at = centre
		}
		at = at.Next(Facing(face - 1))
		if b.Has(at) && !slices.Contains(painted, at) {
			painted = append(painted, at)
			paint(b.Edit(at), i == 0)
		}
	}
}

func (t Terrain) bare() bool { return t == Terrain{Level: t.Level} }

func paintHill(t *Terrain, core bool) {
	t.Level++
	if core {
		t.Level++
	}
	t.Level = min(t.Level, 3)
}

func paintLake(t *Terrain, core bool) {
	if t.Level == 0 {
		t.Depth = max(t.Depth, 1)
		if core {
			t.Depth = 2
		}
	}
}

func paintBlock(t *Terrain, core bool) {
	switch {
	case !t.bare():
	case core:
		t.Building, t.Floors = MediumBuilding, 2
	default:
		t.Paved = true
	}
}

func paintWoods(t *Terrain, core bool) {
	if t.bare() {
		t.Woods = LightWoods
		if core {
			t.Woods = HeavyWoods
		}
	}
}

func paintRough(t *Terrain, _ bool) { t.Rough = t.Rough || t.bare() }

// openRoad runs a road from north to south, so that every kind of unit can cross the map.
func (b *Board) openRoad(col int) {
	for row := 1; row <= b.height; row++ {
		t := b.Edit(Coord{col, row})
		*t = Terrain{Level: min(t.Level, 1), Woods: t.Woods, Depth: t.Depth, Bridge: t.Depth > 0, Road: 1<<North | 1<<South}
	}
}
