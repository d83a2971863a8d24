package battletech

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// checkPlan takes an attack order before units have moved. It refuses only what no move could put right,
// and previews the rest from where the unit's sealed move ends.
func (f *field) checkPlan(p *piece, o *turn.Order) ([]string, error) {
	after, moved := f.foreseen(p)
	g := after.gunner(moved)
	if err := g.readWeapons(o); err != nil {
		return nil, err
	}
	preview, err := g.checkPlanned(o)
	if err != nil {
		return nil, err
	}
	_, ordered := sealedFor[Move](f, p)
	if !ordered && f.tactician(p).lastingIntent() == nil && f.movesNow(p) {
		preview = append(preview, "It has no move order yet, so this is from where it stands.")
	}
	return preview, nil
}

func (g gunner) checkPlanned(o *turn.Order) ([]string, error) {
	fire, isFire := battle.Read[Fire](*o)
	if fire.Second {
		o.Slot = secondSlot
	}
	orders := turn.Orders(g.f.sealed(g.p.side())).With(*o)
	if blow, ok := battle.Read[Physical](*o); ok {
		return g.f.brawler(g.p).checkPlanned(blow, orders)
	}
	if spot, ok := battle.Read[Spot](*o); ok && spot.Target != "" {
		if _, err := g.f.target(g.p, spot.Target); err != nil {
			return nil, err
		}
		anyone := battle.NewOrder(o.Unit, Spot{})
		return g.checkAttack(Attacks, &anyone)
	}
	if !isFire || fire.holds() || g.p.offBoard() {
		return g.checkAttack(Attacks, o)
	}
	if err := g.mustBeFreeToShoot(Attacks, o.Kind, orders); err != nil {
		return nil, err
	}
	if err := g.checkTargets(fire); err != nil {
		return nil, err
	}
	if err := g.checkLoads(fire); err != nil {
		return nil, err
	}
	if fire.Chosen != nil && !g.mayChoose() {
		return nil, g.checkChosen(fire, volley{})
	}
	return g.previewFirePlan(orders), nil
}

// needsFireOrder reports whether a unit with other attack orders holds its fire unless told. In a plan, its weapons are left to the gunner.
func (f *field) needsFireOrder(p *piece) bool {
	planned := slices.ContainsFunc(f.sealed(p.side()), func(o turn.Order) bool { return o.Unit == p.tag() && o.Early })
	return p.hidden() || firing(f.b.Step.Name) && !planned
}

// previewPlan says what a unit's attack orders would come to if no enemy moved again.
func (g gunner) previewPlan(orders []turn.Order) []string {
	lines := g.previewFirePlan(orders)
	if blow, ok := last[Physical](orders, g.p); ok {
		more, _ := g.f.brawler(g.p).checkPlanned(blow, orders) // it was accepted when it was given
		lines = append(lines, more...)
	}
	return lines
}

func (g gunner) previewFirePlan(orders []turn.Order) []string {
	d := g.declare(orders, g.f.spotters(orders))
	if !slices.ContainsFunc(d.fires, func(f Fire) bool { return !f.holds() }) {
		return nil
	}
	if !mayShoot(g.p, Attacks) {
		return []string{"After this move it cannot fire."}
	}
	plan := d.fires[len(d.fires)-1]
	if !plan.Second {
		d = d.with(g.pickTarget(plan, d, false))
	}
	v, needsSpotter := g.forecast(d)
	lines := previewVolley(g.p, v)
	if len(v.attacks) == 0 {
		lines = append([]string{"As things stand it has no shot from " + g.p.position().String() + "."}, g.p.Holding(v.held)...)
	}
	if needsSpotter {
		lines = append(lines, "These numbers need a friend with orders to spot.")
	}
	if unmoved := g.f.yetToMove(append(plan.preferences(), d.fires[len(d.fires)-1].Target)); len(unmoved) > 0 {
		lines = append(lines, fmt.Sprintf("The numbers will change if %s moves.", rules.OneOf(unmoved)))
	}
	switch {
	case g.p.hidden():
		lines = append(lines, "Firing reveals it.")
	case plan.Target != "" && !plan.Only && !plan.Second:
		lines = append(lines, fmt.Sprintf("With no shot at %s, it takes the best target that it has.", rules.OneOf(plan.preferences())))
	}
	return lines
}

