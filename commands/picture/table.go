package picture

import (
	"fmt"
	"math"
	"strconv"

	"adjutant/rules/table"
)

// Table is a measured table as one audience knows it.
type Table struct {
	Name, Title string
	Layout      *table.Layout
	// Sides are the names under which the key shows dark and light pieces.
	Sides   [2]string
	Pieces  []TablePiece
	Markers []TableMarker
	Shots   []TableShot
	// Letters mark the places that a menu offers.
	Letters []TableLetter
	// Zones are outlined, such as the ground on which each side may start.
	Zones []table.Shape
	// Focus, if any, crops the picture to the ground around these points.
	Focus []table.Point
}

// Model is what a piece is drawn as.
type Model int

// The models.
const (
	// MechModel is round, TankModel is a hull and TroopsModel is a square.
	MechModel Model = iota
	TankModel
	TroopsModel
	// FlierModel is a dart.
	FlierModel
)

// TablePiece is a unit on the table.
type TablePiece struct {
	Tag   string
	Light bool
	Model Model
	At    table.Point
	// Heading is shown unless the piece is Unfaced.
	Heading table.Heading
	Unfaced bool
	// Velocity is drawn as an arrow, to where the piece would be after a turn.
	Velocity table.Distance
	// Figures, if any, are drawn one by one, with the tag beside them.
	Figures []table.Point
	// Trail is the way that it came, or for a Planned piece the way that it will go.
	Trail []table.Point
	// Hurt is the percentage that it has lost.
	Hurt int
	// Note is a word or two under it, such as "broken".
	Note                             string
	Planned, Jumped, Hidden, Wrecked bool
}

// TableMarker is a word pinned to a place, such as a minefield or an objective, with a ring if it has a radius.
type TableMarker struct {
	At     table.Point
	Word   string
	Radius table.Distance
	// Plain marks one that is no danger, whose ring is not red.
	Plain bool
}

// TableShot is fire from one place at another.
type TableShot struct {
	From, To   table.Point
	Light, Hit bool
}

// TableLetter is a place that a menu offers, under a letter or a number. With neither, it is a dot.
type TableLetter struct {
	At     table.Point
	Letter string
}

// The table's measures, in pixels. A phone shows its 900 at 375, so no lettering is smaller than 22.
const (
	tableWidth   = 900.0
	tableTallest = 1300.0
	tableLeft    = 44.0
	tableTop     = 88.0
	tableRight   = 10.0
)

// tableSheet is a Table being drawn. It shows the squares from first to last.
type tableSheet struct {
	mapSheet
	t           Table
	first, last table.Square
	// corner and far are the ends of what is shown, and zoom is its pixels to a hundredth of an inch.
	corner, far table.Point
	zoom        float64
	// taken are the places at which something is written already.
	taken []tableBox
}

// Drawing lays out the table. Nothing on it depends on colour alone: terrain has symbols, and the sides are dark and light.
func (t Table) Drawing() Drawing {
	s := &tableSheet{t: t}
	s.Drawing = Drawing{Name: t.Name, Width: tableWidth, Paper: tableGround}
	s.frame()
	s.drawFeatures()
	s.drawGrid()
	s.drawTrails()
	s.drawPieces()
	s.drawMargins()
	s.Height = int(s.drawTableKey(s.pixel(s.far)[1] + 34))
	return s.Drawing
}

// AroundPieces crops a table on which there has been fire to where the pieces and markers are, so that a phone shows them larger.
func (t Table) AroundPieces() Table {
	if len(t.Shots) == 0 {
		return t
	}
	for _, p := range t.Pieces {
		if !p.Wrecked {
			t.Focus = append(append(append(t.Focus, p.At), p.Figures...), p.Trail...)
		}
	}
	for _, shot := range t.Shots {
		t.Focus = append(t.Focus, shot.From, shot.To)
	}
	for _, m := range t.Markers {
		t.Focus = append(t.Focus, m.At)
	}
	return t
}

// frame settles which squares are shown, and how large.
func (s *tableSheet) frame() {
	l := s.t.Layout
	columns, rows := l.Grid()
	s.last = table.Square{Column: columns - 1, Row: rows - 1}
	if len(s.t.Focus) > 0 {
		low, high := table.Shape(s.t.Focus).Bounds()
		s.first.Row, s.last.Row = cropped(l.Square(low).Row, l.Square(high).Row, 0, rows)
		// A tall strip would leave half of the picture blank.
		s.first.Column, s.last.Column = cropped(l.Square(low).Column, l.Square(high).Column, (s.last.Row-s.first.Row+1)*3/4, columns)
	}
	side := l.Scale.Square()
	s.corner = table.Point{X: table.Distance(s.first.Column) * side, Y: table.Distance(s.first.Row) * side}
	s.far = l.Clamp(table.Point{X: table.Distance(s.last.Column+1) * side, Y: table.Distance(s.last.Row+1) * side})
	size := s.far.Minus(s.corner)
	s.zoom = min((tableWidth-tableLeft-tableRight)/float64(size.X), tableTallest/float64(size.Y))
}

