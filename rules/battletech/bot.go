package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// BotOrder implements battle.Autoplayer.
func (*Game) BotOrder() battle.Instruction { return Standing{Stance: ByRole} }

// Engaged implements battle.Autoplayer.
func (g *Game) Engaged(view *battle.Battle, u *battle.Unit) bool {
	f := g.field(view)
	p := f.piece(u.Tag)
	enemies := f.enemies(p)
	if !p.onMap() || p.hidden() || len(enemies) == 0 {
		return false
	}
	// Beyond two thirds of a weapon's reach, few shots land.
	return p.At.Distance(enemies[0].At) <= p.MP().Run+firepowerOf(p).reach()*2/3
}

// Suggest implements battle.Autoplayer. It plans all moves first, and then the attacks from where those end.
func (g *Game) Suggest(view *battle.Battle, units []*battle.Unit) (orders []turn.Order) {
	f := g.field(view)
	open := view.Step.Name
	pieces := make([]*piece, len(units))
	for i, u := range units {
		pieces[i] = f.piece(u.Tag)
		f.brief(pieces[i])
	}
	if open == battle.SetUp {
		return f.suggestSetUp(pieces)
	}
	if firing(open) {
		for _, p := range pieces {
			orders = append(orders, f.tactician(p).attackOrders(open, f.tactician(p).bestOrder())...)
		}
		return orders
	}
	var forecast []turn.Order
	for _, p := range pieces {
		if !f.movesNow(p) {
			continue
		}
		t := f.tactician(p)
		march := t.moveOrders(t.bestOrder(), true)
		forecast = append(forecast, march...)
		orders = append(orders, t.leaveToJudgement(march)...)
	}
	g.claimed = nil // from here on, the sealed orders say where each unit is bound
	if open != battle.WholeTurn {
		return orders
	}
	after := f.afterMoves(nil, slices.Concat(f.sealed(pieces[0].side()), forecast))
	for _, p := range pieces {
		orders = append(orders, after.tactician(after.piece(p.tag())).planOrders()...)
	}
	return orders
}

// bestOrder is the bot's way of fighting, within the limits that the unit's standing order sets on heat and ammunition.
func (t tactician) bestOrder() Standing {
	order := t.standing()
	order.Stance = ByRole
	return order
}

// leaveToJudgement turns a path into an intent if the enemy is to move first, so that the initiative is not wasted.
func (t tactician) leaveToJudgement(march []turn.Order) []turn.Order {
	loads := slices.ContainsFunc(march, func(o turn.Order) bool { return carrierKind(o.Kind) }) // which needs the path that was picked
	if !t.f.driver(t.p).reacts() || !t.enemyMayMove() || t.p.hidden() || loads {
		return march
	}
	aim := ByJudgement
	if t.givesUp() {
		aim = Retire
	}
	return append([]turn.Order{battle.NewOrder(t.p.tag(), Move{Intent: &Intent{Aim: aim}})}, march[1:]...)
}

func (t tactician) enemyMayMove() bool {
	return slices.ContainsFunc(t.f.enemiesOf(t.p.side()), t.f.mayMove)
}

// planOrders gives a unit's attack plan. If the enemy has moved it names its target, and otherwise leaves that to the gunner.
func (t tactician) planOrders() []turn.Order {
	order := t.keepingCool(t.bestOrder())
	orders := t.attackOrders(Attacks, order)
	fire, _ := last[Fire](orders, t.p)
	if !t.enemyMayMove() || !t.p.onMap() || t.p.hidden() || t.p.Berth == swarming || fire.Hex != (hex.Coord{}) {
		return orders
	}
	orders = slices.DeleteFunc(orders, func(o turn.Order) bool {
		return slices.Contains([]turn.Kind{Fire{}.Kind(), Spot{}.Kind(), Physical{}.Kind()}, o.Kind)
	})
	atWill := Fire{AtWill: true, Heat: new(order.ceiling()), Worst: cmp.Or(order.Worst, standingWorst), Discretion: true}
	orders = append(orders, battle.NewOrder(t.p.tag(), atWill))
	if blow, ok := t.likelyBlow(); ok {
		orders = append(orders, battle.NewOrder(t.p.tag(), Physical{Blow: blow}))
	}
	return orders
}

// likelyBlow picks the physical attack to have ready, if an enemy could end its move beside the unit.
func (t tactician) likelyBlow() (combat.BlowKind, bool) {
	near := slices.ContainsFunc(t.f.enemiesOf(t.p.side()), func(e *piece) bool { return t.p.At.Distance(e.At) <= e.MP().Run+1 })
	kinds := []combat.BlowKind{combat.Hatchet, combat.Sword, combat.Kick, combat.LegAttack}
	i := slices.IndexFunc(kinds, func(kind combat.BlowKind) bool { return t.f.brawler(t.p).mustBeBuiltFor(kind) == nil })
	return kinds[max(i, 0)], near && i >= 0
}
