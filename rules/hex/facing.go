package hex

import (
	"math"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Facing is one of a hex's six sides.
type Facing int

// The facings, clockwise.
const (
	North Facing = iota
	NorthEast
	SouthEast
	South
	SouthWest
	NorthWest
)

// parseFacing reads "NE", "N.E.", "northeast" or "north east".
func parseFacing(text string) (Facing, error) {
	// Stored facings are exact, and a large battle has hundreds.
	if i := slices.Index(facingNames(), text); i >= 0 {
		return Facing(i), nil
	}
	short := strings.NewReplacer("NORTH", "N", "SOUTH", "S", "EAST", "E", "WEST", "W", "-", "", " ", "", ".", "").
		Replace(strings.ToUpper(typed.Plain(text)))
	if i := slices.Index(facingNames(), short); i >= 0 {
		return Facing(i), nil
	}
	return 0, rules.Refuse("“%s” is not a facing. Choose %s.", rules.Excerpt(text, 20), rules.OneOf(facingNames()))
}

func facingNames() []string { return []string{"N", "NE", "SE", "S", "SW", "NW"} }

func (f Facing) String() string { return facingNames()[f] }

// MarshalText gives the compass letters.
func (f Facing) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the compass letters.
func (f *Facing) UnmarshalText(text []byte) (err error) {
	*f, err = parseFacing(string(text))
	return err
}

// Turn gives the facing so many hexsides to the right, or to the left if negative.
func (f Facing) Turn(hexsides int) Facing { return Facing(((int(f)+hexsides)%6 + 6) % 6) }

// Bearing is an angle in degrees clockwise from a facing, from 0 up to 360.
type Bearing float64

// Bearing gives the direction of another hex, centre to centre, for someone
// who looks toward a facing. One's own hex is dead ahead.
func (c Coord) Bearing(facing Facing, to Coord) Bearing {
	if c == to {
		return 0
	}
	d := to.centre().minus(c.centre())
	degrees := math.Atan2(float64(d.x), -math.Sqrt(3)*float64(d.y)) * 180 / math.Pi
	// Rounding puts a hex that lies on the boundary of an arc exactly on it.
	const grain = 1000
	return Bearing((int(math.Round(degrees*grain))+(720-60*int(facing))*grain)%(360*grain)) / grain
}

// From turns a bearing that was taken facing north into the one from another facing.
func (b Bearing) From(facing Facing) Bearing {
	b -= 60 * Bearing(facing)
	if b < 0 {
		return b + 360
	}
	return b
}

// Toward is the facing that points most nearly at another hex. Of two that are as near, it is the one further clockwise.
func (c Coord) Toward(to Coord) Facing {
	// On the grid of centres, the lines between facings are the diagonals and the horizontal.
	d := to.centre().minus(c.centre())
	switch {
	case c == to, d.x < -d.y && d.x >= d.y:
		return North
	case d.x <= d.y && d.x > -d.y:
		return South
	case d.x > 0 && d.y < 0:
		return NorthEast
	case d.x > 0:
		return SouthEast
	case d.y > 0:
		return SouthWest
	}
	return NorthWest
}

// Arc is a quarter of the view around a unit.
type Arc string

// The arcs.
const (
	Front Arc = "front"
	Right Arc = "right"
	Rear  Arc = "rear"
	Left  Arc = "left"
)

// FiringArc is the arc into which a weapon must be able to fire.
func (b Bearing) FiringArc() Arc { return b.arc(60, 120) }

// MechSide is the side of a 'Mech that an attack from this bearing strikes.
func (b Bearing) MechSide() Arc { return b.arc(90, 150) }

// VehicleSide is the side of a vehicle that an attack from this bearing strikes.
func (b Bearing) VehicleSide() Arc { return b.arc(30, 150) }

// arc gives a boundary to the front before a side, and to a side before the rear.
func (b Bearing) arc(front, side Bearing) Arc {
	switch {
	case b <= front || b >= 360-front:
		return Front
	case b <= side:
		return Right
	case b >= 360-side:
		return Left
	default:
		return Rear
	}
}
