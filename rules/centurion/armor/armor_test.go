package armor_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/centurion/armor"
)

func hull(points int) *armor.Hull {
	var h armor.Hull
	for i := range h {
		h[i].Points = points
	}
	return &h
}

func lay(h *armor.Hull, template string, side armor.Side, column int) armor.Blow {
	b := armor.Blow{Hull: h}
	b.Lay(b.Charts.Template(template), side, column)
	return b
}

// drawn writes a section's armor with # for a box that is left.
func drawn(s *armor.Section) string {
	var rows []string
	for row := range s.Rows() {
		text := []byte("..........")
		for column := range armor.Columns {
			if s.Intact(row).Has(column) {
				text[column] = '#'
			}
		}
		rows = append(rows, string(text))
	}
	return strings.Join(rows, " ")
}

func TestAPDSInTheMiddleOfWholeArmor(t *testing.T) {
	h := hull(60)
	b := lay(h, "150mm APDS", armor.Front, 4)
	if !slices.Equal(b.Rows, armor.Template{1, 3, 3, 5, 3}) || b.Armor != 15 || h.On(armor.Front).Left() != 45 {
		t.Errorf("it took %d boxes in rows of %s", b.Armor, b.Rows)
	}
	const want = "####.##### ###...#### ###...#### ##.....### ###...#### ##########"
	if got := drawn(h.On(armor.Front)); got != want {
		t.Errorf("the front is %s", got)
	}
}

func TestWhatFallsOffTheEdgeOrInAHoleIsWasted(t *testing.T) {
	h := hull(100)
	if b := lay(h, "150mm APDS", armor.Front, 0); !slices.Equal(b.Rows, armor.Template{1, 2, 2, 3, 2}) {
		t.Errorf("at the edge it took rows of %s", b.Rows)
	}
	// Column 3 is whole, so the SMLM begins on the surface. Its first two rows cross the hole.
	if b := lay(h, "SMLM", armor.Front, 2); !slices.Equal(b.Rows, armor.Template{6, 3, 2}) {
		t.Errorf("over a hole it took rows of %s", b.Rows)
	}
}

func TestASecondHitBeginsAtTheBottomOfTheHole(t *testing.T) {
	b := armor.Blow{Hull: hull(60)}
	b.Lay(armor.Bore(4), armor.Front, 4)
	b.Lay(armor.Bore(5), armor.Front, 4)
	want := []armor.Struck{
		{Side: armor.Front, Run: armor.Run{Part: "ballistic protection", Boxes: 1}},
		{Side: armor.Front, Run: armor.Run{Part: armor.Shield, Boxes: 2}},
	}
	if b.Armor != 6 || !slices.Equal(b.Struck, want) || b.Fatal {
		t.Errorf("they took %d of armor and %v", b.Armor, b.Struck)
	}
	b.Lay(armor.Bore(2), armor.Front, 4)
	if b.Fatal {
		t.Error("the last box of a column is fatal")
	}
	b.Lay(armor.Bore(1), armor.Front, 4)
	if !b.Fatal {
		t.Error("a hit past the last row is not fatal")
	}
}

func TestInsideATemplateSpillsIntoTheNextSection(t *testing.T) {
	b := lay(hull(0), "MDC 8", armor.Front, 9)
	want := armor.Struck{Side: armor.Right, Run: armor.Run{Part: armor.Shield, Boxes: 1}}
	if b.Inside() != 8 || !slices.Contains(b.Struck, want) {
		t.Errorf("it struck %v", b.Struck)
	}
	if b := lay(hull(0), "MDC 8", armor.Turret, 9); b.Inside() != 5 {
		t.Errorf("from the turret it struck %v", b.Struck)
	}
}

func TestUndercutArmorDrops(t *testing.T) {
	h := hull(60)
	front := h.On(armor.Front)
	lay(h, "TVLG", armor.Front, 2)
	// Columns 1 and 2 hang over the hollow, with the shaft between them and the rest.
	if fallen := front.DropUndercut(); fallen != 6 {
		t.Errorf("%d boxes fell, leaving %s", fallen, drawn(front))
	}
	h = hull(60)
	lay(h, "TVLG", armor.Front, 4)
	if fallen := h.On(armor.Front).DropUndercut(); fallen != 0 {
		t.Errorf("%d boxes fell that were held from the side", fallen)
	}
	corner := armor.Section{Points: 20, Holes: []armor.Row{0b1111111110, 0b0000000001}}
	if fallen := corner.DropUndercut(); fallen != 1 {
		t.Error("a box is held by its corner")
	}
}

