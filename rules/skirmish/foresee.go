package skirmish

import (
	"fmt"
	"maps"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
)

// meanDie is the mean of a D6 whose 6 is rolled again.
const meanDie = 4.2

// forecast is what a plan would come to as things stand.
type forecast struct {
	preview []string
	rolls   []battle.Chance
	// harm is the mean steps of severity that it would deal, misses included, and likely is the result of a usual hit.
	harm   float64
	likely *character.Severity
}

// foresee tries a plan on a copy of its fighter.
func (g *Game) foresee(b *battle.Battle, u *battle.Unit, plan Plan) (*forecast, error) {
	trial := &Game{Scene: g.Scene, Fighters: maps.Clone(g.Fighters)}
	trial.Fighters[u.Tag] = g.Fighters[u.Tag].clone()
	seen := &forecast{}
	if plan.Edge {
		if err := g.Fighters[u.Tag].Sheet.NeedEdge(); err != nil {
			return seen, err
		}
	}
	return seen, trial.actorFor(b, u, plan, seen).act()
}

func (f *forecast) tell(fact rules.Fact) {
	f.preview = append(f.preview, fact.Words(rules.Names{}).String())
}

// note records a roll, and gives its odds and the mean margin of a success.
func (f *forecast) note(what string, check character.Check) (odds, margin float64) {
	odds, margin = check.Odds()
	number := append(rules.Modifiers{{Name: "base", Value: check.Target}}, check.Difficulty...)
	f.rolls = append(f.rolls, battle.Chance{For: what, Number: number, Odds: odds})
	line := fmt.Sprintf("%s: needs %d (%.0f%%), from base %d", what, number.Total(), 100*odds, check.Target)
	if len(check.Difficulty) > 0 {
		line += ", " + check.Difficulty.String()
	}
	if check.Dice > 2 {
		line += "; rolled untrained"
	} else if len(check.Modifiers) > 0 {
		line += "; rolled with " + check.Modifiers.String()
	}
	f.preview = append(f.preview, line+".")
	return odds, margin
}

// weigh adds a blow that lands with some odds. It goes by a poor, a usual and a good throw of the damage dice.
func (f *forecast) weigh(a *actor, target *battle.Unit, blow character.Blow, odds float64) {
	victim := a.g.Fighters[target.Tag].victim(character.Torso)
	mean := meanDie * float64(blow.Gear.Weapon.Dice+blow.ExtraDice)
	taken := func(share float64) character.Severity { return a.sheet.Harm(blow, int(share*mean), victim).Taken }
	f.likely = new(taken(1))
	f.harm += odds * float64(taken(0.6)+taken(1)+taken(1.5)) / 3
}

func (f *forecast) shoot(a *actor, target *battle.Unit, shot character.Shot) {
	odds, margin := f.note(fmt.Sprintf("%s at %s, %d m", shot.Gear.Name, target.Tag, shot.Metres), shot.Check)
	f.weigh(a, target, shot.Blow(int(margin)), odds)
}

func (f *forecast) strike(a *actor, target *battle.Unit) {
	ours, theirs := a.meleeChecks(target)
	odds, margin := f.note(fmt.Sprintf("Melee with %s (%s)", target.Tag, a.meleeWeapon().Name), ours)
	against, _ := theirs.Odds()
	f.preview = append(f.preview, fmt.Sprintf("%s rolls too (%.0f%%), and the better margin strikes.", target.Tag, 100*against))
	f.weigh(a, target, a.meleeBlow(int(margin)), odds*(1-against/2))
}

func (f *forecast) tend(a *actor, patient *battle.Unit) {
	f.note("First aid for "+string(patient.Tag), a.sheet.Checker().FirstAid(a.g.Fighters[patient.Tag].Sheet))
}

func (f *forecast) rest(*actor) { f.preview = append(f.preview, "Recovers 1D6 fatigue.") }
