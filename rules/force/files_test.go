package force_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func table(text string, place force.Placement) force.Table {
	return must(force.ReadTables([]byte(text), place)).Tables[0]
}

func rows(t force.Table) []string {
	var lines []string
	for _, c := range t.Columns {
		for i, result := range c.Results() {
			lines = append(lines, fmt.Sprintf("%s|%s|%s %s|%s %d", t.Name, c.Heading, c.Dice(), result, c.Rows[i].Name, c.Rows[i].Tons))
		}
	}
	return lines
}

func TestBuiltInTablesAreWhole(t *testing.T) {
	columns := map[regiment.Table]int{regiment.FederatedSuns: 24, regiment.LyranAlliance: 24}
	for _, table := range force.TablesWith() {
		if want := max(4, columns[table.Name]); len(table.Columns) != want {
			t.Errorf("%s has %d columns, want %d", table.Name, len(table.Columns), want)
		}
		for _, c := range table.Columns {
			for _, row := range c.Rows {
				misfit := unit.ClassOf(row.Tons) != c.Class && row.Name != "STK-4P Stalker" // 75 tons, on the assault column
				if !c.TwoDice || row.Span != 1 || row.Tons == 0 || misfit || c.Vehicle != (row.Motive != "") {
					t.Errorf("%s, %s: %+v", table.Name, c.Heading, row)
				}
			}
		}
	}
}

func TestTableFilesAreRead(t *testing.T) {
	same(t, rows(table("# licence\r\n\r\n Pirates, light \r\nFlea F-4 (Standard), 3\r\n# more\r\n@Militia,1,Wasp W-1,2,", force.Placement{})),
		"Pirates, light|light 'Mechs|1D6 1-3|Flea F-4 0", "Pirates, light|light 'Mechs|1D6 4|Militia 0", "Pirates, light|light 'Mechs|1D6 5-6|Wasp W-1 0")
	same(t, rows(table("My tables;;\n\nTable;Column;Roll;Heavy\nMarik;b;8-12;Orion [75]\n;;;\n;;2–7;Archer [70]\n", force.Placement{})),
		"Marik|B heavy 'Mechs|2D6 2-7|Archer 70", "Marik|B heavy 'Mechs|2D6 8-12|Orion 75")
	same(t, rows(table("unit,chance,tons\nTruck,9,10\nTank,1,50", force.Placement{FileName: "depot", Heading: force.Heading{Vehicle: true}})),
		"depot|vehicles|1D10 1-9|Truck 10", "depot|vehicles|1D10 10|Tank 50")
	same(t, rows(table("Bell\na,1\nb,2\nc,3\nd,4\ne,5\nf,6\ng,5\nh,4\ni,3\nj,2\nk,1", force.Placement{}))[5:6], "Bell|'Mechs|2D6 7|f 0")
}

func TestABadTableFileNamesItsFault(t *testing.T) {
	for text, words := range map[string]string{
		" \n":                          "empty",
		"# only a comment":             "lists no units",
		"PK\x03\x04\x00":               "not a text file",
		"Title\nAtlas,1\nOri":          "Line 3: “Ori” has no weight",
		"Title\nAtlas,0":               "Line 2: the weight",
		"roll,unit\n2-6,A\n8-12,B":     "Line 3: t, 'Mechs, has no row for a roll of 7",
		"roll,unit\n1-3,A\n3-6,B":      "two rows for a roll of 3",
		"roll,unit\n2-9,A":             "cut off",
		"roll,unit\n1,A [3":            "Line 2: write a unit as",
		"roll,unit\n2-Mar,A":           "Line 2: the spreadsheet made a date",
		"roll,unit,column\n1,A,E":      "Line 2: the column must be",
		"roll,chance,unit\n1,,A\n,2,B": "every row",
		"roll,unit\n":                  "no units under it",
	} {
		_, err := force.ReadTables([]byte(text), force.Placement{FileName: "t"})
		wantRefusal(t, err, words)
	}
	_, err := force.ReadTables(make([]byte, force.MaxFileSize+1), force.Placement{})
	wantRefusal(t, err, "1 MB")
}

func TestReferencesMayLoop(t *testing.T) {
	north, south := table("North\n@South,1\n@Nowhere,1\nAtlas AS7-D,1", force.Placement{}), table("South\n@north,1\nJenner JR7-D,1", force.Placement{})
	// South, North, Nowhere (rolled again), South, Jenner.
	f := must(generator(dicetest.Seeded(1, 1, 1, 2, 1, 2), north, south).Roll(force.Order{Table: "North", Size: force.SizeUnit}))
	same(t, each(&f, func(u *force.Unit) string { return fmt.Sprint(u.Name, " ", u.Tons) }), "JR7-D Jenner 35")
	same(t, force.TablesWith(north, south).Missing(north), "Nowhere")

	_, err := generator(dicetest.Seeded(1), table("Ring\n@Ring,1", force.Placement{})).Roll(force.Order{Table: "Ring"})
	wantRefusal(t, err, "never to a unit")
}

func TestACampaignsColumnReplacesOnlyItsOwn(t *testing.T) {
	own := table("Our lights\nFlea FLE-4,1", force.Placement{Table: "federated suns", Heading: force.Heading{Rating: "A", Class: unit.Light}})
	for rating, want := range map[regiment.Rating]string{"A": "Flea FLE-4", "B": "NTK-2Q Night Hawk"} {
		f := must(generator(dicetest.Seeded(1, 1, 1), own).Roll(force.Order{Rating: rating, Weight: unit.Light, Size: force.SizeUnit}))
		same(t, []string{f.Units()[0].Name}, want)
	}
	same(t, []string{roll(force.Order{Rating: "A", Weight: unit.Light, Size: force.SizeUnit}, 1, 1).Units()[0].Name}, "SDR-9K Venom")
}

