package table

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Heading is a direction in whole degrees, clockwise from north.
type Heading int

// The main headings.
const (
	North Heading = 0
	East  Heading = 90
	South Heading = 180
	West  Heading = 270
)

// Compass lists the eight points of the compass, clockwise from north.
func Compass() []Heading { return []Heading{North, 45, East, 135, South, 225, West, 315} }

func compassWords() []string {
	return []string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
}

// Turn gives the heading after a turn to the right, or to the left if the degrees are negative.
func (h Heading) Turn(degrees int) Heading { return Heading(((int(h)+degrees)%360 + 360) % 360) }

// TurnTo is the shortest turn to another heading: from -179, to the left, to 180.
func (h Heading) TurnTo(other Heading) int { return 180 - int(h.Turn(180-int(other))) }

// Off is the angle between two headings, from 0 to 180.
func (h Heading) Off(other Heading) int { return max(h.TurnTo(other), -h.TurnTo(other)) }

// String is the nearest point of the compass.
func (h Heading) String() string { return compassWords()[int(h.Turn(22))/45] }

// ParseHeading reads a point of the compass, such as NE or south-west, or degrees.
func ParseHeading(text string) (Heading, error) {
	word := strings.ToLower(typed.Plain(text))
	word = strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w", "degrees", "", "°", "", " ", "").Replace(word)
	if i := slices.Index([]string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}, strings.ReplaceAll(word, "-", "")); i >= 0 {
		return Compass()[i], nil
	}
	if degrees, err := strconv.Atoi(word); err == nil && degrees >= 0 && degrees <= 360 {
		return North.Turn(degrees), nil
	}
	return 0, rules.Refuse("“%s” is not a direction. Give one such as north or SW, or degrees from 0 to 360.", rules.Excerpt(text, 30))
}

// Bearing is the heading from p to q, to the nearest degree. The bearing back is exactly its opposite.
func (p Point) Bearing(q Point) Heading {
	if q.before(p) {
		return q.Bearing(p).Turn(180)
	}
	if p == q {
		return North
	}
	east, north := int64(q.X-p.X), int64(p.Y-q.Y)
	return Heading(sort.Search(180, func(degrees int) bool {
		return east*sine(2*degrees+181) <= north*sine(2*degrees+1)
	}))
}

// InArc reports whether q lies in an arc of so many degrees that is centred on a heading from p. Its edges count.
func (p Point) InArc(h Heading, degrees int, q Point) bool {
	return p == q || 2*h.Off(p.Bearing(q)) <= degrees
}

// sineOne stands for 1 in the table of sines. It is coarse enough for every processor to round them alike.
const sineOne = 1 << 20

var sines = sync.OnceValue(func() *[720]int64 {
	var all [720]int64
	for i := range all {
		all[i] = int64(math.Round(sineOne * math.Sin(float64(i)*math.Pi/360)))
	}
	return &all
})

func sine(halfDegrees int) int64 { return sines()[(halfDegrees%720+720)%720] }
