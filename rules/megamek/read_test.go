package megamek_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// design reads a sample, after replacing each old text with the new one that follows it.
func design(t testing.TB, name string, oldNew ...string) *unit.Design {
	t.Helper()
	d, err := megamek.ReadDesign([]byte(strings.NewReplacer(oldNew...).Replace(sample(t, name))))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return &d
}

func same[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func refusedWith(t *testing.T, err error, words string) {
	t.Helper()
	if _, ok := errors.AsType[rules.Refusal](err); !ok || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal that says %q", err, words)
	}
}

// described is all that a player is told of a design.
func described(d *unit.Design) []string {
	var fresh unit.Damage
	return slices.Concat([]string{d.Name(), d.Summary(), d.Vitals()}, d.WeaponLines(), fresh.AmmoLines(d), fresh.GearLines(d), d.UnmodelledLines())
}

func TestEachKindOfDesignIsRead(t *testing.T) {
	for name, want := range map[string][]string{
		"bear-new.mtf": {
			"Bär BR-1", "70-ton heavy 'Mech, 3058", "Walk 3, run 5, jump 3 · Armor 201 · 11 double heat sinks",
			"2 × Medium Laser, left arm", "AC/20, right torso", "LRM 10 + Artemis, left torso", "Medium Laser (rear), center torso",
			"SRM 2 (one shot), left leg", "LRM 10 artemis: 12", "AC/20: 10", "SRM 2: 1",
			"Artemis IV, left torso", "CASE, right torso", "A-Pod, center torso",
		},
		"tank.blk": {
			"Otter Hover Tank (Standard)", "45-ton medium hover vehicle, 3055", "Cruise 8, flank 12 · Armor 91",
			"LB 10-X AC, turret", "2 × Machine Gun, front", "Rocket Launcher 10 (one shot), front",
			"Rocket Launcher 10: 1", "LB 10-X AC: 10", "LB 10-X AC cluster: 10", "Machine Gun: 100",
			"Combustion engine", "Guardian ECM", "Carries 3 tons of troops",
		},
		"suit.blk": {
			"Marten Battle Armor 'Stoat'(Sqd5)", "Battle armor, 5 troopers, Clan, 3060", "Move 1, jump 3 · Armor 7 a suit",
			"BA Small Laser", "BA SRM 2", "BA SRM 2: 3", "Battle Claw", "Stealth: range modifiers are +1/+3/+6", "Anti-'Mech skill 5",
		},
		"platoon.blk": {"Levy Platoon", "Motorized infantry, 24 troopers", "Move 3", "Machine Gun Platoon", "AC/5", "AC/5: 20", "Anti-'Mech skill 8"},
	} {
		same(t, name, want, described(design(t, name)))
	}
}

func TestFileGenerationsAgree(t *testing.T) {
	old, current := design(t, "bear-old.mtf"), design(t, "bear-new.mtf")
	same(t, "the stated role", unit.Juggernaut, current.StatedRole)
	current.StatedRole = ""
	same(t, "the design", old, current)
	same(t, "a model left blank", "Bär", design(t, "bear-old.mtf", "BR-1", "").Name())
}

func TestArmorAndSlotsGoWhereTheFileSays(t *testing.T) {
	d := design(t, "bear-new.mtf")
	right := d.Section(unit.RightTorso)
	same(t, "right torso", []int{23, 7, 15}, []int{right.Armor, right.Rear, right.Structure})
	same(t, "both halves of the split gun", d.Section(unit.RightArm).Slots[3], right.Slots[0])
	var damage unit.Damage
	damage.HitSlot(unit.LeftTorso, 4)
	damage.HitSlot(unit.LeftTorso, 6)
	same(t, "cooling with one sink hit twice", 20, damage.Cooling(d))
	damage.HitSlot(unit.LeftTorso, 7)
	same(t, "cooling with the next sink hit", 18, damage.Cooling(d))

	tank := design(t, "tank.blk")
	same(t, "a tank's right, then left", []int{18, 17}, []int{tank.Section(unit.RightSide).Armor, tank.Section(unit.LeftSide).Armor})
	vtol := design(t, "tank.blk", "Hover\n", "VTOL\n", "Turret Eq", "Rear Eq")
	same(t, "a VTOL's fifth value", 20, vtol.Section(unit.Rotor).Armor)
}

