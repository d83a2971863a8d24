package minis

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// candidates lists orders that between them cover what a unit would want to do.
func (k *trekker) candidates() (orders []Go) {
	p, from := k.p, k.p.at()
	facing := k.facingFrom(p, from, Go{})
	if p.Aboard == "" {
		if p.On.Heading.Off(facing) > 10 || p.Prone {
			orders = append(orders, Go{Face: &facing})
		}
		if p.Squad != nil && p.DugIn == "" {
			orders = append(orders, Go{Dig: true})
		}
		orders = append(orders, Go{Exit: true})
	}
	for _, mode := range k.modes() {
		if p.Squad != nil && mode == combat.Jump {
			continue // with no mode given, a squad jumps where that gets it farther
		}
		for _, at := range k.goals(mode) {
			order := Go{To: new(k.Layout.Clamp(at))}
			if p.Squad == nil {
				order.Mode = mode
			}
			orders = append(orders, order)
		}
	}
	if p.Squad != nil {
		orders = append(k.posts(), orders...)
		for _, carrier := range k.placed(func(other *piece) bool { return other.Squad == nil && other.unit.Side == p.unit.Side }) {
			orders = append(orders, Go{Mount: carrier.tag()})
		}
	}
	return orders
}

// goals are points to make for: all round, toward the objective and up to the nearest enemy, and for a machine into woods.
func (k *trekker) goals(mode combat.Mode) (goals []table.Point) {
	p, from, reach := k.p, k.p.at(), k.allowanceAt(mode)
	objective := tactics.OnTable(tactics.TableBoard(k.b, k.Layout, ObjectiveReach).Objectives[0].Point)
	goals = append(goals, objective)
	if enemy := k.nearestEnemy(p, from); enemy != nil {
		goals = append(goals, enemy.at().Toward(from, p.base()+enemy.base()+inch/2))
	}
	if p.Squad != nil || mode == combat.Jump {
		for _, h := range table.Compass() {
			goals = append(goals, from.Step(h, reach))
		}
	} else {
		for _, turned := range []int{0, -45, 45, -90, 90, 180} {
			// The shorter move leaves enough to turn at its end.
			way, left := p.On.Heading.Turn(turned), reach-Distance(max(turned, -turned)/sharpestTurn)*turnCost
			goals = append(goals, from.Step(way, max(left, hexWidth)))
			if left > hexWidth+turnCost && turned != 180 {
				goals = append(goals, from.Step(way, left-turnCost))
			}
		}
	}
	for _, f := range k.Layout.Features {
		if p.Squad == nil && f.Kind.IsWoods() && mode != combat.Run && f.Shape.To(from) < reach {
			goals = append(goals, f.Shape.Rim(from).Toward(f.Shape.Centre(), inch))
		}
	}
	return goals
}

// posts are the orders that take a squad into each piece of cover within its reach, facing the enemy, and upstairs in its own building.
func (k *trekker) posts() (orders []Go) {
	p, from := k.p, k.p.at()
	for _, f := range k.Layout.Features {
		if coverOf(f.Kind) == "" || f.Shape.To(from) > k.allowanceAt(combat.Walk) {
			continue
		}
		middle := f.Shape.Centre()
		post := k.postIn(middle, k.facingFrom(p, middle, Go{}))
		orders = append(orders, Go{To: &post})
		for floor := 1; floor < f.Floors && f.Shape.To(from) <= hexWidth; floor++ {
			orders = append(orders, Go{To: &post, Floor: floor})
		}
		if near := f.Shape.Rim(from).Toward(middle, inch); !f.Kind.IsLinear() && !f.Shape.Holds(from) {
			orders = append(orders, Go{To: &near})
		} else if f.Kind == table.Building || f.Kind.IsWoods() {
			orders = append(orders, Go{To: &middle, Floor: p.Floor})
		}
	}
	return orders
}

// deployments lists the places at which a unit can start, for the panel.
func (t *scene) deployments(p *piece) (choices []battle.UnitChoice) {
	const most = 24
	for _, at := range t.startingPlaces(p) {
		order := Go{To: &at, Where: t.Layout.Describe(at), Starts: true, Dig: p.Squad != nil}
		label := "start in square " + order.Where
		if shelter := t.shelterAt(p, at, t.facingFrom(p, at, order)); shelter.Kind.IsLinear() {
			label += fmt.Sprint(", behind a ", shelter.Kind)
		}
		if len(choices) < most && !slices.ContainsFunc(choices, func(c battle.UnitChoice) bool { return c.Label == label }) {
			choices = append(choices, battle.UnitChoice{Instruction: order, Label: label})
		}
	}
	for _, carrier := range t.inPlay(func(other *piece) bool { return p.Squad != nil && t.checkBerth(p, other, other.tag()) == nil }) {
		choices = append(choices, battle.UnitChoice{Instruction: Go{Mount: carrier.tag()}, Label: "start aboard " + carrier.Tag})
	}
	return choices
}
