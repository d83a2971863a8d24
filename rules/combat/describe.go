package combat

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

// Troubles lists what is wrong with a unit that its armor and slots do not show.
func (f *Fighter) Troubles() (words []string) {
	add := func(present bool, word string) {
		if present {
			words = append(words, word)
		}
	}
	add(f.Prone, "prone")
	add(f.Shutdown, "shut down")
	add(f.Unconscious, "pilot unconscious")
	add(f.Stunned > 0, "crew stunned")
	add(f.TurretJammed, "turret jammed")
	add(f.narced(), "Narc pod attached")
	for _, mount := range slices.Concat(f.Jammed, f.Fouled) {
		words = append(words, string(f.Design.Weapons[mount].Name)+" jammed")
	}
	return words
}

// Armament lists the weapons by the numbers that an order can use, with ranges in units of which a hex has scale.
func (f *Fighter) Armament(scale int) (lines []string) {
	for _, gun := range f.Guns() {
		w, place := gun.Weapon, f.Design.Place(gun.Location)
		if gun.Rear {
			place += ", rear"
		}
		line := fmt.Sprintf("%s (%s): %d/%d/%d", GunLabel(gun.Mount, string(gun.Name)), place, scale*w.Short, scale*w.Medium, scale*w.Long)
		if w.Maps > 0 {
			line = GunLabel(gun.Mount, string(gun.Name)) + ": " + rules.Count(w.Maps, "map")
		}
		if f.isMech() {
			line += fmt.Sprintf(", heat %d", w.Heat)
		}
		if w.Shots > 0 {
			line += ", " + rules.Count(gun.Rounds, "round")
		}
		if gun.Fault != "" {
			line += ", " + gun.Fault.String()
		}
		lines = append(lines, line)
	}
	return lines
}
