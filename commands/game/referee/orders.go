package referee

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Orders takes the asker's sealed and standing orders.
type Orders struct{ b *Battle }

// Orders gives the operations on the asker's orders.
func (b *Battle) Orders() Orders { return Orders{b} }

// Give seals one side's orders in the open window, all or none. The outcome has a line for each, and each has a preview.
func (o Orders) Give(orders ...turn.Order) (outcome Outcome, previews [][]string, err error) {
	wasPaused := o.b.whole.Desk.Paused
	side, facts, previews, err := o.seal(orders)
	if err != nil {
		return outcome, nil, err
	}
	outcome, err = o.commitIntake(wasPaused, side, facts...)
	return outcome, previews, err
}

func (o Orders) seal(orders []turn.Order) (side regiment.Role, facts []rules.Fact, previews [][]string, err error) {
	b := o.b
	for _, asked := range orders {
		given, preview, err := b.whole.Orders().Give(b.session.Viewer(), asked, b.moment())
		if err != nil {
			return "", nil, nil, err
		}
		if side != "" && side != regiment.Role(given.Side) {
			return "", nil, nil, rules.Refuse("Give each side's orders in a command of its own.")
		}
		side = regiment.Role(given.Side)
		sealed := battle.OrderSealed{Order: b.whole.Field.Quotation(given)}
		if given.Source == turn.Deputy {
			sealed.DeputyFor = given.For
		}
		facts = append(facts, sealed)
		previews = append(previews, preview)
	}
	return side, facts, previews, nil
}

// SayReady lets the window close, for the asker's part.
func (o Orders) SayReady() (Outcome, error) {
	b, asker := o.b, o.b.session.Viewer()
	wasPaused := b.whole.Desk.Paused
	if err := b.whole.Orders().SayReady(asker, b.moment()); err != nil {
		return Outcome{}, err
	}
	return o.commitIntake(wasPaused, b.whole.SidesOf(asker)[0], battle.SaidReady{Player: asker.User})
}

// commitIntake is commitSealed for an order that changes only the desk's intake, unless it ends a pause.
// It spares encoding the rest of the battle to find it the same, which would be a third of the order's time.
func (o Orders) commitIntake(wasPaused bool, side regiment.Role, facts ...rules.Fact) (Outcome, error) {
	b := o.b
	if wasPaused || b.adjusted || !b.sheet.Value.InParts {
		return b.commitSealed(side, facts...)
	}
	_, intake := b.whole.Desk.Split()
	if err := b.parts().putIntake(intake, false); err != nil {
		return Outcome{}, err
	}
	return b.journalFacts(store.SealedEntry, b.whole.Audience(side), facts)
}

// Cancel takes back the asker's ready and their orders: all of them, or all that is sealed for one unit.
func (o Orders) Cancel(unit turn.Tag) (Outcome, error) {
	b, asker := o.b, o.b.session.Viewer()
	if err := b.whole.Running(); err != nil {
		return Outcome{}, err
	}
	wasReady := b.whole.Desk.Window.IsReady(asker.User)
	cancelled, err := b.whole.Orders().Cancel(asker, unit, b.moment())
	if err != nil {
		return Outcome{}, err
	}
	var facts []rules.Fact
	side := b.whole.SidesOf(asker)[0]
	for _, order := range cancelled {
		side = regiment.Role(order.Side)
		facts = append(facts, battle.OrderCancelled{Order: b.whole.Field.Quotation(order)})
	}
	if unit != "" {
		u, err := b.commanded(unit)
		if err != nil {
			return Outcome{}, err
		}
		if recalled := b.whole.Orders().Recall(u); recalled {
			side = u.Side
			facts = append(facts, battle.UnitRecalled{Unit: u.Ref()})
		}
	}
	if wasReady {
		facts = append(facts, battle.ReadyWithdrawn{})
	}
	if len(facts) == 0 {
		return Outcome{}, rules.Refuse("You have nothing to cancel in this window. %s lists what is sealed.", rules.ShowOrders)
	}
	if slices.ContainsFunc(cancelled, func(order turn.Order) bool { return regiment.Role(order.Side) != side }) {
		return b.commitSealed(side, battle.BothSidesCancelled{})
	}
	return b.commitSealed(side, facts...)
}

// Standing is a change to what a side does when it is silent.
type Standing struct {
	Side regiment.Role
	// Clear first takes back the standing orders for Unit or, with no tag, all of the asker's.
	Clear  bool
	Unit   turn.Tag
	Orders []turn.Order
	// Habits, if set, are the side's choices for every turn.
	Habits *battle.Habits
}

// Stand changes a side's standing orders.
func (o Orders) Stand(standing Standing) (Outcome, error) {
	b, asker := o.b, o.b.session.Viewer()
	side, err := b.speaksFor(standing.Side)
	if err != nil {
		return Outcome{}, err
	}
	var facts []rules.Fact
	if standing.Clear {
		b.whole.Orders().StandDown(asker, side, standing.Unit, b.moment())
		facts = append(facts, battle.StandingCleared{})
	}
	for _, order := range standing.Orders {
		order.Side = turn.Side(side)
		left, err := b.whole.Orders().Stand(asker, order, b.moment())
		if err != nil {
			return Outcome{}, err
		}
		facts = append(facts, battle.StandingLeft{Order: b.whole.Field.Quotation(left)})
	}
	if standing.Habits != nil {
		if err := b.whole.Orders().SetHabits(side, *standing.Habits); err != nil {
			return Outcome{}, err
		}
		facts = append(facts, battle.HabitsSet{Side: b.whole.Side(side).Name, Habits: *standing.Habits})
	}
	if len(facts) == 0 {
		return Outcome{}, rules.Refuse("Give a standing order that this battle's rules take, " +
			"or initiative:, preplan:, fours: or clear:.")
	}
	return b.commitSealed(side, facts...)
}
