package picture

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"testing"

	"adjutant/rules"
)

func pixelsOf(d Drawing) image.Image {
	return rules.BuiltIn[image.Image](png.Decode(bytes.NewReader(rules.BuiltIn(d.PNG()))))
}

func TestShapesCoverTheirPixelsAndNoOthers(t *testing.T) {
	const paper, red, blue colour = "#f7f3e3", "#c81e1e", "#12306b"
	d := Drawing{Width: 101, Height: 3*bandHeight + 1, Paper: paper}
	d.box(pen{Fill: red}, -20, -20, 30, 400) // over three edges and every band
	d.circle(pen{Stroke: blue, Width: 4}, point{50, bandHeight}, 20)
	d.line(pen{Stroke: blue, Width: 2, Dash: 10}, point{20, 150}, point{300, 150})
	d.box(pen{Fill: "#00000080"}, 20, 170, 20, 20)
	got := pixelsOf(d)
	for at, want := range map[image.Point]colour{
		{0, 0}: red, {9, 3 * bandHeight}: red, {10, 100}: paper, {100, 100}: paper,
		{50, bandHeight}: paper, {50, bandHeight - 20}: blue, {50, bandHeight + 20}: blue, {50, bandHeight + 23}: paper,
		{25, 150}: blue, {35, 150}: paper, {45, 150}: blue, {100, 150}: blue, {15, 151}: paper,
	} {
		if c := color.NRGBAModel.Convert(got.At(at.X, at.Y)); c != want.rgba() {
			t.Errorf("%v is %v, want %s", at, c, want)
		}
	}
	if veiled := color.NRGBAModel.Convert(got.At(30, 180)).(color.NRGBA); veiled.R < 0xf7/2-12 || veiled.R > 0xf7/2+12 {
		t.Errorf("half black over the paper is %v", veiled)
	}
}

func TestAFigureLooksAsIfDrawnAtEachPlace(t *testing.T) {
	d := Drawing{Width: 200, Height: 200, Paper: mapWhite}
	d.polygon(pen{Fill: paleSide, Stroke: mapInk, Width: 2}, hexCorners()...)
	d.write(lettering{Size: 19, Ink: mapInk, Anchor: centred}, point{}, "L2")
	d.Shapes = []shape{{Figure: d.Shapes, Points: []point{{10, 10}, {100, bandHeight}, {150.5, 180}}}}
	written := Drawing{Width: d.Width, Height: d.Height, Paper: d.Paper}
	for s := range d.flat() {
		written.Shapes = append(written.Shapes, s)
	}
	if !bytes.Equal(rules.BuiltIn(d.PNG()), rules.BuiltIn(written.PNG())) {
		t.Error("the pictures differ")
	}
}

func TestAMapComesThroughTheOutboxUnchanged(t *testing.T) {
	d := companies(t, "foothills").Views()[0]
	var stored Drawing
	if err := json.Unmarshal(rules.BuiltIn(json.Marshal(d)), &stored); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(rules.BuiltIn(d.PNG()), rules.BuiltIn(stored.PNG())) {
		t.Error("the pictures differ")
	}
}
