package armor

import "slices"

// Side names a section of a vehicle.
type Side string

// The sides.
const (
	Front  Side = "front"
	Left   Side = "left"
	Right  Side = "right"
	Stern  Side = "stern"
	Turret Side = "turret"
	Bottom Side = "bottom"
)

// Sides lists them in the order of a sheet.
func Sides() []Side { return []Side{Front, Left, Right, Stern, Turret, Bottom} }

// beside gives the section that adjoins one at its first column, or at its last. The turret and the bottom adjoin none.
func (s Side) beside(last bool) (Side, bool) {
	ring := []Side{Front, Right, Stern, Left}
	i := slices.Index(ring, s)
	step := len(ring) - 1
	if last {
		step = 1
	}
	return ring[(i+step)%len(ring)], i >= 0
}

// Hull is a vehicle's sections, in the order of Sides.
type Hull [6]Section

// On gives one side's section.
func (h *Hull) On(side Side) *Section { return &h[max(0, slices.Index(Sides(), side))] }

// Blow is one hit on its way into a hull. Its caller fills in the first three fields, and reads the rest afterwards.
type Blow struct {
	Hull   *Hull
	Charts Charts
	// Lining is a vehicle's spare ballistic protection, which takes the place of the first boxes that it would lose inside.
	Lining int

	// Rows counts the boxes that each row of a template took.
	Rows Template
	// Armor counts the boxes of armor that were lost, and Struck lists those of the interior.
	Armor  int
	Struck []Struck
	// Fatal is set if a vital box was struck, or anything got past the last row.
	Fatal bool
}

// Struck is the boxes of one part that a blow took under one side.
type Struck struct {
	Side Side
	Run
}

// Inside counts the boxes of the interior that were lost.
func (b *Blow) Inside() (n int) {
	for _, s := range b.Struck {
		n += s.Boxes
	}
	return n
}

func (b *Blow) depth(side Side) int { return b.Hull.On(side).Rows() + len(b.Charts.Interior(side)) }

// Lay puts a template's top row on the first intact box of a column. What falls off the edge of the armor,
// or on a box that is gone, is wasted. Inside, it spills into the next section.
func (b *Blow) Lay(t Template, side Side, column int) {
	section := b.Hull.On(side)
	top := 0
	for top < b.depth(side) && !section.Intact(top).Has(column) {
		top++
	}
	for i, width := range t {
		taken := 0
		from := column - (width-1)/2
		for c := from; c < from+width; c++ {
			if b.reach(side, top+i, c) {
				taken++
			}
		}
		b.Rows = append(b.Rows, taken)
	}
	for len(b.Rows) > 0 && b.Rows[len(b.Rows)-1] == 0 {
		b.Rows = b.Rows[:len(b.Rows)-1]
	}
}

// reach strikes a place that may lie past the edge of a section, and reports whether that took a box.
func (b *Blow) reach(side Side, row, column int) bool {
	if column >= 0 && column < Columns {
		return b.strike(side, row, column)
	}
	inside := row - b.Hull.On(side).Rows()
	next, adjoins := side.beside(column >= Columns)
	if inside < 0 || !adjoins || inside >= len(b.Charts.Interior(next)) {
		return false
	}
	return b.strike(next, b.Hull.On(next).Rows()+inside, (column+Columns)%Columns)
}

func (b *Blow) strike(side Side, row, column int) bool {
	section := b.Hull.On(side)
	switch {
	case row < b.depth(side) && !section.Intact(row).Has(column):
		return false
	case row < section.Rows():
		b.Armor++
	case b.Lining > 0:
		b.Lining--
		return true
	case row >= b.depth(side):
		b.Fatal = true
		return false
	default:
		b.note(side, b.Charts.Interior(side)[row-section.Rows()].at(column))
	}
	section.lose(row, 1<<column)
	return true
}

func (b *Blow) note(side Side, part Part) {
	b.Fatal = b.Fatal || part == Vital
	i := slices.IndexFunc(b.Struck, func(s Struck) bool { return s.Side == side && s.Part == part })
	if i < 0 {
		i = len(b.Struck)
		b.Struck = append(b.Struck, Struck{Side: side, Run: Run{Part: part}})
	}
	b.Struck[i].Boxes++
}

// Scour takes so many intact boxes off a side, row by row from the outside in, as a blast does.
func (b *Blow) Scour(side Side, points int) { b.peel(side, points, Row.count) }

// Scrape is Scour for a grounding, in which a row that has any box left counts as whole.
func (b *Blow) Scrape(side Side, points int) {
	b.peel(side, points, func(intact Row) int { return min(intact.count(), 1) * Columns })
}

func (b *Blow) peel(side Side, points int, worth func(intact Row) int) {
	section := b.Hull.On(side)
	for row := 0; points > 0 && row < b.depth(side); row++ {
		intact := section.Intact(row)
		boxes := first(intact, points)
		points -= worth(intact)
		for column := range Columns {
			if boxes.Has(column) {
				b.strike(side, row, column)
			}
		}
	}
	b.Fatal = b.Fatal || points > b.Lining
}

// Mend takes the marks off the boxes of one part, under some sides.
func (h *Hull) Mend(part Part, charts Charts, sides ...Side) {
	for _, side := range sides {
		section := h.On(side)
		section.Inside = slices.Clone(section.Inside)
		lines := charts.Interior(side)
		for row := range min(len(lines), len(section.Inside)) {
			for column := range Columns {
				if lines[row].at(column) == part {
					section.Inside[row] &^= 1 << column
				}
			}
		}
	}
}

// Mark crosses off so many intact boxes of one part under some sides, the outermost first, for hits that were entered by hand.
func (h *Hull) Mark(part Part, boxes int, charts Charts, sides ...Side) {
	for _, side := range sides {
		section := h.On(side)
		for row, line := range charts.Interior(side) {
			for column := 0; column < Columns && boxes > 0; column++ {
				if line.at(column) == part && !marksAt(section.Inside, row).Has(column) {
					section.Inside = marked(section.Inside, row, 1<<column)
					boxes--
				}
			}
		}
	}
}
