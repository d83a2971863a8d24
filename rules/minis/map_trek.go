package minis

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// trekker works out one unit's moves on the map. It keeps what they have in common, since the planner weighs dozens.
type trekker struct {
	*scene
	p          *piece
	mp         combat.MP
	neighbours []modelBase
	// loading is what the squads that get on or off this turn cost it.
	loading Distance
	// routes are by the building that the move is to end in.
	routes map[string]table.Routes
}

func (t *scene) trekker(p *piece, sealed []turn.Order) *trekker {
	k := &trekker{scene: t, p: p, mp: p.MP(), neighbours: t.neighbours(p), routes: map[string]table.Routes{}}
	transfers := p.Now.Transfers
	for o, order := range battle.Each[Go](sealed) {
		rider := t.piece(o.Unit)
		if rider.Aboard == p.tag() && order.To != nil && !rider.Now.Moved {
			transfers++
		}
	}
	k.loading = Distance(transfers) * carrierCost
	return k
}

// trek works a move out. Its squad's figures are not placed until the stride is filled.
func (t *scene) trek(p *piece, order Go, sealed []turn.Order) (*stride, error) {
	return t.trekker(p, sealed).plan(order)
}

func (k *trekker) plan(order Go) (*stride, error) {
	p := k.p
	switch {
	case p.broken() && p.Aboard == "":
		return k.flight(), nil
	case order.Mount != "":
		return k.mount(order)
	case order.Dig:
		s := k.stay()
		s.on.Heading = k.facingFrom(p, p.at(), order)
		s.order.Dig = Facing(s.on.Heading.String())
		s.end.Faces = s.order.Dig
		return s, nil
	case order.Exit && p.Aboard == "":
		order.To = new(k.Layout.Clamp(p.at().Step(tactics.Homeward(k.b, p.unit.Side), table.Anywhere)))
	case order.To == nil && (p.Aboard != "" || order.Face == nil && order.Spread == 0):
		return k.stay(), nil
	case order.To == nil:
		order.To, order.Floor = new(p.at()), p.Floor
	}
	if p.Aboard != "" {
		if err := k.checkCarrier(k.piece(p.Aboard), k.piece(p.Aboard).Now.Transfers+1); err != nil {
			return nil, err
		}
	}
	c, err := k.best(order)
	if err != nil {
		return nil, err
	}
	s := k.strideOf(c, order)
	s.exits = order.Exit && k.Layout.FromEdge(tactics.Homeward(k.b, p.unit.Side), c.end()) <= nearEnough
	if left := c.end().To(*order.To); !k.arrives(c, order) && !s.exits {
		s.short = fmt.Sprintf("That is as far as it gets this turn, %s short.", left.Tenths())
		if k.strays(*order.To) && c.cost+inch/2 < c.allowance {
			s.short = fmt.Sprintf("It stops there to stay within %s of its platoon leader.", platoonCoherency)
		} else if left <= nearEnough {
			s.short = "It has no movement left for the rest of the order."
		}
	}
	return s, nil
}

func (k *trekker) stay() *stride {
	on := *k.p.On
	on.Trail, on.Jumped = nil, false
	return &stride{scene: k.scene, p: k.p, mode: combat.Still, end: k.p.position, on: &on}
}

// modes lists the ways in which the unit can move, the slowest first.
func (k *trekker) modes() (modes []combat.Mode) {
	p := k.p
	onRoof := p.Squad == nil && p.Floor > 0
	for _, mode := range []combat.Mode{combat.Walk, combat.Run, combat.Jump} {
		barred := onRoof && mode != combat.Jump || mode != combat.Walk && k.loading > 0 ||
			mode == combat.Jump && p.Squad == nil && (p.Prone || p.Cover == InBuilding)
		if !barred && k.allowanceAt(mode) > 0 {
			modes = append(modes, mode)
		}
	}
	return modes
}

func (k *trekker) allowanceAt(mode combat.Mode) Distance {
	switch squad := k.p.Squad; {
	case squad == nil:
		return hexWidth * Distance(map[combat.Mode]int{combat.Walk: k.mp.Walk, combat.Run: k.mp.Run, combat.Jump: k.mp.Jump}[mode])
	case mode == combat.Walk, mode == combat.Jump && squad.Troops != Foot:
		return squad.Troops.allowance()
	}
	return 0
}

