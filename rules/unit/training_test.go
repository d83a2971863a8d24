package unit_test

import (
	"math"
	"testing"

	"adjutant/rules/unit"
)

func training(t *testing.T, chassis string) *unit.Design {
	t.Helper()
	for _, d := range unit.Training() {
		if d.Chassis == chassis {
			return &d
		}
	}
	t.Fatalf("no design called %s", chassis)
	return nil
}

func halfTons(tons float64) float64 { return math.Ceil(tons*2) / 2 }

// fusionTons is the construction rules' engine table, for the ratings in use.
func fusionTons(t *testing.T, rating int) float64 {
	t.Helper()
	tons, ok := map[int]float64{85: 2.5, 95: 3, 150: 5.5, 175: 7, 180: 7, 210: 9, 240: 11.5, 250: 12.5, 270: 14.5, 280: 16}[rating]
	if !ok {
		t.Fatalf("the test lacks the weight of a %d engine", rating)
	}
	return tons
}

// loadTons weighs what 'Mechs and vehicles have alike: structure, armor, weapons, ammunition and CASE.
func loadTons(t *testing.T, d *unit.Design) float64 {
	t.Helper()
	tons := halfTons(float64(d.Tons)/10) + halfTons(float64(d.Armor())/16) + float64(len(d.Bins))
	for i, m := range d.Weapons {
		tons += m.Weapon().Tons
		if m.Weapon().Shots > 0 && len(d.Feeds(i)) == 0 {
			t.Errorf("the %s has no ammunition", m.Name)
		}
	}
	for _, gear := range d.Gear {
		tons += 0.5
		if gear.Equipment().Kind != unit.CASE {
			t.Fatalf("the test lacks the weight of %s", gear.Name)
		}
	}
	return tons
}

func weighMech(t *testing.T, d *unit.Design) float64 {
	t.Helper()
	rating, slots := d.Tons*d.Walk, map[unit.SlotKind]int{}
	for _, s := range d.Sections {
		most := 2 * s.Structure
		if s.Location == unit.Head {
			most = 9
		}
		if s.Armor+s.Rear > most {
			t.Errorf("the %s has %d armor, and can have %d", s.Location, s.Armor+s.Rear, most)
		}
		for _, slot := range s.Slots {
			slots[slot.Kind]++
			if slot.Kind == unit.SlotJumpJet && !s.Location.IsTorso() && !d.IsLeg(s.Location) {
				t.Errorf("a jump jet is in the %s", s.Location)
			}
		}
	}
	if outside := max(0, d.HeatSinks-rating/25); slots[unit.SlotHeatSink] != outside || d.HeatSinks < 10 {
		t.Errorf("%d of %d heat sinks have slots, and %d need them", slots[unit.SlotHeatSink], d.HeatSinks, outside)
	}
	if slots[unit.SlotJumpJet] != d.Jump || d.Jump > d.Walk || d.Jump > 0 && d.Tons > 55 {
		t.Errorf("%d half-ton jets for jump %d and walk %d", slots[unit.SlotJumpJet], d.Jump, d.Walk)
	}
	const cockpit = 3
	gyro := math.Ceil(float64(rating) / 100)
	return loadTons(t, d) + fusionTons(t, rating) + cockpit + gyro + float64(d.HeatSinks-10) + float64(d.Jump)/2
}

func weighVehicle(t *testing.T, d *unit.Design) float64 {
	t.Helper()
	suspension := map[unit.Motive]int{unit.Hover: 130, unit.Flying: 95}[d.Motive] // of 21-30 and 11-20 tons
	engine := 2 * fusionTons(t, d.Tons*d.Walk-suspension)                         // combustion
	lift, turret, items := 0.0, 0.0, map[unit.WeaponName]bool{}
	if suspension > 0 {
		lift = halfTons(float64(d.Tons) / 10)
	}
	for _, m := range d.Weapons {
		if m.Location == unit.Turret {
			turret += m.Weapon().Tons / 10
		}
		items[m.Name] = true
		if m.Weapon().Shots == 0 {
			t.Errorf("the %s would need heat sinks and amplifiers", m.Name)
		}
	}
	if len(d.Weapons)+len(items) > 5+d.Tons/5 || d.Armor() > 40+d.Tons*7/2 || d.Section(unit.Rotor).Armor > 2 {
		t.Error("it carries too many items or too much armor")
	}
	if d.Motive == unit.Hover && engine < float64(d.Tons)/5 {
		t.Error("a hovercraft's engine must be a fifth of its weight")
	}
	controls := halfTons(float64(d.Tons) / 20)
	return loadTons(t, d) + engine + controls + lift + halfTons(turret)
}

func TestTrainingDesignsAreLegal(t *testing.T) {
	for _, d := range unit.Training() {
		t.Run(d.Name(), func(t *testing.T) {
			weight := float64(d.Tons)
			switch {
			case d.Kind == unit.Mech:
				weight = weighMech(t, &d)
			case d.Kind.IsVehicle():
				weight = weighVehicle(t, &d)
			case d.Troopers() != map[unit.Kind]int{unit.BattleArmor: 4, unit.Infantry: 28}[d.Kind]:
				t.Errorf("it has %d troopers", d.Troopers())
			}
			if weight != float64(d.Tons) {
				t.Errorf("its parts weigh %v tons, not %d", weight, d.Tons)
			}
		})
	}
}

func TestNearestKeepsKindAndClass(t *testing.T) {
	for _, c := range []struct {
		name string
		kind unit.Kind
		tons int
		want string
	}{
		{"ALM-7D Fireball", unit.Mech, 20, "Plover"},
		{"SNT-04 Sentry", unit.Mech, 40, "Ensign"}, // the Terrier is nearer in tons, but light
		{"QKD-5K Quickdraw", unit.Mech, 60, "Provost"},
		{"AWS-8Q Awesome", unit.Mech, 80, "Barbican"},
		{"Condor Heavy Hover Tank", unit.Vehicle, 50, "Skiff Hovercraft"},
		{"Vedette Medium Tank", unit.Vehicle, 50, "Drover Tank"},
		{"Marksman Artillery Vehicle", unit.Vehicle, 65, "Limber Artillery Carrier"},
		{"Yellow Jacket Gunship", unit.VTOL, 30, "Midge VTOL"},
		{"Infiltrator Mk. II Battle Armor", unit.BattleArmor, 4, "Infiltrator Mk. II"},
		{"Elemental", unit.BattleArmor, 5, "Cavalier"},
		{"Motorized Platoon", unit.Infantry, 6, "Cadre Rifle Platoon"},
		{"Field Gunners", unit.Infantry, 0, "Cadre Gun Platoon"},
	} {
		if got := unit.Nearest(c.name, c.kind, c.tons); got.Chassis != c.want {
			t.Errorf("%s is played by the %s, want %s", c.name, got.Chassis, c.want)
		}
	}
}
