package unit_test

import (
	"slices"
	"testing"

	"adjutant/rules/unit"
)

func TestALostArmAndSpentRoundsLast(t *testing.T) {
	d := training(t, "Provost") // an AC/10 in the right arm, and two tons of rounds in the right torso
	var g unit.Damage
	if !g.Fresh() || g.Health(d) != 100 {
		t.Fatal("the zero value is not fresh")
	}
	g.Spend(d, 0, 10)
	g.Spend(d, 1, 7)
	if excess := g.LoseStructure(d, unit.RightArm, g.LoseArmor(d, unit.RightArm, false, 40)); excess != 40-22-11 {
		t.Errorf("%d damage passed through the arm", excess)
	}
	for i, m := range d.Weapons {
		if g.WeaponWorks(d, i) == (m.Name == "AC/10") {
			t.Errorf("%s works: %v", m.Name, g.WeaponWorks(d, i))
		}
	}
	if got := g.AmmoLines(d); !slices.Equal(got, []string{"AC/10: 3 of 20"}) || g.Destroyed(d) != "" {
		t.Errorf("ammunition %q, destroyed %q", got, g.Destroyed(d))
	}
}

func TestACloneSharesNothing(t *testing.T) {
	d := training(t, "Provost")
	var g unit.Damage
	g.HitSlot(unit.CenterTorso, 0)
	g.HitSlot(unit.CenterTorso, 1)
	g.LoseArmor(d, unit.Head, false, 1)
	clone := g.Clone()
	clone.HitSlot(unit.CenterTorso, 2)
	clone.LoseArmor(d, unit.Head, false, 5)
	if g.Destroyed(d) != "" || g.ArmorLeft(d, unit.Head, false) != 8 || clone.Destroyed(d) != "engine destroyed" {
		t.Errorf("original %+v, clone %+v", g, clone)
	}
}

func TestWhatEndsEachKindOfUnit(t *testing.T) {
	for _, c := range []struct {
		chassis string
		lost    []unit.Location
		want    string
	}{
		{"Provost", []unit.Location{unit.LeftTorso, unit.LeftLeg}, ""},
		{"Provost", []unit.Location{unit.Head}, "head destroyed"},
		{"Drover Tank", []unit.Location{unit.Turret}, "turret destroyed"},
		{"Cavalier", []unit.Location{unit.Trooper(1), unit.Trooper(2), unit.Trooper(4)}, ""},
		{"Cadre Rifle Platoon", []unit.Location{unit.Troops}, "no troopers left"},
	} {
		d, g := training(t, c.chassis), unit.Damage{}
		for _, l := range c.lost {
			g.Destroy(d, l)
		}
		if got := g.Destroyed(d); string(got) != c.want {
			t.Errorf("a %s without %v: %q, want %q", c.chassis, c.lost, got, c.want)
		}
	}
}

func TestTheFieldManualsSupplyFigures(t *testing.T) {
	ac10, ac20 := unit.WeaponName("AC/10").Weapon(), unit.WeaponName("AC/20").Weapon()
	got := []int{unit.Precision.Rounds(ac10.Shots), unit.ArmorPiercing.Rounds(ac20.Shots), unit.Precision.Cost(1000), unit.Flechette.Cost(1000), unit.ComputerTons(17, false)}
	if want := []int{5, 2, 6000, 1500, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for name, takes := range map[unit.WeaponName]bool{"AC/5": true, "Rotary AC/5": false, "Ultra AC/5": false, "LB 5-X AC": false, "PPC": false} {
		if err := name.Weapon().CanLoad(unit.Precision); (err == nil) != takes {
			t.Errorf("precision rounds in a %s: %v", name, err)
		}
	}
}

func TestRolesFollowTheirDescriptions(t *testing.T) {
	for _, c := range []struct {
		walk, armor int
		weapons     []unit.WeaponName
		want        unit.Role
	}{
		{3, 48, []unit.WeaponName{"SRM 6", "SRM 6"}, unit.Ambusher},
		{4, 160, []unit.WeaponName{"PPC", "Medium Laser", "SRM 6"}, unit.Brawler},
		{3, 300, []unit.WeaponName{"AC/20", "Medium Laser"}, unit.Juggernaut},
		{4, 200, []unit.WeaponName{"LRM 20", "LRM 20", "Medium Laser"}, unit.MissileBoat},
		{8, 60, []unit.WeaponName{"Medium Laser"}, unit.Scout},
		{5, 160, []unit.WeaponName{"AC/5", "SRM 6", "Medium Laser"}, unit.Skirmisher},
		{3, 120, []unit.WeaponName{"PPC", "PPC", "PPC"}, unit.Sniper},
		{7, 64, []unit.WeaponName{"Medium Laser", "Medium Laser", "SRM 4"}, unit.Striker},
	} {
		d := unit.Design{Kind: unit.Mech, Walk: c.walk, Sections: []unit.Section{{Armor: c.armor}}}
		for _, name := range c.weapons {
			d.AddWeapon(unit.Mount{Name: name})
		}
		if got := d.Role(); got != c.want || got.Meaning() == "" {
			t.Errorf("%+v is a %s", c, got)
		}
		d.StatedRole = unit.Scout
		if d.Role() != unit.Scout {
			t.Error("the file's own role does not come first")
		}
	}
}
