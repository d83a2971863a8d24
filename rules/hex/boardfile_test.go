package hex

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
)

const hamlet = `# A hamlet
size 4 4
option exit_roads_to_pavement false
description "hex 0101 is #1"
hex 0101 2 "woods:2;foliage_elev:2" "grass"
hex 0201 -1 "water:3" ""
hex 0301 0 "bldg_cf:40;building:2:08;bldg_elev:3" "" # the mill
hex 0102 0 "road:1" ""
hex 0103 0 "water:1;bridge:1:09;bridge_elev:1;bridge_cf:40" ""
hex 0404 0 "magma:1;planted_fields:1;fluff:3" ""
end
hex 0101 anything
`

func TestReadBoardAsPeopleSaveIt(t *testing.T) {
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(hamlet) {
		utf16 = append(utf16, b, 0)
	}
	for name, file := range map[string]string{
		"clean": hamlet, "CRLF": strings.ReplaceAll(hamlet, "\n", "\r\n"), "CR": strings.ReplaceAll(hamlet, "\n", "\r"),
		"capitals": strings.ToUpper(hamlet), "tabs": strings.ReplaceAll(hamlet, " ", "\t"), "UTF-16": string(utf16),
		"curly quotes": strings.ReplaceAll(hamlet, `"`, "”"),
	} {
		b, warnings, err := ReadBoard([]byte(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for number, want := range map[string]Terrain{
			"0101": {Level: 2, Woods: HeavyWoods}, "0201": {Level: -1, Depth: 3}, "0301": {Building: MediumBuilding, Floors: 3, Joins: 1 << South},
			"0102": {Road: 1 << South}, "0103": {Depth: 1, Deck: 1, Strength: 40, Bridge: true, Road: 1<<North | 1<<South}, "0404": {},
		} {
			if got := b.At(at(number)); got != want {
				t.Errorf("%s: %s is %#v, want %#v", name, number, got, want)
			}
		}
		want := []string{
			"The file leaves out 10 of its 16 hexes, which are clear.",
			"Terrain left to the gamemaster: magma and planted fields.", "Lines of the board not used: all after “end”.",
		}
		if !slices.Equal(warnings, want) {
			t.Errorf("%s: warned %q", name, warnings)
		}
	}
}

func TestReadBoardRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"":                                      "not a MegaMek .board file",
		"hex 0101 0":                            "Line 1 of the board: a line such as “size 16 17” must come",
		"size 16x17":                            "columns and rows",
		"size 100 101":                          "up to 10,000 hexes",
		"size 2 2":                              "from 16 up",
		"size 1 50":                             "at least 2 each way",
		"size 4611686018427387904 4":            "up to 10,000 hexes",
		"size 4 4\nhex 0101 0 b\xe4ume:1":       "“b?ume:1” has a character that cannot be read",
		"size 4 4\nsize 4 4":                    "given twice",
		"size 4 4\nhex 0101 0":                  "cut short: it lists 1 of its 16 hexes",
		"size 4 4\nhex 0501 0":                  "Line 2 of the board: 0501 is not on the map",
		"size 4 4\nhex 0101 0\nhex 0101 1":      "listed twice",
		"size 4 4\nhex 0101 high":               "the level of hex 0101 needs a whole number",
		"size 4 4\nhex 0101 0 woods:9":          "“woods:9” needs a whole number from 1 to 3",
		"size 4 4\nhex 0101 0 woods:1,water:1":  "needs a whole number",
		strings.Repeat("#", MaxFileSize) + "\n": "over 2 MB",
	} {
		_, _, err := ReadBoard([]byte(file))
		if _, refused := errors.AsType[rules.Refusal](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %s", file, err, want)
		}
	}
}

func stored(t *testing.T, b *Board) *Board {
	t.Helper()
	var again Board
	if err := again.UnmarshalText(rules.BuiltIn(b.MarshalText())); err != nil || !slices.Equal(again.hexes, b.hexes) {
		t.Fatalf("the board is not the same once stored: %v", err)
	}
	return &again
}

func TestABoardOfAnyShapeIsReadAsMegaMekNumbersIt(t *testing.T) {
	level := func(c Coord) int { return (c.Col + 3*c.Row) % 7 }
	for _, size := range []Coord{{55, 55}, {100, 100}, {250, 40}, {40, 250}, {5000, 2}, {2, 5000}} {
		file := fmt.Appendf(nil, "size %d %d\n", size.Col, size.Row)
		for c := range NewBoard(size.Col, size.Row).All() {
			file = fmt.Appendf(file, "hex %02d%02d %d \"\" \"\"\n", c.Col, c.Row, level(c))
		}
		b, warnings, err := ReadBoard(file)
		if err != nil || warnings != nil {
			t.Fatal(size, warnings, err)
		}
		for c, terrain := range stored(t, b).All() {
			if found, _ := b.Find(c.String()); found != c || terrain.Level != level(c) {
				t.Fatalf("%v: hex %#v is numbered %s, found as %#v, at level %d", size, c, c, found, terrain.Level)
			}
		}
	}
	if got := (Coord{104, 12}).String(); got != "104012" {
		t.Errorf("column 104, row 12 is %s", got)
	}
}

