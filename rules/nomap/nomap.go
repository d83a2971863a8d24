// Package nomap is the rule set for groups who move the pieces elsewhere. An order is
// sealed free text, and the gamemaster reports what came of it.
package nomap

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Game has no state of its own.
type Game struct{ fielded.Reader }

// Name is the name in the rule set's profile.
const Name = "no-map"

const (
	overrun  battle.PhaseName = "overrun"
	movement battle.PhaseName = "movement"
	attacks  battle.PhaseName = "fire and physical attacks"
	results  battle.PhaseName = "results"
)

// Written is an order in the player's own words.
type Written struct {
	Text string `json:"text"`
}

// Kind implements battle.Instruction.
func (Written) Kind() turn.Kind { return "written" }

func (w Written) String() string { return w.Text }

// hold is the safe default: units stay where they are and defend themselves.
type hold struct {
	Firing bool `json:"firing,omitempty"`
}

func (hold) Kind() turn.Kind { return "hold" }

func (h hold) String() string {
	if h.Firing {
		return "fire at the nearest enemy, without overheating"
	}
	return "hold position"
}

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{battle.FormOf[Written](), battle.FormOf[hold]()}
}

// SeenBy implements battle.RuleSet.
func (*Game) SeenBy(*battle.Battle, []regiment.Role) battle.RuleSet { return &Game{} }

// Profile implements battle.RuleSet.
func (*Game) Profile() battle.Profile {
	return battle.Profile{Name: Name, InitiativeDice: 2, InitiativeSides: 6, QuoteOrders: true}
}

// Phases ends a turn with the gamemaster's results only if what follows depends on them.
func (*Game) Phases(b *battle.Battle) []battle.Phase {
	phases := []battle.Phase{
		{Name: overrun, Who: battle.Overrunners, PerCommander: true},
		{Name: movement, Who: battle.Paced, PerCommander: true},
		{Name: attacks, PerCommander: true},
	}
	if NeedsResults(b) {
		phases = append(phases, battle.Phase{Name: results, Who: battle.Referee})
	}
	return phases
}

// NeedsResults reports whether a turn's fighting can change a side's next
// initiative, or beat it before units come onto the map. It draws on no secret.
func NeedsResults(b *battle.Battle) bool {
	s := b.Situation()
	return slices.ContainsFunc(b.Units, func(u *battle.Unit) bool { return u.State == battle.OffMap }) ||
		slices.ContainsFunc(battle.Roles(), func(role regiment.Role) bool {
			return s.Can(role, regiment.Reserves) || s.InitiativeFollowsFighting(role)
		})
}

// Acts implements battle.RuleSet: with no map to say otherwise, every unit in play can.
func (*Game) Acts(*battle.Battle, battle.PhaseName, *battle.Unit) bool { return true }

// Check takes any words.
func (*Game) Check(_ *battle.Battle, _ battle.PhaseName, o *turn.Order) ([]string, error) {
	if written, ok := battle.Read[Written](*o); !ok || strings.TrimSpace(written.Text) == "" {
		return nil, rules.Refuse("This battle has no map, so orders are in your own words. Use %s.", rules.WriteOrder)
	}
	return nil, nil
}

// Default repeats the standing orders. With none, units hold.
func (*Game) Default(_ *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	switch {
	case len(standing) > 0 && duty.Unit != "":
		return standing[len(standing)-1:]
	case len(standing) > 0:
		return standing
	case phase == attacks:
		return []turn.Order{battle.NewOrder(duty.Unit, hold{Firing: true})}
	}
	return []turn.Order{battle.NewOrder(duty.Unit, hold{})}
}

// Resolve leaves the orders to the gamemaster, with the regiments' modifiers to hand.
func (*Game) Resolve(b *battle.Battle, step battle.Step, orders []turn.Order, _ dice.Roller, r *battle.Report) {
	if !slices.ContainsFunc(orders, func(o turn.Order) bool { return o.Source != turn.Safe }) {
		return
	}
	if step.Name == movement && b.Pace == battle.Sealed {
		r.Add(RightOfWay{Side: b.Side(b.Initiative.Winner).Name})
	}
	for _, role := range step.Sides {
		for _, advantage := range b.Regiments().InForce(role) {
			r.Add(InForce{Side: b.Side(role).Name, Advantage: advantage})
		}
	}
}

// Describe implements battle.RuleSet: the record sheets are kept elsewhere.
func (*Game) Describe(*battle.Battle, *battle.Unit) string { return "" }
