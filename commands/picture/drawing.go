// Package picture draws maps, record sheets and rosters.
//
// A Drawing is a list of shapes: quick to build inside a transaction, complete
// enough to wait in the outbox, and turned into a file only when it is sent.
package picture

import (
	"iter"
	"math"
)

// Drawing is a picture that has not been rendered yet. Lengths are in pixels from the top left.
type Drawing struct {
	// Name is the file's name, without its extension.
	Name   string  `json:"name"`
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Paper  colour  `json:"paper"`
	Shapes []shape `json:"shapes"`
	// Frames, if it has any, make it an animation.
	Frames []frame `json:"frames,omitempty"`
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

// shape is text, a circle, a path that may be closed, or a figure that is repeated.
type shape struct {
	Points    []point   `json:"at"`
	Closed    bool      `json:"closed,omitempty"`
	Radius    float64   `json:"radius,omitempty"`
	Pen       pen       `json:"pen,omitzero"`
	Text      string    `json:"text,omitempty"`
	Lettering lettering `json:"lettering,omitzero"`
	// Figure is drawn with its origin at each of the points. It holds no figure of its own.
	Figure []shape `json:"figure,omitempty"`
}

func (s shape) moved(by point) shape {
	points := make([]point, len(s.Points))
	for i, p := range s.Points {
		points[i] = p.plus(by[0], by[1]).rounded()
	}
	s.Points = points
	return s
}

// rounded keeps a tenth of a pixel, so that a stored drawing is short.
func (p point) rounded() point { return point{math.Round(p[0]*10) / 10, math.Round(p[1]*10) / 10} }

// flat gives the shapes in the order of their drawing, with each figure written out wherever it appears.
func (d Drawing) flat() iter.Seq[shape] {
	return func(yield func(shape) bool) {
		for _, s := range d.Shapes {
			if len(s.Figure) == 0 && !yield(s) {
				return
			}
			for _, at := range s.Points {
				for _, part := range s.Figure {
					if !yield(part.moved(at)) {
						return
					}
				}
			}
		}
	}
}

func (d *Drawing) add(s shape, points ...point) {
	s.Points = make([]point, len(points))
	for i, p := range points {
		s.Points[i] = p.rounded()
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
