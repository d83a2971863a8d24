package skirmish

import (
	"cmp"
	"iter"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/character"
)

// Option is a plan that a fighter could follow, with what it would come to.
type Option struct {
	battle.UnitChoice
	Plan Plan
	// Likely is what a usual hit would do, if the plan has an attack.
	Likely *character.Severity
}

// Choices implements battle.Chooser.
func (g *Game) Choices(view *battle.Battle, phase battle.PhaseName, u *battle.Unit) iter.Seq[battle.UnitChoice] {
	return func(yield func(battle.UnitChoice) bool) {
		if phase == battle.SetUp {
			for _, gear := range g.Fighters[u.Tag].Sheet.WeaponsAtHand() {
				if !yield(battle.UnitChoice{Instruction: Wield{Weapon: gear.Name}, Label: gear.Name}) {
					return
				}
			}
			return
		}
		for _, option := range g.Options(view, u, SealedPlan(view, u)) {
			if !yield(option.UnitChoice) {
				return
			}
		}
	}
}

// SealedPlan gives what a fighter has been told in the open window, or the zero value.
func SealedPlan(view *battle.Battle, u *battle.Unit) (sealed Plan) {
	for o, plan := range battle.Each[Plan](view.Sealed(u.Side)) {
		if o.Unit == u.Tag {
			sealed = plan
		}
	}
	return sealed
}

// Allows reports whether a fighter could follow a plan as things stand.
func (g *Game) Allows(b *battle.Battle, u *battle.Unit, plan Plan) bool {
	_, err := g.foresee(b, u, plan)
	return err == nil
}

// Options lists the usual ways to spend a round, the best first. Each keeps the wait and the Edge of another plan,
// and its walk too unless it has a move of its own.
func (g *Game) Options(b *battle.Battle, u *battle.Unit, like Plan) (options []Option) {
	for _, plan := range g.usualPlans(b, u) {
		plan.Walk, plan.Wait, plan.Edge = like.Walk, like.Wait, like.Edge
		foreseen, err := g.foresee(b, u, plan)
		if err != nil && plan.Walk != "" {
			plan.Walk = ""
			foreseen, err = g.foresee(b, u, plan)
		}
		if err != nil {
			continue
		}
		choice := battle.UnitChoice{Instruction: plan, Label: plan.deeds(), Rolls: foreseen.rolls, Target: plan.Target}
		choice.Worth = foreseen.harm + g.worthOf(b, u, plan, foreseen)
		options = append(options, Option{UnitChoice: choice, Plan: plan, Likely: foreseen.likely})
	}
	slices.SortStableFunc(options, func(x, y Option) int { return cmp.Compare(y.Worth, x.Worth) })
	return options
}

// usualPlans lists the plans that are worth trying, allowed or not.
func (g *Game) usualPlans(b *battle.Battle, u *battle.Unit) (plans []Plan) {
	f := g.Fighters[u.Tag]
	add := func(base Plan, actions ...Action) {
		if f.Stunned { // there is time only for the first
			actions = actions[:1]
		}
		base.Actions = actions
		same := func(other Plan) bool { return other.deeds() == base.deeds() }
		if !f.Stunned || !slices.ContainsFunc(plans, same) {
			plans = append(plans, base)
		}
	}
	enemies := g.Enemies(b, u)
	if len(enemies) == 0 {
		return []Plan{{Actions: []Action{Hold}}}
	}
	for _, enemy := range enemies {
		for _, actions := range f.attacks() {
			add(Plan{Target: enemy.Tag}, actions...)
		}
	}
	nearest := Plan{Target: enemies[0].Tag}
	for _, gear := range f.Sheet.WeaponsAtHand() {
		drawn := Plan{Target: nearest.Target, Weapon: gear.Name}
		add(drawn, Draw)
		if gear.IsGun() {
			add(drawn, Draw, Shoot)
		} else {
			add(drawn, Draw, RunCloser)
		}
	}
	for _, patient := range g.patients(b, u) {
		add(Plan{Target: patient.Tag}, FirstAid)
	}
	if gun := f.Weapon(); gun.IsGun() && f.Sheet.Rounds(gun) < max(actionsInRound, gun.Weapon.Burst) {
		add(nearest, Shoot, Reload)
		add(nearest, Reload, Shoot)
		add(nearest, Reload)
	}
	for _, actions := range [][]Action{
		{RunCloser, Shoot}, {RunCloser}, {Sprint}, {RunBack, Shoot}, {RunBack}, {Aim, Aim}, {Brace}, {Unbrace, Shoot}, {Unbrace},
		{Evade}, {Disengage}, {Recover}, {Flee}, {Hold},
	} {
		add(nearest, actions...)
	}
	return plans
}

// attacks lists the usual ways to attack one enemy with what is in hand.
func (f *Fighter) attacks() [][]Action {
	gun := f.Weapon()
	switch {
	case !gun.IsGun():
		return [][]Action{{Strike}}
	case gun.Weapon.Burst > 0:
		return [][]Action{{Shoot, Shoot}, {Aim, Burst}, {Burst, Burst}, {Strike}}
	}
	return [][]Action{{Shoot, Shoot}, {Aim, Shoot}, {Strike}}
}

// has reports whether the plan holds any of some actions.
func (p Plan) has(actions ...Action) bool {
	return slices.ContainsFunc(p.Actions, func(a Action) bool { return slices.Contains(actions, a) })
}
