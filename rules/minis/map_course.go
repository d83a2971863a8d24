package minis

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/table"
)

// course is a move across the map, built up step by step within an allowance.
type course struct {
	*scene
	p    *piece
	mode combat.Mode
	// goal is the building that the move is to end in, if any. A 'Mech or vehicle breaks into no other.
	goal string

	points          []table.Point
	heading         table.Heading
	floor           int
	cost, allowance Distance
	// straight is the distance covered since the latest turn, if turned.
	straight Distance
	turned   bool
	// paid are the buildings, and the rubble, whose toll is paid for this turn.
	paid []string
}

func (c *course) end() table.Point { return c.points[len(c.points)-1] }

func (c *course) travelled() Distance { return table.Route{Points: c.points}.Length() }

// copy gives a course that can go on without changing this one.
func (c *course) copy() *course {
	copied := *c
	copied.points, copied.paid = slices.Clone(c.points), slices.Clone(c.paid)
	return &copied
}

func (c *course) mover() table.Mover {
	if c.p.flies() {
		return table.Mover{}
	}
	return table.Mover{Barred: c.barred, Toll: c.toll}
}

func (c *course) barred(f table.Feature) bool {
	switch {
	case c.p.Squad != nil:
		return f.Kind == table.Water || f.Kind.IsLinear() && f.Height >= tallObstacle
	case f.Kind.IsLinear():
		return f.Height > Distance(c.house(kneeHeight))*inch
	case f.Kind == table.Building:
		b := c.building(f.Name)
		return f.Name != c.goal || b == nil || c.p.Design.Tons < 2*b.CF
	case c.p.mech():
		return false
	}
	ground := hex.Terrain{Woods: densityOf(f.Kind), Rubble: coverOf(f.Kind) == Rubble, Rough: f.Kind == table.Rough}
	if f.Kind == table.Water {
		ground.Depth = 1
	}
	return !hex.Motive(c.p.Design.Motive).Suits(ground)
}

func densityOf(kind table.Kind) hex.Density {
	switch kind {
	case table.LightWoods:
		return hex.LightWoods
	case table.HeavyWoods:
		return hex.HeavyWoods
	}
	return 0
}

func (c *course) toll(x table.Crossing) Distance {
	rubble := x.Kind == table.Rubble || x.Kind == table.Crater
	if c.p.Squad != nil {
		switch {
		case rubble:
			return x.Length
		case x.Kind.IsLinear() && x.Enters && x.Height > lowObstacle:
			return obstacleCost
		}
		return 0
	}
	switch {
	case slices.Contains(c.paid, tollName(x.Feature)):
	case x.Kind == table.Rubble:
		return rubbleToll
	case x.Kind == table.Building:
		if b := c.building(x.Name); b != nil {
			return b.Class.toll()
		}
	case rubble, x.Kind == table.Rough, x.Kind == table.Water && c.p.mech():
		return x.Length
	}
	return Distance(densityOf(x.Kind)) * x.Length
}

// tollName tells apart the tolls that are due once in a turn: each building's, and that of all rubble.
func tollName(f table.Feature) string {
	if f.Kind == table.Building {
		return "building " + f.Name
	}
	return string(f.Kind)
}

// ahead goes straight toward a point, and reports whether the movement lasted to get there.
func (c *course) ahead(to table.Point) bool {
	from := c.end()
	leg := c.Layout.Cut(table.Route{Points: []table.Point{from, to}}, c.mover(), c.allowance-c.cost)
	if leg.End() == from {
		return to == from
	}
	c.cost += leg.Cost
	c.straight += leg.Length()
	c.points = append(c.points, leg.End())
	for _, x := range c.Layout.Crossings(from, leg.End()) {
		if x.Kind == table.Rubble || x.Kind == table.Building {
			c.paid = append(c.paid, tollName(x.Feature))
		}
	}
	return leg.End() == to
}

// turnTo turns on the spot as far as it may, and reports whether that was all the way. Squads and jumpers turn freely.
func (c *course) turnTo(h table.Heading) bool {
	if c.p.Squad != nil || c.mode == combat.Jump {
		c.heading = h
	}
	for c.heading != h {
		if c.cost+turnCost > c.allowance || c.mode == combat.Run && c.turned && c.straight < turnCost {
			return false
		}
		c.heading = c.heading.Turn(min(max(c.heading.TurnTo(h), -sharpestTurn), sharpestTurn))
		c.cost += turnCost
		c.turned, c.straight = true, 0
	}
	return true
}

// nearEnough is how closely a 'Mech or vehicle must pass its destination, so that it need not pay for a slight turn.
const nearEnough = inch * 3 / 2

// follow takes a route as far as the movement goes.
func (c *course) follow(route table.Route) {
	for _, next := range route.Points[1:] {
		if c.p.Squad == nil && next == route.End() {
			abeam := next.Nearest(c.end(), c.end().Step(c.heading, c.end().To(next)))
			_, open := c.Layout.Cost(c.end(), abeam, c.mover())
			if open && abeam.Within(nearEnough, next) && c.Layout.Ground(abeam).Kind == c.Layout.Ground(next).Kind {
				c.ahead(abeam)
				return
			}
		}
		if next != c.end() && (!c.steer(next) || !c.ahead(next)) {
			return
		}
	}
}

// steer turns toward a point. At speed, that takes a curve.
func (c *course) steer(to table.Point) bool {
	for !c.turnTo(c.end().Bearing(to)) {
		curves := c.mode == combat.Run && c.straight < turnCost
		if !curves || !c.ahead(c.end().Step(c.heading, turnCost-c.straight+inch/20)) {
			return false
		}
	}
	return true
}

// stairs takes a squad to the middle of its building and toward a floor, and reports whether it got there.
func (c *course) stairs(floor int) bool {
	if c.floor == floor {
		return true
	}
	if !c.ahead(c.Layout.Ground(c.end()).Shape.Centre()) {
		return false
	}
	for c.floor != floor && c.cost+floorCost <= c.allowance {
		c.cost += floorCost
		c.floor += min(max(floor-c.floor, -1), 1)
	}
	return c.floor == floor
}

// leap jumps as far toward a point as there is somewhere to land. It loses the height of what it clears, or half that for a 'Mech.
func (c *course) leap(to table.Point, floor int) {
	from := c.end()
	start := c.body(c.p, from, c.floor).Base
	for length := min(from.To(to), c.allowance-c.cost); length > 0; length -= inch {
		end := from.Toward(to, length)
		landing, lands := c.landing(end, floor)
		tallest := c.body(c.p, end, landing).Base
		for _, x := range c.Layout.Crossings(from, end) {
			if x.Kind != table.Smoke && x.Enters && x.Leaves {
				tallest = max(tallest, x.Top())
			}
		}
		lost := max(0, tallest-start)
		if c.p.Squad == nil {
			lost /= 2
		}
		if lands && c.cost+length+lost <= c.allowance {
			c.cost += length + lost
			c.points, c.floor, c.heading = append(c.points, end), landing, from.Bearing(end)
			return
		}
	}
}

// landing gives the floor on which a jump to a point ends. A 'Mech lands on a roof, if that bears its weight.
func (c *course) landing(at table.Point, floor int) (_ int, lands bool) {
	switch ground := c.Layout.Ground(at); {
	case !c.Layout.Holds(at):
		return 0, false
	case ground.Kind != table.Building:
		return 0, !c.barred(ground)
	case c.p.Squad != nil:
		return min(floor, ground.Floors-1), true
	default:
		b := c.building(ground.Name)
		return ground.Floors, b != nil && c.p.Design.Tons <= 2*b.CF
	}
}
