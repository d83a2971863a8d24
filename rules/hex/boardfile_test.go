package hex

import (
	"errors"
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
		"curly quotes": strings.ReplaceAll(hamlet, `"`, "”"), "a title": "My map\n\n" + hamlet,
	} {
		b, warnings, err := ReadBoard([]byte(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for number, want := range map[string]Terrain{
			"0101": {Level: 2, Woods: HeavyWoods}, "0201": {Level: -1, Depth: 3}, "0301": {Building: MediumBuilding, Floors: 3},
			"0102": {Road: 1 << South}, "0103": {Level: 1, Bridge: true, Road: 1<<North | 1<<South}, "0404": {},
		} {
			if got := b.At(at(number)); got != want {
				t.Errorf("%s: %s is %#v, want %#v", name, number, got, want)
			}
		}
		want := []string{"The file leaves out 10 of its 16 hexes, which are clear.", "Terrain left to the gamemaster: magma and planted fields."}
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
		"size 100 100":                          "It may be from 4 by 4 to 64 by 51",
		"size 4 4\nsize 4 4":                    "given twice",
		"size 4 4\nhex 0101 0":                  "cut short: it lists 1 of its 16 hexes",
		"size 4 4\nhex 0501 0":                  "Line 2 of the board: 0501 is not on the map",
		"size 4 4\nhex 0101 0\nhex 0101 1":      "listed twice",
		"size 4 4\nhex 0101 high":               "the level of hex 0101 needs a whole number",
		"size 4 4\nhex 0101 0 woods:9":          "“woods:9” needs a whole number from 1 to 3",
		"size 4 4\nhex 0101 0 woods:1,water:1":  "needs a whole number",
		strings.Repeat("#", MaxFileSize) + "\n": "over 1 MB",
	} {
		_, _, err := ReadBoard([]byte(file))
		if _, refused := errors.AsType[rules.Refusal](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %s", file, err, want)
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
		var again Board
		if err := again.UnmarshalText(rules.BuiltIn(b.MarshalText())); err != nil || !slices.Equal(again.hexes, b.hexes) {
			t.Errorf("the board is not the same once stored: %v", err)
		}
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
			for at := range motive.Marches(b, north) {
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