// cropped widens a run of columns or rows by a border, and to the fewest that give a sense of place.
func cropped(low, high, least, all int) (first, last int) {
	const border, fewest = 1, 7
	length := min(all, max(fewest, least, high-low+1+2*border))
	first = max(0, min((low+high+1-length)/2, all-length))
	return first, first + length - 1
}

func (s *tableSheet) pixel(p table.Point) point {
	return point{tableLeft + s.long(p.X-s.corner.X), tableTop + s.long(p.Y-s.corner.Y)}
}

func (s *tableSheet) pixels(points []table.Point) []point {
	all := make([]point, len(points))
	for i, p := range points {
		all[i] = s.pixel(p)
	}
	return all
}

func (s *tableSheet) long(d table.Distance) float64 { return float64(d) * s.zoom }

func (s *tableSheet) inView(p table.Point) bool {
	return p.X >= s.corner.X && p.X <= s.far.X && p.Y >= s.corner.Y && p.Y <= s.far.Y
}

func (s *tableSheet) drawGrid() {
	side, far := s.long(s.t.Layout.Scale.Square()), s.pixel(s.far)
	faint := pen{Stroke: "#15181c30", Width: 1.5}
	for x := tableLeft + side; x < far[0]-1; x += side {
		s.line(faint, point{x, tableTop}, point{x, far[1]})
	}
	for y := tableTop + side; y < far[1]-1; y += side {
		s.line(faint, point{tableLeft, y}, point{far[0], y})
	}
}

// drawMargins covers whatever runs off the table, and writes the title and the grid's letters and numbers.
func (s *tableSheet) drawMargins() {
	const footRoom = 600
	side, far, white := s.long(s.t.Layout.Scale.Square()), s.pixel(s.far), pen{Fill: mapWhite}
	s.box(white, 0, 0, tableWidth, tableTop)
	s.box(white, 0, 0, tableLeft, far[1])
	s.box(white, far[0], 0, tableWidth-far[0], far[1])
	s.box(white, 0, far[1]-1, tableWidth, footRoom)
	s.box(pen{Stroke: mapInk, Width: 2}, tableLeft, tableTop, far[0]-tableLeft, far[1]-tableTop)
	s.drawTableTitle()
	label := lettering{Size: math.Min(28, math.Floor(side*0.75)), Bold: true, Ink: mapInk, Anchor: centred}
	for i := range s.last.Column - s.first.Column + 1 {
		s.write(label, point{tableLeft + side*(float64(i)+0.5), tableTop - 18}, string(rune('A'+s.first.Column+i)))
	}
	for i := range s.last.Row - s.first.Row + 1 {
		s.write(label, point{tableLeft / 2, tableTop + side*(float64(i)+0.5)}, strconv.Itoa(s.first.Row+i+1))
	}
}

func (s *tableSheet) drawTableTitle() {
	if s.t.Title == "" {
		return
	}
	title := lettering{Size: 30, Bold: true, Ink: mapInk}
	s.write(title, point{mapMargin, mapHeader / 2}, title.fit(s.t.Title, tableWidth-2*mapMargin))
}

// drawTableKey gives the scale, and explains what this picture shows. It says where it ends.
func (s *tableSheet) drawTableKey(y float64) float64 {
	words, x := lettering{Size: 24, Ink: mapInk}, mapMargin
	entry := func(symbolWidth float64, word string) point {
		word = words.fit(word, tableWidth/2)
		width := symbolWidth + words.width(word)
		if x+width > tableWidth-mapMargin {
			x, y = mapMargin, y+keyLine
		}
		symbol := point{x + symbolWidth/2 - 3, y}
		s.write(words, point{x + symbolWidth, y}, word)
		x += width + 22
		return symbol
	}
	square := s.t.Layout.Scale.Square()
	half := s.long(square) / 2
	at := entry(2*half+14, fmt.Sprint(square))
	s.line(pen{Stroke: mapInk, Width: 3}, at.plus(-half, -9), at.plus(-half, 4), at.plus(half, 4), at.plus(half, -9))
	for i, side := range s.t.Sides {
		s.circle(sidePen(TablePiece{Light: i == 1}), entry(38, side), 13)
	}
	s.keyPieces(entry)
	s.keyFeatures(entry)
	return y + keyLine*0.7
}
