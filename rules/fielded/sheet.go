// Package fielded holds a BattleTech unit as it takes part in a battle. It is
// shared by the rule sets that field such units, and by the aftermath.
package fielded

import (
	"encoding/json"
	"errors"
	"maps"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// Sheet is a unit's record sheet for one battle.
type Sheet struct {
	// Came is the unit as its force sent it. It never changes.
	Came force.Unit
	// Condition is the one record of the unit's damage during the battle. A rule set's Fighter points to it.
	combat.Condition
}

// Of gives a unit's record sheet, or nil if the unit is of a rule set's own kind.
func Of(u *battle.Unit) *Sheet {
	if u.Sheet == nil {
		return nil
	}
	return u.Sheet.(*Sheet) // fails only if a stored battle was not attached
}

// Now gives a copy of the unit as it would now go home.
func (s *Sheet) Now() *force.Unit {
	now := s.standing()
	now.Damage = now.Damage.Clone()
	// A gun that was lent for the battle takes its ammunition with it.
	maps.DeleteFunc(now.Damage.Bins, func(bin int, _ unit.Load) bool { return bin >= len(now.Design.Bins) })
	return now
}

// standing gives the unit as it now stands. It shares the sheet's damage, so it is only for reading.
func (s *Sheet) standing() *force.Unit {
	now := s.Came
	now.Damage = s.Damage
	now.Pilot.Hits = s.PilotHits
	return &now
}

// Unfit says why the unit cannot fight, or is empty.
func (s *Sheet) Unfit() unit.Loss {
	if s.PilotHits >= force.FatalHits {
		return unit.PilotDead
	}
	return s.Damage.Destroyed(&s.Came.Design)
}

// CanFight implements battle.Sheet.
func (s *Sheet) CanFight() bool { return s.Unfit() == "" }

// Copy implements battle.Sheet.
func (s *Sheet) Copy() battle.Sheet { return &Sheet{Came: s.Came, Condition: s.Clone()} }

// Unseen implements battle.Sheet.
func (s *Sheet) Unseen(secretForce bool) battle.Sheet {
	if secretForce {
		return &Sheet{}
	}
	return newSheet(s.Came)
}

func newSheet(came force.Unit) *Sheet {
	return &Sheet{Came: came, Condition: combat.Condition{Damage: came.Damage.Clone(), PilotHits: came.Pilot.Hits}}
}

// Attach makes a fighter the unit's own: what then happens to the fighter happens to the unit's sheet and its Edge.
func Attach(f *combat.Fighter, u *battle.Unit) {
	s := Of(u)
	f.Tag = string(u.Tag)
	f.Design = &s.Came.Design
	f.Gunnery, f.Piloting = s.Came.Pilot.Gunnery, s.Came.Pilot.Piloting
	f.Form = s.Came.Pilot.Form
	f.AntiMechTrained = u.Trained
	f.Condition = &s.Condition
	f.Edge = &u.Edge
	f.Ejected = u.Crew != ""
	if u.Fighting() {
		f.Out = s.Unfit()
	}
}

// arrival is the stored form of the condition in which a unit came.
type arrival struct {
	Damage unit.Damage `json:"damage,omitzero"`
	Hits   int         `json:"hits,omitempty"`
}

// Stored implements battle.Sheet.
func (s *Sheet) Stored() (now, came any) {
	return s.standing(), arrival{Damage: s.Came.Damage, Hits: s.Came.Pilot.Hits}
}

// Reader reads stored sheets. A rule set that fields BattleTech units embeds it.
type Reader struct{}

// ReadSheet implements battle.SheetReader.
func (Reader) ReadSheet(now, came json.RawMessage) (battle.Sheet, error) {
	var u force.Unit
	var before arrival
	if err := errors.Join(json.Unmarshal(now, &u), json.Unmarshal(came, &before)); err != nil {
		return nil, err
	}
	condition := combat.Condition{Damage: u.Damage, PilotHits: u.Pilot.Hits}
	u.Damage = before.Damage
	u.Pilot.Hits = before.Hits
	return &Sheet{Came: u, Condition: condition}, nil
}
