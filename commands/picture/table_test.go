package picture

import (
	"image/color"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/table"
)

func skirmish(scale table.Scale, name string) Table {
	l := rules.BuiltIn(scale.Layout(name, dicetest.Seeded(1)))
	squad := []table.Point{table.At(13, 24), table.At(15, 24), table.At(17, 24), table.At(14, 23), table.At(16, 23)}
	return Table{
		Name: "table", Title: "Turn 3", Sides: [2]string{"Raiders", "Militia"},
		Layout: l.With(table.Cloud(table.Circle(table.At(30, 30), 2*table.Inch), 3), table.Hole(table.At(36, 30), table.Inch)),
		Pieces: []TablePiece{
			{Tag: "A1", At: table.At(24, 44), Hurt: 30, Trail: []table.Point{table.At(22, 56), table.At(24, 44)}},
			{Tag: "A2", At: table.At(25, 45), Model: TankModel, Heading: 30, Velocity: 12 * table.Inch, Note: "hull down"},
			{Tag: "A3", At: table.At(8, 48), Model: FlierModel, Heading: 300, Hidden: true},
			{Tag: "B1", Light: true, At: squad[1], Figures: squad, Heading: table.South, Note: "broken"},
			{Tag: "B2", Light: true, At: table.At(40, 10), Wrecked: true},
			{Tag: "B3", Light: true, At: table.At(30, 10), Model: TroopsModel, Unfaced: true},
		},
		Markers: []TableMarker{{At: table.At(40, 52), Word: "mines", Radius: table.Inch}},
		Shots:   []TableShot{{From: table.At(24, 44), To: squad[1], Hit: true}},
		Letters: []TableLetter{{At: table.At(20, 34), Letter: "1"}},
	}
}

func TestATableShowsItsGridScaleAndPiecesInLettersThatAPhoneCanRead(t *testing.T) {
	d := skirmish(table.Figures, "village").Drawing()
	var written []string
	for s := range d.flat() {
		if s.Text == "" {
			continue
		}
		written = append(written, s.Text)
		if onPhone := s.Lettering.Size * 375 / float64(d.Width); onPhone < 9 {
			t.Errorf("%q is %.1f pixels high", s.Text, onPhone)
		}
	}
	for _, want := range []string{"A", "L", "15", "4 inches", "A1", "B1", "broken", "mines", "Mill ×2", "smoke", "crater", "velocity"} {
		if !slices.Contains(written, want) {
			t.Errorf("%q is not among %q", want, written)
		}
	}
	// 48 inches take the 846 pixels between the margins, and a figure stands 13 inches from the west edge and 24 from the north.
	if got := color.NRGBAModel.Convert(pixelsOf(d).At(44+846*13/48, 88+846*24/48-3)); got != paleSide.rgba() {
		t.Errorf("where a light figure stands is %v", got)
	}
}

func TestAFocusCropsATable(t *testing.T) {
	near := skirmish(table.Armor, "open-plain")
	near.Focus = []table.Point{table.At(24, 60)}
	for s := range near.Drawing().flat() {
		if s.Text == "B3" || s.Text == "L" {
			t.Errorf("%s is shown", s.Text)
		}
	}
}
