package price

import (
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/unit"
)

func builtIn(chassis string) *unit.Design {
	all := unit.Training()
	return &all[slices.IndexFunc(all, func(d unit.Design) bool { return d.Chassis == chassis })]
}

func TestPricesByTheConstructionRules(t *testing.T) {
	const (
		// Cockpit and life support, sensors, myomer, structure, actuators, gyro, jump jets, 2 sinks, 9.5 tons of armor, weapons, ammunition.
		ensign = 250_000 + 100_000 + 100_000 + 20_000 + 58_000 + 900_000 + 250_000 + 4000 + 95_000 + 256_250 + 4500
		// Engine, structure, controls, turret, 13 tons of armor, weapons, ammunition.
		drover = 180_000 + 60_000 + 30_000 + 7500 + 130_000 + 315_000 + 70_000
		// A 95 engine, structure, controls, lift, turret, 5.5 tons of armor, weapons, ammunition.
		skiff = 1250*95*25/75.0 + 25_000 + 15_000 + 50_000 + 2500 + 55_000 + 125_000 + 28_000
		// Chassis, 3 jumping MP, 9 points of armor, training, laser.
		cavalier = 100_000 + 225_000 + 90_000 + 150_000 + 11_250
	)
	xlOmni := builtIn("Ensign")
	xlOmni.Engine, xlOmni.Omni, xlOmni.DoubleSinks = unit.XL, true, true
	for _, c := range []struct {
		design *unit.Design
		want   rules.CBills
	}{
		{builtIn("Ensign"), Round((ensign + 5000*250*50/75.0) * 1.5)},
		{xlOmni, Round((ensign - 4000 + 12*6000 + 20_000*250*50/75.0) * 1.5 * 1.25)},
		{builtIn("Drover Tank"), Round(drover * 1.6)},
		{builtIn("Skiff Hovercraft"), Round(skiff * 1.5)},
		{builtIn("Cavalier"), 4 * cavalier},
		{builtIn("Infiltrator Mk. II"), 2_600_000},
		{builtIn("Cadre Rifle Platoon"), 510_119},
	} {
		if got := Of(c.design); got != c.want {
			t.Errorf("the %s costs %s, want %s: %+v", c.design.Name(), got, c.want, Itemize(c.design))
		}
	}
}

func TestEveryWeaponHasAPrice(t *testing.T) {
	for _, w := range unit.Weapons() {
		if Weapon(w) <= 0 && w.Family != unit.SmallArms && w.Name != unit.MasterTAG {
			t.Errorf("the %s has no price", w.Name)
		}
	}
	for name := range weaponPrices() {
		if name.Weapon() == nil {
			t.Errorf("%s is priced, and is no weapon", name)
		}
	}
	for name := range gearPrices() {
		if name.Equipment().Name == "" {
			t.Errorf("%s is priced, and is no equipment", name)
		}
	}
}

func TestAVehiclesFerroFibrousIsToldByItsPoints(t *testing.T) {
	tank := builtIn("Drover Tank")
	for points, want := range map[int]string{104: "standard armor", 107: "ferro-fibrous armor", 105: "standard armor"} {
		tank.Sections = []unit.Section{{Location: unit.Front, Armor: points}}
		if got := ArmorName(tank); got != want {
			t.Errorf("%d points are %s, want %s", points, got, want)
		}
	}
}
