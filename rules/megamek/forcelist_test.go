package megamek_test

import (
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

// marked lays the inside of an entity on a design.
func marked(t *testing.T, d *unit.Design, inside string) (unit.Damage, []string) {
	t.Helper()
	return entries(t, `<unit><entity chassis="x">`+inside+`</entity></unit>`)[0].Damage(d)
}

type points = map[unit.Location]int

func TestLocationsAreFoundAsMegaMekAndMekBayWriteThem(t *testing.T) {
	quad := design(t, "bear-new.mtf", "Biped", "Quad", "Autocannon/20", "-Empty-")
	tank, platoon, suit := design(t, "tank.blk"), design(t, "platoon.blk"), design(t, "suit.blk")
	for inside, c := range map[string]struct {
		design *unit.Design
		want   unit.Damage
	}{
		`<location index="1"> Field Guns <armor points="0" type="Internal"/></location>`: {platoon, unit.Damage{}},
		`<location index="1"><armor points="0" type="Internal"/></location>`:             {platoon, unit.Damage{}},
		`<location index="1" isDestroyed="true"/>`:                                       {platoon, unit.Damage{Weapons: []int{1}}},
		`<location index="0"> Men <armor points="20" type="Internal"/></location>`:       {platoon, unit.Damage{Structure: points{unit.Troops: 24 - 20}}},
		`<location index="0"> RS <armor points="10"/></location>`:                        {tank, unit.Damage{Armor: points{unit.RightSide: 18 - 10}}},
		`<location index="3"> Left <armor points="10"/></location>`:                      {tank, unit.Damage{Armor: points{unit.LeftSide: 17 - 10}}},
		`<location index="10"><armor points="3"/></location>`:                            {quad, unit.Damage{Armor: points{unit.LeftArm: 20 - 3}}},
		`<location index="5"> Front Left Leg <armor points="3"/></location>`:             {quad, unit.Damage{Armor: points{unit.LeftArm: 20 - 3}}},
		`<location index="0"> T2 <armor points="3"/></location>`:                         {suit, unit.Damage{Armor: points{unit.Trooper(2): 7 - 3}}},
	} {
		got, misfits := marked(t, c.design, inside)
		same(t, inside, c.want, got)
		same(t, inside, nil, misfits)
	}
}

func TestEveryMarkThatIsNotAppliedIsNamed(t *testing.T) {
	mech, tank := design(t, "bear-new.mtf"), design(t, "tank.blk")
	for inside, c := range map[string]struct {
		design *unit.Design
		want   string
	}{
		`<location index="0"> NOS <armor points="3"/></location>`:                         {tank, "3 armor left in the body, where the design has 0"},
		`<location index="1"> FR <armor points="3"/></location>`:                          {mech, "damage to a location that the design lacks (FR)"},
		`<location index="1"><armor points="31"/></location>`:                             {mech, "31 armor left in the center torso, where the design has 30"},
		`<location index="1"><breached/></location>`:                                      {mech, "“breached” in the center torso"},
		`<location index="1"><slot index="1" type="System" armorHit="true"/></location>`:  {mech, "“armor hit” in the center torso"},
		`<location index="1"><slot index="1" type="PPC" isHit="true"/></location>`:        {mech, "a critical hit on slot 1 of the center torso (PPC)"},
		`<location index="2"><slot index="3" type="IS Ammo AC/20" shots="9"/></location>`: {mech, "9 rounds of Ammo AC/20, in a bin that holds 5"},
		`<motive damage="1" penalty="1"/>`:                                                {mech, "a vehicle's motive or critical damage"},
		`<tcriticals fuel="hit"/>`:                                                        {tank, "“fuel” in the body"},
	} {
		got, misfits := marked(t, c.design, inside)
		same(t, inside, unit.Damage{}, got)
		same(t, inside, []string{c.want}, misfits)
	}
}

func TestAForceListNamesTheUnitsCrewAndSettingsLeftOut(t *testing.T) {
	list := rules.BuiltIn(megamek.ReadForce([]byte(`<record><survivors>
<entity chassis="Jump Platoon" model="(Rifle)" type="Jump" hidden="false" quirks="x" externalId="B2">
	<crew crewType="dual"><crewMember slot="0" name="Al" gunnery="2" gunneryL="2" piloting="3" hits="1" edge="edge 2"/><crewMember name="Bo"/></crew>
	<Game id="1"/><c3iset/></entity>
</survivors><salvage><entity chassis="Otter"/></salvage></record>`)))
	same(t, "notes", []string{
		"Crew left out, since a unit has one pilot here: Bo.", "Settings in the file that are not used: edge, quirks and c3iset.",
		"Left out, as not among the battle's survivors: Otter (line 5).",
	}, list.Unused.Lines())
	l := list.Listings[0]
	same(t, "the pilot", force.Pilot{Name: "Al", Gunnery: 2, Piloting: 3, Hits: 1}, l.Pilot)
	same(t, "its kind and tag", []string{string(unit.Infantry), "B2"}, []string{string(l.Kind), string(l.Tag)})
}

func TestAnExportKeepsSpentAmmunitionOrSaysThatItCannot(t *testing.T) {
	export := func(d *unit.Design, bin int) (string, []string) {
		u := force.Unit{Tag: "A1", Design: *d}
		u.Damage.Spend(d, bin, 1)
		file, warnings := megamek.WriteForce(&force.Force{Lances: []force.Lance{{Units: []force.Unit{u}}}})
		return string(file), warnings
	}
	// MegaMek passes over a slot with no number. A squad's is its line among the equipment.
	suit := design(t, "suit.blk")
	file, warnings := export(suit, 0)
	if !strings.Contains(file, `<slot index="3" type="BA-SRM2 Ammo" shots="2">`) || warnings != nil {
		t.Errorf("%s%q", file, warnings)
	}
	suit.Bins[0].Listed = 0 // as a design was stored before it kept that
	_, warnings = export(suit, 0)
	same(t, "no slot", []string{"MegaMek will fill these bins, since their slots are not known here: A1 SRM 2 (2 left)."}, warnings)
	_, warnings = export(design(t, "suit.blk", "CLBASRM2", "CLBASRM2OS"), 0)
	same(t, "one shot", []string{"A .mul cannot tell MegaMek that a one-shot launcher is spent, so it will load these: A1 SRM 2."}, warnings)
}
