package picture

import (
	"fmt"
	"image/color"
	"math"

	"golang.org/x/sync/errgroup"
)

// phases is how finely a repeated figure is placed: to a quarter of a pixel.
const phases = 4

// stamp is a mask with its ink and its place.
type stamp struct {
	mask *mask
	ink  color.NRGBA
	x, y int16
}

// painter renders one drawing. It traces each figure and each letter once, however often they appear.
type painter struct {
	tracer  tracer
	fonts   map[lettering]*glyphs
	inks    map[colour]color.NRGBA
	palette *palette
	paper   shade
	// bands has the stamps that touch each band of the picture, the lowest layer first.
	bands [][]stamp
}

// RenderAll renders drawings two at a time. A map's parts together take about as long as its whole.
func RenderAll(drawings []Drawing) ([][]byte, error) {
	files := make([][]byte, len(drawings))
	var renders errgroup.Group
	renders.SetLimit(2)
	for i, d := range drawings {
		renders.Go(func() (err error) {
			defer func() {
				if fault := recover(); fault != nil {
					err = fmt.Errorf("%s: panic: %v", d.Name, fault)
				}
			}()
			files[i], err = d.Render()
			return err
		})
	}
	return files, renders.Wait()
}

// FileName is the name of the file that Render gives.
func (d Drawing) FileName() string {
	if len(d.Frames) > 0 {
		return d.Name + ".gif"
	}
	return d.Name + ".png"
}

// Render gives a GIF of an animation, and a PNG of any other drawing.
func (d Drawing) Render() ([]byte, error) {
	if len(d.Frames) > 0 {
		return d.animate()
	}
	return d.PNG()
}

func newPainter(height int) *painter {
	p := &painter{fonts: map[lettering]*glyphs{}, inks: map[colour]color.NRGBA{}, palette: newPalette()}
	p.bands = make([][]stamp, (height+bandHeight-1)/bandHeight)
	return p
}

// lay traces shapes, and gives their stamps to the bands.
func (p *painter) lay(shapes []shape) {
	var stamps []stamp
	for _, s := range shapes {
		if len(s.Figure) > 0 {
			p.repeat(s)
			continue
		}
		stamps = p.trace(stamps[:0], s)
		p.place(stamps, 0, 0)
	}
}

// PNG renders the drawing, without any frames.
func (d Drawing) PNG() ([]byte, error) {
	p := newPainter(d.Height)
	p.paper = shadeOf(p.ink(d.Paper))
	p.lay(d.Shapes)
	file := newPNG(d.Width, d.Height)
	b := &band{width: d.Width, pixels: make([]shade, d.Width*bandHeight)}
	for _, stamps := range p.bands {
		fill(b.pixels, p.paper)
		for _, s := range stamps {
			b.paint(s)
		}
		for y := range min(bandHeight, d.Height-b.top) {
			file.addRow(b.row(y), p.palette)
		}
		b.top += bandHeight
	}
	return file.finish(p.palette)
}

func (p *painter) ink(c colour) color.NRGBA {
	ink, known := p.inks[c]
	if !known {
		ink = c.rgba()
		p.inks[c] = ink
		p.palette.keepExact(p.onPaper(ink))
	}
	return ink
}

// onPaper is how an ink looks on bare paper. A tint covers whole areas, in which a colour that is merely close would show.
func (p *painter) onPaper(ink color.NRGBA) color.NRGBA {
	if ink.A == 255 {
		return ink
	}
	cover := opaque * (uint32(ink.A) + 1) >> 8
	return blend(p.paper, shadeOf(ink).apart(), cover).rgba()
}

func (p *painter) repeat(s shape) {
	traced := map[point][]stamp{}
	for _, at := range s.Points {
		x, y := math.Floor(at[0]), math.Floor(at[1])
		phase := point{math.Round((at[0]-x)*phases) / phases, math.Round((at[1]-y)*phases) / phases}
		stamps, known := traced[phase]
		if !known {
			for _, part := range s.Figure {
				stamps = p.trace(stamps, part.moved(phase))
			}
			traced[phase] = stamps
		}
		p.place(stamps, int(x), int(y))
	}
}

// place moves stamps by x and y, and gives each to the bands that it touches.
func (p *painter) place(stamps []stamp, x, y int) {
	for _, s := range stamps {
		s.x += int16(x)
		s.y += int16(y)
		first := max(int(s.y)+s.mask.top, 0) / bandHeight
		last := min((int(s.y)+s.mask.bottom-1)/bandHeight, len(p.bands)-1)
		for i := first; i <= last; i++ {
			p.bands[i] = append(p.bands[i], s)
		}
	}
}

// trace appends the stamps that make up a shape.
func (p *painter) trace(stamps []stamp, s shape) []stamp {
	if len(s.Points) == 0 {
		return stamps
	}
	if s.Text != "" {
		return p.traceText(stamps, s)
	}
	if s.Pen.Fill != "" {
		stamps = append(stamps, stamp{mask: p.tracer.area(s.path()), ink: p.ink(s.Pen.Fill)})
	}
	if s.Pen.Stroke != "" {
		stamps = append(stamps, stamp{mask: p.tracer.line(s), ink: p.ink(s.Pen.Stroke)})
	}
	return stamps
}

func (p *painter) traceText(stamps []stamp, s shape) []stamp {
	l, at := s.Lettering, s.Points[0]
	style := lettering{Size: l.Size, Bold: l.Bold}
	font := p.fonts[style]
	if font == nil {
		font = style.glyphs()
		p.fonts[style] = font
	}
	width := 0.0
	for _, r := range s.Text {
		width += font.of(r).advance
	}
	ink := p.ink(l.Ink)
	x, y := math.Round(at[0]-l.Anchor*width), math.Round(at[1]+l.Size*capitalHeight/2)
	for _, r := range s.Text {
		g := font.of(r)
		stamps = append(stamps, stamp{g.mask, ink, int16(math.Round(x)), int16(y)})
		x += g.advance
	}
	return stamps
}
