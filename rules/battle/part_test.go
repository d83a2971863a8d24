package battle_test

import (
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/turn"
)

// A4 of each force cannot fight, so it is not among the units mustered.
func musterCompanies(typed string) (battle.Entrant, error) {
	var forces []battle.Entrant
	for i, name := range []string{"Anvil", "Hammer Company", "Blue", "B2 Irregulars", "Anvil (2)"} {
		e := battle.Entrant{Force: battle.Force{ID: rules.SheetID(i + 1), Name: name, Unfit: 1}}
		for _, listed := range []string{"A1 AS7-B Atlas", "A2 Locust", "A3 Hammerhands", "B1 Wasp", "B2 Mad Cat A", "C1 Stinger"} {
			tag, name, _ := strings.Cut(listed, " ")
			e.Units = append(e.Units, battle.Unit{Tag: turn.Tag(tag), Name: name})
		}
		forces = append(forces, e)
	}
	return names.NewIndex("force", forces, func(e battle.Entrant) []string { return []string{e.Name} }).Find(typed)
}

func TestPartOfAForceAsTyped(t *testing.T) {
	const whole = " A1 A2 A3 B1 B2 C1"
	for typed, want := range map[string]string{
		"Anvil":                           "Anvil" + whole,
		"Anvil (2)":                       "Anvil (2)" + whole,
		"Anvil (2) A2":                    "Anvil (2) A2",
		"anvil a1 a3":                     "Anvil A1 A3",
		"Anvil A1, A2 and B1":             "Anvil A1 A2 B1",
		"Anvil, A1, A2":                   "Anvil A1 A2",
		"Anvil - A1+B1":                   "Anvil A1 B1",
		"Anvil: A1–A3":                    "Anvil A1 A2 A3",
		"Anvil A1 to A3":                  "Anvil A1 A2 A3",
		"Anvil A2-A4":                     "Anvil A2 A3",
		"Anvil only B2.":                  "Anvil B2",
		"Anvil lance B":                   "Anvil B1 B2",
		"Anvil (B)":                       "Anvil B1 B2",
		"Anvil lances C and B":            "Anvil B1 B2 C1",
		"Anvil without lance A":           "Anvil B1 B2 C1",
		"Anvil all but A1, B1":            "Anvil A2 A3 B2 C1",
		"Anvil (AS7-B Atlas, Mad Cat A)":  "Anvil A1 B2",
		"Anvil: Wasp, Locust":             "Anvil A2 B1",
		"Anvil (A1, Hammer), Blue":        "Anvil A1 A3; Blue" + whole,
		"Anvil A1, Hammer":                "Anvil A1; Hammer Company" + whole,
		"Anvil A1, B2, Hammer B1 and C1":  "Anvil A1 B2; Hammer Company B1 C1",
		"Anvil A1, B2 Irregulars":         "Anvil A1; B2 Irregulars" + whole,
		"Anvil A1, B2 Irregulars A2":      "Anvil A1; B2 Irregulars A2",
		"Anvil A4":                        "Anvil has no unit A4 that can fight.",
		"Anvil A1, D9":                    "Anvil has no unit D9 that can fight.",
		"Anvil only":                      "Choose at least one unit of Anvil.",
		"Anvil A1, Anvil A2":              "Anvil is named twice. A force fights once, on one side.",
		"Anvil without lances A, B and C": "“all without A1, A2 and A3, B1 and B2, C1” leaves no unit.",
	} {
		sides, err := battle.Muster(musterCompanies).Sides(typed)
		var got []string
		if err != nil {
			got = []string{err.Error()}
		} else {
			for _, e := range sides[0] {
				line := []string{e.Name}
				for _, u := range e.Units {
					line = append(line, string(u.Tag))
				}
				got = append(got, strings.Join(line, " "))
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}
