package picture

import (
	"bytes"
	"image/color"
	"math"
	"strconv"
)

func (c colour) rgba() color.NRGBA {
	digits := (string(c) + "ff")[1:]
	n, _ := strconv.ParseUint(digits[:min(8, len(digits))], 16, 32)
	return color.NRGBA{R: uint8(n >> 24), G: uint8(n >> 16), B: uint8(n >> 8), A: uint8(n)}
}

const paletteSize = 256

// palette reduces a picture to a byte a pixel, which halves both the file and the time to write it.
// It holds the drawing's own colours exactly, and takes in blends of them as it meets them.
type palette struct {
	colours []color.NRGBA
	indexes [shades]uint8
}

// unmet is the index of a shade that has none yet. No pixel keeps it.
const unmet = 0

func newPalette() *palette { return &palette{colours: []color.NRGBA{unmet: {}}} }

func (p *palette) keepExact(c color.NRGBA) {
	if s := shadeOf(c); p.indexes[s] == unmet && len(p.colours) < paletteSize/2 {
		p.indexes[s] = uint8(len(p.colours))
		p.colours = append(p.colours, c)
	}
}

// index fills a row with the index of each pixel.
func (p *palette) index(row []byte, pixels []shade) {
	whole := len(pixels) &^ 3
	for i := 0; i < whole; i += 4 { // four at a time takes half as long
		to, from := (*[4]byte)(row[i:]), (*[4]shade)(pixels[i:])
		to[0], to[1], to[2], to[3] = p.indexes[from[0]], p.indexes[from[1]], p.indexes[from[2]], p.indexes[from[3]]
	}
	clear(row[whole:])
	for i := bytes.IndexByte(row, unmet); i >= 0; i = bytes.IndexByte(row, unmet) {
		if p.indexes[pixels[i]] == unmet {
			p.indexes[pixels[i]] = p.meet(pixels[i].rgba())
		}
		row[i] = p.indexes[pixels[i]]
		row, pixels = row[i:], pixels[i:]
	}
}

// meet gives a blend a place of its own, unless a colour is close to it. The fuller the
// palette, the farther off that may be, so that room is left for what comes lower in the picture.
func (p *palette) meet(blend color.NRGBA) uint8 {
	nearest, least := 0, math.MaxInt
	for i := unmet + 1; i < len(p.colours); i++ {
		c := p.colours[i]
		r, g, b := int(c.R)-int(blend.R), int(c.G)-int(blend.G), int(c.B)-int(blend.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = i, distance
		}
	}
	tolerance := 8 + len(p.colours)/16
	if least <= tolerance*tolerance || len(p.colours) == paletteSize {
		return uint8(nearest)
	}
	p.colours = append(p.colours, blend)
	return uint8(len(p.colours) - 1)
}
