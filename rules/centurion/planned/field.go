package planned

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// field answers the planner's questions about one view of the table.
type field struct {
	*Game
	view *battle.Battle
}

// Survey implements tactics.Game.
func (g *Game) Survey(view *battle.Battle) tactics.Field { return field{g, view} }

// ObjectiveReach is how near a unit must be to hold an objective. It is a house figure.
const ObjectiveReach = 5 * table.Inch

func (f field) site(at table.Point) tactics.Site {
	return tactics.Site{Place: battle.Place(f.Layout.Square(at).String()), Point: tactics.InInches(at)}
}

func (f field) Board() tactics.Board { return tactics.TableBoard(f.view, f.Layout, ObjectiveReach) }

func (f field) Position(u *battle.Unit) (tactics.Point, bool) {
	return tactics.InInches(f.Pieces[u.Tag].At), f.Placed(f.view, u.Tag)
}

func (f field) Find(typed battle.Place) (tactics.Site, error) {
	return tactics.FindOnTable(f.Layout, typed)
}

// Strength counts a vehicle as two squads, and a battery as nothing. A marker counts as a whole vehicle, whatever it is.
func (f field) Strength(u *battle.Unit) (left, whole float64) {
	p := f.Pieces[u.Tag]
	whole = map[centurion.Arm]float64{
		centurion.Unknown: 2, centurion.Armor: 2, centurion.Gunships: 1, centurion.Troops: 1, centurion.Air: 0.5,
	}[p.Arm()]
	return whole * float64(100-p.Harm()) / 100, whole
}

// Way implements tactics.Pathfinder.
func (f field) Way(u *battle.Unit, goal tactics.Point) func(tactics.Point) float64 {
	way := f.Game.Way(f.Pieces[u.Tag], tactics.OnTable(goal))
	return func(from tactics.Point) float64 { return float64(way(tactics.OnTable(from))) / float64(table.Inch) }
}

func (f field) Assume(u *battle.Unit, orders []turn.Order) {
	var steps []battle.Instruction
	window := centurion.Manoeuvre
	for _, o := range orders {
		if deploy, ok := battle.Read[centurion.Deploy](o); ok {
			steps, window = append(steps, deploy), battle.SetUp
		} else if move, ok := battle.Read[centurion.Move](o); ok {
			steps = append(steps, move)
		} else if act, ok := battle.Read[centurion.Act](o); ok && act.Deed.TakesTheMove() {
			steps = append(steps, act)
		}
	}
	if len(steps) == 0 {
		return
	}
	from := f.Pieces[u.Tag].At
	if trial, err := f.Try(f.view, window, u.Tag, steps...); err == nil {
		trial.Piece.Trail = nil
		if window != battle.SetUp && trial.Piece.At != from {
			trial.Piece.Trail = []table.Point{from, trial.Piece.At}
		}
		f.Pieces[u.Tag] = trial.Piece
	}
}

// Deployment has an attacker's squads ride, and a defender dig in, hide its squads and lay its mines.
func (f field) Deployment(u *battle.Unit) (orders []battle.Instruction) {
	p := f.Pieces[u.Tag]
	var wishes []centurion.Deploy
	switch defends := u.Side == regiment.Defender; {
	case p.Arm() == centurion.Troops && defends:
		wishes = []centurion.Deploy{{With: centurion.Circumstances{centurion.StartsHidden, "dug in"}}}
	case p.Arm() == centurion.Troops:
		for _, carrier := range f.view.InPlay(u.Side) {
			wishes = append(wishes, centurion.Deploy{Aboard: carrier.Tag})
		}
	case defends:
		wishes = []centurion.Deploy{{With: centurion.Circumstances{"hull-down"}}}
	}
	possible := func(o battle.Instruction) bool {
		_, err := f.Try(f.view, battle.SetUp, u.Tag, o)
		return err == nil
	}
	wishes = append(wishes, centurion.Deploy{})
	if i := slices.IndexFunc(wishes, func(o centurion.Deploy) bool { return possible(o) }); i >= 0 {
		orders = append(orders, wishes[i])
	}
	if mines := (centurion.Act{Deed: "lay mixed mines"}); possible(mines) {
		orders = append(orders, mines)
	}
	return orders
}
