// Package planned is Centurion with the planner that the smaller games share. On one of the bot's tables it adds intents,
// suggestions, a side played by the bot and victory conditions. On a real table it changes nothing.
package planned

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Game is the rule set that battles are played under. It is stored as a centurion.Game is, with the reel beside it.
type Game struct {
	centurion.Game
	tactics.Planner
	Reel table.Reel `json:"reel,omitempty"`
}

// Forms implements battle.RuleSet.
func (g *Game) Forms() []battle.Form { return append(g.Game.Forms(), tactics.Forms()...) }

// SeenBy implements battle.RuleSet.
func (g *Game) SeenBy(b *battle.Battle, sides []regiment.Role) battle.RuleSet {
	return &Game{Game: *g.Game.SeenBy(b, sides).(*centurion.Game), Reel: g.Reel}
}

// PartIn implements tactics.Game.
func (*Game) PartIn(phase battle.PhaseName) turn.Part {
	return map[battle.PhaseName]turn.Part{centurion.Manoeuvre: tactics.Moving, centurion.Fighting: tactics.Attacking}[phase]
}

// PartOf implements tactics.Game. A plot, a paint and most deeds go along with any move or attack.
func (*Game) PartOf(o turn.Order) turn.Part {
	act, _ := battle.Read[centurion.Act](o)
	switch {
	case o.Kind == centurion.Move{}.Kind(), act.Deed.TakesTheMove():
		return tactics.Moving
	case o.Kind == centurion.Fire{}.Kind(), o.Kind == centurion.Assault{}.Kind(), o.Kind == centurion.Request{}.Kind():
		return tactics.Attacking
	}
	return ""
}

// Serves implements battle.Folder.
func (g *Game) Serves(o turn.Order, phase battle.PhaseName) bool {
	return g.TakenIn(phase, o) || tactics.Serves(g, o, phase)
}

// Check implements battle.RuleSet.
func (g *Game) Check(view *battle.Battle, phase battle.PhaseName, o *turn.Order) ([]string, error) {
	if !g.OnMap() {
		return g.Game.Check(view, phase, o)
	}
	if g.Pieces[o.Unit] != nil {
		o.Secret = g.Secret(view, phase, o.Unit)
	}
	if engage, _ := battle.Read[tactics.Engage](*o); g.Pieces[engage.Target] != nil && g.Pieces[engage.Target].Arm() == centurion.Air {
		return nil, rules.Refuse("Only the air defence fires at an aircraft, and it needs no order to. " +
			"A unit with a radar is in it unbidden. Any other joins it with the watch air-defence.")
	}
	if phase == centurion.Manoeuvre && !g.Serves(*o, phase) {
		phase = battle.WholeTurn // an attack can be ordered with the move
	}
	return tactics.Check(view, o, func() ([]string, error) { return g.Game.Check(view, phase, o) })
}

// Default implements battle.RuleSet. The game's own standing orders come before the planner's, where they say anything.
func (g *Game) Default(view *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	own, stanced := false, false
	for _, o := range standing {
		rule, _ := battle.Read[centurion.Standing](o)
		own = own || phase == centurion.Manoeuvre && rule.Velocity != nil || phase == centurion.Fighting && rule.Fire != ""
		stanced = stanced || o.Kind == tactics.Stance{}.Kind()
	}
	u := view.Unit(duty.Unit)
	liesLow := phase == centurion.Fighting && u != nil && u.Hidden != "" && !stanced
	if !g.OnMap() || own || liesLow {
		return g.Game.Default(view, phase, duty, standing)
	}
	return field{g, view}.wary(tactics.Default(view, phase, duty, standing))
}

// Unfold implements battle.Folder. A unit that was given only a watch or some smoke still moves and fires as it would unbidden.
func (g *Game) Unfold(view *battle.Battle, phase battle.PhaseName, told []turn.Order) []turn.Order {
	u := view.Unit(told[0].Unit)
	settles := func(o turn.Order) bool {
		plot, _ := battle.Read[centurion.Plot](o)
		return o.Settles != "" || o.IsDefault() || phase == centurion.Manoeuvre && plot.Velocity != nil
	}
	if !slices.ContainsFunc(told, settles) {
		told = append(told, view.DefaultsOf(u, phase)...)
	}
	secret := g.Secret(view, phase, u.Tag)
	orders := g.Planner.Unfold(view, phase, told)
	for i := range orders {
		orders[i].Secret = orders[i].Secret || secret
	}
	return orders
}
