package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Muster brings a force to a battle with its own copy of every unit that can fight.
func Muster(id rules.SheetID, f *force.Force, r regiment.Regiment) Entrant {
	e := Entrant{Force: Force{ID: id, Name: f.Name, Faction: f.Faction, Secret: f.Secret}, Contingent: Contingent{Regiment: r, Detachment: f.Detachment}}
	for _, lance := range f.Fielded() {
		for _, sheet := range lance.Units {
			if sheet.Unfit() != "" {
				e.Unfit++
				continue
			}
			came := &Condition{Damage: sheet.Damage.Clone(), Hits: sheet.Pilot.Hits}
			sheet.Damage = sheet.Damage.Clone()
			design := &sheet.Design
			e.Units = append(e.Units, Unit{
				Tag: Tag(sheet.Tag), Name: sheet.Name, Lance: lance.Letter, Owner: f.Commander(&sheet),
				Kind: kindOf(design), RunMP: design.Run(), Sheet: &sheet, Came: came,
				Agile: design.Motive == unit.Hover || design.Kind == unit.Mech && sheet.Damage.JumpLeft(design) > 0,
			})
		}
	}
	return e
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

// inferConditions states what the forces' own factions say about enemies and allies.
func (b *Battle) inferConditions() {
	facts := map[Role]*[]regiment.Fact{Attacker: &b.Conditions.Attacker, Defender: &b.Conditions.Defender}
	fields := func(role Role, faction regiment.Table) bool {
		return slices.ContainsFunc(b.Side(role).Forces, func(f Force) bool { return f.Faction == faction })
	}
	for role, known := range facts {
		*known = withFact(*known, regiment.EnemyCapellan, fields(role.Opponent(), regiment.CapellanConfederation))
		*known = withFact(*known, regiment.EnemyCombine, fields(role.Opponent(), regiment.DraconisCombine))
		*known = withFact(*known, regiment.AllyCapellan, fields(role, regiment.CapellanConfederation) && len(b.Side(role).Forces) > 1)
	}
}

// criticalHit marks a breakdown on a slot chosen at random, and says where it fell.
func criticalHit(u *Unit, part regiment.Part, roll dice.Roller) Breakdown {
	if u.Sheet == nil {
		return Breakdown{Part: part}
	}
	kind := map[regiment.Part]unit.SlotKind{
		regiment.Engine: unit.SlotEngine, regiment.Sensors: unit.SlotSensors, regiment.FootActuator: unit.SlotFoot,
		regiment.JumpJet: unit.SlotJumpJet, regiment.Shoulder: unit.SlotShoulder, regiment.Gyro: unit.SlotGyro,
	}[part]
	type spot struct {
		location unit.Location
		slot     int
	}
	var spots []spot
	design, damage := &u.Sheet.Design, &u.Sheet.Damage
	for _, section := range design.Sections {
		for i, slot := range section.Slots {
			if slot.Kind == kind && !damage.SlotHit(design, section.Location, i) {
				spots = append(spots, spot{section.Location, i})
			}
		}
	}
	if len(spots) == 0 {
		return Breakdown{Part: part, Harmless: true}
	}
	hit := dice.Pick(roll, "which slot the breakdown strikes", spots)
	damage.HitSlot(hit.location, hit.slot)
	return Breakdown{Part: part, Location: design.Place(hit.location), Slot: hit.slot + 1}
}
