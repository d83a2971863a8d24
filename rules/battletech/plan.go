package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// An attack plan is a unit's attack orders, given before the enemy has moved. This file carries one out against where the enemy ends up.

// unfoldAttacks gives the attacks that a plan comes to. One that says nothing of the unit's weapons leaves them to the gunner.
func (t tactician) unfoldAttacks(phase battle.PhaseName, told []turn.Order) (orders []turn.Order) {
	add := func(instruction battle.Instruction) {
		o := turn.Order{Side: told[0].Side, Unit: told[0].Unit, For: told[0].For, Source: told[0].Source}
		rewrite(&o, instruction)
		orders = append(orders, o)
	}
	for _, o := range told {
		if o.Kind != (Physical{}).Kind() && t.stillAble(phase, o.Kind) {
			orders = append(orders, o)
		}
	}
	if blow, offers := t.plannedBlow(told); offers && phase == Attacks {
		add(blow)
	}
	if !mayShoot(t.p, phase) || t.p.offBoard() {
		return orders
	}
	usesWeapons := []turn.Kind{Fire{}.Kind(), Spot{}.Kind(), Bombard{}.Kind(), Unjam{}.Kind()}
	spokenFor := slices.ContainsFunc(orders, func(o turn.Order) bool { return slices.Contains(usesWeapons, o.Kind) })
	if !spokenFor && !t.p.hidden() && t.f.mechanic(t.p).mustBeIdle(orders) == nil {
		standing := t.standing()
		add(Fire{AtWill: true, Heat: new(standing.ceiling()), Worst: standing.Worst, Discretion: true})
	}
	g := t.f.gunner(t.p)
	d := g.declare(orders, t.f.spotters(t.f.sealed(t.p.side())))
	for i, o := range orders {
		if fire, ok := battle.Read[Fire](o); ok && !fire.Second {
			rewrite(&orders[i], g.pickTarget(fire, d, o.Early))
		}
	}
	return orders
}

// stillAble reports whether the turn so far has left the unit able to carry out a kind of order.
func (t tactician) stillAble(phase battle.PhaseName, kind turn.Kind) bool {
	switch kind {
	case Fire{}.Kind():
		return mayShoot(t.p, phase)
	case AirStrike{}.Kind():
		return mayCallAir(t.p)
	}
	return true
}

// standing finds the most particular standing order that speaks for the unit.
func (t tactician) standing() (order Standing) {
	duty := turn.Duty{Side: turn.Side(t.p.side()), Unit: t.p.tag(), Holders: t.f.b.Staff().Holders(t.p.unit)}
	for _, moreParticular := range battle.Each[Standing](t.f.b.Desk.Standing.Covering(duty)) {
		order = moreParticular
	}
	return order
}

// plannedBlow gives the physical attack of a plan if it can be made, or else the charge to which the unit's move has led.
func (t tactician) plannedBlow(told []turn.Order) (Physical, bool) {
	if i := slices.IndexFunc(told, func(o turn.Order) bool { return o.Kind == Physical{}.Kind() }); i >= 0 {
		order, _ := battle.Read[Physical](told[i])
		if blow, offers := t.f.brawler(t.p).offered(order); offers || !told[i].Early {
			return blow, true
		}
	}
	changed := slices.ContainsFunc(told, func(o turn.Order) bool { return !o.Early })
	if t.p.Ramming == nil || changed {
		return Physical{}, false
	}
	return t.f.brawler(t.p).offered(*t.p.Ramming)
}

// offered reports whether a physical attack can be made. If it names no target, it is given the one that it would hurt most.
func (b brawler) offered(order Physical) (best Physical, offers bool) {
	if order.Blow == combat.BrushOff {
		_, err := b.brushes(order)
		return order, err == nil
	}
	best = order
	worth := 0.0
	for _, e := range b.f.enemies(b.p) {
		if !b.p.onMap() || b.p.At.Distance(e.At) > 1 {
			break
		}
		blow := order
		blow.Target = cmp.Or(order.Target, e.tag())
		strikes, err := b.strikes(blow)
		if err == nil && strikes[0].Expected() > worth {
			best, worth = blow, strikes[0].Expected()
		}
	}
	return best, worth > 0
}

// preferences lists the targets that an order names, the best liked first.
func (f Fire) preferences() []turn.Tag {
	tags := slices.Concat([]turn.Tag{f.Target}, f.Then, []turn.Tag{f.Fallback})
	return slices.DeleteFunc(tags, func(tag turn.Tag) bool { return tag == "" })
}

// holds reports whether the order is to fire at nothing.
func (f Fire) holds() bool { return f.Target == "" && f.Hex == (hex.Coord{}) && !f.AtWill }

// settledOn gives the order with one target in place of its preferences.
func (f Fire) settledOn(target turn.Tag) Fire {
	if target != f.Target {
		f.Aim = "" // the location is one of the first target's
	}
	if target == f.Fallback {
		f.Fallback = ""
	}
	f.Target = target
	f.Then = nil
	f.AtWill = false
	f.Only = false
	return f
}

// pickTarget settles whom an order fires at: the first of its targets at which there is a fair shot, or else the first at which
// there is any. Failing those, an order that was planned ahead takes the best target that there is, unless that would give the unit away.
func (g gunner) pickTarget(order Fire, d declared, planned bool) Fire {
	if order.Target == "" && !order.AtWill {
		return order
	}
	fair := cmp.Or(order.Worst, standingWorst)
	var longShot turn.Tag
	for _, tag := range order.preferences() {
		attacks := g.attacksAt(order.settledOn(tag), d).attacks
		if slices.ContainsFunc(attacks, func(a combat.Attack) bool { return a.Number.Total() <= fair }) {
			return order.settledOn(tag)
		}
		if len(attacks) > 0 && longShot == "" {
			longShot = tag
		}
	}
	if longShot == "" && (order.AtWill || planned && !order.Only && !g.p.hidden()) {
		spare := order
		spare.Worst = fair
		if best := g.bestTarget(spare, d); best != "" {
			return spare.settledOn(best)
		}
	}
	return order.settledOn(cmp.Or(longShot, order.Target))
}

// attacksAt gives the part of a unit's volley that an order would send at its own target.
func (g gunner) attacksAt(order Fire, d declared) volley {
	order.Fallback = ""
	v := g.volley(d.with(order))
	v.attacks = slices.DeleteFunc(v.attacks, func(a combat.Attack) bool { return !d.leavesTo(order, a) })
	return v
}

// bestTarget finds the enemy at which an order's fire is worth the most, or gives no tag if there is no shot.
func (g gunner) bestTarget(order Fire, d declared) (best turn.Tag) {
	const mostWeighed = 6
	worth, weighed, reach := 0.0, 0, g.reach()
	for _, e := range g.f.enemies(g.p) {
		if weighed == mostWeighed || g.p.At.Distance(e.At) > reach {
			break
		}
		v := g.attacksAt(order.settledOn(e.tag()), d)
		if len(v.attacks) == 0 {
			continue
		}
		weighed++
		if value := v.expected() * g.f.urgency(e); value > worth {
			best, worth = e.tag(), value
		}
	}
	return best
}
