package battletech

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

func listAttacks(f *field, p *piece, phase battle.PhaseName, list *choiceList) {
	g := f.gunner(p)
	orders := f.sealed(p.side())
	free := func(kind turn.Kind) bool { return g.mustBeFreeToShoot(phase, kind, orders) == nil }
	shoots := free(Fire{}.Kind())
	d := g.declare(orders, f.spotters(orders))
	list.add(battle.UnitChoice{Instruction: Fire{}})
	if shoots && !p.offBoard() {
		for _, e := range f.enemies(p) {
			g.listFire(list, e, d)
		}
		for _, at := range f.tactician(p).targetBuildings() {
			g.listFire(list, f.structureAt(at), d)
		}
		g.listSpotting(list)
	}
	if phase == Attacks && f.mechanic(p).mustBeIdle(orders) == nil {
		f.brawler(p).listChoices(list)
	}
	if phase == Attacks {
		f.mechanic(p).listChoices(list, orders)
	}
	if _, err := g.checkUnjam(phase, orders); err == nil && free(Unjam{}.Kind()) && !p.offBoard() {
		list.add(unjamChoice(p))
	}
	if _, err := g.checkUnjamNext(phase); err == nil {
		list.add(battle.UnitChoice{Instruction: UnjamNext{}, Rolls: []battle.Chance{rollFor("unjamming", p.UnjamNumber())}})
	}
	f.airWing(p.side()).listChoices(list, phase, p)
	if shoots && p.hasArtillery() {
		f.gunCrew(p).listChoices(list)
	}
	if shoots && !p.offBoard() {
		g.listGroundFire(list, d)
	}
}

// listGroundFire lists the hexes that can be set alight or shot down.
func (g gunner) listGroundFire(list *choiceList, d declared) {
	began, listed := list.count, g.f.tactician(g.p).targetBuildings()
	for at := range g.f.Board.Within(g.p.At, g.reach()) {
		if t := g.f.Board.At(at); !list.enough(began) && !slices.Contains(listed, at) && (t.Built() || t.Flammable() && !t.Fire) {
			g.listFire(list, g.f.structureAt(at), d)
		}
	}
}

// reach is the longest range of any of the unit's weapons.
func (g gunner) reach() (hexes int) {
	for _, w := range g.weapons() {
		hexes = max(hexes, w.Name.Weapon().Firing(w.Munition).Long)
	}
	return hexes
}

// listFire lists the ways to fire at one target, beside what the unit has declared.
func (g gunner) listFire(list *choiceList, target *piece, d declared) {
	if list.done || g.p.At.Distance(target.At) > g.reach() {
		return
	}
	ways := []Fire{{}}
	if list.focus == nil {
		ways = g.waysToFire(target, len(d.fires) > 0)
	}
	for _, how := range ways {
		order := how.at(target)
		v, _ := g.forecast(d.with(order))
		v.attacks = slices.DeleteFunc(v.attacks, func(a combat.Attack) bool { return !d.leavesTo(order, a) })
		aimed := slices.ContainsFunc(v.attacks, func(a combat.Attack) bool { return a.Shot.Aim != "" })
		if len(v.attacks) > 0 && aimed == (order.Aim != "") && g.checkChosen(order, v) == nil {
			list.add(fireOption{order, target, v}.choice())
		}
	}
}

// waysToFire gives the orders worth trying: all that bear within a safe heat, aimed or not, and each weapon
// alone. For a unit that has a fire order already, each weapon can also be a second order.
func (g gunner) waysToFire(target *piece, second bool) []Fire {
	ways := append([]Fire{{}}, g.waysToChoose()...)
	for _, w := range g.weapons() {
		ways = append(ways, Fire{Weapons: []Weapon{w}})
		if second {
			ways = append(ways, Fire{Weapons: []Weapon{w}, Second: true})
		}
	}
	if target.Immobile() || g.p.Has(unit.TargetingComputer) {
		for _, section := range target.Design.Sections {
			ways = append(ways, Fire{Aim: section.Location})
		}
	}
	if g.p.Has(unit.Searchlight) {
		for _, way := range ways {
			way.Searchlight = true
			ways = append(ways, way)
		}
	}
	return ways
}

// with puts a fire order in the place of the one that it would replace.
func (d declared) with(order Fire) declared {
	d.fires = slices.DeleteFunc(slices.Clone(d.fires), func(other Fire) bool { return other.Second == order.Second })
	if order.Second {
		d.fires = slices.Insert(d.fires, 0, order)
	} else {
		d.fires = append(d.fires, order)
	}
	return d
}

