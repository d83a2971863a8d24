// Package hex is the map: its geometry and terrain, what can be seen from
// where, and how a unit may move across it. It knows nothing of weapons or damage.
package hex

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Coord is a hex's column and row, counted from 1 at the top left. Hexes are
// flat-topped, and even columns sit half a hex lower. The zero value is nowhere.
type Coord struct{ Col, Row int }

var (
	hexNumber = regexp.MustCompile(`^\d{3,10}$`)
	// Only a slash parts longer numbers, since "712 813" is two hexes.
	columnAndRow = regexp.MustCompile(`^(\d{1,2}) ?[ ,.:-] ?(\d{1,2})$|^(\d{1,3}) ?/ ?(\d{1,3})$`)
)

// ParseCoord reads a hex number such as 0712, or 104012 for one past column or row 99, or a column and row such as 7/12.
// A lost leading zero is forgiven in the short form, where it leaves no doubt.
func ParseCoord(text string) (Coord, error) {
	digits := strings.Trim(strings.TrimPrefix(strings.ToLower(typed.Plain(text)), "hex"), " #()")
	if len(digits) == 3 && hexNumber.MatchString(digits) {
		digits = "0" + digits
	}
	var c Coord
	if parts := columnAndRow.FindStringSubmatch(digits); parts != nil {
		c = Coord{typed.Digits(parts[1] + parts[3]), typed.Digits(parts[2] + parts[4])}
	} else if half := len(digits) / 2; hexNumber.MatchString(digits) && len(digits)%2 == 0 {
		c = Coord{typed.Digits(digits[:half]), typed.Digits(digits[half:])}
	}
	if c.Col == 0 || c.Row == 0 {
		return Coord{}, rules.Refuse("“%s” is not a hex. Write its column and row as on the map, such as 0712.",
			rules.Excerpt(strings.TrimSpace(text), 20))
	}
	return c, nil
}

func isCoord(text string) bool {
	_, err := ParseCoord(text)
	return err == nil
}

// Places cuts a list of hexes, or of places described in words. Spaces are enough between hexes.
func Places(text string) []string {
	var places []string
	for _, row := range typed.Rows(text) {
		words := typed.Words(row)
		switch {
		case !slices.ContainsFunc(words, func(word string) bool { return !isCoord(word) }):
			places = append(places, words...)
		case isCoord(row):
			places = append(places, row)
		default:
			places = append(places, typed.Phrases(row)...)
		}
	}
	return places
}

// String gives the column and the row the same number of digits, at least two, so that the number splits only one way.
func (c Coord) String() string {
	digits := max(2, len(strconv.Itoa(max(c.Col, c.Row))))
	return fmt.Sprintf("%0*d%0*d", digits, c.Col, digits, c.Row)
}

// MarshalText gives the hex number. A place beyond the top or left edge may have none, and is stored as "8/-1".
func (c Coord) MarshalText() ([]byte, error) {
	if c.Col < 0 || c.Row < 0 {
		return fmt.Appendf(nil, "%d/%d", c.Col, c.Row), nil
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads whatever MarshalText wrote, on the board or off it, and anything else as ParseCoord does.
func (c *Coord) UnmarshalText(text []byte) (err error) {
	stored := string(text)
	col, row, parted := strings.Cut(stored, "/")
	if !parted {
		col, row = stored[:len(stored)/2], stored[len(stored)/2:]
	}
	var colErr, rowErr error
	c.Col, colErr = strconv.Atoi(col)
	c.Row, rowErr = strconv.Atoi(row)
	if colErr != nil || rowErr != nil || !parted && c.String() != stored {
		*c, err = ParseCoord(stored)
	}
	return err
}

// point is a place on a grid on which every hex's centre and corners are whole
// numbers: x counts half hexsides eastward and y half hexes southward.
type point struct{ x, y int }

func (c Coord) centre() point { return point{3 * c.Col, 2*c.Row + 1 - c.Col&1} }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

// Next is the neighbouring hex in a direction, which may be off the board.
func (c Coord) Next(toward Facing) Coord {
	lower := 1 - c.Col&1
	switch toward {
	case North:
		return Coord{c.Col, c.Row - 1}
	case NorthEast:
		return Coord{c.Col + 1, c.Row - 1 + lower}
	case SouthEast:
		return Coord{c.Col + 1, c.Row + lower}
	case South:
		return Coord{c.Col, c.Row + 1}
	case SouthWest:
		return Coord{c.Col - 1, c.Row + lower}
	default:
		return Coord{c.Col - 1, c.Row - 1 + lower}
	}
}

// Distance counts the hexes from one to the other.
func (c Coord) Distance(to Coord) int {
	d := to.centre().minus(c.centre())
	across := abs(d.x) / 3
	return across + max(0, abs(d.y)-across)/2
}

// Nearest is the least distance from a hex to the line between two others, ends included.
func (c Coord) Nearest(from, to Coord) int {
	least := min(c.Distance(from), c.Distance(to))
	from.line(to, 1, func(at Coord) { least = min(least, c.Distance(at)) })
	return least
}

// line calls visit for each hex strictly between the two, in order. Where the
// line runs along a hexside or through a corner, lean (1 or -1) picks the side,
// and the result says that the other lean passes through other hexes.
func (c Coord) line(to Coord, lean int, visit func(Coord)) (divided bool) {
	corners := [7]point{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}
	origin := c.centre()
	along := to.centre().minus(origin)
	var ofCorner [7]int // each corner's share of the cross product, which is the same in every hex
	for i, corner := range corners {
		ofCorner[i] = along.x*corner.y - along.y*corner.x
	}
	// The line leaves a hex between the last corner on its one side and the first on its other, counting from the furthest corner.
	first := slices.Index(ofCorner[:], slices.Min(ofCorner[:]))
	for at := c; at != to; {
		if at != c {
			visit(at)
		}
		offset := at.centre().minus(origin)
		ofCentre := along.x*offset.y - along.y*offset.x
		// Opposite corners have opposite shares, so three of them stand for all six.
		off := abs(ofCentre)
		divided = divided || off == abs(ofCorner[0]) || off == abs(ofCorner[1]) || off == abs(ofCorner[2])
		side := first
		for 2*(ofCentre+ofCorner[side+1])+lean < 0 {
			side = (side + 1) % 6
		}
		at = at.Next(Facing(side))
	}
	return divided
}

func abs(n int) int { return max(n, -n) }
