package refit

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// Piece is something that can be taken out to make room: a weapon, a bin or a heat sink past the tenth.
type Piece struct {
	// Name tells it from the design's others: "Medium Laser", "Medium Laser #2".
	Name  string
	Place string
	Tons  float64
	slot  unit.Slot
}

// Pieces lists all that can be taken out of a design.
func Pieces(d *unit.Design) (pieces []Piece) {
	count := map[string]int{}
	add := func(slot unit.Slot, at unit.Location, tons float64) {
		name := d.SlotName(slot)
		count[name]++
		if count[name] > 1 {
			name = fmt.Sprintf("%s #%d", name, count[name])
		}
		pieces = append(pieces, Piece{Name: name, Place: d.Place(at), Tons: tons, slot: slot})
	}
	for i, m := range d.Weapons {
		if m.Weapon().Tons > 0 {
			add(unit.Slot{Kind: unit.SlotWeapon, Index: i}, m.Location, mountTons(m))
		}
	}
	for i, b := range d.Bins {
		if !b.OneShot {
			add(unit.Slot{Kind: unit.SlotAmmo, Index: i}, b.Location, binTons(b))
		}
	}
	const leastSinks = 10
	var sinks []unit.Slot
	for _, section := range d.Sections {
		for _, slot := range section.Slots {
			if slot.Kind == unit.SlotHeatSink && !slices.Contains(sinks, slot) && d.HeatSinks-len(sinks) > leastSinks {
				sinks = append(sinks, slot)
				add(slot, section.Location, 1)
			}
		}
	}
	return pieces
}

// FindPieces reads names as typed. A name that is given twice means the second of its kind.
func FindPieces(d *unit.Design, typed []string) (chosen []Piece, err error) {
	left := Pieces(d)
	for _, name := range typed {
		i := slices.IndexFunc(left, func(p Piece) bool { return names.Same(p.Name, name) })
		if i < 0 {
			i = slices.IndexFunc(left, func(p Piece) bool { return names.Same(d.SlotName(p.slot), name) })
		}
		if i < 0 {
			return nil, rules.Refuse("There is no “%s” left to take out of the %s. It has %s.",
				rules.Excerpt(name, 40), d.Name(), rules.AllOf(NamesOf(Pieces(d))))
		}
		chosen = append(chosen, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return chosen, nil
}

// NamesOf lists some pieces by name.
func NamesOf(pieces []Piece) (all []string) {
	for _, p := range pieces {
		all = append(all, p.Name)
	}
	return all
}

// mountTons includes the launcher's Artemis IV, and the round of a one-shot launcher.
func mountTons(m unit.Mount) float64 {
	tons := m.Weapon().Tons
	if m.Artemis {
		tons++
	}
	if m.OneShot && !m.Weapon().SingleUse() {
		tons += 0.5
	}
	return tons
}

func binTons(b unit.Bin) float64 {
	if b.OneShot {
		return 0
	}
	return min(1, float64(b.Size)/float64(max(1, b.Weapon.Weapon().Shots)))
}

// without gives a copy of a design that lacks some pieces, and whatever served only them. The copy shares nothing that a refit changes.
func without(d *unit.Design, pieces []Piece) unit.Design {
	gone := map[unit.Slot]bool{}
	left := *d
	for _, p := range pieces {
		gone[p.slot] = true
		if p.slot.Kind == unit.SlotHeatSink {
			left.HeatSinks--
		}
	}
	markArtemis(d, gone)
	// moved gives the new slot of each item that stays.
	moved := map[unit.Slot]unit.Slot{}
	left.Weapons = keep(d.Weapons, unit.SlotWeapon, gone, moved)
	for i, b := range d.Bins {
		fed := slices.ContainsFunc(left.Weapons, func(m unit.Mount) bool { return m.Name == b.Weapon && m.OneShot == b.OneShot })
		if !fed || b.OneShot && gone[unit.Slot{Kind: unit.SlotWeapon, Index: b.Mount}] {
			gone[unit.Slot{Kind: unit.SlotAmmo, Index: i}] = true
		}
	}
	left.Bins = keep(d.Bins, unit.SlotAmmo, gone, moved)
	for i, b := range left.Bins {
		if b.OneShot {
			left.Bins[i].Mount = moved[unit.Slot{Kind: unit.SlotWeapon, Index: b.Mount}].Index
		}
	}
	left.Gear = keep(d.Gear, unit.SlotGear, gone, moved)
	left.Sections = slices.Clone(d.Sections)
	for i, section := range d.Sections {
		left.Sections[i].Slots = slices.Clone(section.Slots)
		for n, slot := range section.Slots {
			if now, renumbered := moved[slot]; renumbered || gone[slot] {
				left.Sections[i].Slots[n] = now
			}
		}
	}
	return left
}

// markArtemis takes out the Artemis IV of each launcher that goes.
func markArtemis(d *unit.Design, gone map[unit.Slot]bool) {
	for i, m := range d.Weapons {
		if !m.Artemis || !gone[unit.Slot{Kind: unit.SlotWeapon, Index: i}] {
			continue
		}
		for n, g := range d.Gear {
			if slot := (unit.Slot{Kind: unit.SlotGear, Index: n}); g.Equipment().Is(unit.Artemis) && g.Location == m.Location && !gone[slot] {
				gone[slot] = true
				break
			}
		}
	}
}

// keep copies the items that are not gone, and notes where each has moved.
func keep[T any](items []T, kind unit.SlotKind, gone map[unit.Slot]bool, moved map[unit.Slot]unit.Slot) (kept []T) {
	for i, item := range items {
		if slot := (unit.Slot{Kind: kind, Index: i}); !gone[slot] {
			moved[slot] = unit.Slot{Kind: kind, Index: len(kept)}
			kept = append(kept, item)
		}
	}
	return kept
}
