package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"time"
)

// frame is what an animation lays over its drawing for a while.
type frame struct {
	Shapes []shape       `json:"shapes"`
	Stays  time.Duration `json:"stays"`
}

// animate renders the drawing once, and each frame over it. A frame holds only the pixels that it changes.
func (d Drawing) animate() ([]byte, error) {
	const tick = 10 * time.Millisecond
	p := newPainter(d.Height)
	ground := make([]shade, d.Width*bandHeight*len(p.bands))
	p.paper = shadeOf(p.ink(d.Paper))
	fill(ground, p.paper)
	p.lay(d.Shapes)
	p.paintOn(ground, d.Width)
	pixels := make([]shade, len(ground))
	shown, next := make([]byte, d.Width*d.Height), make([]byte, d.Width*d.Height)
	var film gif.GIF
	for _, f := range d.Frames {
		copy(pixels, ground)
		p.lay(f.Shapes)
		p.paintOn(pixels, d.Width)
		p.palette.index(next, pixels[:len(next)])
		film.Image = append(film.Image, changes(shown, next, d.Width))
		film.Delay = append(film.Delay, int(f.Stays/tick))
		film.Disposal = append(film.Disposal, gif.DisposalNone)
		shown, next = next, shown
	}
	colours := make(color.Palette, len(p.palette.colours))
	for i, c := range p.palette.colours {
		colours[i] = c
	}
	for _, changed := range film.Image {
		changed.Palette = colours
	}
	film.Config = image.Config{ColorModel: colours, Width: d.Width, Height: d.Height}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// paintOn inks all that has been laid on a whole picture, and forgets it.
func (p *painter) paintOn(pixels []shade, width int) {
	for i, stamps := range p.bands {
		top := i * bandHeight
		b := band{width: width, top: top, pixels: pixels[top*width : (top+bandHeight)*width]}
		for _, s := range stamps {
			b.paint(s)
		}
		p.bands[i] = stamps[:0]
	}
}

// changes gives the rows from the first that differs to the last. What is the same in them is left unmet, which is transparent.
func changes(before, after []byte, width int) *image.Paletted {
	same := func(y int) bool { return bytes.Equal(before[y*width:][:width], after[y*width:][:width]) }
	top, bottom := 0, len(after)/width
	for top+1 < bottom && same(top) {
		top++
	}
	for top+1 < bottom && same(bottom-1) {
		bottom--
	}
	changed := image.NewPaletted(image.Rect(0, top, width, bottom), nil)
	for i, index := range after[top*width : bottom*width] {
		if index != before[top*width+i] {
			changed.Pix[i] = index
		}
	}
	return changed
}
