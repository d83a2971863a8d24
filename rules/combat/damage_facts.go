package combat

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Harmed is damage from anything but an attack. The hits that it makes follow it.
type Harmed struct {
	Unit   string `json:"unit"`
	Damage Toll   `json:"damage"`
	Cause  Cause  `json:"cause"`
	Source Source `json:"source,omitzero"`
	By     string `json:"by,omitzero"`
}

// Kind implements rules.Fact.
func (Harmed) Kind() rules.FactKind { return "combat.harmed" }

// Words implements rules.Fact.
func (f Harmed) Words(rules.Names) words.Text {
	return words.Plain("%s %s %s from %s.", f.Unit, either(f.Damage.Troopers, "loses", "takes"), f.Damage, f.Cause.From(f.Source))
}

// LocationHit is the damage that one location takes, and what it has left.
type LocationHit struct {
	Unit string `json:"unit"`
	// By is the unit whose attack led to it, if any. So it is in the other facts about damage.
	By            string `json:"by,omitzero"`
	At            Place  `json:"at"`
	Rear          bool   `json:"rear,omitzero"`
	Points        int    `json:"points"`
	ArmorLeft     int    `json:"armor_left"`
	StructureLeft int    `json:"structure_left"`
}

// Kind implements rules.Fact.
func (LocationHit) Kind() rules.FactKind { return "combat.location-hit" }

// Words implements rules.Fact.
func (f LocationHit) Words(rules.Names) words.Text {
	place := f.At.String() + either(f.Rear, " (rear)", "")
	return words.Plain("%s %s takes %d: %d armor and %d structure left.", f.Unit, place, f.Points, f.ArmorLeft, f.StructureLeft)
}

// CoverHit is damage that strikes the unit's partial cover instead.
type CoverHit struct {
	Unit   string `json:"unit"`
	By     string `json:"by,omitzero"`
	At     Place  `json:"at"`
	Points int    `json:"points"`
}

// Kind implements rules.Fact.
func (CoverHit) Kind() rules.FactKind { return "combat.cover-hit" }

// Words implements rules.Fact.
func (f CoverHit) Words(rules.Names) words.Text {
	return words.Plain("%s is spared %d damage to the %s by its cover.", f.Unit, f.Points, f.At)
}

// PlatoonHit is the troopers that a platoon loses.
type PlatoonHit struct {
	Unit string `json:"unit"`
	By   string `json:"by,omitzero"`
	Lost int    `json:"lost"`
	Left int    `json:"left"`
}

// Kind implements rules.Fact.
func (PlatoonHit) Kind() rules.FactKind { return "combat.platoon-hit" }

// Words implements rules.Fact.
func (f PlatoonHit) Words(rules.Names) words.Text {
	return words.Plain("%s has %s left.", f.Unit, rules.Count(f.Left, "trooper"))
}

// LocationLost is a 'Mech's location destroyed.
type LocationLost struct {
	Unit string    `json:"unit"`
	By   string    `json:"by,omitzero"`
	At   Place     `json:"at"`
	How  severance `json:"how"`
}

type severance string

const (
	shotAway  severance = "damage"
	blownOff  severance = "critical"
	withTorso severance = "with-torso"
)

// Kind implements rules.Fact.
func (LocationLost) Kind() rules.FactKind { return "combat.location-lost" }

// Words implements rules.Fact.
func (f LocationLost) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f LocationLost) Clause() string {
	return "loses its " + f.At.String() + map[severance]string{blownOff: " to a critical hit", withTorso: " with the torso"}[f.How]
}

// SuitLost is a battle armor trooper killed.
type SuitLost struct {
	Unit string        `json:"unit"`
	By   string        `json:"by,omitzero"`
	Suit unit.Location `json:"suit"`
	Left int           `json:"left"`
}

// Kind implements rules.Fact.
func (SuitLost) Kind() rules.FactKind { return "combat.suit-lost" }

// Words implements rules.Fact.
func (f SuitLost) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f SuitLost) Clause() string { return fmt.Sprintf("loses %s, and has %d left", f.Suit, f.Left) }

// CriticalRolled is a roll for critical hits, with its modifier added.
type CriticalRolled struct {
	Unit string `json:"unit"`
	At   Place  `json:"at"`
	Roll int    `json:"roll"`
	// Hits is nil where the roll gives no count: on a vehicle, and where it blows a limb off.
	Hits *int `json:"hits,omitzero"`
}

// Kind implements rules.Fact.
func (CriticalRolled) Kind() rules.FactKind { return "combat.critical-rolled" }

// Words implements rules.Fact.
func (f CriticalRolled) Words(rules.Names) words.Text {
	if f.Hits == nil {
		return words.Plain("%s critical roll of %d on the %s.", f.Unit, f.Roll, f.At)
	}
	return words.Plain("%s critical roll of %d on the %s: %s.", f.Unit, f.Roll, f.At, rules.Count(*f.Hits, "hit"))
}

