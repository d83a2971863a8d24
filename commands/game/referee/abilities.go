package referee

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// BattleAbilities takes what a side does with its regiments' abilities, outside a window's orders.
type BattleAbilities struct{ b *Battle }

// Abilities gives the operations on the asker's side. One who speaks for a single side may leave it unnamed.
func (b *Battle) Abilities() BattleAbilities { return BattleAbilities{b} }

// Hide has a unit start hidden at a typed place.
func (a BattleAbilities) Hide(unit battle.Tag, place string) (BattleOutcome, error) {
	u, err := a.b.commanded(unit)
	if err != nil {
		return BattleOutcome{}, err
	}
	if err := a.b.whole.Setup().Hide(u, place); err != nil {
		return BattleOutcome{}, err
	}
	return a.b.commitSealed(u.Side, battle.StartsHidden{Unit: u.Ref(), At: u.Hidden})
}

// PlaceMarks lays minefields or pre-plots at typed places. With afresh, those already placed are lifted first.
func (a BattleAbilities) PlaceMarks(named battle.Role, kind regiment.Ability, places string, afresh bool) (BattleOutcome, error) {
	side, err := a.b.speaksFor(named)
	if err != nil {
		return BattleOutcome{}, err
	}
	placed, err := a.b.whole.Setup().PlaceMarks(side, kind, places, afresh)
	if err != nil {
		return BattleOutcome{}, err
	}
	return a.b.commitSealed(side, placed)
}

// Choose makes a side's other choices of set-up, which are all public or all secret.
func (a BattleAbilities) Choose(named battle.Role, choices battle.SetUpChoices) (BattleOutcome, error) {
	side, err := a.b.speaksFor(named)
	if err != nil {
		return BattleOutcome{}, err
	}
	var public battle.Report
	secret, err := a.b.whole.Setup().Choose(side, choices, &public)
	if err != nil {
		return BattleOutcome{}, err
	}
	if len(secret) > 0 {
		return a.b.commitSealed(side, secret...)
	}
	return a.b.commitReport(rules.Event{Fact: battle.SetUpChosen{Side: a.b.whole.Side(side).Name}}, &public)
}

// WriteTrip seals a unit's orders to leave the map and come back.
func (a BattleAbilities) WriteTrip(unit battle.Tag, trip battle.Trip) (BattleOutcome, error) {
	u, err := a.b.commanded(unit)
	if err != nil {
		return BattleOutcome{}, err
	}
	if err := a.b.whole.Trips().WriteTrip(u, trip); err != nil {
		return BattleOutcome{}, err
	}
	return a.b.commitSealed(u.Side, battle.TripSealed{Unit: u.Ref(), Trip: *u.Trip})
}

// CallReserves brings a typed list of reserves on at the start of the next turn. An empty list means all.
func (a BattleAbilities) CallReserves(named battle.Role, units string) (BattleOutcome, error) {
	whole := a.b.whole
	side, err := a.b.speaksFor(named)
	if err != nil {
		return BattleOutcome{}, err
	}
	called, err := whole.FindUnitsAmong(whole.Reserves(side), units, side)
	if err != nil {
		return BattleOutcome{}, err
	}
	if called, err = whole.Trips().CallReserves(side, called); err != nil {
		return BattleOutcome{}, err
	}
	return a.b.commitSealed(side, battle.ReservesCalled{Turn: whole.Turn + 1, Units: battle.Tags(called)})
}

// Disclose shows everyone what a side has hidden under a typed name or at a typed place.
func (a BattleAbilities) Disclose(named battle.Role, what string) (BattleOutcome, error) {
	side, err := a.b.speaksFor(named)
	if err != nil {
		return BattleOutcome{}, err
	}
	var report battle.Report
	if err := a.b.whole.Orders().Disclose(side, what, &report); err != nil {
		return BattleOutcome{}, err
	}
	return a.b.commitReport(rules.Event{Fact: battle.SecretDisclosed{Side: a.b.whole.Side(side).Name}}, &report)
}

// SpendEdge spends a unit's point of Edge on a roll made at the table, which ends its hiding.
func (a BattleAbilities) SpendEdge(unit battle.Tag, roll string) (BattleOutcome, error) {
	u, err := a.b.commanded(unit)
	if err != nil {
		return BattleOutcome{}, err
	}
	var report battle.Report
	a.b.whole.Reveal(u, &report)
	if spent := a.b.whole.SpendEdge(u, roll, &report); !spent {
		return BattleOutcome{}, rules.Refuse("%s has no Edge to spend.", u)
	}
	return a.b.commitReport(rules.Event{Fact: battle.EdgeClaimed{Unit: u.Tag}}, &report)
}
