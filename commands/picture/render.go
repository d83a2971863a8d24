package picture

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// PNG renders the drawing.
func (d Drawing) PNG() ([]byte, error) {
	canvas := gg.NewContext(d.Width, d.Height)
	canvas.SetHexColor(string(d.Paper))
	canvas.Clear()
	pixels := canvas.Image().(*image.RGBA)
	faces := map[lettering]font.Face{}
	for _, s := range d.Shapes {
		if s.Text == "" {
			paint(canvas, s)
			continue
		}
		l, at := s.Lettering, s.Points[0]
		style := lettering{Size: l.Size, Bold: l.Bold}
		if faces[style] == nil {
			faces[style] = style.face()
		}
		// The canvas would resample every glyph, which costs a map most of its time.
		dot := fixed.P(int(math.Round(at[0]-l.Anchor*l.width(s.Text))), int(math.Round(at[1]+l.Size*capitalHeight/2)))
		(&font.Drawer{Dst: pixels, Src: image.NewUniform(l.Ink.rgba()), Face: faces[style], Dot: dot}).DrawString(s.Text)
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, d.indexed(pixels))
	return file.Bytes(), err
}

func paint(canvas *gg.Context, s shape) {
	if s.Radius > 0 {
		canvas.DrawCircle(s.Points[0][0], s.Points[0][1], s.Radius)
	} else {
		for _, p := range s.Points {
			canvas.LineTo(p[0], p[1])
		}
	}
	if s.Closed {
		canvas.ClosePath()
	}
	if s.Pen.Fill != "" {
		canvas.SetHexColor(string(s.Pen.Fill))
		canvas.FillPreserve()
	}
	if s.Pen.Stroke != "" {
		canvas.SetHexColor(string(s.Pen.Stroke))
		canvas.SetLineWidth(s.Pen.Width)
		canvas.SetDash()
		if s.Pen.Dash > 0 {
			canvas.SetDash(s.Pen.Dash)
		}
		canvas.StrokePreserve()
	}
	canvas.ClearPath()
}
