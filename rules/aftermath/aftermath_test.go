package aftermath_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// skirmish is Red against Blue, each with a 'Mech, a tank and a platoon: A1 to A3, and B1 to B3.
func skirmish(t *testing.T) (*battle.Battle, aftermath.Sheets) {
	t.Helper()
	sheets := aftermath.Sheets{Forces: map[rules.SheetID]*force.Force{}, Settings: campaign.DefaultSettings()}
	var sides [][]battle.Entrant
	for i, name := range []string{"Red", "Blue"} {
		f := &force.Force{Name: name}
		for _, kind := range []unit.Kind{unit.Mech, unit.Vehicle, unit.Infantry} {
			d := unit.Nearest("", kind, 70)
			if _, err := f.Add(force.Unit{Name: d.Name(), Design: d, Pilot: force.Pilot{Name: fmt.Sprint(name, " ", kind)}}, "A"); err != nil {
				t.Fatal(err)
			}
		}
		sheets.Forces[rules.SheetID(i+1)] = f
		sides = append(sides, []battle.Entrant{fielded.Muster(rules.SheetID(i+1), f, regiment.Regiment{})})
	}
	b, err := battle.New(battle.Terms{}, 0, &nomap.Game{}, sides[0], sides[1])
	if err != nil {
		t.Fatal(err)
	}
	b.Decide(regiment.Attacker, battle.Reason{})
	return b, sheets
}

func settle(t *testing.T, b *battle.Battle, sheets aftermath.Sheets) string {
	t.Helper()
	report, err := aftermath.Settle(b, sheets, aftermath.Terms{Salvage: aftermath.Wrecks(b, regiment.Attacker), Captor: sheets.Forces[1]})
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, line := range report.Consequences() {
		lines = append(lines, line.Words(rules.Names{}).String())
	}
	return strings.Join(lines, "\n")
}

func TestReportedLossesOfEveryKindAreOutOfAction(t *testing.T) {
	b, sheets := skirmish(t)
	for _, u := range b.UnitsOf(regiment.Defender) {
		b.Remove(u, battle.Destroyed, "A1")
	}
	rules.BuiltIn(0, aftermath.Ruling{}.Close(b))
	settle(t, b, sheets)
	red, blue := sheets.Forces[1].Units(), sheets.Forces[2].Units()
	if len(red) != 5 || len(blue) != 1 {
		t.Fatalf("Red has %d units and Blue %d, want both machines taken and the platoon left", len(red), len(blue))
	}
	if red[3].Unfit() != "engine destroyed" || red[4].Unfit() != "wrecked" || blue[0].Unfit() == "" || red[0].Pilot.Kills != 3 {
		t.Errorf("the losses are %q, %q and %q, for %d kills", red[3].Unfit(), red[4].Unfit(), blue[0].Unfit(), red[0].Pilot.Kills)
	}
}

func TestAStrandedVehicleIsSalvageUnlessItsHullIsBreached(t *testing.T) {
	b, _ := skirmish(t)
	tank := fielded.Of(b.Unit("B2"))
	tank.Damage.Vehicle.Immobile = true
	if len(aftermath.Wrecks(b, regiment.Attacker)) != 1 {
		t.Error("the stranded tank is not salvage")
	}
	tank.Damage.Destroy(&tank.Came.Design, unit.Front)
	if len(aftermath.Wrecks(b, regiment.Attacker)) != 0 {
		t.Error("a tank with no front is salvage")
	}
}

func TestAForceThatChangedDuringTheBattleKeepsBothChanges(t *testing.T) {
	b, sheets := skirmish(t)
	home := sheets.Forces[1].Units()
	mech, tank := fielded.Of(b.Unit("A1")), fielded.Of(b.Unit("A2"))
	mech.Damage.LoseArmor(&mech.Came.Design, unit.LeftArm, false, 5)
	mech.Damage.HitSlot(unit.Head, 1)
	mech.PilotHits = 3
	home[0].Damage.LoseArmor(&mech.Came.Design, unit.LeftArm, false, 4)
	home[0].Pilot.Hits = 4
	tank.Damage.Vehicle = unit.VehicleDamage{Minor: true, CruiseLost: 1}
	home[1].Damage.Vehicle = unit.VehicleDamage{TurretLocked: true, CruiseLost: 1}
	other := fielded.Of(b.Unit("B1"))
	other.Damage.HitSlot(unit.Head, 1)
	refitted := sheets.Forces[2].Units()[0]
	refitted.Design = unit.Nearest("", unit.Mech, 25)
	sheets.Forces[2].Remove("A2")

	told := settle(t, b, sheets)
	if g := home[0].Damage; g.Armor[unit.LeftArm] != 9 || !g.SlotHit(&mech.Came.Design, unit.Head, 1) || home[0].Pilot.Hits != 5 {
		t.Errorf("the 'Mech has %+v and %d hits, want 9 armor lost, the critical, and a pilot just alive", g, home[0].Pilot.Hits)
	}
	if v := home[1].Damage.Vehicle; !v.Minor || !v.TurretLocked || v.CruiseLost != 2 {
		t.Errorf("the tank has %+v", v)
	}
	if !refitted.Damage.Fresh() || !strings.Contains(told, "another design") || !strings.Contains(told, "no longer on a roster") {
		t.Errorf("the refitted unit has %+v, and the report says %s", refitted.Damage, told)
	}
}

// FuzzAmend holds that whatever a gamemaster types or uploads is refused, or settles without losing a unit.
func FuzzAmend(f *testing.F) {
	name := unit.Nearest("", unit.Mech, 70)
	f.Add("A1 2, b1: 6", "A1 B1", fmt.Sprintf(`<record><devastated><entity chassis=%q model=%q externalId="A1"><pilot name="Blue mech"/></entity></devastated>
		<kills><kill killed="A1" killer="A2"/></kills></record>`, name.Chassis, name.Model))
	f.Fuzz(func(t *testing.T, hits, kills, file string) {
		b, sheets := skirmish(t)
		ruling := aftermath.Ruling{Hits: hits, Kills: kills}
		if record, err := megamek.ReadRecord([]byte(file)); err == nil {
			if findings, err := aftermath.Examine(b, record); err == nil {
				ruling.Findings = &findings
			}
		}
		if err := ruling.Close(b); err != nil {
			return
		}
		settle(t, b, sheets)
		if len(sheets.Forces[1].Units())+len(sheets.Forces[2].Units()) != 6 {
			t.Error("a unit was lost or doubled")
		}
	})
}