// leavesTo reports whether an attack comes of an order, and not of the unit's other one. A second order has first call on its weapons.
func (d declared) leavesTo(order Fire, a combat.Attack) bool {
	names := func(fire Fire) bool {
		return slices.ContainsFunc(fire.Weapons, func(w Weapon) bool { return w.Mount == a.Shot.Mount })
	}
	if order.Second {
		return names(order)
	}
	return !slices.ContainsFunc(d.fires, func(other Fire) bool { return other.Second && names(other) })
}

func (o fireOption) choice() battle.UnitChoice {
	choice := battle.UnitChoice{Instruction: o.order, Costs: withCost(nil, heatPoints, o.heat())}
	// The number tells apart weapons of one name.
	numbered := o.order
	numbered.Weapons = nil
	for _, w := range o.order.Weapons {
		w.Name = unit.WeaponName(combat.GunLabel(w.Mount, string(w.Name)))
		numbered.Weapons = append(numbered.Weapons, w)
	}
	choice.Label = numbered.String()
	if o.order.Second {
		choice.Label = "also " + choice.Label
	}
	if o.target.unit != nil {
		choice.Damage = o.expected()
	}
	spent := 0
	for _, a := range o.attacks {
		choice.Rolls = append(choice.Rolls, rollFor(a.Name(), a.Number))
		spent += a.Rounds
	}
	choice.Costs = withCost(choice.Costs, rounds, spent)
	return choice
}

func (g gunner) listSpotting(list *choiceList) {
	spots := []Spot{{}}
	for _, e := range g.f.enemies(g.p) {
		spots = append(spots, Spot{Target: e.tag()})
	}
	for _, spot := range spots {
		if _, err := g.checkSpot(spot); err == nil {
			list.add(battle.UnitChoice{Instruction: spot, OwnAttacks: 1})
		}
	}
}

func (b brawler) listChoices(list *choiceList) {
	for _, e := range b.f.enemies(b.p) {
		if b.p.At.Distance(e.At) > 1 {
			return
		}
		options := slices.Collect(b.options(e, combat.BlowKinds(), ""))
		for _, limb := range []hex.Arc{hex.Left, hex.Right} {
			options = slices.AppendSeq(options, b.options(e, []combat.BlowKind{combat.Punch, combat.Kick}, limb))
		}
		for _, option := range options {
			choice := battle.UnitChoice{Instruction: option.order}
			addStrikes(&choice, option.strikes)
			list.add(choice)
		}
	}
}

// listChoices lists every hex within reach. The damage is to the enemies that are in the blast now.
func (c gunCrew) listChoices(list *choiceList) {
	enemies := slices.DeleteFunc(c.f.enemies(c.p), (*piece).flying)
	mixed := slices.ContainsFunc(c.p.ReadyGuns(true), func(gun combat.Gun) bool { return homes(gun, true) != homes(gun, false) })
	began := list.count
	for at := range c.f.Board.All() {
		if list.enough(began) {
			return
		}
		c.listShelling(list, Bombard{At: at}, enemies)
		if mixed {
			c.listShelling(list, Bombard{At: at, Homing: true}, enemies)
		}
	}
}

func (c gunCrew) listShelling(list *choiceList, order Bombard, enemies []*piece) {
	shells, err := c.salvo(order)
	if err != nil {
		return
	}
	choice := battle.UnitChoice{Instruction: order, Costs: withCost(nil, rounds, len(shells))}
	heat := 0
	for _, sh := range shells {
		w := sh.Weapon.Weapon()
		odds := 1.0
		if number := c.f.shellNumber(sh); number != nil {
			choice.Rolls = append(choice.Rolls, rollFor(sh.Weapon, number))
			odds = combat.Odds(number.Total())
		}
		rings := w.Rings()
		if sh.Homing {
			rings = rings[:1]
		}
		choice.Damage += odds * float64(blastDamage(rings, order.At, enemies))
		heat += w.Heat
	}
	if c.p.mech() {
		choice.Costs = withCost(choice.Costs, heatPoints, heat)
	}
	list.add(choice)
}

func blastDamage(rings []int, at hex.Coord, pieces []*piece) (points int) {
	for _, p := range pieces {
		if ring := p.At.Distance(at); ring < len(rings) {
			points += rings[ring]
		}
	}
	return points
}
