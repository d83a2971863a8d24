package picture

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// Counter is a unit on the map. Its shape tells its kind, a letter its weight, a bar its damage and a badge its heat.
type Counter struct {
	Tag, Name string
	hex.Position
	Kind unit.Kind
	Tons int
	// Hurt is the percentage that it has lost of its armor and structure.
	Hurt, Heat int
	// Remark is a word or two beside it, unless its stance needs the place.
	Remark string
	// Light is true of the second side.
	Light, Hidden, Wrecked bool
	// Planned marks where an order would take the unit.
	Planned bool
	// Trail is the last move, or the planned one; Jumped draws it dashed.
	Trail  []hex.Coord
	Jumped bool
}

const (
	soundInk colour = "#3ddc68"
	wornInk  colour = "#ff9f1a"
	direInk  colour = "#ff3b30"
	warmInk  colour = "#ffc9a3"
	hotInk   colour = "#e8590c"
	direHeat colour = "#b80f0f"
)

// placed is a counter with its spot and its size in the picture.
type placed struct {
	Counter
	spot  point
	scale float64
}

func (p placed) radius() float64 { return counterRadius * p.scale }

// drawUnits draws each layer for all counters before the next, so that nothing covers a facing.
func (s *mapSheet) drawUnits() {
	for _, c := range s.Counters {
		s.drawTrail(c)
	}
	all := s.place()
	s.drawShots(all)
	standing := slices.DeleteFunc(slices.Clone(all), func(p placed) bool { return p.Wrecked })
	for _, p := range all {
		if p.Wrecked && !slices.ContainsFunc(standing, func(other placed) bool { return other.At == p.At }) {
			s.drawWreck(p.spot)
			s.drawLabel(p.spot.plus(0, 21), p.Tag)
		}
	}
	for _, layer := range []func(placed){s.drawPointer, s.drawCounter, s.drawBadges, s.drawStance, s.drawTip} {
		for _, p := range standing {
			layer(p)
		}
	}
}

// place shrinks and spreads the counters that share a hex.
func (s *mapSheet) place() (all []placed) {
	stacks := map[hex.Coord][]Counter{}
	var hexes []hex.Coord
	for _, c := range s.Counters {
		switch {
		case !s.shows(c.At):
		case c.Wrecked:
			all = append(all, placed{c, s.centre(c.At), 0.7})
		default:
			if stacks[c.At] == nil {
				hexes = append(hexes, c.At)
			}
			stacks[c.At] = append(stacks[c.At], c)
		}
	}
	for _, at := range hexes {
		here, centre, scale := stacks[at], s.centre(at), s.roomAt(at, hexes)
		if len(here) == 1 {
			all = append(all, placed{here[0], centre, scale})
			continue
		}
		first := spread(here)
		for i, c := range here {
			all = append(all, placed{c, centre.toward(first+6*float64(i)/float64(len(here)), 21*scale), 0.75 * scale})
		}
	}
	return all
}

// roomAt gives a counter's scale. On a wide map it grows, as far as its neighbours and the paper leave it room.
func (s *mapSheet) roomAt(at hex.Coord, occupied []hex.Coord) float64 {
	const reach = counterRadius * 1.7
	centre := s.centre(at)
	room := min(centre[0], float64(s.Width)-centre[0], centre[1]-mapHeader/2, float64(s.Height)-centre[1])
	for _, other := range occupied {
		if other != at {
			room = min(room, centre.distance(s.centre(other))/2)
		}
	}
	return max(1, min(s.zoom(), room/reach))
}

func (p point) distance(to point) float64 { return math.Hypot(to[0]-p[0], to[1]-p[1]) }

// spread gives the direction of the first of a hex's counters, such that none points into the others.
func spread(here []Counter) (direction float64) {
	best := math.Inf(-1)
	for half := range 12 {
		first, outward := 4.5+float64(half)/2, 0.0
		for i, c := range here {
			if !c.Kind.IsTroops() {
				outward = min(outward, math.Cos((first+6*float64(i)/float64(len(here))-float64(c.Facing))*math.Pi/3))
			}
		}
		if outward > best+1e-6 {
			best, direction = outward, first
		}
	}
	return direction
}

// drawPointer leaves out troops, who face every way.
func (s *mapSheet) drawPointer(p placed) {
	if f, r := float64(p.Facing), p.radius(); !p.Kind.IsTroops() {
		s.polygon(pen{Fill: mapInk, Stroke: mapWhite, Width: 1.5}, p.spot.toward(f, r*1.78), p.spot.toward(f+0.6, r), p.spot.toward(f-0.6, r))
	}
}

func (s *mapSheet) drawTip(p placed) {
	if f, r := float64(p.Facing), p.radius(); !p.Kind.IsTroops() {
		s.polygon(pen{Fill: mapInk}, p.spot.toward(f, r*1.7), p.spot.toward(f+0.26, r*1.12), p.spot.toward(f-0.26, r*1.12))
	}
}

// drawBody draws a 'Mech round, a vehicle square and troops as a diamond, and gives the ink that reads on it.
func (s *mapSheet) drawBody(p placed) colour {
	body, ink := pen{Fill: darkSide, Stroke: mapWhite, Width: 2}, mapWhite
	if p.Light {
		body, ink = pen{Fill: paleSide, Stroke: mapInk, Width: 2.5}, mapInk
	}
	if p.Planned {
		body, ink = pen{Fill: mapWhite, Stroke: planInk, Width: 4 * p.scale, Dash: 9 * p.scale}, planInk
	}
	switch at, r := p.spot, p.radius(); {
	case p.Kind.IsTroops():
		s.polygon(body, at.plus(0, -r*1.22), at.plus(r*1.3, 0), at.plus(0, r*1.22), at.plus(-r*1.3, 0))
	case p.Kind.IsVehicle():
		s.box(body, at[0]-r*0.92, at[1]-r*0.88, r*1.84, r*1.76)
	default:
		s.disc(body, at, r)
	}
	return ink
}

