package battlevalue_test

import (
	"slices"
	"testing"

	"adjutant/rules/battlevalue"
	"adjutant/rules/unit"
)

func design(chassis string) *unit.Design {
	all := unit.Training()
	d := all[slices.IndexFunc(all, func(d unit.Design) bool { return d.Chassis == chassis })]
	d.Weapons, d.Gear = slices.Clone(d.Weapons), slices.Clone(d.Gear)
	return &d
}

func with(d *unit.Design, gear unit.EquipmentName) *unit.Design {
	d.AddGear(gear, unit.CenterTorso)
	return d
}

func regular(d *unit.Design) battlevalue.Unit {
	return battlevalue.Unit{Design: d, Gunnery: 4, Piloting: 5}
}

func expect(t *testing.T, what string, got, want battlevalue.Points) {
	t.Helper()
	if got != want {
		t.Errorf("%s: %s, want %s", what, got, want)
	}
}

// Each comment is defense + offense.
func TestFreshDesigns(t *testing.T) {
	for chassis, want := range map[string]battlevalue.Points{
		"Plover":              735,  // (200 + 64.5 + 12.5) × 1.4 + (147 + 25) × 2.02
		"Terrier":             859,  // (280 + 87 + 17.5 − 15) × 1.3 + (208 + 4.5 + 5 + 35) × 1.5
		"Provost":             1414, // (520 + 160.5 + 35) × 1.2 + (391 + 4.5 + 30 + 70) × 1.12
		"Drover Tank":         916,  // (520 + 45) × 0.9 × 1.2 + (232 + 44 + 30) × 1
		"Midge VTOL":          359,  // (140 + 15) × 0.7 × 1.5 + (71 + 10 + 10) × 2.16
		"Cavalier":            231,  // (23.5 × 1.3 + 18 × 0.77) × 5.2
		"Infiltrator Mk. II":  253,  // (17 × 1.5 + 30 × 0.77) × 5.2
		"Cadre Rifle Platoon": 90,   // 42 + 28 × 3.18 × 0.54
		"Cadre Gun Platoon":   140,  // (42 × 1.1 + (28 × 3.18 + 79) × 0.77) × 0.8
	} {
		expect(t, chassis, battlevalue.Of(design(chassis)), want)
	}
}

func TestEquipment(t *testing.T) {
	for gear, want := range map[unit.EquipmentName]battlevalue.Points{
		"Guardian ECM":       1487, // 776.5 × 1.2 + 495.5 × 1.12
		"Targeting Computer": 1524, // 715.5 × 1.2 + (395.5 × 1.25 + 100) × 1.12
		"MASC":               1609, // 715.5 × 1.3 + 495.5 × 1.37
		"Hatchet":            1437, // 715.5 × 1.2 + (495.5 + 21) × 1.12
		"Stealth Armor":      1436, // 715.5 × 1.4 + (176 + 112 + 100) × 1.12
	} {
		expect(t, string(gear), battlevalue.Of(with(design("Provost"), gear)), want)
	}
}

func TestAPlatoonGoesByItsOwnWeaponsAndArmor(t *testing.T) {
	d := design("Cadre Rifle Platoon")
	d.Outfit = unit.Outfit{
		SquadSize: 7, Primary: "Laser Rifle", Secondary: "Light SRM", Secondaries: 2,
		Armor: "Ballistic Plate", Specialties: []unit.Specialty{unit.Marines},
	}
	expect(t, "marines", battlevalue.Of(d), 169) // (84 + 4 × (5 × 1.43 + 2 × 2.91) × 2 × 0.44) × 1.3

	stored := design("Cadre Rifle Platoon")
	stored.Weapons[0].Name = "Machine Gun Platoon"
	expect(t, "no outfit on record", battlevalue.Of(stored), 84) // 42 + 4 × (5 × 1.59 + 2 × 1.99) × 2 × 0.44
}

