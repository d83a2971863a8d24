package hex

import (
	"reflect"
	"strings"
	"testing"
)

func TestHexesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"0712", "712", "7/12", "07 / 12", "7,12", "7, 12", "7–12", "7.12", "Hex 0712.", "#0712", "(7, 12)"} {
		if got, err := ParseCoord(text); err != nil || got != (Coord{7, 12}) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "12", "0/12", "0700", "07120", "712 813", "7/12/3", "B2", "-712"} {
		if got, err := ParseCoord(text); err == nil {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestRoutesAsPeopleTypeThem(t *testing.T) {
	for clean, forms := range map[string][]string{
		"0712 NE": {"7/12 north east", "0712 North-East.", "7,12 N.E.", "07 12 NE", "7.12 ne",
			"to hex 7, 12, facing north–east", "0712north east"},
		"jump 0712 SW": {"Jump to 7/12 and face south west", "jump 7-12 s w"},
		"F3 R1 F2":     {"Forward 3 hexes, then turn right & forwards 2.", "f3-r1-f2", "F3 -> R1 → F2", "F 3, R, F 2"},
	} {
		want, _ := ParseRoute(clean)
		for _, text := range forms {
			if got, err := ParseRoute(text); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %+v, %v; want %s", text, got, err, clean)
			}
		}
	}
	for _, text := range []string{"F –1", "F 3, 2 L", "0712 east"} {
		if got, err := ParseRoute(text); err == nil {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestPlaces(t *testing.T) {
	for text, want := range map[string]string{
		"0712 0813 and 914.": "0712|0813|914", "7/12, 8/13": "7/12|8/13", "7,12; 8,13": "7,12|8,13",
		"the ford, and Smith and Sons": "the ford|Smith and Sons",
	} {
		if got := strings.Join(Places(text), "|"); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