func TestQuadsUseEitherSetOfNames(t *testing.T) {
	legs := []string{"Biped", "Quad", "Shoulder", "Hip", "Arm Actuator", "Leg Actuator", "Hand", "Foot", "Autocannon/20", "-Empty-"}
	old := design(t, "bear-new.mtf", legs...)
	current := design(t, "bear-new.mtf", append(legs, "Left Arm:", "Front Left Leg:", "Right Arm:", "Front Right Leg:", "Left Leg:", "Rear Left Leg:",
		"Right Leg:", "Rear Right Leg:", "LA armor", "FLL armor", "RA armor", "FRL armor", "\nLL armor", "\nRLL armor", "\nRL armor", "\nRRL armor")...)
	same(t, "the design", old, current)
	front := current.Section(unit.LeftArm)
	same(t, "a front leg", []int{20, 15, 6}, []int{front.Armor, front.Structure, len(front.Slots)})
}

func TestSpellingsOfOneItem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"AC/10, rear":                    {"Autocannon/10", "AC/10", "ISAC10", "Auto Cannon/10"},
		"Medium Laser, rear":             {"Medium Laser", "ISMediumLaser", "IS Medium Laser", "medium laser (omnipod)"},
		"Clan Anti-Missile System, rear": {"CLAntiMissileSystem", "Clan Anti-Missile System"},
		"Clan LB 5-X AC, rear":           {"CLLBXAC5", "Clan LB 5-X AC"},
		"Clan ATM 6 high-explosive: 10":  {"CLATM6 HE Ammo", "Clan Ammo ATM-6 HE"},
		"Clan LRM 20 narc: 6":            {"Clan Ammo LRM-20 (Clan) Narc-capable"},
		"AC/20 armor-piercing: 2":        {"ISAC20 Armor-Piercing Ammo", "IS Armor-Piercing Ammo AC/20"},
		"Gauss Rifle: 8":                 {"ISGauss Ammo", "IS Gauss Ammo"},
		"iNarc: 4":                       {"ISiNarc Pods"},
		"Rotary AC5, rear":               {"CLRotaryAC5"}, // not the Inner Sphere's, so named but not played
	} {
		for _, spelling := range spellings {
			d := design(t, "tank.blk", "<tonnage>", "<Rear Equipment>\n"+spelling+"\n</Rear Equipment>\n<tonnage>")
			if got := described(d); !slices.Contains(got, want) {
				t.Errorf("%s: no %q in %q", spelling, want, got)
			}
		}
	}
}

func TestFilesAsWindowsSavesThemReadTheSame(t *testing.T) {
	for _, name := range []string{"bear-old.mtf", "bear-new.mtf", "tank.blk"} {
		text := sample(t, name)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, saved := range []string{wide, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", " \r\r\n\t")} {
			got, err := megamek.ReadDesign([]byte(saved))
			same(t, name+" error", nil, err)
			same(t, name, design(t, name), &got)
		}
	}
}

