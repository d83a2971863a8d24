package force_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
)

func TestSkillsAreFoundUnderAnyUsualHeading(t *testing.T) {
	for headings, cells := range map[string]string{
		"Gunnery (G),Piloting (P)": "2,3", "P/G": "3/2", "Skills (P/G)": "3 / 2", "Skill (G/P)": "2-3", "Gun/Pil": "2/3",
		"Piloting/Driving,Gunnery Skill": "3,2", "GS,PS": "2,3", "Pilot Skills": "2/3", "Gunnery XP,Gunnery,Pilot Skill": "40,2,3.0",
		"Gunnery,Piloting": "2+,3+", "G,P": "2E+00,3.00E+00", "Skills": "(2/3)", "Skill": "Elite (2/3)", "Skills P/G": "G2/P3",
	} {
		f := imported("Unit,Pilot," + headings + "\nAtlas AS7-D,Jo," + cells)
		same(t, []string{headings, f.Units()[0].Pilot.Skills()}, headings, "2/3")
	}
}

func TestACallsignIsTakenOutOfAName(t *testing.T) {
	for cell, want := range map[string]string{
		`Jo "Rook" Marsh`: "Jo Marsh|Rook", `"Jo ""Rook"" Marsh"`: "Jo Marsh|Rook", `"Rook" Marsh`: "Marsh|Rook",
		`Jo “Rook” Marsh`: "Jo Marsh|Rook", `Jo 'Rook' O'Neil`: "Jo O'Neil|Rook", `Jo O'Neil`: "Jo O'Neil|",
	} {
		f := imported("Pilot,Unit\n" + cell + ",\"Atlas AS7-D\"\nAl,Atlas AS7-D")
		same(t, each(f, func(u *force.Unit) string { return u.Pilot.Name + "|" + u.Pilot.Callsign }), want, "Al|")
	}
}

func TestLancesAndQuantities(t *testing.T) {
	for text, want := range map[string]string{
		"Lance,Unit\nCommand,Atlas\n,Archer\nFire,Jenner\n,Locust":                                            "Command 2, Fire 2",
		"Lance,Unit\nCommand,\n,Atlas\n,Archer\nFire,\n,Locust":                                               "Command 2, Fire 1",
		"Lance,Unit\nCommand,Atlas\nCommand,Archer\n,Locust":                                                  "Command 2,  1",
		"Lance,Unit,Tag\nCommand,Atlas,A1\n,Locust,B1":                                                        "Command 1,  1",
		"Unit,Pilot\nFirst Company,\nCommand Lance,\nAtlas,Jo\n-- Eyes --\nStar Adder Prime,\nFoot Platoon":   "Command Lance 1, Eyes 2",
		"Command Lance\nUnit,Pilot\nAtlas,Jo\n\nFire Lance\nUnit,Pilot\nArcher,Al":                            "Command Lance 1, Fire Lance 1",
		"Unit,Qty\nScorpion Light Tank,4\nAtlas AS7-D,2":                                                      " 4,  2",
		"Unit\n2x Atlas AS7-D\nLocust LCT-1V (x3)":                                                            " 4,  1",
		"Unit,Pilot\nALPHA,\nAtlas,Jo\nReserves,\nLocust,Al\nAverage,\nNotes: Jo is away\nLast updated 3 May": "ALPHA 1, Reserves 1",
		"Lance,Unit\nCommand,Atlas\n〃,Archer\nFire,Jenner\n\"\"\"\",ditto":                                    "Command 2, Fire 2",
		"Name,Model,Pilot\nAtlas,AS7-D,Jo":                                                                    " 1",
	} {
		var lances []string
		for _, l := range imported(text).Lances {
			lances = append(lances, fmt.Sprint(l.Name, " ", len(l.Units)))
		}
		same(t, []string{text, strings.Join(lances, ", ")}, text, want)
	}
}

func TestAnImportNamesAllThatItLeftOutOrSupplied(t *testing.T) {
	g := generator(dicetest.Seeded(1))
	must(g.Assemble(must(force.ReadCSV([]byte(`Our company
tag,chassis,pilot,gunnery,piloting,armorDamage,destroyed,quantity,type,BV,,empty
one,Atlas AS7-D,Jo,3,4,20,FALSE,2,Mek,1897,x,
,Locust LCT-1V,Al,4,5,64,TRUE,1,,,,
,Atlas AS7-D,Oh,,,0,,,brawler,,,
,Atlas AS7-D,Un,3,4,0,,0,,,,
,,,,,,,,,paid,,
,Total,,,,,,,,3794,,`)))))
	same(t, notes(g),
		"Columns not used: BV and column 11.",
		"Rows not used: line 1 (Our company), line 6 (Atlas AS7-D Un 3 4 0 0), line 7 (paid) and line 8 (Total 3794).",
		"Left out, as destroyed: Locust LCT-1V (line 4).",
		"A1, not carried over: 20 armor damage, for which the file gives no location.",
		"Tags not kept, since every unit needs one of its own such as A1: ONE.",
		"A2, not carried over: 20 armor damage, for which the file gives no location.",
		"Pilots not named in the file, and given names: A2.",
		"A3, not carried over: type “brawler”.",
		"Skills not in the file, and taken from 4/5: A3.")
}

