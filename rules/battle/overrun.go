package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Overrun has a unit carry out its move and its fire before all others. It is an order of a WholeTurn window,
// so a Folder lists it among its Forms. At the other paces, a unit overruns by being ordered in the overrun's own window.
type Overrun struct {
	// Declined takes the choice back.
	Declined bool `json:"declined,omitempty"`
}

// Kind implements Instruction.
func (Overrun) Kind() turn.Kind { return "overrun" }

func (o Overrun) String() string {
	if o.Declined {
		return "no overrun"
	}
	return "overrun"
}

// overrunners lists the units that orders have overrunning.
func overrunners(orders turn.Orders) (tags []turn.Tag) {
	for o, overrun := range Each[Overrun](orders) {
		if !overrun.Declined {
			tags = append(tags, o.Unit)
		}
	}
	return tags
}

// MayOverrun refuses, with the reason, unless a unit can be given an Overrun in the open window.
func (b *Battle) MayOverrun(u *Unit) error {
	others := where(overrunners(b.Sealed(u.Side)), func(tag turn.Tag) bool { return tag != u.Tag })
	switch side := b.Side(u.Side); {
	case b.Step.Name != WholeTurn:
		return rules.Refuse("At this battle's pace an overrun has a window of its own, and the units ordered in it overrun.")
	case b.Initiative.Winner != u.Side || b.Initiative.Overrun == 0:
		return rules.Refuse("%s has won no overrun this turn.", side.Name)
	case side.Preplanned == b.Turn:
		return rules.Refuse("%s preplans this turn's movement, so none of its units overruns.", side.Name)
	case !b.Regiments().may(u, regiment.Overrun):
		return rules.Refuse("The regiment of %s cannot overrun.", u)
	case !slices.ContainsFunc(b.Field.ruleSet.Phases(b), func(phase Phase) bool {
		return phase.Who == Paced && b.Field.ruleSet.Acts(b, phase.Name, u)
	}):
		return rules.Refuse("%s cannot move, so it cannot overrun.", u)
	case len(others) >= b.Initiative.Overrun:
		return rules.Refuse("Only %s may overrun, and you have picked %s. Free a place with %s.",
			rules.Count(b.Initiative.Overrun, "unit"), rules.AllOf(others), rules.CancelOrders)
	}
	return nil
}

// check refuses an order on entry to a view, or previews it.
func (b *Battle) check(o *turn.Order) ([]string, error) {
	overrun, isOverrun := Read[Overrun](*o)
	switch u := b.Unit(o.Unit); {
	case !isOverrun || u == nil:
		return b.Field.ruleSet.Check(b, b.Step.Name, o)
	case overrun.Declined && b.Step.Name == WholeTurn:
		return nil, nil
	default:
		return []string{"It moves and fires before any other unit does."}, b.MayOverrun(u)
	}
}

// pickOverrunners gives those of a step's units that were told ahead to overrun.
func (b *Battle) pickOverrunners(step Step) []turn.Tag {
	chosen := overrunners(b.Side(b.Initiative.Winner).Ahead)
	if winner := b.Initiative.Winner; len(chosen) == 0 && b.BotPlays(winner) && b.Side(winner).Preplanned != b.Turn {
		chosen = b.engaged(winner, step.Units)
	}
	picked := where(step.Units, func(tag turn.Tag) bool { return slices.Contains(chosen, tag) })
	return picked[:min(len(picked), step.Quota)]
}
