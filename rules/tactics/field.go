// Package tactics plays a small game on its map, and knows no particular one. From a game's listed choices and a few
// questions about the ground it gives intents, standing orders, suggestions, a side played by the bot, and victory.
//
// A battle must replay alike on every processor, and some fuse a product and a sum into one rounding. So here, and in
// whatever a game hands to the planner, a product is wrapped in float64() before it is added to anything.
package tactics

import (
	"math"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// Game is a rule set that embeds a Planner.
//
// In a phase that is for Attacking, the planner takes the best of the game's Choices for each Slot, by their Damage and Worth.
type Game interface {
	battle.RuleSet
	battle.Chooser
	// PartIn says what a phase is for. It is empty for a phase in which the planner has nothing to do.
	PartIn(phase battle.PhaseName) turn.Part
	// PartOf says what one of the game's own orders settles, so that it takes the place of an Intent or an Engage. It may be empty.
	PartOf(o turn.Order) turn.Part
	// Survey gives the ground as it is in a view. The judge passes the whole battle.
	Survey(view *battle.Battle) Field
}

// The parts of a unit's turn.
const (
	Moving    turn.Part = "moving"
	Attacking turn.Part = "attacking"
)

// Field answers the planner's questions about one view.
type Field interface {
	Board() Board
	// Position reports false for a unit that is not on the ground, such as a passenger, or whose place the view does not hold.
	Position(u *battle.Unit) (Point, bool)
	// Find reads a place as a player types it, and gives it its proper name.
	Find(typed battle.Place) (Site, error)
	// Strength gives what a unit has left and what it came with, in any measure that is the same for all units.
	Strength(u *battle.Unit) (left, whole float64)
	// Moves lists where a unit could go, with staying put first. A few dozen that are well spread will do.
	// The phase is battle.WholeTurn when they are wanted for a forecast.
	Moves(phase battle.PhaseName, u *battle.Unit) []Move
	// Deployment gives a unit's best orders in set-up.
	Deployment(u *battle.Unit) []battle.Instruction
	// Assume changes the view as if a unit's orders to deploy or move had gone well, so that its friends plan around it.
	// It passes over any other order.
	Assume(u *battle.Unit, orders []turn.Order)
}

// Pathfinder is a Field on which the way round can be much longer than the straight line.
type Pathfinder interface {
	// Way measures from any point to a goal, as the unit would have to travel.
	Way(u *battle.Unit, goal Point) func(from Point) float64
}

// Rationer is a Field on which a unit's attacks together may cost only so much.
type Rationer interface {
	// Ration is how much of a resource, such as heat, the planner may spend on a unit's attacks in this phase.
	Ration(u *battle.Unit, resource battle.Resource) int
}

// Point is a position, in the game's own measure of distance.
type Point struct{ X, Y float64 }

// Distance is the length of the straight line to another point. math.Hypot would not give the same last digit on every processor.
func (p Point) Distance(to Point) float64 {
	x, y := p.X-to.X, p.Y-to.Y
	return math.Sqrt(float64(x*x) + float64(y*y))
}

// Site is a point with its name.
type Site struct {
	Place battle.Place
	Point
}

// Move is one way in which a unit could spend its movement.
type Move struct {
	// Site is where it ends.
	Site
	// Lean is an offset in the way that the unit then faces, if turning costs it dearly. A move that only turns can so be progress.
	Lean Point
	// Orders are the game's own, which carry it out.
	Orders []battle.Instruction
	// Label names it in a menu, if the words of its orders are too long. Note says what is there and what it costs.
	Label, Note string
	// Cover is how well the place shelters the unit, from 0 to 1.
	Cover float64
	// Worth is whatever else speaks for or against the move, from -1 to 1, such as setting down troops or a risk of crashing.
	Worth float64
	// Leaves marks a move off the map, which is made only to withdraw.
	Leaves bool
	// Trade gives the mean damage that the unit would deal to an enemy from there, and take from it.
	Trade func(enemy *battle.Unit) (deals, takes float64)
}

func gameOf(view *battle.Battle) Game { return view.Field.RuleSet().(Game) }
