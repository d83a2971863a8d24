package megamek_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

func entries(t *testing.T, file string) []megamek.Entry {
	t.Helper()
	record, err := megamek.ReadRecord([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return record.Entries
}

func TestAnAfterBattleRecordIsRead(t *testing.T) {
	list := entries(t, sample(t, "record.mul"))
	want := []megamek.Entry{
		{
			Chassis: "Bär", Model: "BR-1", Motive: unit.Biped, Commander: true, Lance: "Fire Lance", ID: "one", Line: 4, Fate: megamek.Survived,
			Pilot: megamek.Pilot{Name: "Ann Fox", Callsign: "Vixen", Gunnery: 3, Piloting: 4, Hits: 2},
		},
		{
			Chassis: "Otter Hover Tank", Motive: unit.Hover, ID: "two", Line: 22, Fate: megamek.Salvage,
			Pilot: megamek.Pilot{Name: "Bo Lund", Gunnery: 5, Piloting: 6, Hits: 6, Dead: true, Ejected: true},
		},
	}
	if diff := cmp.Diff(want, list[:2], cmpopts.IgnoreUnexported(megamek.Entry{})); diff != "" {
		t.Error(diff)
	}
	same(t, "who is on foot", []bool{false, true}, []bool{list[0].OnFoot(), list[2].OnFoot()})

	damage, misfits := list[0].Damage(design(t, "bear-new.mtf"))
	same(t, "misfits", nil, misfits)
	same(t, "the 'Mech", unit.Damage{
		Armor:     map[unit.Location]int{unit.CenterTorso: 30 - 12, unit.LeftArm: 20},
		Rear:      map[unit.Location]int{unit.CenterTorso: 10},
		Structure: map[unit.Location]int{unit.CenterTorso: 22 - 20, unit.LeftArm: 11},
		Slots:     map[unit.Location][]int{unit.CenterTorso: {3}},
		Bins:      map[int]unit.Load{1: {Rounds: 3}, 2: {Munition: unit.Precision, Rounds: 1}},
	}, damage)

	damage, misfits = list[1].Damage(design(t, "tank.blk"))
	same(t, "misfits", nil, misfits)
	same(t, "the tank", unit.Damage{
		Bins:    map[int]unit.Load{1: {Rounds: 4}, 2: {Munition: unit.ClusterShot, Rounds: 9}},
		Weapons: []int{2},
		Vehicle: unit.VehicleDamage{CruiseLost: 1, Moderate: true, TurretLocked: true, Sensors: 1, Driver: true},
	}, damage)
}

func TestWhatDoesNotFitTheDesignIsNamed(t *testing.T) {
	file := strings.NewReplacer("IS Ammo AC/20", "IS Gauss Ammo", "IS Precision Ammo", "IS Tracer Ammo", `index="5"`, `index="9"`).Replace(sample(t, "record.mul"))
	_, misfits := entries(t, file)[0].Damage(design(t, "bear-new.mtf"))
	same(t, "misfits", []string{
		"Gauss Ammo in the right torso, where the design has no bin for it",
		"Tracer Ammo AC/20, loaded as standard rounds", "damage to a location that the design lacks (number 9)",
	}, misfits)
}

func TestBadForceListsNameTheCause(t *testing.T) {
	file := sample(t, "record.mul")
	for words, bad := range map[string]string{
		"The file is empty":           "",
		"not a MegaMek force list":    sample(t, "tank.blk"),
		"no units in it":              "<unit></unit>",
		"Line 21: the force list is ": file[:strings.Index(file, "<salvage>")],
		"Line 4: the pilot's gunnery": strings.Replace(file, `gunnery="3"`, `gunnery="good"`, 1),
		"Line 4: armor points":        strings.Replace(file, `points="12"`, `points="-12"`, 1),
		"Line 4: the unit has no":     strings.Replace(file, `chassis="Bär"`, "", 1),
		"Line 4: “Ann F?x” has a character that cannot be read": strings.Replace(file, "Fox", "F\xf6x", 1),
		"limit of 1000 units": "<unit>" + strings.Repeat(`<entity chassis="x"/>`, 1001) + "</unit>",
	} {
		_, err := megamek.ReadRecord([]byte(bad))
		refusedWith(t, err, words)
	}
}

// anyDamage draws what a battle could do to a design.
func anyDamage(t *rapid.T, d *unit.Design) (g unit.Damage) {
	upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "n") }
	for _, s := range d.Sections {
		g.LoseArmor(d, s.Location, false, upTo(s.Armor))
		g.LoseArmor(d, s.Location, true, upTo(s.Rear))
		g.LoseStructure(d, s.Location, upTo(s.Structure))
		if n := upTo(12); n < len(s.Slots) && s.Slots[n].Hittable() {
			g.HitSlot(s.Location, n)
		}
	}
	for i, b := range d.Bins {
		load := unit.Load{Munition: b.Munition, Rounds: upTo(b.Size)}
		if !b.OneShot {
			load.Munition = rapid.SampledFrom(b.Weapon.Weapon().Munitions()).Draw(t, "munition")
		}
		g.SetAmmo(d, i, load)
	}
	if d.Kind.IsVehicle() {
		g.LoseWeapon(upTo(len(d.Weapons) - 1))
		g.Vehicle = unit.VehicleDamage{
			CruiseLost: upTo(d.Walk - 1), Minor: upTo(1) == 1, Heavy: upTo(1) == 1, Sensors: upTo(4), Engine: upTo(1) == 1,
			TurretLocked: upTo(1) == 1, Commander: upTo(1) == 1, Wrecked: upTo(1) == 1, Stabilizers: []unit.Location{unit.Rear},
		}
	}
	return g
}

func TestWritingThenReadingKeepsEverything(t *testing.T) {
	designs := unit.Training()
	for _, name := range []string{"bear-new.mtf", "tank.blk", "suit.blk", "platoon.blk"} {
		designs = append(designs, *design(t, name))
	}
	designs = append(designs, *design(t, "suit.blk", "CLBASRM2", "CLBASRM2OS"))
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.SampledFrom(designs).Draw(t, "design")
		damage := anyDamage(t, &d)
		written := megamek.NewEntry(&d, damage)
		written.Pilot, written.Lance = megamek.Pilot{Name: `Zoë <"&">`, Callsign: "=1", Piloting: 8, Hits: 5}, "Lance A"
		record, err := megamek.ReadRecord(megamek.WriteMUL([]megamek.Entry{written}))
		if err != nil {
			t.Fatal(err)
		}
		list := record.Entries
		got, misfits := list[0].Damage(&d)
		if diff := cmp.Diff(damage, got, cmpopts.EquateEmpty()); diff != "" || misfits != nil {
			t.Errorf("%s\n%q", diff, misfits)
		}
		if e := list[0]; e.Name() != d.Name() || e.Pilot != written.Pilot || e.Lance != "Lance A" {
			t.Errorf("read back %+v", e)
		}
	})
}

func FuzzMUL(f *testing.F) {
	f.Add([]byte(sample(f, "record.mul")))
	designs := []*unit.Design{design(f, "bear-new.mtf"), design(f, "tank.blk"), design(f, "suit.blk"), design(f, "platoon.blk")}
	f.Fuzz(func(t *testing.T, file []byte) {
		record, err := megamek.ReadRecord(file)
		if err != nil {
			refusedWith(t, err, "")
		}
		for _, e := range record.Entries {
			for _, d := range designs {
				if damage, _ := e.Damage(d); damage.Health(d) < 0 || damage.Health(d) > 100 || damage.Cooling(d) < 0 {
					t.Errorf("impossible damage %+v", damage)
				}
			}
		}
	})
}
