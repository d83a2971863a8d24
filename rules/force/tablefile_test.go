package force_test

import (
	"slices"
	"testing"

	"adjutant/rules/force"
)

func TestATableImportNamesWhatItDidNotUse(t *testing.T) {
	const locust, jenner = "|'Mechs|1D4 1-3|LCT-1V Locust 20", "|'Mechs|1D4 4|JR7-D Jenner 35"
	for text, want := range map[string][]string{
		"Militia\nOur notes\nSecond draft, by Jo\nLCT-1V Locust(20), 3\nJR7-D Jenner (35 tons),1": {
			"Militia" + locust, "Militia" + jenner, "Lines above the first row, not used: “Our notes”; “Second draft, by Jo”.",
		},
		"LCT-1V Locust(20);3\n\"JR7-D Jenner [35]\"\t1.0": {"t" + locust, "t" + jenner, "The file has no title, so the table takes its name: t."},
		"Marik, 3025\nVedette (3058),1":                   {"Marik, 3025|'Mechs|1D1 1|Vedette (3058) 0"},
		"unit,weight\nLCT-1V Locust (20),3\nJR7-D Jenner (35),1": {
			"t" + locust, "t" + jenner, "Read as each row's chance, and not its tons: the column “weight”.",
		},
		"Ours\nroll,unit,weight,BV\n1-3,LCT-1V Locust,20,432\n4,JR7-D Jenner,35,875\n5,,,": {
			"t" + locust, "t" + jenner, "Columns not used: BV.", "Lines above the header, not used: “Ours”.", "Rows with no unit: line 5.",
		},
		"unit,chance\nAtlas,2\nTotal:,2": {"t|'Mechs|1D2 1-2|Atlas 0", "Rows of totals, not used: line 3."},
		"Ours\nAtlas,2\nTOTAL,2":         {"Ours|'Mechs|1D2 1-2|Atlas 0", "Rows of totals, not used: line 3."},
		"unit,tons\nAtlas,100\nJenner,35": {
			"t|'Mechs|1D2 1|Atlas 100", "t|'Mechs|1D2 2|Jenner 35", "With no roll or chance given, every row is equally likely in: t.",
		},
		"roll,light\n2-7,Jenner JR7-D (35)\n8-12,Locust LCT-1V (20)": {
			"t|light 'Mechs|2D6 2-7|Jenner JR7-D 35", "t|light 'Mechs|2D6 8-12|Locust LCT-1V 20",
		},
		"unit,weight,chance\nAtlas,Assault,2\nJenner,light,1": {"t|assault 'Mechs|1D2 1-2|Atlas 0", "t|light 'Mechs|1D1 1|Jenner 0"},
		"roll,chance,unit,tons\n1,5,Atlas [100],90": {
			"t|'Mechs|1D1 1|Atlas 100",
			"Tons not used, since the unit has its own in brackets: line 2.",
			"Chances not used, since the row has a roll: line 2.",
		},
	} {
		read := must(force.ReadTables([]byte(text), force.Placement{FileName: "t"}))
		same(t, slices.Concat(rows(read.Tables[0]), read.Unused.Lines()), want...)
	}
}

func TestAnAmbiguousOrIllegibleTableIsRefused(t *testing.T) {
	for text, words := range map[string]string{
		"unit,weight\nAtlas AS7-D,100\nJenner JR7-D,35": "Head it “tons” or “chance”",
		"Title\nB\xe4r BR-1,1":                          "Line 2: “B?r BR-1” has a character that cannot be read",
		"chance,tons\n15,10":                            "Line 2: “15” is not a unit's name",
		"Title\nAtlas,1.5":                              "Line 2: the weight",
		"unit,chance\nAtlas,1\nJenner,":                 "Line 3",
	} {
		_, err := force.ReadTables([]byte(text), force.Placement{FileName: "t"})
		wantRefusal(t, err, words)
	}
}

func TestOddsAsASpreadsheetSavesThem(t *testing.T) {
	place := force.Placement{FileName: "Mine"}
	for _, text := range []string{
		"Unit,Chance\nJenner,25%\nLocust,75 %", "D100,Unit\n01—25,Jenner\n26-00,Locust", "Dice,Unit\n1 to 25,Jenner\n26 − 100,Locust",
	} {
		rows := must(force.ReadTables([]byte(text), place)).Tables[0].Columns[0].Rows
		if len(rows) != 2 || rows[0].Span != 25 || rows[1].Span != 75 {
			t.Errorf("%q gives %v", text, rows)
		}
	}
	for _, date := range []string{"02-Jun", "Feb-06", "2/6/2026"} {
		_, err := force.ReadTables([]byte("Roll,Unit\n"+date+",Jenner"), place)
		wantRefusal(t, err, "Line 2: the spreadsheet made a date")
	}
}

func TestATableAsTheBooksPrintIt(t *testing.T) {
	for text, want := range map[string][]string{
		"roll,unit\n2-6,Atlas\n7+,Wasp":                    {"t|'Mechs|2D6 2-6|Atlas 0", "t|'Mechs|2D6 7-12|Wasp 0"},
		"Roll (2D6),Mech\n4 or less,Atlas\n5 or more,Wasp": {"t|'Mechs|2D6 2-4|Atlas 0", "t|'Mechs|2D6 5-12|Wasp 0"},
		"D6,Mech\n\"1, 2\",Atlas\n3+,Wasp":                 {"t|'Mechs|1D6 1-2|Atlas 0", "t|'Mechs|1D6 3-6|Wasp 0"},
		"Roll,Mech,Variant\n1,Atlas,AS7-K\n2,〃,AS7-D":      {"t|'Mechs|1D2 1|Atlas AS7-K 0", "t|'Mechs|1D2 2|Atlas AS7-D 0"},
		"Roll,Light 'Mechs,Medium (40-55),Heavy\n2-12,Wasp,Cicada,-": {
			"t|light 'Mechs|2D6 2-12|Wasp 0", "t|medium 'Mechs|2D6 2-12|Cicada 0",
		},
		"Ours\nAtlas,100\nWasp,20": {
			"Ours|'Mechs|1D120 1-100|Atlas 0", "Ours|'Mechs|1D120 101-120|Wasp 0",
			"Read as each row's chance, and not its tons: the number after the name.",
		},
	} {
		read := must(force.ReadTables([]byte(text), force.Placement{FileName: "t"}))
		same(t, slices.Concat(rows(read.Tables[0]), read.Unused.Lines()), want...)
	}
	for text, words := range map[string]string{
		"roll,unit\n1-3,Atlas\n4+,Wasp":  "Line 3: “4+” depends on the dice",
		"1D6,unit\n1-2,Atlas\n3-4,Wasp":  "has rolls from 1 to 4, but the dice in the header give 1 to 6",
		"2D6,unit\n1-6,Atlas\n7-12,Wasp": "has rolls from 1 to 12, but the dice in the header give 2 to 12",
		"D6,unit\n\"1, 3\",Atlas":        "Line 2: the roll must be",
	} {
		_, err := force.ReadTables([]byte(text), force.Placement{FileName: "t"})
		wantRefusal(t, err, words)
	}
}
