// Package picture draws maps, record sheets and rosters.
//
// A Drawing is a list of shapes: quick to build inside a transaction, complete
// enough to wait in the outbox, and turned into a PNG only when it is sent.
package picture

import "math"

// Drawing is a picture that has not been rendered yet. Lengths are in pixels from the top left.
type Drawing struct {
	// Name is the file's name, without its extension.
	Name   string  `json:"name"`
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Paper  colour  `json:"paper"`
	Shapes []shape `json:"shapes"`
}

// colour is "#rrggbb" or "#rrggbbaa". The empty colour draws nothing.
type colour string

type point [2]float64

// pen says how an outline or an area is painted.
type pen struct {
	Fill   colour  `json:"fill,omitempty"`
	Stroke colour  `json:"stroke,omitempty"`
	Width  float64 `json:"width,omitempty"`
	Dash   float64 `json:"dash,omitempty"`
}

// lettering says how text is set.
type lettering struct {
	Size float64 `json:"size"`
	Bold bool    `json:"bold,omitempty"`
	Ink  colour  `json:"ink"`
	// Anchor is the share of the text that lies left of its point.
	Anchor float64 `json:"anchor,omitempty"`
}

// Anchors other than the default, which sets text to the right of its point.
const (
	centred    = 0.5
	flushRight = 1.0
)

// shape is text, a circle, or a path that may be closed.
type shape struct {
	Points    []point   `json:"at"`
	Closed    bool      `json:"closed,omitempty"`
	Radius    float64   `json:"radius,omitempty"`
	Pen       pen       `json:"pen,omitzero"`
	Text      string    `json:"text,omitempty"`
	Lettering lettering `json:"lettering,omitzero"`
}

func (d *Drawing) add(s shape, points ...point) {
	for _, p := range points {
		s.Points = append(s.Points, point{math.Round(p[0]*10) / 10, math.Round(p[1]*10) / 10})
	}
	d.Shapes = append(d.Shapes, s)
}

func (d *Drawing) line(p pen, points ...point) { d.add(shape{Pen: p}, points...) }

func (d *Drawing) polygon(p pen, corners ...point) { d.add(shape{Pen: p, Closed: true}, corners...) }

func (d *Drawing) box(p pen, x, y, width, height float64) {
	d.polygon(p, point{x, y}, point{x + width, y}, point{x + width, y + height}, point{x, y + height})
}

func (d *Drawing) circle(p pen, centre point, radius float64) {
	d.add(shape{Pen: p, Radius: radius}, centre)
}

// write sets text with the middle of its capitals at the point's height.
func (d *Drawing) write(l lettering, at point, text string) {
	if text != "" {
		d.add(shape{Text: text, Lettering: l}, at)
	}
}
