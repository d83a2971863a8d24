package unit_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules/unit"
)

func TestWeaponsAreFoundAsPlayersTypeThem(t *testing.T) {
	for typed, want := range map[string]unit.WeaponName{
		"ac10": "AC/10", "autocannon 20": "AC/20", "rac5": "Rotary AC/5", "lbx 10": "LB 10-X AC", "lb10x": "LB 10-X AC",
		"lrm15": "LRM 15", "gauss": "Gauss Rifle", "clan er ppc": "Clan ER PPC", "mg": "Machine Gun", "magshot": "Magshot",
	} {
		if w, err := unit.WeaponIndex().Find(typed); err != nil || w.Name != want {
			t.Errorf("%q found %v, %v; want %s", typed, w, err, want)
		}
	}
}

func TestADesignSurvivesBeingStored(t *testing.T) {
	for _, want := range unit.Training() {
		stored, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got unit.Design
		if err := json.Unmarshal(stored, &got); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", want.Name(), diff)
		}
	}
}
