package centurion

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Lapsed is a sealed order that events have overtaken.
type Lapsed struct {
	Order battle.Quotation `json:"order"`
	Why   obstacle         `json:"why"`
}

// Kind implements rules.Fact.
func (Lapsed) Kind() rules.FactKind { return "centurion.lapsed" }

// Words implements rules.Fact.
func (f Lapsed) Words(names rules.Names) words.Text {
	return words.Plain("“%s” lapses. %s", f.Order.Words(names), f.Why)
}

// obstacle is a refusal that depends on the state of the battle, and so can also be why a sealed order lapses.
// What is wrong with an order in itself is refused in plain words when it is given.
type obstacle struct {
	Rule     obstacleRule `json:"rule"`
	Unit     turn.Tag     `json:"unit,omitempty"`
	Other    turn.Tag     `json:"other,omitempty"`
	State    battle.State `json:"state,omitzero"`
	Hold     hold         `json:"hold,omitzero"`
	Task     task         `json:"task,omitzero"`
	Friends  friends      `json:"friends,omitzero"`
	Failed   System       `json:"failed,omitzero"`
	Weapon   WeaponName   `json:"weapon,omitzero"`
	Round    Round        `json:"round,omitzero"`
	Leg      Leg          `json:"leg,omitzero"`
	Velocity int          `json:"velocity,omitempty"`
	// Figure is the range, strength, thrust or cost that the rule looks at, and Limit is what it allows.
	Figure int `json:"figure,omitempty"`
	Limit  int `json:"limit,omitempty"`
}

type obstacleRule string

// friends is the sort of friendly unit that a deed needs.
type friends string

const (
	anyOnTable friends = "units on the table"
	anyVehicle friends = "vehicles"
	anySquad   friends = "other squads on foot"
	anyAPC     friends = "APCs"
)

func (o obstacle) Error() string {
	return cmp.Or(o.ofOrder(), o.ofSquad(), o.ofMove(), o.ofFire(), "It can no longer be carried out.")
}

// Unwrap gives the rules.Refusal that the player reads, with advice for one who can still change the order.
func (o obstacle) Unwrap() error {
	switch o.Rule {
	case isCarried:
		return rules.Refuse("%s It can dismount with %s.", o.Error(), rules.CenturionAct)
	case secondTarget, tooFewPainters:
		return rules.Refuse("%s %s starts again.", o.Error(), rules.CancelOrders)
	}
	return rules.Refuse("%s", o.Error())
}

// passing reports whether movement could take the obstacle away.
func (o obstacle) passing() bool { return among(o.Rule, noSight, outOfArc, outOfReach) }

// unless refuses an order with the obstacle, unless a condition holds.
func (o obstacle) unless(holds bool) error {
	if holds {
		return nil
	}
	return o
}

// barred gives an obstacle that needs no figure, and names no unit but this one.
func (p *Piece) barred(rule obstacleRule) obstacle { return obstacle{Rule: rule, Unit: p.Tag} }

// need refuses in plain words, unless a condition holds.
func need(holds bool, format string, args ...any) error {
	if holds {
		return nil
	}
	return rules.Refuse(format, args...)
}
