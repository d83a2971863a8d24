package combat

import (
	"testing"

	"adjutant/rules/unit"
)

// No weapon of 3062 has the code, so the test makes one whose ranges alone would reach 3 hexes.
func TestAPointBlankWeaponReachesOnlyItsOwnHexAndTheNext(t *testing.T) {
	w := &unit.Weapon{Name: "pod", Codes: []unit.Code{unit.PointBlank}, Ranges: unit.Ranges{Short: 1, Medium: 2, Long: 3}}
	for hexes, reaches := range []bool{true, true, false, false} {
		a := Attack{Attacker: &Fighter{Condition: &Condition{}, Design: &unit.Design{Kind: unit.Mech}}, Weapon: w, Situation: Situation{Range: hexes}}
		if err := a.checkReach(); (err == nil) != reaches {
			t.Errorf("at %d hexes: %v", hexes, err)
		}
	}
}
