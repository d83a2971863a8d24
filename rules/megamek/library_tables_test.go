package megamek_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/megamek"
)

func TestATablesPlaceIsReadFromItsPath(t *testing.T) {
	for name, want := range map[string]string{
		"(3039) - Old War/Marik/Mech/Light/Light B.txt":                       "Free Worlds League 3039 B light 'Mechs",
		"(3050 - 3060) - Eras/Inner Sphere/House Kurita/Tank/3055 Heavy.txt":  "Draconis Combine 3055 heavy vehicles",
		"(3059) - FM Mercenaries/Mechs/Assault/F.txt":                         "Mercenary 3059 F assault 'Mechs",
		"(3061) - FM Some Clans/Hells Horses/Medium/HH_C_2nd_Line.txt":        "Clan Hell's Horses 3061 D medium 'Mechs",
		"(3067) - Later/Clan/Coyote/Coyote_AssaultVehicle.txt":                "Clan Coyote 3067 assault vehicles",
		"(3067) - Later/Inner Sphere/Brightwater Light Horse/Mech/Heavy.txt":  "Brightwater Light Horse 3067 heavy 'Mechs",
		"(3067) - Later/Inner Sphere/Periphery/Mech/Pirates Heavy Mech A.txt": "a table in another faction's folder",
		"(3067) - Later/Marik/Aerospace/Light.txt":                            "a table of something other than 'Mechs or vehicles",
		"Unofficial/(3028) - Fans/Marik/Light.txt":                            "in an unofficial or unsupported folder",
		"Loose/Light.txt": "a table that is in no dated book's folder",
	} {
		files := map[string]string{"mm/data/rat/" + name: "# a licence\n\nSome units\nOtter OT-1,1\n"}
		library, err := unpack(megamek.DefaultLimits(), tarred(t, files))
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for _, c := range library.Tables {
			fmt.Fprint(&got, c.Faction, " ", c.Source.Year, " ", c.Heading)
		}
		for _, skip := range library.Skipped {
			got.WriteString(string(skip.Cause))
		}
		if got.String() != want {
			t.Errorf("%s: got %q, want %q", name, got.String(), want)
		}
	}
}