func TestDamage(t *testing.T) {
	for name, c := range map[string]struct {
		chassis string
		harm    func(*unit.Damage, *unit.Design)
		want    battlevalue.Points
	}{
		// (465 + 144 + 35) × 1.2 + (224 + 100) × 1.12
		"a lost arm takes its PPC": {"Provost", func(g *unit.Damage, d *unit.Design) { g.Destroy(d, unit.LeftArm) }, 1136},
		// 384.5 × 1.3 + 247.5 × 1.5
		"an empty bin cannot explode": {"Terrier", func(g *unit.Damage, d *unit.Design) { g.Spend(d, 0, 25) }, 871},
		"one round is a full bin":     {"Terrier", func(g *unit.Damage, d *unit.Design) { g.Spend(d, 0, 24) }, 859},
		// 369.5 × 1.2 + 252.5 × 1
		"a hip halves the speed": {"Terrier", func(g *unit.Damage, _ *unit.Design) { g.HitSlot(unit.LeftLeg, 0) }, 696},
		// 565 × 0.9 + 306 × 0.44
		"an immobile tank": {"Drover Tank", func(g *unit.Damage, _ *unit.Design) { g.Vehicle.Immobile = true }, 643},
		// 44.41 × 3.6
		"three suits": {"Cavalier", func(g *unit.Damage, d *unit.Design) { g.Destroy(d, unit.Trooper(4)) }, 160},
		// 20 × 1.5 + 14 × 3.18 × 0.54
		"two whole squads": {"Cadre Rifle Platoon", func(g *unit.Damage, d *unit.Design) { g.LoseStructure(d, unit.Troops, 8) }, 54},
		"a wreck":          {"Provost", func(g *unit.Damage, d *unit.Design) { g.Destroy(d, unit.Head) }, 0},
	} {
		var damage unit.Damage
		c.harm(&damage, design(c.chassis))
		expect(t, name, battlevalue.Left(design(c.chassis), damage), c.want)
	}
}

func TestSkills(t *testing.T) {
	expect(t, "3/4", battlevalue.Unit{Design: design("Provost"), Gunnery: 3, Piloting: 4}.Value(), 1866)             // × 1.32
	expect(t, "past the table", battlevalue.Unit{Design: design("Provost"), Gunnery: 9, Piloting: -1}.Value(), 1555) // × 1.10
	expect(t, "troops do not pilot", battlevalue.Unit{Design: design("Cavalier"), Gunnery: 3}.Value(), 277)          // × 1.20
}

func TestC3(t *testing.T) {
	master, slave := regular(with(design("Provost"), "C3 Master")), regular(with(design("Terrier"), "C3 Slave"))
	improved := regular(with(design("Terrier"), "C3i"))
	type force = []battlevalue.Unit
	expect(t, "a pair", battlevalue.Total(force{master, slave}), 1414+859+2*113)
	expect(t, "no master", battlevalue.Total(force{slave, slave}), 2*859)
	expect(t, "two forces", battlevalue.Total(force{master}, force{slave}), 1414+859)
	expect(t, "a fourth slave", battlevalue.Total(force{master, slave, slave, slave, slave}), 1414+4*859+4*199)
	expect(t, "a seventh C3i", battlevalue.Total(slices.Repeat(force{improved}, 7)), 7*859+6*257)
	master.Gunnery = 3
	expect(t, "skill comes last", battlevalue.Total(force{master, slave}), 1832+859+113) // 1,527 × 1.2
}

func TestTAGEarnsTheGuidedRoundsOfOthers(t *testing.T) {
	spotter, launcher := regular(design("Plover")), regular(design("Dray"))
	spotter.Design.AddWeapon(unit.Mount{Name: "TAG", Location: unit.Head})
	launcher.Damage.SetAmmo(launcher.Design, 0, unit.Load{Munition: unit.SemiGuided, Rounds: 8})
	type force = []battlevalue.Unit
	expect(t, "with TAG", battlevalue.Total(force{spotter}, force{launcher}), 735+17+launcher.Value())
	expect(t, "without", battlevalue.Total(force{regular(design("Plover")), launcher}), 735+launcher.Value())
}

func TestEveryWeaponHasAFigure(t *testing.T) {
	bare := battlevalue.Of(design("Drover Tank"))
	for _, w := range unit.Weapons() {
		d := design("Drover Tank")
		d.Weapons = append(d.Weapons, unit.Mount{Name: w.Name, Location: unit.Turret})
		if worthless := w.Family == unit.TAG || w.Family == unit.SmallArms; worthless != (battlevalue.Of(d) == bare) {
			t.Errorf("a tank with a %s has %s, and one without has %s", w.Name, battlevalue.Of(d), bare)
		}
	}
}

func BenchmarkMech(b *testing.B) {
	d := design("Barbican")
	for b.Loop() {
		battlevalue.Of(d)
	}
}
