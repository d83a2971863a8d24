package skirmish

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// round plays one phase on the whole battle. It is the outcomes of the actors who really act.
type round struct {
	g      *Game
	b      *battle.Battle
	dice   dice.Roller
	report *battle.Report
	// lucky has those who will spend Edge on their next failed roll.
	lucky map[turn.Tag]bool
	// throws counts each fighter's rolls, which labels their dice.
	throws map[turn.Tag]int
}

// Resolve implements battle.RuleSet.
func (g *Game) Resolve(b *battle.Battle, step battle.Step, orders []turn.Order, roll dice.Roller, report *battle.Report) {
	r := &round{g: g, b: b, dice: roll, report: report, lucky: map[turn.Tag]bool{}, throws: map[turn.Tag]int{}}
	switch step.Name {
	case battle.SetUp:
		for o, wield := range battle.Each[Wield](orders) {
			if f := g.Fighters[o.Unit]; f != nil {
				f.Hand = wield.Weapon
			}
		}
		r.springAmbush()
	case initiative:
		r.rollInitiative()
	case Actions:
		r.play(orders)
	}
}

func (r *round) tell(fact rules.Fact) { r.report.Add(fact) }

func (r *round) log(facts ...rules.Fact) {
	for _, fact := range facts {
		r.report.AddToLog(rules.Everyone(), fact)
	}
}

func (r *round) diceOf(u *battle.Unit) dice.Roller {
	r.throws[u.Tag]++
	return r.dice.For("%s/%d", u.Tag, r.throws[u.Tag])
}

func (r *round) sheetOf(u *battle.Unit) *character.Update {
	return r.g.Fighters[u.Tag].Sheet.Update(termsOf(r.b))
}

// throw rolls one of a fighter's checks, with Edge if they have asked for it, and logs the working.
func (r *round) throw(u *battle.Unit, check character.Check) character.Result {
	f := r.g.Fighters[u.Tag]
	edge := f.Sheet.Edge()
	attempt := character.Attempt{Sheet: r.sheetOf(u), Dice: r.diceOf(u), Edge: r.lucky[u.Tag] && edge > 0}
	result, outcome, _ := attempt.Throw(check) // only a lack of Edge is refused
	r.log(outcome.Working...)
	if f.Sheet.Edge() < edge {
		r.lucky[u.Tag] = false
		r.tell(Did{Unit: u.Ref(), Deed: spentEdge})
	}
	if outcome.Used != "" && !slices.Contains(f.Used, outcome.Used) {
		f.Used = append(f.Used, outcome.Used)
	}
	return result
}

// springAmbush has each of the ambushed make a Perception check, against the least stealthy of those who lie in wait.
func (r *round) springAmbush() {
	ambushers := r.b.InPlay(r.g.Scene.Ambush)
	if len(ambushers) == 0 {
		return
	}
	in := character.Situation{Involves: []character.Factor{"surprise"}, SpottingSuit: true}
	var stealths []int
	for _, u := range ambushers {
		f := r.g.Fighters[u.Tag]
		f.InCover = r.g.Scene.Cover != character.NoCover
		stealths = append(stealths, f.Sheet.Best("Stealth").Bonus)
		_, suit := f.Sheet.WornSuit()
		in.SpottingSuit = in.SpottingSuit && suit.Spotting > 0
	}
	for _, u := range r.b.InPlay(r.g.Scene.Ambush.Opponent()) {
		f, watching := r.g.Fighters[u.Tag], in
		if watching.NoSensors = !f.Sheet.HasSensors(); watching.NoSensors {
			watching.Involves = slices.Concat(in.Involves, situationOf(r.b).Involves)
		}
		check, _ := r.sheetOf(u).Checker().SkillCheckOf("Perception", 0, watching) // whoever is in play is awake
		check.Difficulty = check.Difficulty.With("ambushers' Stealth", slices.Min(stealths))
		result := r.throw(u, check)
		_, alert := result.Margin()
		f.Surprised = !alert
		r.tell(Watched{Unit: u.Ref(), Result: result})
	}
}

