package glossary_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/glossary"
	"adjutant/rules/unit"
)

func TestEntriesHaveThePrintedFigures(t *testing.T) {
	for typed, figures := range map[string][]string{
		"rac/2":              {"6/12/18", "Tons 8", "175,000", "3,000", "Battle Value: 118", "ammunition 15", "attack value 8", "Heat 6", "45 shots"},
		"Rotary AC/5":        {"5/10/15", "Tons 10, 6 slots", "275,000", "12,000", "247", "31", "attack value 20"},
		"magshot":            {"Support Weapons", "AP 6, damage 7D6", "70/280/600/1250", "8,500", "45 kg", "Damage 2", "3/6/9"},
		"infiltrator":        {"514,000", "8/7/6/6", "STR +3, DEX -1, RFL -1", "+6 to Stealth", "6 armor", "2,600,000", "Battle Value 121"},
		"cavalier":           {"MechWarrior", "4 troopers"},
		"targeting computer": {"10,000", "every 4 tons"},
		"flechette":          {"1.5 times"},
		"precision ammo":     {"6 times", "half the shots"},
		"lrm 10":             {"1 a missile, 10 in a salvo, in groups of 5", "minimum 6"},
		"title":              {"+5 at level 1, to +10 at level 6"},
		"sniper":             {"Unit role"},
		"db":                 {"machine gun"},
		"C":                  {"cluster hits table"},
		"surgery":            {"4D10"},
	} {
		entry, err := glossary.Find(typed)
		if err != nil {
			t.Errorf("%s: %v", typed, err)
			continue
		}
		for _, figure := range figures {
			if text := fmt.Sprint(entry.Sections); !strings.Contains(text, figure) {
				t.Errorf("%s lacks %q: %s", typed, figure, text)
			}
		}
	}
}

func TestEveryWeaponAndItsCodesCanBeLookedUp(t *testing.T) {
	for _, w := range unit.Weapons() {
		if _, err := glossary.Find(string(w.Name)); err != nil {
			t.Error(err)
		}
		for _, code := range w.Codes {
			if entry, err := glossary.Find(string(code)); err != nil || !strings.HasPrefix(entry.Name, string(code)+":") {
				t.Errorf("code %s finds %v, %v", code, entry, err)
			}
		}
	}
}
