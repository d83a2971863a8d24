package referee

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Abilities takes what a side does with its regiments' abilities, outside a window's orders.
type Abilities struct{ b *Battle }

// Abilities gives the operations on the asker's side. One who speaks for a single side may leave it unnamed.
func (b *Battle) Abilities() Abilities { return Abilities{b} }

// side settles whom the asker acts for, in a window that is not locked.
func (a Abilities) side(named regiment.Role) (regiment.Role, error) {
	if err := a.b.whole.TakesOrders(); err != nil {
		return "", err
	}
	return a.b.speaksFor(named)
}

// unit finds one that the asker commands, in a window that is not locked.
func (a Abilities) unit(tag turn.Tag) (*battle.Unit, error) {
	if err := a.b.whole.TakesOrders(); err != nil {
		return nil, err
	}
	return a.b.commanded(tag)
}

// Hide has a unit start hidden at a typed place.
func (a Abilities) Hide(unit turn.Tag, place string) (Outcome, error) {
	u, err := a.unit(unit)
	if err != nil {
		return Outcome{}, err
	}
	if err := a.b.whole.Setup().Hide(u, place); err != nil {
		return Outcome{}, err
	}
	return a.b.commitSealed(u.Side, battle.StartsHidden{Unit: u.Ref(), At: u.Hidden})
}

// PlaceMarks lays minefields or pre-plots at typed places. With afresh, those already placed are lifted first.
func (a Abilities) PlaceMarks(named regiment.Role, kind regiment.Ability, places []string, afresh bool) (Outcome, error) {
	side, err := a.side(named)
	if err != nil {
		return Outcome{}, err
	}
	placed, err := a.b.whole.Setup().PlaceMarks(side, kind, places, afresh)
	if err != nil {
		return Outcome{}, err
	}
	return a.b.commitSealed(side, placed)
}

// Choose makes a side's other choices of set-up, which are all public or all secret.
func (a Abilities) Choose(named regiment.Role, choices battle.SetUpChoices) (Outcome, error) {
	side, err := a.side(named)
	if err != nil {
		return Outcome{}, err
	}
	var public battle.Report
	secret, err := a.b.whole.Setup().Choose(side, choices, &public)
	if err != nil {
		return Outcome{}, err
	}
	if len(secret) > 0 {
		return a.b.commitSealed(side, secret...)
	}
	return a.b.commitReport(rules.Event{Fact: battle.SetUpChosen{Side: a.b.whole.Side(side).Name}}, &public)
}

// WriteTrip seals a unit's orders to leave the map and come back.
func (a Abilities) WriteTrip(unit turn.Tag, trip battle.Trip) (Outcome, error) {
	u, err := a.unit(unit)
	if err != nil {
		return Outcome{}, err
	}
	if err := a.b.whole.Trips().WriteTrip(u, trip); err != nil {
		return Outcome{}, err
	}
	return a.b.commitSealed(u.Side, battle.TripSealed{Unit: u.Ref(), Trip: *u.Trip})
}

// CallReserves brings a typed list of reserves on at the start of the next turn. An empty list means all.
func (a Abilities) CallReserves(named regiment.Role, units string) (Outcome, error) {
	whole := a.b.whole
	side, err := a.side(named)
	if err != nil {
		return Outcome{}, err
	}
	called, err := whole.FindUnitsAmong(whole.Reserves(side), units, side)
	if err != nil {
		return Outcome{}, err
	}
	called, err = whole.Trips().CallReserves(side, called)
	if err != nil {
		return Outcome{}, err
	}
	return a.b.commitSealed(side, battle.ReservesCalled{Turn: whole.Turn + 1, Units: battle.Tags(called)})
}

// Disclose shows everyone what a side has hidden under a typed name or at a typed place.
func (a Abilities) Disclose(named regiment.Role, what string) (Outcome, error) {
	side, err := a.side(named)
	if err != nil {
		return Outcome{}, err
	}
	var report battle.Report
	if err := a.b.whole.Orders().Disclose(side, what, &report); err != nil {
		return Outcome{}, err
	}
	return a.b.commitReport(rules.Event{Fact: battle.SecretDisclosed{Side: a.b.whole.Side(side).Name}}, &report)
}

// SpendEdge spends a unit's point of Edge on a roll made at the table, which ends its hiding.
func (a Abilities) SpendEdge(unit turn.Tag, roll string) (Outcome, error) {
	u, err := a.unit(unit)
	if err != nil {
		return Outcome{}, err
	}
	var report battle.Report
	a.b.whole.Reveal(u, &report)
	if spent := a.b.whole.SpendEdge(u, roll, &report); !spent {
		return Outcome{}, rules.Refuse("%s has no Edge to spend.", u)
	}
	return a.b.commitReport(rules.Event{Fact: battle.EdgeClaimed{Unit: u.Tag}}, &report)
}
