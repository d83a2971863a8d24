package minis_test

import (
	"testing"

	"adjutant/rules/combat"
	"adjutant/rules/minis"
	"adjutant/rules/unit"
)

func TestArmorDamageRoundsUpFromAHalf(t *testing.T) {
	for total, want := range map[int]int{0: 0, 4: 0, 5: 1, 24: 2, 25: 3, 30: 3} {
		if got := minis.ArmorPoints(total); got != want {
			t.Errorf("Armor Damage %d gives %d points, not %d", total, got, want)
		}
	}
}

func TestMoraleIsCheckedAtAThirdLostRoundedUp(t *testing.T) {
	for figures, want := range map[int]int{1: 1, 3: 1, 4: 2, 6: 2, 7: 3, 9: 3, 10: 4, 28: 10} {
		if got := minis.MoraleLosses(figures); got != want {
			t.Errorf("a squad of %d checks at %d losses, not %d", figures, got, want)
		}
	}
}

func TestBlastRadii(t *testing.T) {
	for _, row := range []struct {
		weapon      unit.WeaponName
		least, most int
		want        string
	}{
		{"AC/2", 1, 1, "a 1-inch radius"},
		{"AC/5", 1, 1, "a 1.5-inch radius"},
		{"AC/10", 1, 1, "a 2-inch radius"},
		{"AC/20", 1, 1, "a 3-inch radius"},
		{"LRM 20", 1, 1, "one trooper"},
		{"LRM 20", 2, 4, "a 1-inch radius"},
		{"LRM 20", 5, 8, "a 1.5-inch radius"},
		{"LRM 20", 9, 12, "a 2-inch radius"},
		{"LRM 20", 13, 16, "a 2.5-inch radius"},
		{"LRM 20", 17, 20, "a 3-inch radius"},
		{"SRM 6", 1, 1, "a 1-inch radius"},
		{"SRM 6", 2, 3, "a 1.5-inch radius"},
		{"SRM 6", 4, 5, "a 2-inch radius"},
		{"SRM 6", 6, 6, "a 2.5-inch radius"},
		{"PPC", 1, 1, "one trooper"},
		{"Clan ER PPC", 1, 1, "two adjacent troopers within 2 inches"},
	} {
		for hits := row.least; hits <= row.most; hits++ {
			if got, err := minis.BlastOf(row.weapon.Weapon(), combat.Short, hits); err != nil || got.String() != row.want {
				t.Errorf("%s with %d hits: %s (%v), not %s", row.weapon, hits, got, err, row.want)
			}
		}
	}
}
