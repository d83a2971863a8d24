package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"adjutant/rules/hex"
)

const (
	// widestOnAPhone is the most columns whose hex numbers can be read at a phone's width.
	widestOnAPhone = 20
	tallestPart    = 3 * hex.SheetHeight
	mostParts      = 4

	// A phone cannot open a much larger picture, so a map past either of these is shrunk.
	mostPixels  = 12_000_000
	longestSide = 8000
)

// region is a part of the board, between its first and last hexes.
type region struct{ first, last hex.Coord }

// Views draws the map and, if it is too large for a phone, its parts from the north-west. They overlap
// by a column or row. Of a map with many parts, only those that hold the most units are drawn.
func (m Map) Views() []Drawing {
	first, last := m.window()
	views := []Drawing{m.draw(first, last).shrunk()}
	parts := partsOf(first, last)
	if len(parts) == 1 {
		return views
	}
	for _, i := range m.busiest(parts) {
		part := m
		part.Listed = false
		part.Name, part.Title = fmt.Sprintf("%s-part-%d", m.Name, i+1), fmt.Sprintf("%d of %d · %s", i+1, len(parts), m.Title)
		views = append(views, part.draw(parts[i].first, parts[i].last))
	}
	return views
}

func partsOf(first, last hex.Coord) []region {
	width, height := last.Col-first.Col, last.Row-first.Row
	across, down := 1, height/tallestPart+1
	if width >= widestOnAPhone {
		across = (width + hex.SheetWidth - 1) / hex.SheetWidth
	}
	corner := func(x, y int) hex.Coord {
		return hex.Coord{Col: first.Col + width*x/across, Row: first.Row + height*y/down}
	}
	var parts []region
	for y := range down {
		for x := range across {
			parts = append(parts, region{corner(x, y), corner(x+1, y+1)})
		}
	}
	return parts
}

func (c region) shows(at hex.Coord) bool {
	return at.Col >= c.first.Col && at.Col <= c.last.Col && at.Row >= c.first.Row && at.Row <= c.last.Row
}

// busiest gives the indexes of the parts to draw, in order.
func (m Map) busiest(parts []region) []int {
	var chosen []int
	units := make([]int, len(parts))
	for i, part := range parts {
		for _, c := range m.Counters {
			if part.shows(c.At) && !c.Wrecked {
				units[i]++
			}
		}
		if units[i] > 0 || len(parts) <= mostParts {
			chosen = append(chosen, i)
		}
	}
	slices.SortStableFunc(chosen, func(a, b int) int { return cmp.Compare(units[b], units[a]) })
	return slices.Sorted(slices.Values(chosen[:min(len(chosen), mostParts)]))
}

// shrunk scales a drawing down to the limits.
func (d Drawing) shrunk() Drawing {
	width, height := float64(d.Width), float64(d.Height)
	scale := min(math.Sqrt(mostPixels/(width*height)), longestSide/max(width, height))
	if scale >= 1 {
		return d
	}
	return d.resized(scale)
}

func (d Drawing) resized(scale float64) Drawing {
	d.Width, d.Height = max(1, int(float64(d.Width)*scale)), max(1, int(float64(d.Height)*scale))
	d.Shapes = scaled(d.Shapes, scale)
	return d
}

// scaled leaves out text that would be too small to read.
func scaled(shapes []shape, scale float64) []shape {
	const smallestText = 6
	var small Drawing
	for _, s := range shapes {
		s.Radius, s.Pen.Width, s.Pen.Dash = s.Radius*scale, s.Pen.Width*scale, s.Pen.Dash*scale
		s.Lettering.Size = math.Floor(s.Lettering.Size * scale)
		figure := scaled(s.Figure, scale)
		if s.Text != "" && s.Lettering.Size < smallestText || len(s.Figure) > 0 && len(figure) == 0 {
			continue
		}
		points := make([]point, len(s.Points))
		for i, p := range s.Points {
			points[i] = point{p[0] * scale, p[1] * scale}
		}
		s.Figure = figure
		small.add(s, points...)
	}
	return small.Shapes
}
