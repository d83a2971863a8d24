package battletech

import (
	"fmt"
	"iter"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// What a choice can cost.
const (
	movementPoints battle.Resource = "MP"
	heatPoints     battle.Resource = "heat"
	rounds         battle.Resource = "rounds"
	sorties        battle.Resource = "sorties"
	ownDamage      battle.Resource = "damage to itself"
)

// Choices implements battle.Chooser.
func (g *Game) Choices(view *battle.Battle, phase battle.PhaseName, u *battle.Unit) iter.Seq[battle.UnitChoice] {
	return func(yield func(battle.UnitChoice) bool) {
		f := g.field(view)
		p := f.piece(u.Tag)
		f.brief(p)
		f.listChoices(p, phase, &choiceList{yield: yield})
	}
}

func (f *field) listChoices(p *piece, phase battle.PhaseName, list *choiceList) {
	switch open := f.b.Step.Name; {
	case p.Berth == swarming:
		listClinging(list, p)
		return
	case open == battle.SetUp && phase == open:
		f.deployer(p).listChoices(list)
	case firing(open) && firing(phase):
		listAttacks(f, p, open, list)
	case moving(open), open == battle.WholeTurn:
		listAhead(f, p, phase, list)
	}
	f.listSurvivalChoices(list, p, phase)
}

// listAhead lists, before units move, a phase's orders or the whole turn's. The paths are many, so they come last.
func listAhead(f *field, p *piece, phase battle.PhaseName, list *choiceList) {
	whole := phase == battle.WholeTurn
	moves := (whole || moving(phase)) && f.movesNow(p)
	if moves {
		f.driver(p).listIntents(list)
	}
	if (whole || firing(phase)) && !f.b.Step.Planning && !list.done {
		listPlans(f, p, list)
	}
	if moves && !list.done {
		f.driver(p).listChoices(list)
	}
}

// choiceList hands choices to whoever is reading them.
type choiceList struct {
	yield func(battle.UnitChoice) bool
	// done is set once the reader has had enough, so that the longer loops can stop.
	done bool
	// focus, if set, leaves out most of the choices. count is how many have been listed.
	focus *Focus
	count int
}

// add hands over a choice. One with no label of its own gets the words of its order.
func (l *choiceList) add(choice battle.UnitChoice) {
	if l.done {
		return
	}
	if choice.Label == "" {
		choice.Label = choice.Instruction.String()
	}
	l.count++
	l.done = !l.yield(choice)
}

func rollFor[Name ~string](name Name, number rules.Modifiers) battle.Chance {
	return battle.Chance{For: string(name), Number: number, Odds: combat.Odds(number.Total())}
}

// withCost adds a cost, unless it is nothing.
func withCost(costs []battle.Cost, resource battle.Resource, amount int) []battle.Cost {
	if amount == 0 {
		return costs
	}
	return append(costs, battle.Cost{Resource: resource, Amount: amount})
}

func (d deployer) listChoices(list *choiceList) {
	d.listPlaces(list, Deploy{})
	for _, w := range unit.Weapons() {
		if _, err := d.checkTow(Tow{Gun: w.Name}); err == nil {
			list.add(battle.UnitChoice{Instruction: Tow{Gun: w.Name}})
		}
	}
	for order := (Deploy{Maps: 1}); d.accepts(order); order.Maps++ {
		list.add(battle.UnitChoice{Instruction: order})
	}
	for turn := 1; turn <= LatestDrop; turn++ {
		d.listPlaces(list, Deploy{Drop: turn})
		d.listPlaces(list, Deploy{Drop: turn, Low: true})
	}
}

func (d deployer) accepts(order Deploy) bool {
	_, err := d.checkDeploy(order)
	return err == nil
}

// listPlaces lists a way of deploying for each hex that will do, in each facing.
func (d deployer) listPlaces(list *choiceList, order Deploy) {
	var rolls []battle.Chance
	if order.Drop > 0 {
		if _, err := d.checkDrop(order); err != nil {
			return
		}
		rolls = append(rolls, rollFor("landing", d.landingNumber()))
	}
	began := list.count
	for order.To.At = range d.f.Board.All() {
		if list.enough(began) || !d.accepts(order) {
			continue
		}
		for order.To.Facing = range hex.Facing(6) {
			list.add(battle.UnitChoice{Instruction: order, Rolls: rolls})
		}
	}
}

func (d driver) listChoices(list *choiceList) {
	_, unjamming := sealedFor[Unjam](d.f, d.p)
	retreat := d.retreat()
	offer := func(move moveOption) {
		if (!unjamming || atMostWalking(move.Mode)) && retreat.allows(move.End()) {
			list.add(d.choice(move))
		}
	}
	m := d.planner(false, true)
	offer(moveOption{Path: hex.Path{Start: m.From}})
	if d.checkUnjam() == nil {
		list.add(unjamChoice(d.p))
	}
	if list.wantsPaths() {
		d.listPaths(list, m, offer)
	}
	for _, e := range d.f.enemies(d.p) {
		// A road or a regiment's rule can add to the MP, but never doubles them.
		if list.done || d.p.At.Distance(e.At) > 2*max(m.Run, m.Jump) {
			return
		}
		for _, blow := range []combat.BlowKind{combat.Charge, combat.DeathFromAbove} {
			if move, err := d.runUp(Physical{Blow: blow, Target: e.tag()}); err == nil {
				offer(move)
			}
		}
	}
}

// listPaths offers the cheapest way to each end, in each mode.
func (d driver) listPaths(list *choiceList, m *hex.Mover, offer func(moveOption)) {
	type ending struct {
		at    hex.Position
		exits bool
	}
	withoutMASC := map[ending]bool{}
	for option := range moveOptions(m, []hex.Mode{hex.Walk, hex.Run, hex.Sprint, hex.Jump}, nil) {
		if list.done {
			return
		}
		if list.wants(option.End.At) {
			offer(moveOption{Path: option.Path()})
		}
		if option.Mode == hex.Run {
			withoutMASC[ending{option.End.Position, option.End.Action == hex.Exit}] = true
		}
	}
	if d.p.MP().MASC > 0 {
		for option := range d.planner(true, true).Options(hex.Run, nil) {
			if list.wants(option.End.At) && !withoutMASC[ending{option.End.Position, option.End.Action == hex.Exit}] {
				offer(moveOption{Path: option.Path(), masc: true})
			}
		}
	}
}

func (d driver) choice(move moveOption) battle.UnitChoice {
	end := move.End()
	choice := battle.UnitChoice{Instruction: move.order(), Label: move.label(), Costs: withCost(nil, movementPoints, end.MP)}
	choice.OwnAttacks, choice.EnemyAttacks = moveModifiers(d.p, move.Mode, end.Hexes)
	if d.p.mech() {
		choice.Costs = withCost(choice.Costs, heatPoints, move.heat()+d.fireHeat(move.Path))
	}
	if move.masc {
		choice.Rolls = append(choice.Rolls, rollFor(d.p.Booster(), d.mascNumber()))
	}
	for r := range d.perils(move.Path) {
		if number := d.rollNumber(move.Mode, r); number != nil {
			choice.Rolls = append(choice.Rolls, rollFor(r.Hazard.String(), number))
		}
	}
	if risk := d.p.MoveRisk(combat.Mode(move.Mode)); risk != "" {
		choice.Rolls = append(choice.Rolls, rollFor(risk, d.strainNumber(end.Position)))
	}
	choice.Rolls = append(choice.Rolls, d.conditionRolls(move)...)
	choice.Rolls = append(choice.Rolls, d.shakeRolls(move)...)
	if move.ram != nil {
		strikes, _ := d.ramStrikes(move) // runUp has passed it
		addStrikes(&choice, strikes)
	}
	return choice
}

// label gives "run to 0712 NE", without the steps.
func (o moveOption) label() string {
	end := o.End()
	mode := string(o.Mode)
	if o.masc {
		mode += " with MASC"
	}
	switch {
	case len(o.Steps) == 0:
		return "hold"
	case o.ram != nil:
		return fmt.Sprintf("%s from %s", o.ram, end.At)
	case end.Action == hex.Exit:
		return fmt.Sprintf("%s off the map from %s", mode, end.Position)
	}
	return fmt.Sprintf("%s to %s", mode, end.Position)
}

func addStrikes(choice *battle.UnitChoice, strikes []combat.Strike) {
	for _, strike := range strikes {
		choice.Rolls = append(choice.Rolls, rollFor(strike.Blow.Kind, strike.Number))
		if strike.Target != strike.Attacker {
			choice.Damage += strike.Expected()
		}
		choice.Costs = withCost(choice.Costs, ownDamage, strike.Recoil)
	}
}

func unjamChoice(p *piece) battle.UnitChoice {
	choice := battle.UnitChoice{Instruction: Unjam{}}
	for _, mount := range p.Jammed {
		if m := p.Design.Weapons[mount]; m.Weapon().Family == unit.Rotary {
			choice.Rolls = append(choice.Rolls, rollFor(m.Name, p.UnjamNumber()))
		}
	}
	return choice
}