func TestBadDesignFilesNameTheCause(t *testing.T) {
	mech, tank := sample(t, "bear-old.mtf"), sample(t, "tank.blk")
	for words, file := range map[string]string{
		"The file is empty":                  " \n",
		"not a MegaMek unit file":            "\x89PNG\r\n",
		"import a force":                     sample(t, "record.mul"),
		"over the limit of 1 MB":             mech + strings.Repeat("\n", megamek.MaxFile),
		"no slots for the head":              mech[:strings.Index(mech, "Head:")],
		"right leg ends after 3 of its 6":    mech[:strings.LastIndex(mech, "Foot")],
		"Line 9: Mass must be a whole":       strings.Replace(mech, "Mass:70", "Mass:heavy", 1),
		"Line 9: a 'Mech's mass goes":        strings.Replace(mech, "Mass:70", "Mass:72", 1),
		"Line 18: LA Armor must be":          strings.Replace(mech, "LA Armor:20", "LA Armor:-20", 1),
		"Line 5: only biped and quad":        strings.Replace(mech, "Biped", "LAM", 1),
		"<armor> is never closed":            tank[:strings.Index(tank, "</armor>")],
		"gives no tonnage":                   tank[:strings.Index(tank, "<tonnage>")],
		"not “Aero”":                         strings.Replace(tank, "\nTank\n", "\nAero\n", 1),
		"moving as “Naval”":                  strings.Replace(tank, "\nHover\n", "\nNaval\n", 1),
		"turret, which has no armor":         strings.Replace(tank, "12\n20\n", "12\n", 1),
		"carries over 200 items":             strings.Replace(tank, "Machine Gun\n", strings.Repeat("Machine Gun\n", 200), 1),
		"at most 30 troopers, and this has ": strings.Replace(sample(t, "platoon.blk"), "\n4\n", "\n9\n", 1),
	} {
		_, err := megamek.ReadDesign([]byte(file))
		refusedWith(t, err, words)
	}
}

// fuzzDesigns checks that a file is refused, or gives a design that can be described, stored and exported.
func fuzzDesigns(f *testing.F, seeds ...string) {
	for _, name := range seeds {
		f.Add([]byte(sample(f, name)))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		d, err := megamek.ReadDesign(file)
		if err != nil {
			refusedWith(t, err, "")
			return
		}
		described(&d)
		if _, err := json.Marshal(d); err != nil || d.Role() == "" {
			t.Errorf("role %q, error %v", d.Role(), err)
		}
		same(t, "what ended a fresh unit", "", unit.Damage{}.Destroyed(&d))
		if damage, _ := megamek.NewEntry(&d, unit.Damage{}).Damage(&d); damage.Health(&d) != 100 {
			t.Errorf("exporting damaged it: %+v", damage)
		}
	})
}

func FuzzMTF(f *testing.F) { fuzzDesigns(f, "bear-old.mtf", "bear-new.mtf") }
func FuzzBLK(f *testing.F) { fuzzDesigns(f, "tank.blk", "suit.blk", "platoon.blk") }

func TestAntiMechAttacksGoByWeightAndManipulators(t *testing.T) {
	const suit = "<UnitType>\nBattleArmor\n</UnitType>\n<Name>\nTrial\n</Name>\n<motion_type>\nLeg\n</motion_type>\n" +
		"<cruiseMP>\n1\n</cruiseMP>\n<armor>\n5\n</armor>\n<chassis>\n%s\n</chassis>\n<weightclass>\n%d\n</weightclass>\n" +
		"<Squad Equipment>\n%s\n</Squad Equipment>\n"
	const gloves = "BAArmoredGlove:LA\nBAArmoredGlove:RA"
	for _, c := range []struct {
		chassis string
		class   int
		items   string
		want    int
	}{
		{"biped", 2, "BABattleClaw:LA", 5},
		{"biped", 3, "BABattleClaw:LA\nLegAttack", 0},
		{"biped", 1, gloves, 5},
		{"biped", 2, gloves, 0},
		{"biped", 1, "BAArmoredGlove:LA", 0},
		{"quad", 2, "LegAttack", 0},
		{"biped", 2, "LegAttack", 5},
	} {
		d, _, err := megamek.ImportDesign(fmt.Appendf(nil, suit, c.chassis, c.class, c.items))
		if err != nil || d.AntiMech != c.want {
			t.Errorf("%+v: skill %d, %v", c, d.AntiMech, err)
		}
	}
}
