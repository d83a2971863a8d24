package picture

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
)

// SVG writes the drawing as vectors, which takes a fraction of the time of a PNG.
func (d Drawing) SVG() []byte {
	var body, styles bytes.Buffer
	classes := map[string]int{}
	class := func(style string) int {
		if _, known := classes[style]; !known {
			classes[style] = len(classes)
			fmt.Fprintf(&styles, ".s%d{%s}", classes[style], style)
		}
		return classes[style]
	}
	for s := range d.flat() {
		switch {
		case len(s.Points) == 0:
		case s.Text != "":
			at := s.Points[0]
			fmt.Fprintf(&body, `<text class="s%d" x="%g" y="%.0f"`, class(s.Lettering.css()), at[0], at[1]+s.Lettering.Size*capitalHeight/2)
			if len(s.Text) > len("0101") { // a browser's font may be wider than the one that the words were laid out in
				fmt.Fprintf(&body, ` textLength="%.0f" lengthAdjust="spacingAndGlyphs"`, s.Lettering.width(s.Text))
			}
			body.WriteByte('>')
			_ = xml.EscapeText(&body, []byte(s.Text)) // a buffer never fails
			body.WriteString("</text>")
		case s.Radius > 0:
			fmt.Fprintf(&body, `<circle class="s%d" cx="%g" cy="%g" r="%.1f"/>`,
				class(s.Pen.css()), s.Points[0][0], s.Points[0][1], s.Radius)
		default:
			fmt.Fprintf(&body, `<path class="s%d" d="M`, class(s.Pen.css()))
			for _, p := range s.Points {
				fmt.Fprintf(&body, "%g %g ", p[0], p[1])
			}
			if s.Closed {
				body.WriteByte('Z')
			}
			body.WriteString(`"/>`)
		}
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Go,Helvetica,Arial,Roboto,Liberation Sans,sans-serif" stroke-linejoin="round" stroke-linecap="round">`+
		`<style>%s</style><rect width="100%%" height="100%%" fill="%s"/>%s</svg>`, d.Width, d.Height, &styles, d.Paper, &body)
}

func (p pen) css() string {
	return fmt.Sprintf("fill:%s;stroke:%s;stroke-width:%g;stroke-dasharray:%g",
		cmp.Or(p.Fill, "none"), cmp.Or(p.Stroke, "none"), p.Width, p.Dash)
}

func (l lettering) css() string {
	anchor, weight := "start", "normal"
	switch l.Anchor {
	case centred:
		anchor = "middle"
	case flushRight:
		anchor = "end"
	}
	if l.Bold {
		weight = "bold"
	}
	return fmt.Sprintf("fill:%s;font-size:%gpx;font-weight:%s;text-anchor:%s", l.Ink, l.Size, weight, anchor)
}
