package tactics

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Planner is embedded in a Game, and makes it a battle.Autoplayer and a battle.Judge. It is a battle.Folder too,
// once its Serves calls this package's. Its Check and Default should also hand over, while it is on a map.
type Planner struct{}

func partOf(g Game, o turn.Order) turn.Part {
	switch o.Kind {
	case Intent{}.Kind():
		return Moving
	case Engage{}.Kind():
		return Attacking
	}
	return g.PartOf(o)
}

// Serves is battle.Folder's, for orders that are carried out in the first phase that is for their part of the turn.
func Serves(g Game, o turn.Order, phase battle.PhaseName) bool {
	part := partOf(g, o)
	return part != "" && part == g.PartIn(phase)
}

// Check is battle.RuleSet's. It previews the planner's orders, and has the game check its own.
func Check(view *battle.Battle, o *turn.Order, own func() ([]string, error)) ([]string, error) {
	o.Settles = partOf(gameOf(view), *o)
	intent, isIntent := battle.Read[Intent](*o)
	engage, isEngage := battle.Read[Engage](*o)
	u := view.Unit(o.Unit)
	switch {
	case !isIntent && !isEngage:
		return own()
	case u == nil:
		return nil, rules.Refuse("Say which unit, with unit:.")
	case !Takes(view, u, o.Settles):
		return nil, rules.Refuse("%s takes no order for %s in “%s”.", u, o.Settles, view.Title())
	case isEngage:
		return Advise(view, u).previewAttacks(engage)
	}
	intent, preview, err := Advise(view, u).previewIntent(intent)
	o.Data = battle.NewOrder(o.Unit, intent).Data
	o.Lasting = intent.Stands
	return preview, err
}

// Takes reports whether a unit can be given an order for a part of its turn in the open window. Attacks can be ordered with the move.
func Takes(view *battle.Battle, u *battle.Unit, part turn.Part) bool {
	g, step := gameOf(view), view.Step
	switch open := g.PartIn(step.Name); {
	case open == part:
		done := slices.Contains(view.Progress.Acted, u.Tag) || step.Who == battle.Paced && u.Overran
		return !done && g.Acts(view, step.Name, u)
	case step.Name != battle.WholeTurn && (open != Moving || step.Planning):
		return false
	case part == Moving && view.HasMoved(u):
		return false
	}
	phase, comes := PhaseFor(view, part)
	return comes && (part == Attacking || g.Acts(view, phase, u))
}

// PhaseFor names the open phase if it is for a part of the turn, or else the next that is. It reports false if none is left.
func PhaseFor(view *battle.Battle, part turn.Part) (battle.PhaseName, bool) {
	g := gameOf(view)
	if g.PartIn(view.Step.Name) == part {
		return view.Step.Name, true
	}
	phases := g.Phases(view)
	for _, phase := range phases[min(view.Progress.Phase, len(phases)):] {
		if g.PartIn(phase.Name) == part && phase.Who != battle.Overrunners {
			return phase.Name, true
		}
	}
	return "", false
}

// Default is battle.RuleSet's. A unit with no Stance holds its ground and fires at will.
func Default(view *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	var stance Stance
	for _, s := range battle.Each[Stance](standing) {
		stance = s
	}
	switch gameOf(view).PartIn(phase) {
	case Moving:
		return []turn.Order{battle.NewOrder(duty.Unit, stance.intent())}
	case Attacking:
		return []turn.Order{battle.NewOrder(duty.Unit, stance.Engage)}
	}
	return nil
}

// Unfold implements battle.Folder. It puts the game's own orders in the place of an Intent or an Engage.
func (Planner) Unfold(view *battle.Battle, phase battle.PhaseName, told []turn.Order) (orders []turn.Order) {
	u := view.Unit(told[0].Unit)
	a := adviseIn(view, phase, u)
	for _, o := range told {
		var instructions []battle.Instruction
		if intent, ok := battle.Read[Intent](o); ok {
			instructions = a.Follow(intent).Orders
		} else if engage, ok := battle.Read[Engage](o); ok {
			instructions = instructionsOf(attacksIn(view, phase, u, engage))
		} else {
			orders = append(orders, o)
		}
		for _, worked := range ordersFor(u, instructions...) {
			o.Kind, o.Data, o.Lasting = worked.Kind, worked.Data, false
			orders = append(orders, o)
		}
	}
	a.field.Assume(u, orders)
	return orders
}

// BotOrder implements battle.Autoplayer.
func (Planner) BotOrder() battle.Instruction { return Stance{Aim: ByJudgement} }

// Suggest implements battle.Autoplayer. A move is left as an intent if the enemy is to move first, so that the initiative is not wasted.
func (Planner) Suggest(view *battle.Battle, units []*battle.Unit) (orders []turn.Order) {
	side := units[0].Side
	trial := afterSealed(view, side, "")
	field := gameOf(trial).Survey(trial)
	for _, tag := range battle.Tags(units) {
		u := trial.Unit(tag)
		var planned []turn.Order
		switch {
		case view.Step.Name == battle.SetUp:
			planned = ordersFor(u, field.Deployment(u)...)
		case Takes(trial, u, Moving) && reacts(trial, u):
			planned = ordersFor(u, Intent{Aim: ByJudgement})
		case Takes(trial, u, Moving):
			planned = ordersFor(u, adviseIn(trial, view.Step.Name, u).Follow(Intent{Aim: ByJudgement}).Orders...)
		}
		if Takes(trial, u, Attacking) {
			planned = append(planned, ordersFor(u, Engage{})...)
		}
		field.Assume(u, planned)
		orders = append(orders, planned...)
	}
	return orders
}

// LacksMove implements battle.Completer. An intent that is kept from an earlier turn counts as a move.
func (Planner) LacksMove(view *battle.Battle, u *battle.Unit) bool {
	moves := func(o turn.Order) bool { return o.Unit == u.Tag && partOf(gameOf(view), o) == Moving }
	return Takes(view, u, Moving) && !slices.ContainsFunc(slices.Concat(sealedFor(view, u), view.Desk.Standing), moves)
}

func sealedFor(view *battle.Battle, u *battle.Unit) turn.Orders {
	return view.Sealed(u.Side).Where(func(o turn.Order) bool { return o.Unit == u.Tag })
}

// reacts reports whether an enemy moves between the close of the open window and the unit's own move.
func reacts(view *battle.Battle, u *battle.Unit) bool {
	waits := view.Step.Name == battle.WholeTurn && view.Favoured() == u.Side
	return waits && slices.ContainsFunc(view.InPlay(u.Side.Opponent()), func(enemy *battle.Unit) bool { return Takes(view, enemy, Moving) })
}

// Sites implements battle.Autoplayer. The planner neither hides units nor lays mines, so a game that has them gives its own.
func (Planner) Sites(*battle.Battle, regiment.Role, regiment.Ability, *battle.Unit) []battle.Place {
	return nil
}

// Engaged implements battle.Autoplayer.
func (Planner) Engaged(view *battle.Battle, u *battle.Unit) bool {
	return slices.ContainsFunc(adviseIn(view, view.Step.Name, u).Prospects(), func(p Prospect) bool { return p.Deals > 0 })
}

// Beaten implements battle.Autoplayer. A side that has lost most of its strength gives up if the enemy has kept twice as much.
func (Planner) Beaten(view *battle.Battle, side regiment.Role) bool {
	const shaken = 35
	j := judgeOf(view)
	own := j.strengthLeft(side)
	return goalOf(view) == defeat && own <= shaken && j.strengthLeft(side.Opponent()) >= 2*own
}
