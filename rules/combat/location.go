package combat

import (
	"cmp"

	"adjutant/rules/unit"
)

// Table is a 'Mech's hit location table. Other units have only the one.
type Table string

// The hit location tables.
const (
	Normal     Table = ""
	PunchTable Table = "punch"
	KickTable  Table = "kick"
)

// Hit is one group of damage and where it landed.
type Hit struct {
	// Roll is the location roll, or 0 if none was needed.
	Roll     int           `json:"roll,omitzero"`
	Location unit.Location `json:"location"`
	Rear     bool          `json:"rear,omitzero"`
	Points   int           `json:"points,omitzero"`
	// Critical calls for a critical roll even through armor, and Motive for a motive damage roll.
	Critical bool `json:"critical,omitzero"`
	Motive   bool `json:"motive,omitzero"`
	// Piercing, if not 0, calls for a critical roll with this modifier where only armor is damaged.
	Piercing int `json:"piercing,omitzero"`
	// Absorbed is what a building took out of it, beyond its Points.
	Absorbed int `json:"absorbed,omitzero"`
	// Spiked is a blow that landed on spikes.
	Spiked bool `json:"spiked,omitzero"`
	// Covered hits strike the cover instead.
	Covered bool `json:"covered,omitzero"`
}

// hull is the location of a vehicle that faces this side.
func (s Side) hull() unit.Location {
	switch s {
	case Left:
		return unit.LeftSide
	case Right:
		return unit.RightSide
	case Rear:
		return unit.Rear
	default:
		return unit.Front
	}
}

func (d damage) rollLocation(t Table, side Side) (roll int, at unit.Location) {
	columns := locationTables()[t]
	column, ok := columns[side.String()]
	if !ok {
		column = columns[Front.String()]
	}
	dice := either(len(column) > 6, 2, 1)
	roll = d.d6(dice, "hit location")
	return roll, column[roll-dice]
}

// locate finds where one group lands on a 'Mech or vehicle.
func (d damage) locate(h Harm) Hit {
	f := d.f
	hit := Hit{Location: h.At, Piercing: h.piercing}
	switch {
	case h.At != "":
	case f.isMech():
		t := cmp.Or(h.Table, "normal")
		if f.Design.Motive == unit.Quad && h.Table != Normal {
			t = "quad-" + t
		}
		hit.Roll, hit.Location = d.rollLocation(t, h.Side)
		hit.Critical = h.Table == Normal && hit.Roll == 2
	default:
		hit.Roll, hit.Location = d.rollLocation(Table(f.Design.Kind), h.Side)
		if hit.Location == unit.Turret && !f.Design.HasTurret() {
			hit.Location = h.Side.hull()
		}
		hit.Critical = hit.Roll == 2 || hit.Roll == 12 || hit.Roll == 8 && (h.Side == Left || h.Side == Right)
		hit.Motive = f.Design.Kind == unit.Vehicle && (3 <= hit.Roll && hit.Roll <= 5 || hit.Roll == 9)
	}
	hit.Rear = h.Side == Rear && f.isMech()
	hit.Covered = h.cover && f.Design.IsLeg(hit.Location)
	hit.Critical = hit.Critical || h.critical
	return hit
}

// pickTrooper rolls a die for a living trooper, as at the table: again if it names none.
func (d damage) pickTrooper() (roll int, at unit.Location) {
	f := d.f
	suits := f.Design.Sections
	if f.Troopers() <= 1 {
		for _, s := range suits {
			if !f.lost(s.Location) {
				return 0, s.Location
			}
		}
		return 0, suits[0].Location
	}
	for {
		roll = d.dice.Roll(1, max(6, len(suits)), f.Tag+" trooper hit").Total()
		if roll <= len(suits) && !f.lost(suits[roll-1].Location) {
			return roll, suits[roll-1].Location
		}
	}
}