func (r *round) rollInitiative() {
	for _, u := range r.g.Sequence(r.b) {
		sheet := r.sheetOf(u)
		check, _ := sheet.Checker().Initiative(rules.Viewer{}) // whoever is in play is awake
		outcome := character.Attempt{Sheet: sheet, Dice: r.diceOf(u)}.RollInitiative(check)
		r.log(append(outcome.Working, outcome.Verdict)...)
		r.g.Fighters[u.Tag].Initiative = outcome.Verdict.(character.InitiativeRolled).Total
	}
	var sequence Sequenced
	for _, u := range r.g.Sequence(r.b) {
		sequence.Places = append(sequence.Places, Place{Unit: u.Ref(), Initiative: r.g.Fighters[u.Tag].Initiative})
	}
	r.tell(sequence)
}

// Sequence lists those who are standing in the order in which they act: by initiative, and then by RFL.
func (g *Game) Sequence(b *battle.Battle) []*battle.Unit {
	units := slices.DeleteFunc(slices.Clone(b.Units), func(u *battle.Unit) bool { return u.State != battle.InPlay })
	slices.SortStableFunc(units, func(x, y *battle.Unit) int {
		first, second := g.Fighters[x.Tag], g.Fighters[y.Tag]
		return cmp.Or(second.Initiative-first.Initiative, second.Sheet.Now(character.RFL)-first.Sheet.Now(character.RFL))
	})
	return units
}

func (r *round) play(orders []turn.Order) {
	plans, purposes := map[turn.Tag]Plan{}, map[turn.Tag]Purpose{}
	for o, plan := range battle.Each[Plan](orders) {
		plans[o.Unit] = plan
		r.lucky[o.Unit] = plan.Edge
	}
	for o, stance := range battle.Each[Stance](orders) {
		purposes[o.Unit] = stance.Aim
	}
	sequence := r.g.Sequence(r.b)
	for _, waits := range []bool{false, true} {
		for _, u := range sequence {
			plan, planned := plans[u.Tag]
			switch {
			case plan.Wait != waits, u.State != battle.InPlay, r.g.Fighters[u.Tag].Surprised:
			case planned:
				r.carryOut(u, r.g.adapt(r.b, u, plan))
			case len(r.b.InPlay(u.Side.Opponent())) > 0:
				r.carryOut(u, r.g.judge(r.b, u, cmp.Or(purposes[u.Tag], Fight), Plan{}))
			}
		}
	}
	for _, u := range sequence {
		f := r.g.Fighters[u.Tag]
		if f.Fleeing && u.State == battle.InPlay && !f.Stunned && len(r.b.InPlay(u.Side.Opponent())) > 0 {
			r.b.Remove(u, battle.Withdrawn, "")
			r.tell(Did{Unit: u.Ref(), Deed: fled})
		}
		f.Fleeing, f.Surprised = false, false
	}
}

// carryOut has a fighter follow a plan that has been tried. Only its own first shot can spoil the rest, by felling the target.
func (r *round) carryOut(u *battle.Unit, plan Plan) {
	a := r.g.actorFor(r.b, u, plan, r)
	if err := a.act(); err != nil && len(plan.Actions) == actionsInRound {
		a.plan.Target = ""
		_ = a.do(plan.Actions[1]) // with nobody else in range, the action is lost
	}
}

func (r *round) rest(a *actor) {
	points := min(a.Sheet.Fatigue, r.diceOf(a.unit).D6(1, a.unit.Name+" recovering from fatigue"))
	a.Sheet.Fatigue -= points
	r.tell(Recovered{Unit: a.unit.Ref(), Fatigue: points})
}

func (r *round) tend(a *actor, patient *battle.Unit) {
	f := r.g.Fighters[patient.Tag]
	result := r.throw(a.unit, a.sheet.Checker().FirstAid(f.Sheet))
	r.tell(Aided{Unit: a.unit.Ref(), Patient: patient.Ref(), Result: result, Dying: f.Sheet.Failing()})
	switch _, helped := result.Margin(); {
	case !helped:
	case f.Sheet.Failing():
		f.Tended = true
	default:
		patient.State, patient.Left, patient.By = battle.InPlay, 0, ""
		f.Stunned = true
	}
}