func TestAQuantityCannotOverfillAForce(t *testing.T) {
	_, err := force.ReadCSV([]byte("unit,qty\nAtlas,150\nLocust,51"))
	wantRefusal(t, err, "Line 3: that makes more than 200 units")
}

func TestOneUnitReadsTheSameInEveryLayout(t *testing.T) {
	for text, pilot := range map[string]string{
		"Unit,Pilot,G,P\rAtlas AS7-D,Jo,2,3\r":                                      "Jo",
		"| Unit | Pilot | G | P |\n|:--|---|---|--:|\n| Atlas AS7-D | Jo | 2 | 3 |": "Jo",
		"Unit,Variant,Pilot,Callsign,Skills\nAtlas AS7-D,AS7-D,Jo,n/a,2/3":          "Jo",
		"Unit,Model,Pilot\nAtlas AS7-D,-,Jo (2/3)":                                  "Jo",
		"Unit,Pilot\nAtlas AS7-D [2/3],Jo":                                          "Jo",
		"Mech,MechWarrior,Gunnery,Pilot\nAtlas AS7-D,Jo,2,3":                        "Jo",
		"Mech,Gunnery,Pilot\nAtlas AS7-D,2,3":                                       "",
		"Name,Model,Skills\nAtlas,AS7-D,2/3":                                        "",
		"Name,Tons,Skills\nAtlas AS7-D,100,2/3":                                     "",
		"Unit,Pilot,Skills\nAtlas AS7-D,(vacant),2/3":                               "",
		"Unit,Pilot,Skills\nAtlas AS7-D,#N/A,2/3":                                   "",
	} {
		var got []string
		for _, l := range must(force.ReadCSV([]byte(text))).Listings {
			got = append(got, l.Name, l.Pilot.Name+l.Pilot.Callsign, l.Pilot.Skills())
		}
		same(t, append(got, text), "Atlas AS7-D", pilot, "2/3", text)
	}
}

func TestABrokenFormulaIsNoUnit(t *testing.T) {
	_, err := force.ReadCSV([]byte("unit,pilot\n#REF!,Jo"))
	wantRefusal(t, err, "Line 2: the unit is “#REF!”, which a spreadsheet shows for a broken formula")
}

func TestAHeaderMaySpanTwoRowsOrChangePartWay(t *testing.T) {
	for _, text := range []string{
		"Unit,Pilot,Skills,\n,,Gunnery,Piloting\nAtlas,Jo,2,3",
		"Unit,Pilot,Skills,Skills\n,,G,P\nAtlas,Jo,2,3",
		"Unit,Pilot,,\n,Name,Gunnery,Piloting\nAtlas,Jo,2,3",
		"Unit,MechWarrior,Gunnery,Pilot\nName,Name,Skill,Skill\nAtlas,Jo,2,3",
		"Unit,Pilot,G/P,Tons\n,,,(t)\nAtlas,Jo,2/3,100",
		"Unit,Pilot,Gunnery,Piloting\n,,-,-\nAtlas,Jo,2,3",
		",,Skills,\nUnit,Pilot,Gunnery,Piloting\nAtlas,Jo,2,3",
		"Unit,Pilot,Gunnery,Piloting\n\nVehicle,Crew,Driving,Gunnery\nAtlas,Jo,3,2",
		"Unit,Pilot,G/P\nHeavy Mechs\nunit, pilot, g/p\nAtlas,Jo,2/3",
	} {
		units := each(imported(text), func(u *force.Unit) string { return u.Name + " " + u.Pilot.Name + " " + u.Pilot.Skills() })
		same(t, append(units, text), "Atlas Jo 2/3", text)
	}
	f := imported("Unit,Pilot,Type\nManticore,Crew,vehicle\nAtlas,Gunner,mech")
	same(t, each(f, func(u *force.Unit) string { return u.Pilot.Name }), "Crew", "Gunner")
}

func TestACountInAName(t *testing.T) {
	name := func(u *force.Unit) string { return u.Name }
	same(t, each(imported("Unit,Qty\n2xWasp\nAtlas * 2\n2x Locust,2\n4x4 Truck\nRaven X2"), name),
		"Wasp", "Wasp", "Atlas", "Atlas", "Locust", "Locust", "4x4 Truck", "Raven X2")
	for text, words := range map[string]string{
		"Unit,Qty\n2x Atlas,3":    "Line 2: the name says 2 of this unit, and the quantity says 3",
		"Unit\nLocust LCT-1V (2)": "Line 2: “(2)” could be a quantity or tons",
	} {
		_, err := force.ReadCSV([]byte(text))
		wantRefusal(t, err, words)
	}
}

func TestASectionRowMayCarryARemark(t *testing.T) {
	var lances []string
	for _, l := range imported("Unit,Pilot\nFire Lance - 240 tons,\nAtlas,Jo\nInfantry,\nFoot Platoon,Al").Lances {
		lances = append(lances, fmt.Sprint(l.Name, ": ", len(l.Units)))
	}
	same(t, lances, "Fire Lance - 240 tons: 1", "Infantry: 1")
}

func TestSlotsTakeARange(t *testing.T) {
	for text, want := range map[string]string{"a1–a3, C1": "[A1 A2 A3 C1]", "B2 to B4": "[B2 B3 B4]", "A1-C1": "[A1-C1]"} {
		same(t, []string{fmt.Sprint(force.DeclareShare(false, text).Slots)}, want)
	}
}