// best takes the slowest mode that carries out the order, or else the one that gets nearest.
func (k *trekker) best(order Go) (best *course, err error) {
	modes := k.modes()
	if order.Mode != "" {
		modes = slices.DeleteFunc(modes, func(mode combat.Mode) bool { return mode != order.Mode })
	}
	switch {
	case k.p.Prone && !k.p.CanStand():
		return nil, Bar{Rule: barCannotStand, Unit: k.p.Tag}
	case len(modes) == 0 && k.loading > 0:
		limit := k.allowanceAt(combat.Walk)
		return nil, Bar{Rule: barLoadingAtSpeed, Unit: k.p.Tag, Pace: paceOf(k.p, order.Mode), Asked: carrierCost, Limit: limit}
	case len(modes) == 0:
		return nil, Bar{Rule: barNoMovement, Unit: k.p.Tag, Pace: paceOf(k.p, order.Mode)}
	}
	for _, mode := range modes {
		c, found := k.courseAt(mode, order)
		if found && k.arrives(c, order) {
			return c, nil
		}
		if found && (best == nil || c.end().To(*order.To)+inch < best.end().To(*order.To)) {
			best = c
		}
	}
	if best == nil {
		return nil, k.noWay(*order.To)
	}
	return best, nil
}

func (k *trekker) noWay(to table.Point) error {
	ground := k.Layout.Ground(to)
	if b := k.building(ground.Name); b != nil && ground.Kind == table.Building && k.p.Squad == nil && k.p.Design.Tons < 2*b.CF {
		return Bar{Rule: barTooLight, Unit: k.p.Tag, Other: b.Name, Count: 2 * b.CF, Tons: k.p.Design.Tons}
	}
	return Bar{Rule: barNoRoute, Unit: k.p.Tag, Other: k.Layout.Describe(to)}
}

func (k *trekker) arrives(c *course, order Go) bool {
	if k.p.Squad != nil {
		return c.end().Within(inch, *order.To) && c.floor == order.Floor
	}
	return c.end().Within(nearEnough, *order.To) && (order.Face == nil || c.heading == *order.Face)
}

// start is a course that has paid what is due before the unit can move.
func (k *trekker) start(mode combat.Mode, to table.Point) *course {
	p := k.p
	c := &course{scene: k.scene, p: p, mode: mode, points: []table.Point{p.at()}, heading: p.On.Heading, floor: p.Floor}
	c.allowance = k.allowanceAt(mode)
	c.cost = min(k.loading, c.allowance)
	if ground := k.Layout.Ground(to); ground.Kind == table.Building && p.Squad == nil {
		c.goal = ground.Name
	}
	switch {
	case p.Prone:
		c.cost = min(c.cost+standingCost, c.allowance)
	case p.Aboard != "":
		c.cost += riderCost
	}
	return c
}

// courseAt goes as far toward the order's place as it can in one mode, and backs off until it may stop there.
func (k *trekker) courseAt(mode combat.Mode, order Go) (_ *course, found bool) {
	start := k.start(mode, *order.To)
	for limit := start.allowance; ; {
		c := start.copy()
		c.allowance = limit
		if mode == combat.Jump {
			c.leap(*order.To, order.Floor)
			if len(c.points) == 1 {
				return nil, false
			}
		} else if !k.walk(c, order) {
			return nil, false
		}
		if len(c.points) > 1 && (crowded(c.end(), k.p.base(), k.neighbours) || k.strays(c.end()) || k.outruns(c.end())) {
			limit = min(limit, c.cost) - inch
			continue
		}
		c.allowance = start.allowance
		if facing := k.facingFrom(k.p, c.end(), order); order.Face != nil || k.p.Squad != nil || k.turnsToFight(c, facing, order) {
			c.turnTo(facing)
		}
		return c, true
	}
}

// turnsToFight reports whether a 'Mech or vehicle with no facing in its order spends what movement it has left to face the enemy.
func (k *trekker) turnsToFight(c *course, facing table.Heading, order Go) bool {
	const wellInArc = 25
	return !order.Exit && c.heading.Off(facing) > wellInArc && len(k.enemiesOf(k.p)) > 0
}

// walk follows the cheapest route along the ground, and takes the stairs at either end. It reports false if there is no route.
func (k *trekker) walk(c *course, order Go) bool {
	to := *order.To
	ground := k.Layout.Ground(to)
	upstairs := c.floor > 0 && k.p.Squad != nil
	if upstairs && (ground.Kind != table.Building || ground.Name != k.p.Building) && !c.stairs(0) {
		return true
	}
	door := to
	if c.floor != order.Floor {
		door = ground.Shape.Centre()
	}
	route, found := k.routesFor(c).To(door)
	if !found {
		return false
	}
	c.follow(route)
	if door != to && c.end() == door && c.stairs(order.Floor) {
		c.ahead(to)
	} else if door == to && c.end() == to {
		c.stairs(order.Floor)
	}
	return true
}

func (k *trekker) routesFor(c *course) table.Routes {
	if len(c.points) > 1 {
		return k.Layout.Routes(c.end(), c.mover(), table.Anywhere)
	}
	routes, known := k.routes[c.goal]
	if !known {
		routes = k.Layout.Routes(c.end(), c.copy().mover(), table.Anywhere)
		k.routes[c.goal] = routes
	}
	return routes
}
