package picture

import (
	"image"
	"sync"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"

	"adjutant/rules"
)

// capitalHeight is the height of the Go fonts' capitals, as a share of their size.
const capitalHeight = 0.72

var (
	regularFont = sync.OnceValue(func() *truetype.Font { return rules.BuiltIn(truetype.Parse(goregular.TTF)) })
	boldFont    = sync.OnceValue(func() *truetype.Font { return rules.BuiltIn(truetype.Parse(gobold.TTF)) })
)

func (l lettering) font() *truetype.Font {
	if l.Bold {
		return boldFont()
	}
	return regularFont()
}

// glyphs are the letters of one size and weight that have been traced so far.
type glyphs struct {
	face   font.Face
	traced map[rune]glyph
}

// glyph is a letter set at the origin, and how far the next one lies to its right.
type glyph struct {
	mask    *mask
	advance float64
}

func (l lettering) glyphs() *glyphs {
	face := truetype.NewFace(l.font(), &truetype.Options{Size: l.Size, SubPixelsX: 1, GlyphCacheEntries: 1})
	return &glyphs{face: face, traced: map[rune]glyph{}}
}

func (all *glyphs) of(r rune) glyph {
	g, known := all.traced[r]
	if known {
		return g
	}
	box, source, corner, advance, _ := all.face.Glyph(fixed.Point26_6{}, r)
	g = glyph{mask: &mask{dots: make([]dot, 0, box.Dx()*box.Dy()*2/3)}, advance: float64(advance) / 64}
	if alpha, drawn := source.(*image.Alpha); drawn {
		for y := range box.Dy() {
			for x := range box.Dx() {
				g.mask.add(box.Min.X+x, box.Min.Y+y, 1, alpha.AlphaAt(corner.X+x, corner.Y+y).A)
			}
		}
	}
	all.traced[r] = g
	return g
}

// width measures text in pixels.
func (l lettering) width(text string) float64 {
	f, total := l.font(), fixed.Int26_6(0)
	for _, r := range text {
		total += f.HMetric(fixed.Int26_6(l.Size*64), f.Index(r)).AdvanceWidth
	}
	return float64(total) / 64
}

// fit shortens text until it is no wider than room.
func (l lettering) fit(text string, room float64) string {
	short := text
	for limit := len([]rune(text)) - 1; limit > 0 && l.width(short) > room; limit-- {
		short = rules.Excerpt(text, limit)
	}
	return short
}
