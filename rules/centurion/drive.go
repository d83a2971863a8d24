package centurion

import (
	"adjutant/rules"
	"adjutant/rules/table"
)

// On the bot's table a unit goes an inch at a time, and finds the terrain of each as it comes.

// arrival is how near a unit must come to have reached a place.
const arrival = table.Inch * 3 / 4

// waypoint is where a piece was after an inch of its move.
type waypoint struct {
	at      table.Point
	heading table.Heading
}

// step goes an inch straight on, and reports whether the piece could go farther.
// A vehicle pulls up at the table's edge, and so does one on the ground before water or ground that it is too fast for.
func (t *travel) step() (goesOn bool) {
	next := t.At.Step(t.Heading, table.Inch)
	terrain := t.game.terrainAt(next)
	cost := terrain.cost(t.Kind, t.Altitude)
	if t.Turn.Spent+cost > t.allowed && (!t.Kind.squad() || t.Turn.Inches > 0) {
		return false
	}
	if !t.game.Layout.Holds(next) || t.Kind.drives() && (terrain == water && t.Terrain != water || t.Velocity > terrain.limit(napOfEarth)) {
		t.halts = true
		return false
	}
	t.At, t.Terrain = next, terrain
	t.HullDown = false
	t.cover(1, cost)
	t.track = append(t.track, waypoint{t.At, t.Heading})
	t.grounds = t.Kind.flies() && t.Velocity > t.speedLimit()
	return !t.grounds
}

// drive follows one straight leg of a path.
func (t *travel) drive(leg Leg) error {
	if leg.Terrain != "" {
		return rules.Refuse("The table gives the terrain, so leave “%s” out of the path.", leg.Terrain)
	}
	t.leaveCover()
	before := t.gone
	for goesOn := true; goesOn && t.gone-before < leg.Inches; {
		goesOn = t.step()
	}
	if short := leg.Inches - (t.gone - before); short > 0 && !t.stopped() {
		return obstacle{Rule: shortOfInches, Unit: t.Tag, Figure: short}
	}
	return nil
}

// runOn goes straight on for the rest of a move.
func (t *travel) runOn() {
	for goesOn := true; goesOn; {
		goesOn = t.step()
	}
}

// steer makes for a place as tightly as the piece can turn. A vehicle that gets there with movement left runs on.
func (t *travel) steer(goal table.Point) {
	way := t.game.route(t.Piece, goal)
	for {
		for len(way) > 0 && t.At.Within(arrival, way[0]) {
			way = way[1:]
		}
		t.Turn.Arrived = t.Turn.Arrived || len(way) == 0
		if t.Turn.Arrived {
			return
		}
		t.face(t.At.Bearing(way[0]))
		if !t.step() {
			return
		}
	}
}

// face turns toward a heading as far as the rules allow now.
func (t *travel) face(toward table.Heading) {
	const sharpest, leastWorthTurning = 60, 8
	degrees := t.Heading.TurnTo(toward)
	spins := t.spins()
	if !spins && max(degrees, -degrees) < leastWorthTurning || t.mayTurn(either(degrees < 0, leftFacing, rightFacing)) != nil {
		return
	}
	if !spins {
		degrees = min(max(degrees, -sharpest), sharpest)
		t.Turned = turningDistance(t.Velocity)
	}
	t.Heading = t.Heading.Turn(degrees)
}

func groundVehicle() table.Mover {
	return table.Mover{Barred: func(f table.Feature) bool { return f.Kind == table.Water }}
}

// route lists the points that a piece makes for in turn. Only a ground vehicle has anything to go round.
func (g *Game) route(p *Piece, goal table.Point) []table.Point {
	if !p.Kind.drives() {
		return []table.Point{goal}
	}
	if _, straight := g.Layout.Cost(p.At, goal, groundVehicle()); !straight {
		if way, found := g.Layout.Routes(p.At, groundVehicle(), table.Anywhere).To(goal); found {
			return way.Points[1:]
		}
	}
	return []table.Point{goal}
}

// survey gives the movement that the way to a goal takes, and the lowest speed limit on it.
func (g *Game) survey(p *Piece, goal table.Point) (movement, limit int) {
	scout := *p
	spent := either(p.HullDown && p.Terrain == crater, craterClimb*sixths, 0)
	limit = min(fastestEngaged, p.speedLimit())
	for _, next := range g.route(p, goal) {
		for !scout.At.Within(arrival, next) {
			g.put(&scout, scout.At.Toward(next, table.Inch))
			spent += scout.Terrain.cost(p.Kind, p.Altitude)
			limit = min(limit, scout.speedLimit())
		}
	}
	return (spent + sixths - 1) / sixths, limit
}

// throttle plots a vehicle for a goal: as fast as is safe on the way, and slowing in time to stop there.
func (g *Game) throttle(p *Piece, goal table.Point) {
	if p.Kind == helicopter && p.Velocity == 0 && p.At.To(goal).Inches() <= p.movement() {
		return
	}
	needed, limit := g.survey(p, goal)
	thrust := max(1, p.thrust())
	fastest := func(from, to, room int) int {
		for to > from && stoppingDistance(to, thrust) > room {
			to--
		}
		return max(from, to)
	}
	p.Turn.Hovered = p.Kind == helicopter && p.Velocity == 0
	p.Velocity = fastest(p.Velocity, min(p.fastestPlot(), limit), needed)
	p.Turn.Brake = p.Velocity - fastest(max(0, p.Velocity-thrust), min(p.Velocity, limit), needed-p.Velocity)
}

// stoppingDistance is how far a vehicle goes, this turn included, if it slows as hard as it can in every End Phase.
func stoppingDistance(velocity, thrust int) (distance int) {
	for ; velocity > 0; velocity -= thrust {
		distance += velocity
	}
	return distance
}