func TestGroundingCountsARowWithOneBoxAsWhole(t *testing.T) {
	h := hull(40)
	lay(h, "SMLM", armor.Bottom, 4)
	b := armor.Blow{Hull: h}
	b.Scrape(armor.Bottom, 20)
	if b.Armor != 1+5 || h.On(armor.Bottom).Left() != 7+9 {
		t.Errorf("it took %d, leaving %s", b.Armor, drawn(h.On(armor.Bottom)))
	}
}

func TestABlastTakesItsPointsInBoxes(t *testing.T) {
	b := armor.Blow{Hull: hull(35), Lining: 2}
	b.Scour(armor.Left, 44)
	if b.Armor != 35 || b.Lining != 0 || b.Inside() != 7 || b.Fatal {
		t.Errorf("it took %d of armor and %d inside", b.Armor, b.Inside())
	}
	b.Scour(armor.Left, 44)
	if !b.Fatal {
		t.Error("44 points do not get past the 43 boxes that are left")
	}
}

func TestTheGridFollowsACountSetByHand(t *testing.T) {
	s := armor.Section{Points: 55}
	for _, left := range []int{55, 31, 0, 12, 54, 70, 69} {
		if s.Match(left); s.Left() != left {
			t.Errorf("set to %d, it has %s", left, drawn(&s))
		}
	}
}

func TestInfantryTable(t *testing.T) {
	for _, c := range []struct {
		weapon             string
		damage, roll, dead int
	}{
		{"200mm Gauss", 24, 10, 5}, {"100mm Gauss", 12, 10, 3}, {"IWF 9", 9, 6, 4}, {"IWF 7", 7, 6, 3}, {"HAFE", 0, 0, 1}, {"HAFE", 0, -3, 0},
		{"mines", 0, 14, 8}, {"Laser 3/6", 8, 7, 2}, {"Laser 1.5/6", 7, 8, 2}, {"TVLG", 13, 10, 4}, {"", 11, 10, 3}, {"", 0, 10, 0},
	} {
		if dead := (armor.Charts{}).Dead(c.weapon, c.damage, c.roll); dead != c.dead {
			t.Errorf("%+v: %d dead", c, dead)
		}
	}
}

func TestPartsHaveThePublishedCountsOfBoxes(t *testing.T) {
	for part, want := range map[armor.Part]int{
		"TS&R A": 3, "communications B": 3, armor.Shield: 5 * 14, "left vane": 12,
		"helm": 14, "grav drive": 16, "powerplant": 32, "power coupling": 4,
	} {
		if got := (armor.Charts{}).BoxesOf(part); got != want {
			t.Errorf("%s has %d boxes", part, got)
		}
	}
}

func parts() (all []armor.Part) {
	for _, side := range armor.Sides() {
		for _, line := range (armor.Charts{}).Interior(side) {
			for _, run := range line.Runs() {
				if !slices.Contains(all, run.Part) && run.Part != armor.Shield && run.Part != armor.Vital {
					all = append(all, run.Part)
				}
			}
		}
	}
	return all
}

func TestChartsComeBackFromTheirFile(t *testing.T) {
	own := rules.BuiltIn(armor.Read([]byte("templates: {tvlg: [3, 3]}\ninteriors: {Front: ['Ammo X9, driver']}"), parts()))
	if own.Template("TVLG").Boxes() != 6 || own.Template("SMLM").Boxes() != 18 || own.BoxesOf("driver") != 1 {
		t.Errorf("it reads as %v", own)
	}
	for _, charts := range []armor.Charts{{}, own} {
		if again, err := armor.Read(rules.BuiltIn(charts.File()), parts()); err != nil || !reflect.DeepEqual(again, charts) {
			t.Errorf("%v came back as %v: %v", charts, again, err)
		}
	}
}

func TestBadChartsAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"templates: {Phaser: [1]}":          "no template called",
		"templates: {TVLG: [11]}":           "1 to 10 boxes wide",
		"templates: {TVLG: []}":             "1 to 12 rows",
		"templates: {TVLG: [1], tvlg: [2]}": "given twice",
		"interiors: {front: [ammo x9]}":     "has 9 boxes",
		"interiors: {front: [galley x10]}":  "row 1 of the front",
		"infantry: {HAFE: {dead: [1, 2]}}":  "12 figures",
	} {
		if _, err := armor.Read([]byte(file), parts()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", file, err)
		}
	}
}