// yetToMove lists, once each, those of some units whose move is still to come.
func (f *field) yetToMove(tags []turn.Tag) (unmoved []turn.Tag) {
	for _, tag := range tags {
		if p := f.piece(tag); p != nil && f.mayMove(p) && !slices.Contains(unmoved, tag) {
			unmoved = append(unmoved, tag)
		}
	}
	return unmoved
}

func (b brawler) checkPlanned(order Physical, orders []turn.Order) ([]string, error) {
	if order.Target != "" {
		if _, err := b.f.target(b.p, order.Target); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(b.mustBeBuiltFor(order.Blow), b.f.mechanic(b.p).mustBeIdle(orders)); err != nil {
		return nil, err
	}
	blow, offers := b.offered(order)
	if !offers {
		return []string{fmt.Sprintf("As things stand no %s offers. It makes one if it can once everyone has moved.", order.Blow)}, nil
	}
	lines, err := b.checkPhysical(Attacks, blow, orders)
	return append(lines, fmt.Sprintf("It does so if the %s still offers once everyone has moved.", order.Blow)), err
}

// mustBeBuiltFor refuses a kind of physical attack that the unit could make from nowhere.
func (b brawler) mustBeBuiltFor(kind combat.BlowKind) error {
	var built bool
	switch kind {
	case combat.LegAttack, combat.Swarm:
		built = b.p.MakesAntiMechAttacks()
	case combat.Charge:
		built = !b.p.troops()
	case combat.DeathFromAbove:
		built = b.p.mech() && b.p.MP().Jump > 0
	case combat.Hatchet:
		built = b.p.Has(unit.Hatchet)
	case combat.Sword:
		built = b.p.Has(unit.Sword)
	case combat.Melee:
		built = b.p.Has(unit.MeleeWeapon)
	case combat.Club:
		built = b.p.Club != ""
	default:
		built = b.p.mech()
	}
	if !built {
		return rules.Refuse("%s cannot make a %s attack.", b.p.Tag, kind)
	}
	return nil
}

// listPlans lists a unit's attack orders from where its sealed move ends. Those with no rolls wait for a chance that the enemy may give.
func listPlans(f *field, p *piece, list *choiceList) {
	moves := f.movesNow(p)
	f, p = f.foreseen(p)
	g := f.gunner(p)
	orders := f.sealed(p.side())
	if g.mustBeFreeToShoot(Attacks, Fire{}.Kind(), orders) == nil && !p.offBoard() {
		list.add(battle.UnitChoice{Instruction: Fire{AtWill: true}})
		d := g.declare(orders, f.spotters(orders))
		for _, e := range f.enemies(p) {
			if v, _ := g.forecast(d.with(Fire{Target: e.tag()})); len(v.attacks) == 0 {
				list.add(battle.UnitChoice{Instruction: Fire{Target: e.tag()}})
			}
		}
	}
	idle := f.mechanic(p).mustBeIdle(orders) == nil
	for _, kind := range combat.BlowKinds() {
		if blow := (Physical{Blow: kind}); idle && !blow.ramming() && f.brawler(p).mustBeBuiltFor(kind) == nil {
			list.add(battle.UnitChoice{Instruction: blow})
		}
	}
	listAttacks(f, p, Attacks, &choiceList{focus: list.focus, yield: func(choice battle.UnitChoice) bool {
		// Clearing a jam and a charge are listed with the moves, if the unit has any.
		blow, _ := choice.Instruction.(Physical)
		if !moves || !movementKind(choice.Instruction.Kind()) && !blow.ramming() {
			list.add(choice)
		}
		return !list.done
	}})
}
