package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Listed is one unit of a force of any kind, as the guard on battles sees it.
type Listed struct {
	Tag  turn.Tag
	Name string
	// Player commands it, and Character sits in it. Either may be zero.
	Player    rules.UserID
	Character rules.SheetID
	// Record is the rule set's own record of the unit, which the guard only compares.
	Record any
}

// ForceKinds lists the kinds of sheet that hold forces.
func (w Whole) ForceKinds() (kinds []store.Kind) {
	for kind, exporter := range w.session.host.Exporters {
		if exporter.roster != nil {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}

// Roster lists the units on a force's sheet, which has none if it does not exist.
func (w Whole) Roster(sheet store.Sheet) ([]Listed, error) {
	if sheet.JSON == "" {
		return nil, nil
	}
	return w.session.host.Exporters[sheet.Kind].roster(w.session, sheet)
}

// storedRoster is a collection's Roster for a sheet as it is stored. It is nil if the collection holds no forces.
func (s Collection[T]) storedRoster() func(*Session, store.Sheet) ([]Listed, error) {
	if s.Roster == nil {
		return nil
	}
	return func(session *Session, stored store.Sheet) ([]Listed, error) {
		found, err := s.Decode(stored)
		if err != nil {
			return nil, err
		}
		return s.Roster(session, &found.Value)
	}
}
