package mechd20

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// heatResource is what a 'Mech spends to fire.
const heatResource battle.Resource = "heat"

// Choices implements battle.Chooser. With no map there are none, since the bot cannot see the table.
// Of moves it lists only the ways to finish the one that is sealed, and leaves where to go to the planner's list.
func (g *Game) Choices(view *battle.Battle, phase battle.PhaseName, u *battle.Unit) iter.Seq[battle.UnitChoice] {
	f := g.field(view)
	var choices []battle.UnitChoice
	switch p := f.piece(u.Tag); {
	case !g.OnMap():
	case phase == battle.SetUp:
		choices = f.startChoices(p)
	case phase == Combat && f.idle(p, Combat) == nil:
		choices = f.attackChoices(p)
	case phase != Combat && f.mayMove(p):
		choices = f.finishingChoices(p)
	}
	return slices.Values(choices)
}

func (f field) mayMove(p *piece) bool {
	return f.b.Step.Name != Combat && !f.b.HasMoved(p.unit) && f.idle(p, Movement) == nil
}

// finishingChoices varies a piece's sealed move, or its staying put: by each facing, and by each rider set down.
func (f field) finishingChoices(p *piece) (choices []battle.UnitChoice) {
	var sealed Move
	for o, m := range battle.Each[Move](f.b.Sealed(p.unit.Side)) {
		if o.Unit == p.tag() {
			sealed = m
		}
	}
	f, p = f.withFriendsMoved(p)
	offer := func(m Move) {
		if m, _, err := f.checkMarch(p, m); err == nil && m.String() != sealed.String() {
			choices = append(choices, battle.UnitChoice{Instruction: m, Label: m.String()})
		}
	}
	for _, rider := range f.riders(p) {
		if m := sealed; !slices.Contains(m.Deploy, rider.tag()) {
			m.Deploy = append(slices.Clip(m.Deploy), rider.tag())
			offer(m)
		}
	}
	for way := range hex.Facing(6) {
		m := sealed
		m.Facing = new(way)
		offer(m)
	}
	return choices
}

func (f field) attackChoices(p *piece) (choices []battle.UnitChoice) {
	for _, target := range f.inPlay((*piece).onGround) {
		for _, w := range p.weapons() {
			attack := Attack{Weapon: w.Name, Aim: Aim{Target: target.tag()}}
			if (w.Type == gel) != (target.unit.Side == p.unit.Side) {
				continue
			}
			if shot, err := f.shot(p, attack); err == nil {
				choices = append(choices, f.attackChoice(p, attack, shot))
			}
		}
	}
	return choices
}

func (f field) attackChoice(p *piece, attack Attack, shot Shot) battle.UnitChoice {
	target := f.piece(attack.Target)
	choice := battle.UnitChoice{
		Instruction: attack, Label: fmt.Sprintf("%s at %s, range %d", attack.Weapon, target, shot.Range),
		Rolls: []battle.Chance{shot.chance()}, Target: attack.Target, Slot: attack.Weapon, Damage: shot.meanDamage(),
	}
	switch shot.Weapon.Type {
	case gel:
		choice.Worth, choice.Damage = min(choice.Damage, float64(target.mendable())), 0
	case targetingLaser:
		choice.Worth = shot.chance().Odds
	}
	if p.Card.Kind == Mech {
		choice.Costs = []battle.Cost{{Resource: heatResource, Amount: shot.Weapon.firingHeat()}}
	}
	return choice
}

// mendable is the armor that GEL could give back.
func (p *piece) mendable() (points int) {
	for l, left := range p.Armor {
		if left > 0 {
			points += p.Card.Armor[l] - left
		}
	}
	return points
}

// checkOnMap is Check for the game's own orders on a map, where an attack can be ordered with the move.
func (f field) checkOnMap(p *piece, phase battle.PhaseName, o *turn.Order) ([]string, error) {
	move, isMove := battle.Read[Move](*o)
	attack, isAttack := battle.Read[Attack](*o)
	ahead := phase == battle.WholeTurn || phase == Movement
	switch {
	case isMove && ahead:
		if err := f.idle(p, Movement); err != nil {
			return nil, err
		}
		after, p := f.withFriendsMoved(p)
		move, preview, err := after.checkMarch(p, move)
		o.Data = battle.NewOrder(o.Unit, move).Data
		return preview, err
	case isAttack && ahead:
		o.Slot = attack.Weapon
		return f.previewAhead(p, attack)
	case isAttack && phase == Combat:
		o.Slot = attack.Weapon
		return f.previewAttack(p, attack)
	}
	return nil, RefuseOutOfPhase(f.b)
}

// previewAhead previews an attack that is ordered before the moves are made. What only they can settle is no reason to refuse it.
func (f field) previewAhead(p *piece, a Attack) ([]string, error) {
	view := tactics.Advise(f.b, p.unit).Foreseen()
	after := view.Field.RuleSet().(*Game).field(view)
	preview, err := after.previewAttack(after.piece(p.tag()), a)
	why, _ := errors.AsType[obstacle](err)
	if slices.Contains([]obstacleRule{outOfRange, notAdjacent, outOfArc, noSight, targetRiding}, why.Rule) {
		return []string{"As things stand it has no shot, but it will try once all have moved. " + why.Error()}, nil
	}
	return preview, err
}
