package armor

import (
	"math/bits"
	"slices"
)

// Columns is the width of every section. Each full row of armor is that many points.
const Columns = 10

// Row marks some of a row's boxes, one bit for each column from the left.
type Row uint16

const wholeRow Row = 1<<Columns - 1

// Has reports whether a column is marked. Columns count from 0.
func (r Row) Has(column int) bool { return column >= 0 && column < Columns && r>>column&1 == 1 }

func (r Row) count() int { return bits.OnesCount16(uint16(r)) }

// middle marks so many boxes in the middle of a row.
func middle(boxes int) Row { return (1<<boxes - 1) << ((Columns - boxes) / 2) }

// Section is one facing of a vehicle: rows of armor, and under them the rows of its interior.
type Section struct {
	// Points is its armor when whole. What does not fill a row lies in the middle of the outermost.
	Points int `json:"points,omitempty"`
	// Holes marks the armor that is lost and Inside the interior, each from its outermost row in.
	Holes  []Row `json:"holes,omitempty"`
	Inside []Row `json:"inside,omitempty"`
}

// Rows counts the rows of armor.
func (s *Section) Rows() int { return (s.Points + Columns - 1) / Columns }

// Built marks the boxes that a row of armor has when it is whole.
func (s *Section) Built(row int) Row {
	if spare := s.Points % Columns; row == 0 && spare > 0 {
		return middle(spare)
	}
	return wholeRow
}

// Intact marks the boxes that are left in a row. The interior's rows follow those of the armor.
func (s *Section) Intact(row int) Row {
	if row < s.Rows() {
		return s.Built(row) &^ marksAt(s.Holes, row)
	}
	return wholeRow &^ marksAt(s.Inside, row-s.Rows())
}

// Left counts the boxes of armor that are left.
func (s *Section) Left() (n int) {
	for row := range s.Rows() {
		n += s.Intact(row).count()
	}
	return n
}

func (s *Section) lose(row int, boxes Row) {
	if row < s.Rows() {
		s.Holes = marked(s.Holes, row, boxes)
	} else {
		s.Inside = marked(s.Inside, row-s.Rows(), boxes)
	}
}

func marksAt(rows []Row, row int) Row {
	if row < len(rows) {
		return rows[row]
	}
	return 0
}

// marked never writes to the rows that it is given, so a copy of a Section is safe to change.
func marked(rows []Row, row int, boxes Row) []Row {
	if marksAt(rows, row)&boxes == boxes {
		return rows
	}
	changed := make([]Row, max(len(rows), row+1))
	copy(changed, rows)
	changed[row] |= boxes
	return changed
}

// DropUndercut takes off the armor that has no chain of neighbours, edge to edge, to the innermost row. It counts what fell.
func (s *Section) DropUndercut() (fallen int) {
	rows := s.Rows()
	if rows == 0 || len(s.Holes) == 0 {
		return 0
	}
	held := make([]Row, rows)
	held[rows-1] = s.Intact(rows - 1)
	for spreading := true; spreading; {
		spreading = false
		for row := rows - 2; row >= 0; row-- {
			touched := held[row] | held[row]<<1 | held[row]>>1 | held[row+1]
			if row > 0 {
				touched |= held[row-1]
			}
			touched &= s.Intact(row)
			spreading = spreading || touched != held[row]
			held[row] = touched
		}
	}
	for row := range rows {
		loose := s.Intact(row) &^ held[row]
		fallen += loose.count()
		s.lose(row, loose)
	}
	return fallen
}

// Match makes the grid agree with a count of armor that was set by hand.
// Armor comes off from the outside in, and goes back on from the inside out.
func (s *Section) Match(left int) {
	if left > s.Points {
		s.Points, s.Holes = left, nil
	}
	surplus := s.Left() - left
	for row := 0; surplus > 0 && row < s.Rows(); row++ {
		boxes := first(s.Intact(row), surplus)
		s.lose(row, boxes)
		surplus -= boxes.count()
	}
	if surplus < 0 {
		s.Holes = slices.Clone(s.Holes)
	}
	for row := len(s.Holes) - 1; surplus < 0 && row >= 0; row-- {
		boxes := first(s.Holes[row], -surplus)
		s.Holes[row] &^= boxes
		surplus += boxes.count()
	}
}

// first picks so many of a row's boxes, from its middle outward.
func first(of Row, boxes int) (picked Row) {
	for width := 1; width <= Columns && picked.count() < boxes; width++ {
		picked = of & middle(width)
	}
	return picked
}
