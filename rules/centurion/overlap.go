package centurion

import (
	"maps"
	"slices"

	"adjutant/rules/turn"
)

// An earlier version let a unit fight two battles at once. Its pieces do not record the wear that they came with,
// so the first battle to end notes that on the sheet, and the second adds only its own harm.

// ComeHome runs sendHome for the units that return, of which some may still be in another battle. It leaves the rest as they are.
func (f *Force) ComeHome(returning, stillFighting []turn.Tag, sendHome func()) {
	var sheets []*Sheet
	for i := range f.Units {
		if slices.Contains(returning, f.Units[i].Tag) {
			sheets = append(sheets, &f.Units[i])
		}
	}
	for _, s := range sheets {
		if s.Mustered == nil && slices.Contains(stillFighting, s.Tag) {
			s.Mustered = new(s.wear())
		}
	}
	sendHome()
	for _, s := range sheets {
		if !slices.Contains(stillFighting, s.Tag) {
			s.Mustered = nil
		}
	}
}

// wear is the sheet's Wear, or that of a whole unit.
func (s Sheet) wear() Wear {
	if s.Wear != nil {
		return *s.Wear
	}
	return Wear{Armor: s.Armor, Ballistic: s.Gear[ballistic], Troopers: s.Gear[troopers]}
}

// addHarm gives w with the harm that lies between two other records of the same unit.
func (w Wear) addHarm(before, after Wear, kind Kind) *Wear {
	const allSpeed = 4
	left := func(has, was, is int) int { return max(0, has-max(0, was-is)) }
	for i := range w.Armor {
		w.Armor[i] = left(w.Armor[i], before.Armor[i], after.Armor[i])
	}
	w.Ballistic = left(w.Ballistic, before.Ballistic, after.Ballistic)
	w.Troopers = left(w.Troopers, before.Troopers, after.Troopers)
	w.Quarters = min(allSpeed, w.Quarters+max(0, after.Quarters-before.Quarters))
	w.Destroyed = w.Destroyed || after.Destroyed || kind.squad() && w.Troopers == 0
	boxes, out := map[System]int{}, map[System]bool{}
	maps.Copy(boxes, w.Boxes)
	maps.Copy(out, w.Out)
	for system, hits := range after.Boxes {
		boxes[system] += max(0, hits-before.Boxes[system])
	}
	for system, failed := range after.Out {
		out[system] = out[system] || failed
	}
	w.Boxes, w.Out = boxes, out
	known := w.KnockedOut
	for _, lost := range after.KnockedOut {
		if !slices.ContainsFunc(known, func(m Mount) bool { return m.Weapon == lost.Weapon && m.Place == lost.Place }) {
			w.KnockedOut = append(slices.Clip(w.KnockedOut), lost)
		}
	}
	return &w
}
