package minis

import (
	"fmt"
	"iter"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/table"
)

// figureWorth is the damage to armor that is as good as taking one figure.
const figureWorth = 3

// Choices implements battle.Chooser. It lists places to start and attacks. Moves are the planner's.
func (g *Game) Choices(view *battle.Battle, phase battle.PhaseName, u *battle.Unit) iter.Seq[battle.UnitChoice] {
	t := g.scene(view)
	switch p := t.piece(u.Tag); {
	case !g.OnMap():
	case phase == battle.SetUp && u.Hidden == "":
		trial := view.SeenBy(u.Side)
		t = trial.Field.RuleSet().(*Game).scene(trial)
		for o, order := range battle.Each[Go](view.Sealed(u.Side)) {
			if o.Unit != u.Tag {
				t.assume(t.piece(o.Unit), order, nil)
			}
		}
		return slices.Values(t.deployments(t.piece(u.Tag)))
	case Firing(phase) && p.On != nil && p.firesIn(phase):
		return slices.Values(t.attacks(p))
	}
	return slices.Values([]battle.UnitChoice(nil))
}

// attacks lists a unit's fire at each enemy and at each building that shelters one, and its physical attacks.
func (t *scene) attacks(p *piece) (choices []battle.UnitChoice) {
	var occupied []string
	for _, enemy := range t.enemiesOf(p) {
		fire := t.fireChoice(p, Fire{Target: enemy.Tag}, Fire{})
		if len(fire.Rolls) > 0 {
			choices = append(choices, fire)
		}
		if shell, can := t.shellChoice(p, enemy); can {
			choices = append(choices, shell)
		}
		if p.Squad == nil && slices.ContainsFunc(enemy.spots(), func(at table.Point) bool { return at.Within(blowReach, p.at()) }) {
			choices = append(choices, t.blowChoices(p, enemy, fire)...)
		}
		if enemy.Building != "" && !slices.Contains(occupied, enemy.Building) {
			occupied = append(occupied, enemy.Building)
		}
	}
	for _, name := range occupied {
		if fire := t.fireChoice(p, Fire{Target: name}, Fire{}); len(fire.Rolls) > 0 {
			choices = append(choices, fire)
		}
	}
	if len(choices) == 0 && p.Squad == nil && p.CanUnjam(t.b.Settings.RapidFire) == nil {
		choices = append(choices, battle.UnitChoice{Instruction: Fire{Unjam: true}, Label: "clear jams", Worth: 1})
	}
	return choices
}

// fireChoice sizes up all the fire that a unit can bring on one target, beside a physical attack if it has one.
func (t *scene) fireChoice(p *piece, order, blow Fire) battle.UnitChoice {
	order.Measured = true
	choice := battle.UnitChoice{Instruction: order}
	v := t.volleys(p, []Fire{order, blow})[0]
	if v.empty() {
		return choice
	}
	choice.Label = fmt.Sprintf("fire at %s, %s", order.Target, v.Range)
	for _, b := range v.bursts {
		odds := oddsOnD12(b.number.Total())
		choice.Rolls = append(choice.Rolls, battle.Chance{For: fmt.Sprintf("%s, %dD12", b.arm.Name, b.dice), Number: b.number, Odds: odds})
		if v.to.unarmored() {
			choice.Damage += float64(odds * float64(b.dice))
		} else {
			choice.Damage += odds * float64(b.dice*b.damage) / 10
		}
	}
	for _, a := range v.attacks {
		odds := combat.Odds(a.Number.Total())
		choice.Rolls = append(choice.Rolls, battle.Chance{For: a.Name(), Number: a.Number, Odds: odds})
		if v.to.unarmored() {
			blast, _ := BlastOf(a.Weapon, a.Bracket, (a.Weapon.Rack*3+4)/5) // aim has refused a weapon that has none
			choice.Damage += float64(odds * float64(v.rolls(a)*(1+len(t.caught(blast, v.to, v.exposed()[0])))))
		} else {
			choice.Damage += float64(a.Expected())
		}
	}
	if heat := v.heat(); heat > 0 {
		choice.Costs = []battle.Cost{{Resource: "heat", Amount: heat}}
	}
	t.weigh(&choice, p, v.to)
	return choice
}

// weigh says what a choice's damage is worth: more for figures, and for a building only what it does to those inside.
func (t *scene) weigh(choice *battle.UnitChoice, p, target *piece) {
	if target.building == nil {
		choice.Target = target.tag()
		if target.unarmored() {
			choice.Damage = min(choice.Damage, float64(target.Squad.Strength()))
			choice.Worth = (figureWorth - 1) * choice.Damage
		}
		return
	}
	figures := 0
	for _, inside := range t.placed(func(other *piece) bool { return other.Building == target.Tag && t.knows(p, other) }) {
		if inside.unit.Side == p.unit.Side {
			choice.Worth = -choice.Damage
			return
		}
		figures += len(inside.spots())
	}
	choice.Worth = float64(figureWorth*min(choice.Damage/4, float64(figures))) - choice.Damage
}

// blowChoices lists the physical attacks on an enemy. Each is worth less by the fire that it rules out, and by what it costs the attacker.
func (t *scene) blowChoices(p, enemy *piece, fire battle.UnitChoice) (choices []battle.UnitChoice) {
	for _, kind := range Blows() {
		order := Fire{Target: enemy.Tag, Blow: kind, Line: Line{Measured: true}}
		_, strikes, _ := t.strikes(p, order)
		choice := battle.UnitChoice{Instruction: order, Label: order.String(), Target: enemy.tag(), Slot: blowSlot}
		for _, s := range strikes {
			choice.Rolls = append(choice.Rolls, battle.Chance{For: string(kind), Number: s.Number, Odds: s.Odds()})
			choice.Damage += float64(s.Expected())
			choice.Worth -= float64(s.Recoil)
			if kind == combat.Kick || kind == combat.DeathFromAbove {
				choice.Worth -= (1 - s.Odds()) * float64(p.Design.Tons) / 30 // a miss may bring it down
			}
		}
		if choice.Damage > 0 || kind == combat.Push && len(strikes) > 0 {
			choice.Worth -= fire.Damage - t.fireChoice(p, Fire{Target: enemy.Tag}, order).Damage
			choices = append(choices, choice)
		}
	}
	return choices
}
