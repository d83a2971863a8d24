package battle

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// NoMap is the rule set for groups who move the pieces elsewhere. An order is
// sealed free text, and the gamemaster reports what came of it.
type NoMap struct{}

// NoMapName is the name in NoMap's profile.
const NoMapName = "no-map"

const (
	overrun  PhaseName = "overrun"
	movement PhaseName = "movement"
	attacks  PhaseName = "fire and physical attacks"
	results  PhaseName = "results"
)

// Written is an order in the player's own words.
type Written struct {
	Text string `json:"text"`
}

// Kind implements Instruction.
func (Written) Kind() Kind { return "written" }

func (w Written) String() string { return w.Text }

// Profile implements RuleSet.
func (*NoMap) Profile() Profile {
	return Profile{Name: NoMapName, InitiativeDice: 2, InitiativeSides: 6, QuoteOrders: true}
}

// Phases ends a turn with the gamemaster's results only if what follows depends on them.
func (*NoMap) Phases(b *Battle) []Phase {
	phases := []Phase{
		{Name: overrun, Who: Overrunners, PerCommander: true},
		{Name: movement, Who: Paced, PerCommander: true},
		{Name: attacks, PerCommander: true},
	}
	if b.NeedsResults() {
		phases = append(phases, Phase{Name: results, Who: Referee})
	}
	return phases
}

// NeedsResults reports whether a turn's fighting can change a side's next
// initiative, or beat it before units come onto the map. It draws on no secret.
func (b *Battle) NeedsResults() bool {
	s := b.Situation()
	return slices.ContainsFunc(b.Units, func(u *Unit) bool { return u.State == OffMap }) ||
		slices.ContainsFunc(Roles(), func(role Role) bool { return s.Can(role, regiment.Reserves) || s.InitiativeFollowsFighting(role) })
}

// Acts implements RuleSet: with no map to say otherwise, every unit in play can.
func (*NoMap) Acts(*Battle, PhaseName, *Unit) bool { return true }

// Check takes any words.
func (*NoMap) Check(_ *Battle, _ PhaseName, o *Order) ([]string, error) {
	if written, ok := Read[Written](*o); !ok || strings.TrimSpace(written.Text) == "" {
		return nil, rules.Refuse("This battle has no map, so orders are in your own words. Use %s.", rules.WriteOrder)
	}
	return nil, nil
}

// Default repeats the standing orders. With none, units stay where they are and defend themselves.
func (*NoMap) Default(_ *Battle, phase PhaseName, duty Duty, standing []Order) []Order {
	switch {
	case len(standing) > 0 && duty.Unit != "":
		return standing[len(standing)-1:]
	case len(standing) > 0:
		return standing
	case phase == attacks:
		return []Order{NewOrder(duty.Unit, Written{"fire at the nearest enemy, without overheating"})}
	}
	return []Order{NewOrder(duty.Unit, Written{"hold position"})}
}

// Resolve leaves the orders to the gamemaster, with the regiments' modifiers to hand.
func (*NoMap) Resolve(b *Battle, step Step, orders []Order, _ dice.Roller, r *Report) {
	if !slices.ContainsFunc(orders, func(o Order) bool { return o.Source != turn.Safe }) {
		return
	}
	if step.Name == movement && b.Pace == Sealed {
		r.Say("Where moves conflict, %s has its way.", b.Side(b.Initiative.Winner).Name)
	}
	for _, role := range step.Sides {
		for _, modifiers := range b.InForce(role) {
			r.Say("%s. %s.", b.Side(role).Name, modifiers)
		}
	}
}

// Describe implements RuleSet: the record sheets are kept elsewhere.
func (*NoMap) Describe(*Battle, *Unit) string { return "" }
