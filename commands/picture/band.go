package picture

import "image/color"

// shade is a colour in 16 bits: five of red, six of green and five of blue.
type shade uint16

const shades = 1 << 16

func shadeOf(c color.NRGBA) shade { return shade(c.R>>3)<<11 | shade(c.G>>2)<<5 | shade(c.B>>3) }

func (s shade) rgba() color.NRGBA {
	return color.NRGBA{R: uint8(s>>11)<<3 | 4, G: uint8(s>>5)<<2 | 2, B: uint8(s)<<3 | 4, A: 255}
}

// A shade is blended with its channels set apart in 32 bits, so that one multiplication serves all three.
const (
	channels = 0x07e0f81f
	// roundUp is a half in each channel of a product.
	roundUp = 16<<21 | 16<<11 | 16
	// opaque is the cover of a pixel that is wholly painted.
	opaque = 32
)

func (s shade) apart() uint32 { return (uint32(s) | uint32(s)<<16) & channels }

// mask is the pixels that a shape or a letter covers. It is filled from the top down.
type mask struct {
	// runs are the rows of its solid inside, and dots are all the rest.
	runs []run
	dots []dot
	// It lies between the rows top and bottom, of which the last is not its own.
	top, bottom int
}

type run struct{ x, y, length int16 }

type dot struct {
	x, y  int16
	cover uint16
}

func (m *mask) add(x, y, length int, alpha uint8) {
	const shortestRun = 4
	cover := (uint16(alpha)*opaque + 127) / 255
	if cover == 0 {
		return
	}
	if m.top == m.bottom {
		m.top = y
	}
	m.bottom = y + 1
	if cover == opaque && length >= shortestRun {
		m.runs = append(m.runs, run{int16(x), int16(y), int16(length)})
		return
	}
	for i := range length {
		m.dots = append(m.dots, dot{int16(x + i), int16(y), cover})
	}
}

// bandHeight is how many rows are painted at a time. A band fits in the processor's cache, and a picture of any size needs only one.
const bandHeight = 64

// band is the rows of a picture that are being painted.
type band struct {
	width, top int
	pixels     []shade
}

func (b *band) row(y int) []shade { return b.pixels[y*b.width : (y+1)*b.width] }

func fill(pixels []shade, with shade) {
	const worthCopying = 8
	done := min(len(pixels), worthCopying)
	for i := range done {
		pixels[i] = with
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}

// blend lays ink, whose channels are set apart, over a pixel.
func blend(under shade, ink, cover uint32) shade {
	mixed := (ink*cover + under.apart()*(opaque-cover) + roundUp) / opaque & channels
	return shade(mixed | mixed>>16)
}

// paint inks as much of a stamp as lies in the band.
func (b *band) paint(s stamp) {
	solid := shadeOf(s.ink)
	ink, alpha := solid.apart(), uint32(s.ink.A)+1
	pixels, width := b.pixels, b.width
	left, top := int(s.x), int(s.y)-b.top
	for _, d := range s.mask.dots {
		x, y := left+int(d.x), top+int(d.y)
		if i := y*width + x; uint(x) < uint(width) && uint(i) < uint(len(pixels)) {
			pixels[i] = blend(pixels[i], ink, uint32(d.cover)*alpha>>8)
		}
	}
	for _, r := range s.mask.runs {
		x, y := left+int(r.x), top+int(r.y)
		from, to := max(x, 0), min(x+int(r.length), width)
		if y < 0 || y >= bandHeight || from >= to {
			continue
		}
		inside := b.row(y)[from:to]
		if s.ink.A == 255 {
			fill(inside, solid)
			continue
		}
		for i, under := range inside {
			inside[i] = blend(under, ink, opaque*alpha>>8)
		}
	}
}
