package table

import (
	"fmt"
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Square is a square of the grid, counted from 0 at the north-west corner. Players know it by a letter and a number, such as F7.
type Square struct{ Column, Row int }

// String reads "F7".
func (s Square) String() string { return fmt.Sprintf("%c%d", 'A'+rune(s.Column), s.Row+1) }

// Grid counts the columns and rows of squares. The last of each may be cut short by the table's edge.
func (l *Layout) Grid() (columns, rows int) {
	return l.Width.In(l.Scale.Square()), l.Depth.In(l.Scale.Square())
}

// Square is the square that holds a point, or the nearest if the point is off the table.
func (l *Layout) Square(p Point) Square {
	columns, rows := l.Grid()
	p = l.Clamp(p)
	return Square{min(int(p.X/l.Scale.Square()), columns-1), min(int(p.Y/l.Scale.Square()), rows-1)}
}

// Middle is the middle of a square.
func (l *Layout) Middle(s Square) Point {
	side := l.Scale.Square()
	return l.Clamp(Point{Distance(s.Column)*side + side/2, Distance(s.Row)*side + side/2})
}

// Squares lists every square, row by row.
func (l *Layout) Squares() (all []Square) {
	columns, rows := l.Grid()
	for row := range rows {
		for column := range columns {
			all = append(all, Square{column, row})
		}
	}
	return all
}

// Describe names a place with its ground: "F7", "F7, light woods" or "F7, Mill".
func (l *Layout) Describe(p Point) string {
	switch ground := l.Ground(p); {
	case ground.Kind != Open:
		return fmt.Sprintf("%s, %s", l.Square(p), ground)
	case l.Level(p) > 0:
		return fmt.Sprintf("%s, hill", l.Square(p))
	}
	return l.Square(p).String()
}

// Exact writes a point so that Find reads it back unchanged.
func (p Point) Exact() string { return p.X.Number() + "," + p.Y.Number() }

// Place gives a point the simplest name that Find reads back as it: "F7", "F7 NE", "Mill" or, failing those, its inches.
func (l *Layout) Place(p Point) string {
	for _, part := range []string{"", "N", "NE", "E", "SE", "S", "SW", "W", "NW"} {
		if at, err := l.inSquare(l.Square(p), part); err == nil && at == p {
			return strings.TrimSpace(fmt.Sprint(l.Square(p), " ", part))
		}
	}
	for _, f := range l.Features {
		if f.Name != "" && f.Shape.Centre() == p {
			return f.Name
		}
	}
	return p.Exact()
}

var (
	squarePlace = regexp.MustCompile(`^([a-z])[ -]?(\d{1,3})[ ,-]*([a-z][a-z -]*)?$`)
	inchesPlace = regexp.MustCompile(`^\(?(\d{1,3}(?:\.\d{1,2})?)"? ?[, ] ?(\d{1,3}(?:\.\d{1,2})?)"?\)?$`)
)

// Find reads a place: the middle of a square (F7), a side or corner of one (F7 NE), a named feature (Mill),
// or inches from the west and north edges (22,26.5).
func (l *Layout) Find(text string) (Point, error) {
	plain := strings.Join(strings.Fields(strings.ToLower(typed.Plain(text))), " ")
	plain = strings.TrimPrefix(plain, "square ")
	if found := inchesPlace.FindStringSubmatch(plain); found != nil {
		p := Point{rules.BuiltIn(ParseDistance(found[1])), rules.BuiltIn(ParseDistance(found[2]))}
		if !l.Holds(p) {
			return Point{}, rules.Refuse("%s is off the table, which is %s by %s.", p.Exact(), l.Width.Number(), l.Depth)
		}
		return p, nil
	}
	if found := squarePlace.FindStringSubmatch(plain); found != nil {
		return l.inSquare(Square{int(found[1][0] - 'a'), typed.Digits(found[2]) - 1}, found[3])
	}
	if f, err := l.Landmarks().Find(text); err == nil && plain != "" {
		return f.Shape.Centre(), nil
	}
	return Point{}, rules.Refuse("“%s” is not a place on this table. Give a square such as F7, a part of one such as F7 NE, "+
		"or a building's name.", rules.Excerpt(text, 30))
}

// Landmarks indexes the features that have names.
func (l *Layout) Landmarks() *names.Index[Feature] {
	named := l.Without(func(f Feature) bool { return f.Name == "" }).Features
	return names.NewIndex("place", named, func(f Feature) []string { return []string{f.Name} })
}

func (l *Layout) inSquare(s Square, part string) (Point, error) {
	columns, rows := l.Grid()
	if s.Column >= columns || s.Row < 0 || s.Row >= rows {
		return Point{}, rules.Refuse("%s is off the table, whose squares run from A1 to %s.", s, Square{columns - 1, rows - 1})
	}
	if part == "" {
		return l.Middle(s), nil
	}
	h, err := ParseHeading(part)
	if err != nil {
		return Point{}, rules.Refuse("“%s” is not a part of a square. Give a side or a corner, such as %s N or %s SW.",
			rules.Excerpt(part, 30), s, s)
	}
	third, way := l.Scale.Square()/3, Point{}.Step(h, Inch)
	sign := func(d Distance) Distance { return min(max(d, -1), 1) }
	return l.Clamp(l.Middle(s).Plus(Point{sign(way.X) * third, sign(way.Y) * third})), nil
}