func imported(text string) *force.Force {
	f := must(generator(dicetest.Seeded(1)).Assemble(must(force.ReadCSV([]byte(text)))))
	return &f
}

func line(u *force.Unit) string {
	return fmt.Sprintf("%s|%d %s on %s|%s %s", u.Label(), u.Tons, u.Design.Kind, u.Design.Class(), u.Pilot, u.Pilot.Skills())
}

func TestASpreadsheetIsRead(t *testing.T) {
	f := imported("Our company\n\n'Mech;Variant;MechWarrior;G/P;Lance;Notes\nAtlas;AS7-D;Bär;3/4;Fire;slow\n;;;;;\nAtlas;AS7-RS;Jo;;Scout\nManticore Heavy Tank;;Al;5 / 6;fire\n```\n")
	same(t, each(f, line), "A1 AS7-D Atlas|100 mech on assault|Bär 3/4", "A2 Manticore Heavy Tank|60 vehicle on heavy|Al 5/6", "B1 Atlas AS7-RS|100 mech on assault|Jo 4/5")
}

func TestTitlesAndTotalsAreNotUnits(t *testing.T) {
	for _, text := range []string{
		"Unit:,1st Guards\nMech,Pilot\nAtlas AS7-D,Jo\n",
		"Unit;Name\nAtlas AS7-D;Jo\n",
		"unit,pilot,type,tons\nAtlas AS7-D,Jo,Mech,100\nTotal:,,,100\n",
		"lance,unit,pilot,tons\n,Atlas AS7-D,Jo,100\nTOTAL,,,100\n",
	} {
		same(t, each(imported(text), line), "A1 AS7-D Atlas|100 mech on assault|Jo 4/5")
	}
}

func TestABadSpreadsheetNamesItsFault(t *testing.T) {
	for text, words := range map[string]string{
		"pilot,gunnery\nJo,4":         "header has “unit”",
		"unit,gunnery\n\nAtlas,4.5":   "Line 3: gunnery must be a whole number from 0 to 8",
		"unit,pilot\nAtlas,B\xe4r":    "Line 2: “B?r” has a character that cannot be read",
		"unit,piloting\nAtlas,9":      "Line 2: piloting",
		"unit,pilot\n,Jo":             "Line 2: this row names no unit",
		"unit,pilot\nAtlas,\"Jo":      "Line 2: a quotation mark",
		"unit,pilot\nAtlas,Smith, Jo": "Line 2: there are more cells",
		"unit,pilot,crew\nAtlas,a,b":  "two columns give the pilot",
	} {
		_, err := force.ReadCSV([]byte(text))
		wantRefusal(t, err, words)
	}
}

func TestAForceSurvivesItsCSV(t *testing.T) {
	f := roll(force.Order{Size: force.SizeCompany, Arm: force.Mixed, Attached: map[force.Arm]int{force.Infiltrators: 1, force.Platoons: 1}})
	f.Remove("A2")
	for i, name := range []string{"=1+1", "'=x", "@all, \"you\"", "-Bär"} {
		f.Units()[i].Pilot.Name = name
	}
	file := string(f.CSV())
	if !strings.Contains(file, ",'=1+1,") {
		t.Errorf("a formula was left live:\n%s", file)
	}
	same(t, each(imported(file), line), each(f, line)...)
}

func wantNoFault(t *testing.T, err error) {
	t.Helper()
	if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
		t.Fatalf("not a refusal: %v", err)
	}
}

func FuzzATableIsRefusedOrCanBeRolled(f *testing.F) {
	f.Add("Title\n@Title,2\nAtlas AS7-D,1\n")
	f.Add("table,column,roll,light,assault\nT,A vehicles,2-12,Car [20] (V),@T\n")
	f.Add("unit;chance;tons\nA;1;20\nB;2;\n")
	f.Fuzz(func(t *testing.T, text string) {
		read, err := force.ReadTables([]byte(text), force.Placement{FileName: "t"})
		tables := read.Tables
		wantNoFault(t, err)
		for _, table := range tables {
			rolled, err := generator(dicetest.Seeded(1), tables...).Roll(force.Order{Table: table.Name, Arm: force.Mixed})
			wantNoFault(t, err)
			if err == nil && len(rolled.Units()) != 4 {
				t.Errorf("a lance of %d", len(rolled.Units()))
			}
		}
	})
}

func FuzzASpreadsheetIsRefusedOrSurvivesExport(f *testing.F) {
	f.Add("unit,pilot,gunnery,piloting\nAtlas AS7-D,=Jo,4,5\n")
	f.Add("tag\tunit\ttype\ttons\tlance\tskills\nB7\tCar\tvtol\t20\tEyes\t3/4\n")
	f.Fuzz(func(t *testing.T, text string) {
		listings, err := force.ReadCSV([]byte(text))
		wantNoFault(t, err)
		first, err := generator(dicetest.Seeded(1)).Assemble(listings)
		wantNoFault(t, err)
		if err == nil {
			same(t, each(imported(string(first.CSV())), line), each(&first, line)...)
		}
	})
}