// CriticalHit is a hit on a 'Mech's slot, or a result on a vehicle's table.
type CriticalHit struct {
	Unit string `json:"unit"`
	By   string `json:"by,omitzero"`
	At   Place  `json:"at"`
	// Slot is counted from 1, and is 0 on a vehicle.
	Slot int `json:"slot,omitzero"`
	// Item is the name of what is in the slot, or of the vehicle's weapon.
	Item   string `json:"item,omitzero"`
	Result mishap `json:"result,omitzero"`
}

// Kind implements rules.Fact.
func (CriticalHit) Kind() rules.FactKind { return "combat.critical-hit" }

// Words implements rules.Fact.
func (f CriticalHit) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f CriticalHit) Clause() string {
	return fmt.Sprintf("takes a critical hit: %s (%s)", f.Part(), f.At)
}

// Part names what was struck: "gyro", "driver hit", "PPC jammed".
func (f CriticalHit) Part() string {
	switch f.Result {
	case "":
		return f.Item
	case weaponJammed:
		return f.Item + " jammed"
	case weaponDestroyed:
		return f.Item + " destroyed"
	}
	return string(f.Result)
}

// Exploded is ammunition or a weapon that blows up inside the unit.
type Exploded struct {
	Unit string `json:"unit"`
	By   string `json:"by,omitzero"`
	At   Place  `json:"at"`
	// Item is empty where all of a vehicle's ammunition goes.
	Item   string `json:"item,omitzero"`
	Points int    `json:"points"`
}

// Kind implements rules.Fact.
func (Exploded) Kind() rules.FactKind { return "combat.exploded" }

// Words implements rules.Fact.
func (f Exploded) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f Exploded) Clause() string {
	return fmt.Sprintf("%s explodes for %d damage", cmp.Or(f.Item, "ammunition"), f.Points)
}

// BlastContained is the part of an explosion that CASE keeps from the structure.
type BlastContained struct {
	Unit   string `json:"unit"`
	Points int    `json:"points"`
	// Vented is a vehicle's, which goes out through the rear armor.
	Vented bool `json:"vented,omitzero"`
}

// Kind implements rules.Fact.
func (BlastContained) Kind() rules.FactKind { return "combat.blast-contained" }

// Words implements rules.Fact.
func (f BlastContained) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f BlastContained) Clause() string {
	if f.Vented {
		return "has CASE, which vents the blast through the rear armor and stuns the crew"
	}
	return fmt.Sprintf("is spared the other %d by CASE", f.Points)
}

// MotiveRolled is a vehicle's roll for motive damage: the dice, and then their modifiers.
type MotiveRolled struct {
	Unit string          `json:"unit"`
	Roll rules.Modifiers `json:"roll"`
}

// Kind implements rules.Fact.
func (MotiveRolled) Kind() rules.FactKind { return "combat.motive-rolled" }

// Words implements rules.Fact.
func (f MotiveRolled) Words(rules.Names) words.Text {
	return words.Plain("%s motive damage roll: %s.", f.Unit, Itemise(f.Roll))
}

// MotiveDamaged is damage to what moves a vehicle.
type MotiveDamaged struct {
	Unit       string       `json:"unit"`
	By         string       `json:"by,omitzero"`
	Degree     motiveDegree `json:"degree"`
	CruiseLeft int          `json:"cruise_left"`
}

type motiveDegree string

const (
	minorMotive    motiveDegree = "minor"
	moderateMotive motiveDegree = "moderate"
	heavyMotive    motiveDegree = "heavy"
	immobilized    motiveDegree = "immobilized"
	rotorMotive    motiveDegree = "rotor"
)

// Kind implements rules.Fact.
func (MotiveDamaged) Kind() rules.FactKind { return "combat.motive-damaged" }

// Words implements rules.Fact.
func (f MotiveDamaged) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f MotiveDamaged) Clause() string {
	switch f.Degree {
	case minorMotive:
		return "takes minor motive damage"
	case immobilized:
		return "is immobilized"
	case rotorMotive:
		return fmt.Sprintf("rotor is damaged: %d cruising MP left", f.CruiseLeft)
	}
	return fmt.Sprintf("takes %s motive damage: %d cruising MP left", f.Degree, f.CruiseLeft)
}

// Destroyed is a unit put out of the battle.
type Destroyed struct {
	Unit string    `json:"unit"`
	By   string    `json:"by,omitzero"`
	Why  unit.Loss `json:"why"`
}

// Kind implements rules.Fact.
func (Destroyed) Kind() rules.FactKind { return "combat.destroyed" }

// Words implements rules.Fact.
func (f Destroyed) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f Destroyed) Clause() string { return "is out of the battle: " + string(f.Why) }
