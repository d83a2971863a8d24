package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/turn"
)

// UnitKey is a unit in its own force. It goes by unit, since a battle need not take all of a force.
type UnitKey struct {
	Force rules.SheetID
	Tag   turn.Tag
}

// KeyOf says where a battle's unit came from.
func KeyOf(b *battle.Battle, u *battle.Unit) UnitKey {
	return UnitKey{Force: b.Side(u.Side).Forces[u.Force].ID, Tag: u.HomeTag}
}

// Whereabouts says which battle each unit and each seated character is in. It is worked out from the battles, and stored nowhere.
type Whereabouts struct {
	Units      map[UnitKey]rules.Ref
	Characters map[rules.SheetID]rules.Ref
	// OnFoot is true of the characters who are in a skirmish.
	OnFoot map[rules.SheetID]bool
	// reader is who will be told. A battle in a private thread that they do not see goes unnamed.
	reader rules.Viewer
}

// AnyBattle reports whether a battle is on, without reading one.
func (w Whole) AnyBattle() (bool, error) { return anyBattle(w.session) }

// Locate reads the battles that are on, but for those left out.
func (w Whole) Locate(leftOut ...rules.SheetID) (Whereabouts, error) {
	return locate(w.session, w.session.viewer, leftOut...)
}

func locate(session *Session, reader rules.Viewer, leftOut ...rules.SheetID) (Whereabouts, error) {
	w := Whereabouts{Units: map[UnitKey]rules.Ref{}, Characters: map[rules.SheetID]rules.Ref{}, reader: reader}
	w.OnFoot = map[rules.SheetID]bool{}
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
			w.Place(s, u)
		}
	}
	return w, err
}

// Place notes that a unit, and any character in it, is in a battle.
func (w Whereabouts) Place(s *Sheet[BattleSheet], u *battle.Unit) {
	fought := rules.Ref{ID: s.ID, Name: s.Value.Battle.Name}
	if !w.reader.Sees(s.Value.Room) {
		fought = rules.Ref{Name: "a battle elsewhere"}
	}
	if !s.Value.Battle.IsPersonal() {
		w.Units[KeyOf(s.Value.Battle, u)] = fought
	}
	if id := fielded.CharacterOf(u); id != 0 {
		w.Characters[id] = fought
		w.OnFoot[id] = u.Character != 0
	}
}

// Absence parts some of a force's units into those at home and those in a battle.
type Absence struct {
	Home, Away []*force.Unit
	// Battle is where the first of Away is.
	Battle rules.Ref
}

// Absence parts some units of a force.
func (w Whereabouts) Absence(id rules.SheetID, units []*force.Unit) Absence {
	var a Absence
	for _, u := range units {
		fought, fighting := w.Units[UnitKey{Force: id, Tag: turn.Tag(u.Tag)}]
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
	w, err := locate(session, session.Everyone())
	return w.Absence(s.ID, units), err
}

// Refusal is nil if nobody is away.
func (a Absence) Refusal() error {
	if len(a.Away) == 0 {
		return nil
	}
	return RefuseChange(a.Away[0].Label(), a.Battle)
}

// RefuseChange is for an order to a unit or a character that is in a battle.
func RefuseChange(who string, fought rules.Ref) error {
	return rules.Refuse("%s is fighting in %s, and must stay as is until that has ended.", who, fought)
}
