package picture

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

func turnsOf(m Map, turns int) []Scene {
	scenes := make([]Scene, turns)
	for i := range scenes {
		scenes[i] = Scene{Title: "Turn", Counters: m.Counters, Shots: m.Shots[:i%len(m.Shots)]}
	}
	return scenes
}

func TestAReplayOfAnyLengthStaysWithinItsBounds(t *testing.T) {
	const discordsLimit = 10 << 20
	m := firing(companies(t, "long-valley"))
	for _, turns := range []int{1, 500} {
		file := rules.BuiltIn(m.Replay(turnsOf(m, turns)).Render())
		film := rules.BuiltIn(gif.DecodeAll(bytes.NewReader(file)))
		if frames := len(film.Image); frames < 2 || frames > 48 || film.Config.Width > 720 || film.Config.Height > 900 {
			t.Errorf("%d turns: %d frames of %d by %d", turns, frames, film.Config.Width, film.Config.Height)
		}
		if len(file) > discordsLimit {
			t.Errorf("%d turns: %d bytes", turns, len(file))
		}
	}
}

func TestAUnitIsWholeUntilTheTurnInWhichItFalls(t *testing.T) {
	path := []hex.Coord{{Col: 2, Row: 4}, {Col: 2, Row: 3}, {Col: 2, Row: 2}}
	before := Scene{Counters: []Counter{{Tag: "A1", Hurt: 10}}}
	after := Scene{Counters: []Counter{{Tag: "A1", Position: hex.Position{At: path[2]}, Trail: path, Hurt: 80, Wrecked: true}}}
	if c := after.underWay(before, 0.5).Counters[0]; c.At != path[1] || c.Wrecked || c.Hurt != 10 {
		t.Errorf("halfway, it is %+v", c)
	}
}

// A phone is 375 pixels wide, and text of less than 9 cannot be read on it.
func TestWhatACounterSaysCanBeReadOnAPhone(t *testing.T) {
	m := Map{Board: hex.NewBoard(hex.SheetWidth, hex.SheetHeight), Listed: true, Shots: []Shot{{By: "A1", At: "B1"}}}
	m.Counters = []Counter{
		{Tag: "A1", Name: "Provost", Kind: unit.Mech, Tons: 65, Hurt: 28, Heat: 13, Position: hex.Position{At: hex.Coord{Col: 2, Row: 2}}},
		{Tag: "B1", Light: true, Kind: unit.Infantry, Position: hex.Position{At: hex.Coord{Col: 9, Row: 9}}},
	}
	d := m.Views()[0]
	var legible []string
	for s := range d.flat() {
		if s.Lettering.Size*375/float64(d.Width) >= 9 {
			legible = append(legible, s.Text)
		}
	}
	for _, want := range []string{"A1", "Provost", "H", "65 t", "72%", "13", "→ B1", "infantry"} {
		if !slices.Contains(legible, want) {
			t.Errorf("%q is missing or too small", want)
		}
	}
}

func BenchmarkReplay(b *testing.B) {
	m := firing(companies(b, "foothills"))
	m.Counters = m.Counters[8:16]
	for b.Loop() {
		b.ReportMetric(float64(len(rules.BuiltIn(m.Replay(turnsOf(m, 9)).Render())))/1000, "kB")
	}
}
