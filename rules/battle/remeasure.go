package battle

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// On a real table the players measure. If two sealed ranges contradict each other, saying so would give an order away.
// So the window first closes, and then opens once more with everything fixed but those ranges.

// Claim is a range that a player declares, in a battle with no map.
type Claim struct {
	From  turn.Tag `json:"from"`
	To    turn.Tag `json:"to"`
	Range float64  `json:"range"`
}

// Dispute is two ranges declared for one pair of units, which cannot both be true.
type Dispute struct {
	Short Claim `json:"short"`
	Long  Claim `json:"long"`
}

// Of gives a unit's own claim and the other's. It reports false if the unit has no part in the dispute.
func (d Dispute) Of(unit turn.Tag) (own, other Claim, involved bool) {
	if d.Long.From == unit {
		return d.Long, d.Short, true
	}
	return d.Short, d.Long, d.Short.From == unit
}

func (d Dispute) String() string {
	return fmt.Sprintf("%s declares %g to %s, and %s declares %g to %s.",
		d.Short.From, d.Short.Range, d.Short.To, d.Long.From, d.Long.Range, d.Long.To)
}

// Measurer is a rule set whose orders can declare ranges.
type Measurer interface {
	// Disputes lists the ranges in a window's orders that contradict each other. On a map there are none.
	Disputes(b *Battle, orders turn.Orders) []Dispute
	// ClaimOf gives the range that an order declares, if it declares one.
	ClaimOf(b *Battle, o turn.Order) (Claim, bool)
	// AtRange gives the instruction of such an order, with another range.
	AtRange(o turn.Order, distance float64) Instruction
}

// askToRemeasure opens a step's window again if its orders disagree, and reports whether it did.
func (p *play) askToRemeasure(step Step, orders turn.Orders) bool {
	measurer, measures := p.Field.ruleSet.(Measurer)
	if !measures || p.hurried || step.Quota > 0 || step.Remeasuring() {
		return false
	}
	step.Disputes = where(measurer.Disputes(p.Battle, orders), func(d Dispute) bool { return d.Short.From != d.Long.From })
	if !step.Remeasuring() {
		return false
	}
	for _, d := range step.Disputes {
		p.report.Add(RangeQueried{d})
	}
	step.Optional = true
	p.openStep(step)
	window := p.Desk.Window
	if !window.Locked {
		window.Orders, window.Review = orders, true
	}
	window.Duties = where(window.Duties, func(duty turn.Duty) bool { return len(step.DisputesOf(duty.Unit)) > 0 })
	return true
}

// Remeasuring reports whether the window takes nothing but the ranges that are in dispute.
func (s Step) Remeasuring() bool { return len(s.Disputes) > 0 }

// DisputesOf lists those in which a unit has a part.
func (s Step) DisputesOf(unit turn.Tag) []Dispute {
	return where(s.Disputes, func(d Dispute) bool {
		_, _, involved := d.Of(unit)
		return involved
	})
}

func refuseFixedOrders() error {
	return rules.Refuse("The orders are fixed, and only the ranges that disagree can change. " +
		"Give the same attack with the right range, or pick the range on your panel.")
}

// remeasure takes only the range from an order, and puts it in each of the unit's orders at that target.
func (book OrderBook) remeasure(by rules.UserID, o turn.Order, m Moment) (turn.Order, []string, error) {
	b := book.b
	measurer := b.Field.ruleSet.(Measurer)
	claim, claims := measurer.ClaimOf(b, o)
	concerns := func(d Dispute) bool { return d.Short.To == claim.To || d.Long.To == claim.To }
	if !claims || claim.To == o.Unit || !slices.ContainsFunc(b.Step.DisputesOf(o.Unit), concerns) {
		return o, nil, refuseFixedOrders()
	}
	changed := o
	for i, sealed := range b.Desk.Window.Orders {
		if old, made := measurer.ClaimOf(b, sealed); made && old.From == claim.From && old.To == claim.To {
			sealed.Data = NewOrder(sealed.Unit, measurer.AtRange(sealed, claim.Range)).Data
			b.Desk.Window.Orders[i] = sealed
			changed.Kind, changed.Data = sealed.Kind, sealed.Data
		}
	}
	b.Desk.Hear(by, m.Now)
	return changed, []string{fmt.Sprintf("The range to %s is now %g. The rest of the order stays as it was.", claim.To, claim.Range)}, nil
}

// RangeQueried is a dispute that the players are asked to settle, before any die is rolled.
type RangeQueried struct {
	Dispute
}

// Kind implements rules.Fact.
func (RangeQueried) Kind() rules.FactKind { return "battle.range-queried" }

// Words implements rules.Fact.
func (f RangeQueried) Words(rules.Names) words.Text {
	return words.Bold("Measure again.").Plain(" %s Nothing is rolled yet. If the two still differ, the longer will count.", f.Dispute)
}
