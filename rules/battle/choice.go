package battle

import (
	"iter"
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
)

// Chooser is a rule set that can list what a unit may do.
type Chooser interface {
	// Choices yields all that Check would now accept for a unit, beside the orders that its side has sealed.
	// It is given that side's view. Of orders with the same outcome, it need yield only one.
	// The list can be long, so the usual choices come first and each is worked out only when it is reached.
	Choices(view *Battle, phase PhaseName, u *Unit) iter.Seq[UnitChoice]
}

// UnitChoice is one order that a unit can be given, with its odds and cost.
type UnitChoice struct {
	// Instruction is what is stored if the choice is taken.
	Instruction Instruction
	// Label is short enough for a line of a menu.
	Label string
	// Rolls are those that the unit would make: to hit, or to come to no harm on the way.
	Rolls []Chance
	// Damage is the mean damage that it would deal, misses included.
	Damage float64
	Costs  []Cost
	// Target is the unit that it is aimed at, if any. Of the choices with one Slot, such as a weapon's, only one can be taken.
	Target turn.Tag
	Slot   string
	// Worth is what it does besides damage, such as to paint a target, as the damage that would be as good.
	Worth float64
	// OwnAttacks and EnemyAttacks are what it would add to the numbers of its own attacks, and of attacks at it.
	OwnAttacks, EnemyAttacks int
}

// Chance is a roll that has yet to be made.
type Chance struct {
	// For names the weapon or the hazard.
	For    string
	Number rules.Modifiers
	// Odds is the chance of success, from 0 to 1.
	Odds float64
}

// Resource is something that a rule set has its units spend, such as movement points.
type Resource string

// Cost is how much of a resource a choice takes.
type Cost struct {
	Resource Resource
	Amount   int
}

// ChoicesFor yields what a unit may do in the open window. That is nothing if the window
// is closed to it, or if the rule set is no Chooser.
func ChoicesFor(b *Battle, u *Unit) iter.Seq[UnitChoice] {
	return func(yield func(UnitChoice) bool) {
		overruns := b.Running() == nil && b.Step.Name == WholeTurn && slices.Contains(b.Step.Units, u.Tag) && b.MayOverrun(u) == nil
		if !overruns || yield(UnitChoice{Instruction: Overrun{}, Label: Overrun{}.String()}) {
			ChoicesIn(b, u, b.Step.Name)(yield)
		}
	}
}

// ChoicesIn yields the orders for one phase that a unit may be given in the open window. Under a Folder, that can be a later phase.
func ChoicesIn(b *Battle, u *Unit, phase PhaseName) iter.Seq[UnitChoice] {
	_, lists := b.Field.ruleSet.(Chooser)
	if !lists || b.Running() != nil || b.Orders().inWindow(turn.Order{Side: turn.Side(u.Side), Unit: u.Tag}) != nil {
		return func(func(UnitChoice) bool) {}
	}
	view := b.SeenBy(u.Side)
	return view.Field.ruleSet.(Chooser).Choices(view, phase, view.Unit(u.Tag))
}
