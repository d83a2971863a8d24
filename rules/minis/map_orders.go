package minis

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// PartIn implements tactics.Game.
func (*Game) PartIn(phase battle.PhaseName) turn.Part {
	switch {
	case moving(phase):
		return tactics.Moving
	case Firing(phase):
		return tactics.Attacking
	}
	return ""
}

// PartOf implements tactics.Game.
func (*Game) PartOf(o turn.Order) turn.Part {
	return map[turn.Kind]turn.Part{Go{}.Kind(): tactics.Moving, Fire{}.Kind(): tactics.Attacking, Shell{}.Kind(): tactics.Attacking}[o.Kind]
}

// Serves implements battle.Folder.
func (g *Game) Serves(o turn.Order, phase battle.PhaseName) bool { return tactics.Serves(g, o, phase) }

// Unfold implements battle.Folder. A unit that was told only of a physical attack also fires what it can.
func (g *Game) Unfold(view *battle.Battle, phase battle.PhaseName, told []turn.Order) []turn.Order {
	if fire, ok := battle.Read[Fire](told[0]); ok && fire.Blow != "" && len(told) == 1 {
		atWill, engage := told[0], battle.NewOrder(told[0].Unit, tactics.Engage{Target: fire.tag()})
		atWill.Kind, atWill.Slot, atWill.Data = engage.Kind, "", engage.Data
		isBlow := func(o turn.Order) bool {
			f, _ := battle.Read[Fire](o)
			return f.Blow != ""
		}
		return append(slices.DeleteFunc(g.Planner.Unfold(view, phase, []turn.Order{atWill}), isBlow), told...)
	}
	return g.Planner.Unfold(view, phase, told)
}

// checkOnMap checks one of the game's own orders in a battle on a map.
func (g *Game) checkOnMap(view *battle.Battle, o *turn.Order) ([]string, error) {
	u := view.Unit(o.Unit)
	order, isGo := battle.Read[Go](*o)
	fire, isFire := battle.Read[Fire](*o)
	shell, isShell := battle.Read[Shell](*o)
	if isFire && fire.Weapons.onlyArtillery() {
		shell, isShell = Shell{Target: fire.tag()}, true
	}
	switch {
	case u == nil, !isGo && !isFire && !isShell:
		return nil, rules.Refuse("This is a 28mm battle on a map. Give each unit its order with %s to:, dig or fire.", rules.MinisMove)
	case isGo && (view.Step.Name == battle.SetUp || tactics.Takes(view, u, tactics.Moving)):
		return g.checkGo(view, o, order)
	case isGo:
		return nil, rules.Refuse("%s has no move to make in “%s”.", u, view.Title())
	case !tactics.Takes(view, u, tactics.Attacking):
		return nil, rules.Refuse("%s cannot be told to attack in “%s”.", u, view.Title())
	case isShell:
		o.Kind, o.Data, o.Slot = shell.Kind(), battle.NewOrder(o.Unit, shell).Data, shellSlot
		foreseen := tactics.Advise(view, u).Foreseen()
		t := foreseen.Field.RuleSet().(*Game).scene(foreseen)
		return t.previewShell(t.piece(u.Tag), shell)
	}
	fire.Line = Line{Measured: true}
	o.Data, o.Slot = battle.NewOrder(o.Unit, fire).Data, fire.slot()
	sealed := view.Sealed(u.Side).With(*o)
	if Firing(view.Step.Name) {
		t := g.scene(view)
		return t.checkFire(t.piece(u.Tag), fire, sealed)
	}
	// The shot is judged again once everyone has moved, so only what no move could mend is refused now.
	foreseen := tactics.Advise(view, u).Foreseen()
	t := foreseen.Field.RuleSet().(*Game).scene(foreseen)
	preview, err := t.checkFire(t.piece(u.Tag), fire, sealed)
	if _, passing := errors.AsType[noShot](err); passing {
		return []string{"As things stand it could not: " + rules.Explain(err, rules.Names{}) + " It tries again once everyone has moved."}, nil
	}
	return append([]string{"As things stand:"}, preview...), err
}

// noShot is a refusal that comes from how the units stand, and so may not last.
type noShot struct{ error }

func (n noShot) Unwrap() error { return n.error }

// Stance gives the standing order that a drill comes to on a map, where a squad that holds digs in whenever it has no shot.
func (d Drill) Stance(aim tactics.Aim) tactics.Stance {
	return tactics.Stance{Aim: aim, Engage: tactics.Engage{HoldFire: d == HoldFire}}
}
