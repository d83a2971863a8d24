package picture

import (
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

func (l lettering) face() font.Face {
	return truetype.NewFace(l.font(), &truetype.Options{Size: l.Size, SubPixelsX: 1, GlyphCacheEntries: 128})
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
