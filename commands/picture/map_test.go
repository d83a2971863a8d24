package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// companies is a map with twelve units a side, each of which has moved.
func companies(t testing.TB, name string) Map {
	t.Helper()
	board, _, err := hex.Map(name, dicetest.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	m := Map{Name: "map", Title: "Turn 3: movement", Board: board, Sides: [2]string{"Davion Heavy Guards", "Sword of Light"}}
	for i := range 24 {
		at := hex.Coord{Col: 2 + i%12, Row: 4 + 9*(i/12) + i%3}
		m.Counters = append(m.Counters, Counter{
			Tag: fmt.Sprintf("%c%d", 'A'+i/4, 1+i%4), Position: hex.Position{At: at, Facing: hex.Facing(i % 6), Prone: i == 5},
			Kind: unit.Kinds()[max(0, i%8-3)], Tons: 20 + i*15%85, Hurt: i * 7 % 70, Heat: i * 5 % 3 * i / 2,
			Light: i >= 12, Wrecked: i == 7, Jumped: i%7 == 0,
			Trail: []hex.Coord{at.Next(hex.North).Next(hex.NorthEast), at.Next(hex.North), at},
		})
	}
	return m
}

// firing has every unit attack another.
func firing(m Map) Map {
	for i, c := range m.Counters {
		m.Shots = append(m.Shots, Shot{By: c.Tag, At: m.Counters[i/2].Tag, Hit: i%3 > 0})
	}
	return m
}

func mapWords(d Drawing) []string {
	var words []string
	for s := range d.flat() {
		words = append(words, s.Text)
	}
	return words
}

func TestTheMapNamesEveryHexAndUnit(t *testing.T) {
	m := companies(t, "foothills")
	m.Markers = []Marker{{At: hex.Coord{Col: 3, Row: 9}, Word: "mines"}}
	words := mapWords(m.Views()[0])
	for _, want := range []string{"0101", "1617", "A1", "F4", "L3", "d1", "prone", "mines", "heavy woods", "Sword of Light"} {
		if !slices.Contains(words, want) {
			t.Errorf("the map does not say %q", want)
		}
	}
}

func TestAFocusCropsTheMap(t *testing.T) {
	m := companies(t, "long-valley")
	m.Focus = []hex.Coord{{Col: 31, Row: 2}}
	if words := mapWords(m.Views()[0]); !slices.Contains(words, "3201") || !slices.Contains(words, "2211") || slices.Contains(words, "2101") || slices.Contains(words, "2212") {
		t.Error("want the eleven columns and rows in the top right corner")
	}
}

func TestALargeMapIsCroppedAroundTheUnits(t *testing.T) {
	if words := mapWords(companies(t, "long-valley").AroundUnits().Views()[0]); !slices.Contains(words, "1717") || slices.Contains(words, "1801") {
		t.Error("with units in columns 2 to 13, want columns 1 to 17")
	}
}

func TestAWideMapIsFollowedByItsParts(t *testing.T) {
	if views := companies(t, "foothills").Views(); len(views) != 1 {
		t.Errorf("one sheet has %d views", len(views))
	}
	m := companies(t, "long-valley")
	views := m.Views()
	if len(views) != 3 {
		t.Fatalf("two sheets have %d views, want the whole and two parts", len(views))
	}
	for at := range m.Board.All() {
		if slices.ContainsFunc(m.Counters, func(c Counter) bool { return c.At == at }) {
			continue
		}
		if !slices.ContainsFunc(views[1:], func(d Drawing) bool { return d.Width < 1000 && slices.Contains(mapWords(d), at.String()) }) {
			t.Errorf("%s is in no part narrow enough for a phone", at)
		}
	}
}

func TestAHugeMapIsShrunkAndFollowedByThePartsThatHoldUnits(t *testing.T) {
	for _, far := range []hex.Coord{{Col: 100, Row: 100}, {Col: 2500, Row: 4}, {Col: 4, Row: 2500}} {
		m := Map{Board: hex.NewBoard(far.Col, far.Row), Counters: []Counter{{Tag: "A1", Position: hex.Position{At: far}}}}
		views := m.Views()
		if whole := views[0]; whole.Width*whole.Height > 12_000_000 || max(whole.Width, whole.Height) > 8000 {
			t.Errorf("%s: the whole is %d by %d", far, whole.Width, whole.Height)
		}
		if len(views) != 2 || !slices.Contains(mapWords(views[1]), far.Next(hex.North).String()) {
			t.Errorf("%s: %d views, want the whole and the unit's part", far, len(views))
		}
	}
}

func TestTheSidesDifferInGrey(t *testing.T) {
	m := Map{Board: hex.NewBoard(4, 4), Counters: []Counter{
		{Position: hex.Position{At: hex.Coord{Col: 1, Row: 1}}}, {Position: hex.Position{At: hex.Coord{Col: 3, Row: 3}}, Light: true},
	}}
	rendered := rules.BuiltIn[image.Image](png.Decode(bytes.NewReader(rules.BuiltIn(m.Views()[0].PNG()))))
	grey := func(c Counter) int {
		p := (&mapSheet{region: region{first: hex.Coord{Col: 1, Row: 1}}}).centre(c.At)
		return int(color.GrayModel.Convert(rendered.At(int(p[0]), int(p[1]))).(color.Gray).Y)
	}
	if dark, light := grey(m.Counters[0]), grey(m.Counters[1]); light-dark < 128 {
		t.Errorf("the sides are greys %d and %d, less than half the scale apart", dark, light)
	}
}

func TestALabelDoesNotCoverANeighboursPointer(t *testing.T) {
	fallen := hex.Coord{Col: 2, Row: 2}
	facingIt := Counter{Tag: "B1", Position: hex.Position{At: fallen.Next(hex.North), Facing: hex.South}, Light: true}
	m := Map{Name: "map", Board: hex.NewBoard(4, 4), Counters: []Counter{{Tag: "A1", Position: hex.Position{At: fallen, Facing: hex.South, Prone: true}}, facingIt}}
	rendered := rules.BuiltIn[image.Image](png.Decode(bytes.NewReader(rules.BuiltIn(m.Views()[0].PNG()))))
	centre := (&mapSheet{region: region{first: hex.Coord{Col: 1, Row: 1}}}).centre(facingIt.At)
	for along := counterRadius + 5; along < counterRadius*1.6; along++ {
		p := centre.toward(float64(hex.South), along)
		if grey := color.GrayModel.Convert(rendered.At(int(p[0]), int(p[1]))).(color.Gray).Y; grey > 64 {
			t.Errorf("%.0f pixels from the counter's centre, the pointer is grey %d", along, grey)
		}
	}
}

// fourByThree is a board of 64 by 51 hexes, with units in each quarter.
func fourByThree(t testing.TB) Map {
	t.Helper()
	m := companies(t, "long-valley")
	valley := m.Board
	m.Board = hex.NewBoard(64, 51)
	for at := range m.Board.All() {
		*m.Board.Edit(at) = valley.At(hex.Coord{Col: (at.Col-1)%32 + 1, Row: (at.Row-1)%17 + 1})
	}
	for i := range m.Counters {
		m.Counters[i].At.Col += 16 * (i % 4)
		m.Counters[i].Trail = nil
	}
	return m
}

func BenchmarkOneSheetWithShots(b *testing.B) {
	m := firing(companies(b, "foothills"))
	for b.Loop() {
		rules.BuiltIn(RenderAll(m.Views()))
	}
}

func BenchmarkTwoSheetMap(b *testing.B) {
	m := companies(b, "long-valley")
	for b.Loop() {
		rules.BuiltIn(m.draw(m.window()).PNG())
	}
}

// BenchmarkMap lays out and renders all that one look at the map shows: the whole, and its parts.
func BenchmarkMap(b *testing.B) {
	for _, size := range []struct {
		name string
		Map
	}{{"one-sheet", companies(b, "foothills")}, {"two-sheets", companies(b, "long-valley")}, {"64-by-51", fourByThree(b)}} {
		b.Run(size.name, func(b *testing.B) {
			var bytes int
			for b.Loop() {
				bytes = 0
				for _, file := range rules.BuiltIn(RenderAll(size.Views())) {
					bytes += len(file)
				}
			}
			b.ReportMetric(float64(bytes)/1000, "kB")
		})
	}
}
