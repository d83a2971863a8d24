package picture

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"strconv"
)

func (c colour) rgba() color.NRGBA {
	digits := (string(c) + "ff")[1:]
	n, _ := strconv.ParseUint(digits[:min(8, len(digits))], 16, 32)
	return color.NRGBA{R: uint8(n >> 24), G: uint8(n >> 16), B: uint8(n >> 8), A: uint8(n)}
}

// shade sorts colours that look alike together, by five bits a channel.
func shade(r, g, b uint8) int { return int(r>>3)<<10 | int(g>>3)<<5 | int(b>>3) }

const (
	shades      = 1 << 15
	paletteSize = 256
)

// indexed reduces the pixels to a palette, which halves both the file and the time to write it.
func (d Drawing) indexed(pixels *image.RGBA) *image.Paletted {
	out := image.NewPaletted(pixels.Rect, d.palette(pixels))
	nearest := make([]int16, shades) // one more than the index, so that 0 is not yet known
	var last uint32
	var index uint8
	for i := range out.Pix {
		p := pixels.Pix[4*i : 4*i+4]
		if whole := binary.LittleEndian.Uint32(p); whole != last {
			s := shade(p[0], p[1], p[2])
			if nearest[s] == 0 {
				nearest[s] = 1 + int16(out.Palette.Index(color.RGBA{R: p[0], G: p[1], B: p[2], A: 255}))
			}
			last, index = whole, uint8(nearest[s]-1)
		}
		out.Pix[i] = index
	}
	return out
}

// palette holds the drawing's own colours exactly, and then the commonest blends of them.
func (d Drawing) palette(pixels *image.RGBA) color.Palette {
	var palette color.Palette
	named := map[colour]bool{"": true}
	for _, s := range append([]shape{{Pen: pen{Fill: d.Paper}}}, d.Shapes...) {
		for _, c := range [...]colour{s.Pen.Fill, s.Pen.Stroke, s.Lettering.Ink} {
			if !named[c] && c.rgba().A == 255 && len(palette) < paletteSize/2 {
				named[c], palette = true, append(palette, c.rgba())
			}
		}
	}
	const stride = 4 * 7 // a sample is enough
	counts := make([]int32, shades)
	var blends []color.RGBA
	for i := 0; i < len(pixels.Pix); i += stride {
		c := color.RGBA{R: pixels.Pix[i], G: pixels.Pix[i+1], B: pixels.Pix[i+2], A: 255}
		counts[shade(c.R, c.G, c.B)]++
		if counts[shade(c.R, c.G, c.B)] == 1 {
			blends = append(blends, c)
		}
	}
	slices.SortStableFunc(blends, func(a, b color.RGBA) int {
		return cmp.Compare(counts[shade(b.R, b.G, b.B)], counts[shade(a.R, a.G, a.B)])
	})
	for _, c := range blends[:min(len(blends), paletteSize-len(palette))] {
		palette = append(palette, c)
	}
	return palette
}
