package hex

import (
	"encoding/json"
	"testing"

	"adjutant/rules"
)

func TestAnyCoordIsReadAsItWasStored(t *testing.T) {
	numbers := []int{-120, -10, -1, 0, 1, 8, 99, 100, 1234}
	for _, col := range numbers {
		for _, row := range numbers {
			at := Coord{col, row}
			stored := rules.BuiltIn(json.Marshal(map[Coord]Coord{at: at}))
			var back map[Coord]Coord
			if err := json.Unmarshal(stored, &back); err != nil || len(back) != 1 || back[at] != at {
				t.Errorf("column %d, row %d is stored as %s and read as %#v (%v)", col, row, stored, back, err)
			}
		}
	}
}

func TestStoredTextThatIsNoHexIsRefused(t *testing.T) {
	for _, text := range []string{"", "7", "/", "8/x", "north", "12345"} {
		var at Coord
		if err := at.UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q is read as %#v", text, at)
		}
	}
}