func (s *mapSheet) drawCounter(p placed) {
	tag := lettering{Size: 28 * p.scale, Bold: true, Ink: s.drawBody(p), Anchor: centred}
	tag.Size = math.Floor(tag.Size * min(1, 1.5*p.radius()/max(1, tag.width(p.Tag))))
	if p.Planned {
		s.write(tag, p.spot, p.Tag)
		return
	}
	s.write(tag, p.spot.plus(0, -6*p.scale), p.Tag)
	s.drawHealth(p.Hurt, p.spot.plus(-17*p.scale, 9*p.scale), 34*p.scale, 9.5*p.scale)
}

// drawHealth draws a bar that empties as a unit is hurt.
func (s *mapSheet) drawHealth(hurt int, corner point, width, height float64) {
	const worn, dire = 25, 50
	left := soundInk
	switch {
	case hurt >= dire:
		left = direInk
	case hurt >= worn:
		left = wornInk
	}
	s.plate(mapWhite, corner, width, height)
	s.box(pen{Fill: left}, corner[0], corner[1], width*float64(100-hurt)/100, height)
}

// plate draws a box with a dark edge. Two areas are much quicker to trace than one with an outline, and so it is with disc.
func (s *mapSheet) plate(fill colour, corner point, width, height float64) {
	const edge = 1.5
	s.box(pen{Fill: mapInk}, corner[0]-edge, corner[1]-edge, width+2*edge, height+2*edge)
	s.box(pen{Fill: fill}, corner[0], corner[1], width, height)
}

func (s *mapSheet) disc(p pen, centre point, radius float64) {
	if p.Dash > 0 {
		s.circle(p, centre, radius)
		return
	}
	s.circle(pen{Fill: p.Stroke}, centre, radius+p.Width/2)
	s.circle(pen{Fill: p.Fill}, centre, radius-p.Width/2)
}

// drawBadges sets them east and west, where a hex is widest, and clear of the pointer.
// In a melee they would hide the neighbours, so they are left to the list if there is one.
func (s *mapSheet) drawBadges(p placed) {
	beside := func(c Counter) bool { return c.Tag != p.Tag && !c.Wrecked && c.At.Distance(p.At) <= 1 }
	if p.Planned || s.listRows() > 0 && slices.ContainsFunc(s.Counters, beside) {
		return
	}
	onPaper := func(at point) point { return point{min(max(at[0], 14*p.scale), float64(s.Width)-17*p.scale), at[1]} }
	west, east := 4.5, 1.5
	if !p.Kind.IsTroops() {
		const dodge = 0.3
		west += map[hex.Facing]float64{hex.SouthWest: dodge, hex.NorthWest: -dodge}[p.Facing]
		east += map[hex.Facing]float64{hex.NorthEast: dodge, hex.SouthEast: -dodge}[p.Facing]
	}
	if p.Tons > 0 && !p.Kind.IsTroops() {
		s.drawWeight(onPaper(p.spot.toward(west, 35*p.scale)), p.scale, unit.ClassOf(p.Tons))
	}
	if p.Heat > 0 {
		s.drawHeat(onPaper(p.spot.toward(east, 37*p.scale)), p.scale, p.Heat)
	}
}

func (s *mapSheet) drawWeight(at point, scale float64, class unit.Class) {
	s.plate(mapWhite, at.plus(-11*scale, -12*scale), 22*scale, 24*scale)
	s.write(lettering{Size: math.Floor(24 * scale), Bold: true, Ink: mapInk, Anchor: centred}, at, strings.ToUpper(string(class[:1])))
}

// drawHeat darkens where heat begins to slow a 'Mech, and again where it may shut it down.
func (s *mapSheet) drawHeat(at point, scale float64, heat int) {
	const slowing, shutdown = 5, 14
	fill, ink := warmInk, mapInk
	switch {
	case heat >= shutdown:
		fill, ink = direHeat, mapWhite
	case heat >= slowing:
		fill, ink = hotInk, mapWhite
	}
	s.disc(pen{Fill: fill, Stroke: mapInk, Width: 1.5}, at, 15.5*scale)
	s.write(lettering{Size: math.Floor(23 * scale), Bold: true, Ink: ink, Anchor: centred}, at, strconv.Itoa(heat))
}

func (s *mapSheet) drawStance(c placed) {
	label := c.spot.plus(0, c.radius()+5)
	if c.Facing >= hex.SouthEast && c.Facing <= hex.SouthWest && !c.Kind.IsTroops() {
		label = c.spot.plus(0, -c.radius()-3) // clear of the pointer
	}
	switch {
	case c.Hidden:
		s.drawLabel(label, "hidden")
	case c.Prone:
		s.drawLabel(label, "prone")
	case c.Elevation > 0:
		s.drawLabel(label, "up "+strconv.Itoa(c.Elevation))
	case c.Floor > 0 && c.Floor >= s.Board.At(c.At).Floors:
		s.drawLabel(label, "roof")
	case c.Floor > 0:
		s.drawLabel(label, "floor "+strconv.Itoa(c.Floor))
	case c.Under:
		s.drawLabel(label, "under")
	case c.Remark != "":
		s.drawLabel(label, c.Remark)
	}
}

func (s *mapSheet) drawWreck(at point) {
	cross := pen{Stroke: mapInk, Width: 5}
	s.line(cross, at.plus(-13, -13), at.plus(13, 13))
	s.line(cross, at.plus(-13, 13), at.plus(13, -13))
}