// strip is a board whose second column is all of one terrain, as stored and loaded again.
func strip(t *testing.T, terrain string) (*Board, string) {
	t.Helper()
	var file strings.Builder
	file.WriteString("size 3 9\n")
	for row := 1; row <= 9; row++ {
		fmt.Fprintf(&file, "hex 02%02d 0 %s\n", row, terrain)
	}
	b, warnings, err := ReadBoard([]byte(file.String() + "end"))
	if err != nil {
		t.Fatal(err)
	}
	return stored(t, b), strings.Join(warnings[1:], " ") // the first is of the hexes left out
}

func TestTerrainThatIsNotPlayedInFullIsNamed(t *testing.T) {
	for terrain, want := range map[string]string{
		"jungle:1": "jungle (as woods)", "woods:3": "ultra-heavy woods", "woods:1;foliage_elev:3": "tall woods",
		"swamp:2": "quicksand", "smoke:3": "smoke of kind 3", "building:5": "walls",
		"building:2;bldg_class:2": "bldg class", "rough:1; magma:1": "magma", "rough:1\nwind 3": "3 (wind 3)",
	} {
		if _, warned := strip(t, terrain); !strings.Contains(warned, want) {
			t.Errorf("%s: warned %q", terrain, warned)
		}
	}
	for _, terrain := range []string{"road:3", "woods:2;foliage_elev:1", "rubble:3", "rubble:6", "rough:2", "ice:1", "snow:2", "mud:1", "building:2;bldg_cf:40;bldg_fluff:1"} {
		if _, warned := strip(t, terrain); warned != "" {
			t.Errorf("%s: warned %q", terrain, warned)
		}
	}
}

func TestOnlyAPavedRoadSkidsAndSpeedsWheels(t *testing.T) {
	for road, want := range map[string]struct {
		skids           bool
		wheels, tracked int
	}{"road:1:63": {true, 5, 5}, "road:3:63": {false, 4, 4}, "road:4:63": {false, 4, 5}} {
		b, _ := strip(t, road)
		m := Mover{Board: b, Motive: Biped, From: Position{At: at("0205")}, Walk: 4, Run: 6}
		swerving := Step{Position: m.From, Hexes: 3, heading: NorthEast}
		if s, _ := m.take(swerving, Forward, Run); s.Meets(Skid) != want.skids {
			t.Errorf("%s: the roll is %v", road, s.Risks())
		}
		for motive, mp := range map[Motive]int{Wheeled: want.wheels, Tracked: want.tracked} {
			m.Motive = motive
			if s, _ := m.take(m.start(), Forward, Walk); m.allowance(Walk, s.favoured) != mp {
				t.Errorf("%s: %s has %d MP, want %d", road, motive, m.allowance(Walk, s.favoured), mp)
			}
		}
	}
}

func TestAStandingMechSeesOverLowFoliage(t *testing.T) {
	b, _ := strip(t, "woods:1;foliage_elev:1")
	for tall, want := range map[bool]Sight{true: {}, false: {Between: 1, Within: 1}} {
		if got := b.Sight(Figure{At: at("0202"), Tall: tall}, Figure{At: at("0204"), Tall: tall}); got != want {
			t.Errorf("standing %v: %+v, want %+v", tall, got, want)
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	f.Add([]byte(hamlet))
	f.Fuzz(func(t *testing.T, file []byte) {
		b, _, err := ReadBoard(file)
		if _, refused := errors.AsType[rules.Refusal](err); refused {
			return
		}
		stored(t, b)
	})
}

func TestEveryMapCanBeCrossed(t *testing.T) {
	for seed, name := range MapNames() {
		b, _, err := Map(name, dicetest.Seeded(seed))
		if err != nil {
			t.Fatal(err)
		}
		var north []Coord
		for at := range b.All() {
			if at.Row == 1 {
				north = append(north, at)
			}
		}
		for _, motive := range []Motive{Biped, Tracked, Wheeled, Hover, Foot} {
			crossed := false
			for at := range (&Mover{Board: b, Motive: motive, Tons: 100}).Marches(north) {
				crossed = crossed || at.Row == SheetHeight
			}
			if !crossed {
				t.Errorf("no %s unit can cross %s", motive, name)
			}
		}
	}
}

func TestTheDiceDecideAGeneratedMap(t *testing.T) {
	draw := func(seed int) []Terrain { return generate("forest", dicetest.Seeded(seed)).hexes }
	if !slices.Equal(draw(1), draw(1)) || slices.Equal(draw(1), draw(2)) {
		t.Error("a map should depend on its dice and nothing else")
	}
}

// What a gamemaster makes of a hex must survive being stored.
func FuzzParseTerrain(f *testing.F) {
	for _, text := range []string{"heavy woods, level 2", "depth 2 water", "medium building, on fire", "level -99, rubble"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		terrain, err := ParseTerrain(text, Terrain{Level: 1, Road: 1 << North})
		if err != nil {
			return
		}
		board, at := NewBoard(4, 4), Coord{2, 2}
		*board.Edit(at) = terrain
		if err := board.UnmarshalText(rules.BuiltIn(board.MarshalText())); err != nil || board.At(at) != terrain {
			t.Fatalf("%q gives %+v, stored as %+v: %v", text, terrain, board.At(at), err)
		}
	})
}
