package fielded

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Muster brings a force to a battle with its own copy of every unit that can fight.
func Muster(id rules.SheetID, f *force.Force, r regiment.Regiment) battle.Entrant {
	e := battle.Entrant{
		Force:      battle.Force{ID: id, Name: f.Name, Faction: f.Faction, Secret: f.Secret},
		Contingent: battle.Contingent{Regiment: r, Detachment: f.Detachment},
	}
	for _, lance := range f.Fielded() {
		for _, u := range lance.Units {
			if reason := KeptHome(&u); reason != "" {
				e.LeaveBehind(u.Name, battle.Unfitness(reason))
				continue
			}
			u.Damage = u.Damage.Clone()
			design := &u.Design
			e.Units = append(e.Units, battle.Unit{
				Tag: turn.Tag(u.Tag), Name: u.Name, Lance: lance.Letter, Owner: f.Commander(&u),
				Kind: kindOf(design), RunMP: design.Run(), Sheet: newSheet(u),
				Agile: design.Motive == unit.Hover || design.Kind == unit.Mech && u.Damage.JumpLeft(design) > 0,
			})
		}
	}
	return e
}

// KeptHome says why a unit would stay behind if a battle began now. It is empty for one that can go.
func KeptHome(u *force.Unit) unit.Loss {
	reason := u.Unfit()
	if reason == "" && u.Pilot.Form != nil && u.Pilot.Form.Unconscious {
		return unit.PilotUnconscious
	}
	return reason
}

func kindOf(d *unit.Design) regiment.UnitKind {
	switch {
	case d.Kind == unit.Mech:
		return regiment.Mech
	case d.Kind.IsTroops():
		return regiment.Infantry
	}
	return regiment.Vehicle
}

// BreakDown implements battle.Sheet. The critical hit falls on a slot chosen at random.
func (s *Sheet) BreakDown(part regiment.Part, roll dice.Roller) battle.Breakdown {
	kind := map[regiment.Part]unit.SlotKind{
		regiment.Engine: unit.SlotEngine, regiment.Sensors: unit.SlotSensors, regiment.FootActuator: unit.SlotFoot,
		regiment.JumpJet: unit.SlotJumpJet, regiment.Shoulder: unit.SlotShoulder, regiment.Gyro: unit.SlotGyro,
	}[part]
	type spot struct {
		location unit.Location
		slot     int
	}
	var spots []spot
	design, damage := &s.Came.Design, &s.Damage
	for _, section := range design.Sections {
		for i, slot := range section.Slots {
			if slot.Kind == kind && !damage.SlotHit(design, section.Location, i) {
				spots = append(spots, spot{section.Location, i})
			}
		}
	}
	if len(spots) == 0 {
		return battle.Breakdown{Part: part, Harmless: true}
	}
	hit := dice.Pick(roll, "which slot the breakdown strikes", spots)
	damage.HitSlot(hit.location, hit.slot)
	return battle.Breakdown{Part: part, Location: design.Place(hit.location), Slot: hit.slot + 1}
}
