package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/turn"
)

// unitKey is a unit in its own force. It goes by unit, since a battle need not take all of a force.
type unitKey struct {
	force rules.SheetID
	tag   turn.Tag
}

func keyOf(b *battle.Battle, u *battle.Unit) unitKey {
	return unitKey{force: b.Side(u.Side).Forces[u.Force].ID, tag: u.HomeTag}
}

// whereabouts says which battle each unit and each seated character is in. It is worked out from the battles, and stored nowhere.
type whereabouts struct {
	units      map[unitKey]rules.Ref
	characters map[rules.SheetID]rules.Ref
}

// locate reads the battles that are on, but for those left out.
func locate(session *Session, leftOut ...rules.SheetID) (whereabouts, error) {
	w := whereabouts{units: map[unitKey]rules.Ref{}, characters: map[rules.SheetID]rules.Ref{}}
	running, err := Battles().every(session)
	for _, s := range running {
		if slices.Contains(leftOut, s.ID) {
			continue
		}
		b := s.Value.Battle
		if err := session.host.RuleSets.Attach(b); err != nil {
			return w, err
		}
		for _, u := range b.Units {
			w.place(s, u)
		}
	}
	return w, err
}

func (w whereabouts) place(s *Sheet[BattleSheet], u *battle.Unit) {
	fought := rules.Ref{ID: s.ID, Name: s.Value.Battle.Name}
	w.units[keyOf(s.Value.Battle, u)] = fought
	if id := fielded.CharacterIn(u); id != 0 {
		w.characters[id] = fought
	}
}

// Absence parts some of a force's units into those at home and those in a battle.
type Absence struct {
	Home, Away []*force.Unit
	// Battle is where the first of Away is.
	Battle rules.Ref
}

func (w whereabouts) absence(id rules.SheetID, units []*force.Unit) Absence {
	var a Absence
	for _, u := range units {
		fought, fighting := w.units[unitKey{force: id, tag: turn.Tag(u.Tag)}]
		if !fighting {
			a.Home = append(a.Home, u)
			continue
		}
		if len(a.Away) == 0 {
			a.Battle = fought
		}
		a.Away = append(a.Away, u)
	}
	return a
}

// AbsenceAmong is for an order to many units, which can pass over those that the guard would refuse.
func AbsenceAmong(session *Session, s *ForceSheet, units []*force.Unit) (Absence, error) {
	w, err := locate(session)
	return w.absence(s.ID, units), err
}

// Refusal is nil if nobody is away.
func (a Absence) Refusal() error {
	if len(a.Away) == 0 {
		return nil
	}
	return refuseChange(a.Away[0].Label(), a.Battle)
}

func refuseChange(who string, fought rules.Ref) error {
	return rules.Refuse("%s is fighting in %s, and must stay as is until that has ended.", who, fought)
}
