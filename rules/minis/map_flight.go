package minis

import (
	"cmp"
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// flight is the move of a broken squad: toward the nearest place that no enemy sees or, if there is none, its home edge.
// One that is out of sight already stays there.
func (k *trekker) flight() *stride {
	p, enemies := k.p, k.enemiesOf(k.p)
	if !k.watched(enemies, p.spots(), p.Floor) {
		return k.stay()
	}
	const mostTried = 30
	huddle := Go{Mode: combat.Walk, Spread: inch}
	for i, refuge := range k.refuges(enemies) {
		huddle.To, huddle.Floor = &refuge.at, refuge.floor
		c, err := k.best(huddle)
		if err != nil || i >= mostTried {
			break
		}
		s := k.strideOf(c, huddle)
		s.on.Figures = formation{scene: k.scene, p: p, leader: c.end(), heading: c.heading, reach: c.allowance}.places()
		s.end = k.positionAt(p, s.on, c.floor)
		fled := *p
		fled.On = s.on
		if !k.arrives(c, huddle) || !k.watched(enemies, fled.spots(), c.floor) {
			return s
		}
	}
	home := Go{To: new(k.Layout.Clamp(p.at().Step(tactics.Homeward(k.b, p.unit.Side), table.Anywhere)))}
	if c, err := k.best(home); err == nil {
		return k.strideOf(c, home)
	}
	return k.stay()
}

// refuge is a place out of every enemy's sight, and what it costs to get there.
type refuge struct {
	at    table.Point
	floor int
	cost  Distance
}

// refuges lists those within two moves, the nearest first.
func (k *trekker) refuges(enemies []*piece) (all []refuge) {
	from, reach := k.p.at(), 2*k.allowanceAt(combat.Walk)
	var places []table.Point
	for _, f := range k.Layout.Features {
		if (f.Kind == table.Building || f.Kind.IsWoods()) && f.Shape.To(from) <= reach {
			places = append(places, f.Shape.Centre())
		}
	}
	for ring := 2 * inch; ring <= reach; ring += 2 * inch {
		for degrees := 0; degrees < 360; degrees += 20 {
			places = append(places, from.Step(table.Heading(degrees), ring))
		}
	}
	routes := k.routesFor(k.start(combat.Walk, from))
	for _, at := range places {
		r := refuge{at: at}
		if ground := k.Layout.Ground(at); ground.Kind == table.Building && ground.Name == k.p.Building {
			r.floor = k.p.Floor
		}
		if !k.Layout.Holds(at) || k.watched(enemies, []table.Point{at}, r.floor) {
			continue
		}
		if route, found := routes.To(at); found {
			r.cost = route.Cost + Distance(k.p.Floor-r.floor)*floorCost
			all = append(all, r)
		}
	}
	slices.SortStableFunc(all, func(a, b refuge) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// watched reports whether any enemy would see a figure of the squad at one of some places.
func (k *trekker) watched(enemies []*piece, places []table.Point, floor int) bool {
	for _, at := range places {
		figure := model{Body: k.body(k.p, at, floor), back: k.keepsBack(at), figure: true}
		for _, enemy := range enemies {
			sees := func(other model) bool { return k.sight(other, figure).Clear() }
			if slices.ContainsFunc(k.models(enemy), sees) {
				return true
			}
		}
	}
	return false
}
