package unit

import (
	"reflect"
	"slices"
)

// Fresh reports whether the unit is just as its design, ammunition included.
func (g Damage) Fresh() bool {
	return len(g.Armor)+len(g.Rear)+len(g.Structure)+len(g.Slots)+len(g.Bins)+len(g.Weapons) == 0 &&
		reflect.ValueOf(g.Vehicle).IsZero()
}

// ArmorLeft is a location's armor. Only a torso has a rear.
func (g Damage) ArmorLeft(d *Design, l Location, rear bool) int {
	if rear && l.IsTorso() {
		return d.Section(l).Rear - g.Rear[l]
	}
	return d.Section(l).Armor - g.Armor[l]
}

// StructureLeft is a location's internal structure.
func (g Damage) StructureLeft(d *Design, l Location) int {
	return d.Section(l).Structure - g.Structure[l]
}

// Lost reports whether a location is destroyed.
func (g Damage) Lost(d *Design, l Location) bool {
	lost := g.Structure[l]
	return lost > 0 && lost >= d.Section(l).Structure
}

// TroopersLeft counts a squad's or platoon's living troopers.
func (g Damage) TroopersLeft(d *Design) int {
	if !d.Kind.IsTroops() {
		return 0
	}
	left := 0
	for _, s := range d.Sections {
		left += s.Structure - g.Structure[s.Location]
	}
	return left
}

// SlotHit reports whether a slot has taken a critical hit or gone with its location.
func (g Damage) SlotHit(d *Design, l Location, slot int) bool {
	return slices.Contains(g.Slots[l], slot) || g.Lost(d, l)
}

// eachHit visits the slots that are hit or gone, until visit returns false.
func (g Damage) eachHit(d *Design, visit func(Location, Slot) bool) {
	if len(g.Slots)+len(g.Structure) == 0 {
		return
	}
	for i := range d.Sections {
		s := &d.Sections[i]
		if g.Structure[s.Location] >= s.Structure {
			for _, slot := range s.Slots {
				if !visit(s.Location, slot) {
					return
				}
			}
			continue
		}
		for _, n := range g.Slots[s.Location] {
			if !visit(s.Location, s.Slots[n]) {
				return
			}
		}
	}
}

// Hits counts the slots of a kind that are hit or gone, in the given locations or else in all.
func (g Damage) Hits(d *Design, kind SlotKind, in ...Location) int {
	hits := 0
	g.eachHit(d, func(l Location, s Slot) bool {
		if s.Kind == kind && (len(in) == 0 || slices.Contains(in, l)) {
			hits++
		}
		return true
	})
	return hits
}

// broken reports whether any of an item's slots is hit or gone.
func (g Damage) broken(d *Design, item Slot) (broken bool) {
	g.eachHit(d, func(_ Location, s Slot) bool {
		broken = s.Index == item.Index && s.Kind == item.Kind
		return !broken
	})
	return broken
}

// itemsLost counts sinks or jets, each once however many of its slots are hit.
func (g Damage) itemsLost(d *Design, kind SlotKind) int {
	var lost []int
	g.eachHit(d, func(_ Location, s Slot) bool {
		if s.Kind == kind && !slices.Contains(lost, s.Index) {
			lost = append(lost, s.Index)
		}
		return true
	})
	return len(lost)
}

// Cooling is the heat that the working sinks remove each turn.
func (g Damage) Cooling(d *Design) int {
	sinks := max(0, d.HeatSinks-g.itemsLost(d, SlotHeatSink))
	if d.DoubleSinks {
		return 2 * sinks
	}
	return sinks + g.prototypeSinks(d)
}

// prototypeSinks counts the whole double sinks on a 'Mech whose others are single. Only a double fills more than one slot.
func (g Damage) prototypeSinks(d *Design) (whole int) {
	for i := range d.Sections {
		slots := d.Sections[i].Slots
		for n := 1; n < len(slots); n++ {
			second := slots[n].Kind == SlotHeatSink && slots[n] == slots[n-1] && (n == 1 || slots[n] != slots[n-2])
			if second && !g.broken(d, slots[n]) {
				whole++
			}
		}
	}
	return whole
}

// JumpLeft is the jumping MP that the working jets give.
func (g Damage) JumpLeft(d *Design) int { return max(0, d.Jump-g.itemsLost(d, SlotJumpJet)) }

// WeaponWorks reports whether a weapon is whole. It may still lack ammunition.
func (g Damage) WeaponWorks(d *Design, mount int) bool {
	if m := d.Weapons[mount]; m.Name == MasterTAG {
		if _, works := g.Working(d, C3Master, m.Location); !works {
			return false
		}
	}
	return !slices.Contains(g.Weapons, mount) && !g.Lost(d, d.Weapons[mount].Location) &&
		!g.broken(d, Slot{Kind: SlotWeapon, Index: mount})
}

// BinWorks reports whether a bin can still feed a weapon.
func (g Damage) BinWorks(d *Design, bin int) bool {
	return !g.Lost(d, d.Bins[bin].Location) && !g.broken(d, Slot{Kind: SlotAmmo, Index: bin})
}

// GearWorks reports whether a piece of equipment is whole.
func (g Damage) GearWorks(d *Design, gear int) bool {
	return !g.Lost(d, d.Gear[gear].Location) && !g.broken(d, Slot{Kind: SlotGear, Index: gear})
}

// Working finds whole equipment of a kind, in the given locations or else in any.
func (g Damage) Working(d *Design, kind GearKind, in ...Location) (Gear, bool) {
	for i, gear := range d.Gear {
		if gear.Equipment().Is(kind) && (len(in) == 0 || slices.Contains(in, gear.Location)) && g.GearWorks(d, i) {
			return gear, true
		}
	}
	return Gear{}, false
}

// Ammo is what is in a bin, whether or not the bin works.
func (g Damage) Ammo(d *Design, bin int) Load {
	if load, ok := g.Bins[bin]; ok {
		return load
	}
	b := d.Bins[bin]
	return Load{Munition: b.Munition, Rounds: b.Munition.Rounds(b.Size)}
}

// Destroyed says what ended the unit, or "" if it can fight on. Its pilot is not considered.
func (g Damage) Destroyed(d *Design) Loss {
	switch {
	case d.Kind.IsTroops():
		if g.TroopersLeft(d) == 0 {
			return noTroopersLeft
		}
	case d.Kind.IsVehicle():
		for _, s := range d.Sections {
			if g.Lost(d, s.Location) {
				return lossOf(s.Location)
			}
		}
		if g.Vehicle.Wrecked {
			return wrecked
		}
	case g.Lost(d, Head) && !d.Carries(TorsoCockpit):
		return lossOf(Head)
	case g.Lost(d, CenterTorso):
		return lossOf(CenterTorso)
	case g.Hits(d, SlotCockpit) > 0:
		return cockpitDestroyed
	case g.Hits(d, SlotEngine) >= 3:
		return engineDestroyed
	}
	return ""
}

// Health is the percentage of armor and structure left, below 100 if any is lost.
func (g Damage) Health(d *Design) int {
	full, lost := 0, 0
	for _, s := range d.Sections {
		whole := s.Armor + s.Rear + s.Structure
		full += whole
		if g.Lost(d, s.Location) {
			lost += whole
		} else {
			lost += g.Armor[s.Location] + g.Rear[s.Location] + g.Structure[s.Location]
		}
	}
	return 100 * (full - lost) / max(full, 1)
}
